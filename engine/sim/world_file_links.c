#include "sim/world_file_links.h"

#include "schema/suggest.h"

static const Field *link_field(const Schema *components, const Entry *component,
                               const Entry *entry) {
    const Field *record = schema_field(components, component->key.string);
    const Field *field = record ? schema_field(record->schema, entry->key.string) : NULL;
    return field && field->type == FIELD_ENTITY && entry->value.type == VALUE_STRING ? field : NULL;
}

static void check_entry(Validator *validator, Value entry, Value entities, const StringMap *known) {
    value_each (component, value_if_table(entry))
        value_each (field, value_if_table(component->value)) {
            if (!link_field(&validator->catalog->components, component, field) ||
                string_map_get(known, field->value.string))
                continue;
            Suggestion suggestion = suggest_for(field->value.string);
            bool shown = validator->report->total < REPORT_LIMIT;
            value_each (other, shown ? entities : value_nil())
                if (value_get(other->value, "known_as").type == VALUE_STRING)
                    suggest_offer(&suggestion, value_get(other->value, "known_as").string);
            size_t mark = validator_enter(validator, component->key);
            validator_fail_at(validator, field->key.string,
                              "no entity here has known_as = \"%s\"%s", field->value.string,
                              suggest_text(&suggestion));
            validator_leave(validator, mark);
        }
}

void links_check(Validator *validator, Value world_file) {
    StringMap known = {0};
    Value entities = value_get(world_file, "entities");
    value_each (entry, entities) {
        Value name = value_get(entry->value, "known_as");
        if (name.type == VALUE_STRING && string_map_get(&known, name.string))
            validator_fail_at(validator, "entities", "two have known_as = \"%s\"; rename one",
                              name.string);
        else if (name.type == VALUE_STRING)
            string_map_put(&known, name.string, validator);
    }
    static const char *const PARTS[] = {"entities", "legend", "root"};
    for (size_t i = 0; i < COUNT(PARTS); i++) {
        Value part = value_get(world_file, PARTS[i]);
        size_t outer = validator_enter(validator, value_string(PARTS[i]));
        if (strcmp(PARTS[i], "root") == 0)
            check_entry(validator, part, entities, &known);
        else
            value_each (entry, part) {
                size_t mark = validator_enter(validator, entry->key);
                check_entry(validator, entry->value, entities, &known);
                validator_leave(validator, mark);
            }
        validator_leave(validator, outer);
    }
    string_map_free(&known);
}

void links_store(World *world, Entity entity, Value entry, const StringMap *known) {
    const Schema *components = &world->registry->catalog.components;
    value_each (component, entry)
        value_each (given, value_if_table(component->value)) {
            const Field *field = link_field(components, component, given);
            const Entity *target = field ? string_map_get(known, given->value.string) : NULL;
            void *data = target
                             ? ecs_get(&world->ecs, entity,
                                       component_named(world->registry, component->key.string)->id)
                             : NULL;
            if (data)
                field_store(field, value_entity(*target), data, NULL);
        }
}
