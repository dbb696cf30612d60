#include "sim/world_file_links.h"

#include "schema/suggest.h"

static const Field *link_field(const Schema *components, const Entry *component,
                               const Entry *entry) {
    const Field *record = schema_field(components, component->key.string);
    const Field *field = record ? schema_field(record->schema, entry->key.string) : NULL;
    return field && field->type == FIELD_ENTITY && entry->value.type == VALUE_STRING ? field : NULL;
}

static void check_entry(Checker *checker, Value entry, Value entities, const NameMap *known) {
    value_each (component, value_if_table(entry))
        value_each (field, value_if_table(component->value)) {
            if (!link_field(&checker->catalog->components, component, field) ||
                names_get(known, field->value.string))
                continue;
            Suggestion suggestion = suggest_for(field->value.string);
            bool shown = checker->report->total < REPORT_LIMIT;
            value_each (other, shown ? entities : value_nil())
                if (value_get(other->value, "known_as").type == VALUE_STRING)
                    suggest_offer(&suggestion, value_get(other->value, "known_as").string);
            size_t mark = checker_enter(checker, component->key);
            checker_fail_at(checker, field->key.string, "no entity here has known_as = \"%s\"%s",
                            field->value.string, suggest_text(&suggestion));
            checker_leave(checker, mark);
        }
}

void links_check(Checker *checker, Value plan) {
    NameMap known = {0};
    Value entities = value_get(plan, "entities");
    value_each (entry, entities) {
        Value name = value_get(entry->value, "known_as");
        if (name.type == VALUE_STRING && names_get(&known, name.string))
            checker_fail_at(checker, "entities", "two have known_as = \"%s\"; rename one",
                            name.string);
        else if (name.type == VALUE_STRING)
            names_put(&known, name.string, checker);
    }
    static const char *const PARTS[] = {"entities", "legend", "root"};
    for (size_t i = 0; i < COUNT(PARTS); i++) {
        Value part = value_get(plan, PARTS[i]);
        size_t outer = checker_enter(checker, value_string(PARTS[i]));
        if (strcmp(PARTS[i], "root") == 0)
            check_entry(checker, part, entities, &known);
        else
            value_each (entry, part) {
                size_t mark = checker_enter(checker, entry->key);
                check_entry(checker, entry->value, entities, &known);
                checker_leave(checker, mark);
            }
        checker_leave(checker, outer);
    }
    names_free(&known);
}

void links_store(World *world, Entity entity, Value entry, const NameMap *known) {
    const Schema *components = &world->registry->catalog.components;
    value_each (component, entry)
        value_each (given, value_if_table(component->value)) {
            const Field *field = link_field(components, component, given);
            const Entity *target = field ? names_get(known, given->value.string) : NULL;
            void *data = target
                             ? ecs_get(&world->ecs, entity,
                                       component_named(world->registry, component->key.string)->id)
                             : NULL;
            if (data)
                field_store(field, value_entity(*target), data, NULL);
        }
}
