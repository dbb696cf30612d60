/* Builds one entity from its current template and what play had changed in it. */
#include "sim/entities.h"
#include "sim/field_coerce.h"
#include "snapshot/merge.h"

typedef enum {
    SET_ASIDE, /* the entity does not get the component */
    STAYS,
    RETURNS, /* it gets on_add again */
    DEPARTS, /* it gets on_remove, and is then set aside */
} Outcome;

static const Component *component_of(const Merge *merge, const Change *change) {
    return registry_data(merge->world->registry, "component", change->component);
}

static bool in_template(const Template *template, const Component *component) {
    return template && template_has(template, common_name(&component->common));
}

static Outcome outcome_of(const Change *change, const Component *component,
                          const Template *template) {
    if (!component || change->source == REMOVED_BY_PLAY)
        return SET_ASIDE;
    if (in_template(template, component) || (template && change->source == ADDED_BY_PLAY))
        return change->departed ? RETURNS : STAYS;
    return change->departed ? SET_ASIDE : DEPARTS;
}

static void store_fields(const Registry *registry, const Component *component, Value fields,
                         void *data) {
    value_each (entry, value_if_table(fields)) {
        const Field *field = schema_field_renamed(&component->schema, value_text(entry->key));
        if (field)
            field_coerce(registry, field, entry->value, data);
    }
}

void merge_store_template(const Registry *registry, const Template *template,
                          const Component *component, void *data) {
    TemplateFields fields = template_fields(template, common_name(&component->common));
    store_fields(registry, component, fields.layers[1], data);
    store_fields(registry, component, fields.layers[0], data);
}

static void add(Merge *merge, Entity entity, const Component *component, const Template *template) {
    Ecs *ecs = &merge->world->ecs;
    if (ecs_get(ecs, entity, component->id))
        return;
    void *data = ecs_add(ecs, entity, component);
    if (template)
        merge_store_template(ecs->registry, template, component, data);
}

/* Adds the components that have this outcome, and returns the entity's table afterwards. */
static const Table *add_with_outcome(Merge *merge, Entity entity, const Template *template,
                                     Outcome outcome) {
    array_each (change, &merge->changes) {
        const Component *component = component_of(merge, change);
        if (outcome_of(change, component, template) == outcome)
            add(merge, entity, component, template);
    }
    return ecs_slot(&merge->world->ecs, entity)->table;
}

static void add_new(Merge *merge, Entity entity, const Template *template) {
    template_components(template, &merge->names);
    array_each (name, &merge->names) {
        const Component *component = registry_data(merge->world->registry, "component", *name);
        bool removed = false;
        array_each (change, &merge->changes)
            removed |=
                change->source == REMOVED_BY_PLAY && component_of(merge, change) == component;
        if (component && !removed)
            add(merge, entity, component, template);
    }
}

/* A value that play set must not come to look like the template's, or it would follow the next
 * change to that. Against a guessed baseline, only what was known to be an override is one. */
static bool is_override(const Merge *merge, const SavedProvenance *saved, const Change *change,
                        const char *field) {
    return !merge->guessed || (saved && provenance_overrides(saved, change->component, field));
}

static bool has_key(const TableBuilder *table, const char *key) {
    array_each (entry, table)
        if (strcmp(value_text(entry->key), key) == 0)
            return true;
    return false;
}

/* Stores the values that play set, and sets aside any that the fields cannot hold. */
static void apply_change(Merge *merge, Entity entity, const Change *change,
                         const Template *template, const SavedProvenance *saved) {
    World *world = merge->world;
    const Component *component = component_of(merge, change);
    const char *name = common_name(&component->common);
    void *data = ecs_get(&world->ecs, entity, component->id);
    TemplateFields given = template_fields(template, name);
    TableBuilder unfit = {0}, substitutes = {0};
    value_each (entry, change->fields) {
        const Field *field = schema_field_renamed(&component->schema, value_text(entry->key));
        if (!field) {
            array_push(&unfit, *entry);
        } else if (!field_coerce(world->registry, field, entry->value, data)) {
            const Entry *substitute = value_find(change->substitutes, entry->key);
            if (substitute)
                field_coerce(world->registry, field, substitute->value, data);
            if (has_key(&unfit, field->name))
                continue;
            builder_set(&unfit, field->name, entry->value);
            builder_set(&substitutes, field->name,
                        value_copy(&merge->arena, field_load(field, data, &merge->arena)));
        } else if (field->type != FIELD_ENTITY &&
                   is_override(merge, saved, change, entry->key.string) &&
                   value_equal(field_load(field, data, &merge->arena),
                               *template_value(&given, field->name))) {
            Provenance *provenance = provenance_make(&world->provenances, entity);
            array_push(&provenance->overridden, (OverriddenField){component, field});
        }
    }

    /* If play added a component that the template now has too, record that. Otherwise it would be
     * taken for the template's, and be removed when the template drops it. */
    bool also_given =
        change->source == ADDED_BY_PLAY && in_template(template, component) && !merge->guessed;
    Change remainder = {name, also_given ? ADDED_BY_PLAY : FROM_TEMPLATE,
                        builder_finish(&unfit, &merge->arena), .remainder = true};
    remainder.substitutes = builder_finish(&substitutes, &merge->arena);
    if (remainder.fields.count || also_given)
        change_encode(&remainder, &merge->set_aside);
}

void merge_apply(Merge *merge, Entity entity, const Template *template,
                 const SavedProvenance *saved) {
    World *world = merge->world;
    PendingCallbacks pending = {entity, .withdrawn = !template};
    add_with_outcome(merge, entity, template, STAYS);
    pending.stayed = add_with_outcome(merge, entity, template, DEPARTS);
    pending.back = add_with_outcome(merge, entity, template, RETURNS);
    if (template)
        add_new(merge, entity, template);
    merge->set_aside.count = 0;
    array_each (change, &merge->changes) {
        const Component *component = component_of(merge, change);
        Outcome outcome = outcome_of(change, component, template);
        if (outcome == STAYS || outcome == RETURNS) {
            apply_change(merge, entity, change, template, saved);
        } else if (outcome == DEPARTS) {
            store_fields(world->registry, component,
                         change->whole.count ? change->whole : change->fields,
                         ecs_get(&world->ecs, entity, component->id));
            change_encode(change, &merge->set_aside);
            pending.departs = true;
        } else if (!component || !in_template(template, component)) {
            change_encode(change, &merge->set_aside);
        }
    }
    provenance_set_aside(&world->provenances, entity, reader_over(&merge->set_aside));
    if (pending.departs || pending.stayed != ecs_slot(&world->ecs, entity)->table)
        array_push(&merge->pending, pending);
}

/* A copy of a component's fields, which stays valid across callbacks. */
static Value fields_of(Merge *merge, Entity entity, const Component *component) {
    const void *data = ecs_get(&merge->world->ecs, entity, component->id);
    return data ? value_copy(&merge->arena, schema_load(&component->schema, data, &merge->arena))
                : value_nil();
}

/* The component is set aside as on_remove leaves it. So a chest that spills its contents comes back
 * empty. */
static void announce_departure(Merge *merge, Entity entity, const Component *component,
                               Change *change) {
    Value before = fields_of(merge, entity, component);
    if (before.type == VALUE_TABLE)
        world_run_on_remove(merge->world, entity, component);
    Value after = fields_of(merge, entity, component);
    TableBuilder fields = {0};
    value_each (entry, after)
        if (!value_equal(entry->value, value_get(before, entry->key.string)))
            array_push(&fields, *entry);
    value_each (entry, change->fields)
        if (!has_key(&fields, value_text(entry->key)))
            array_push(&fields, *entry);
    change->fields = builder_finish(&fields, &merge->arena);
    change->departed = true;
}

static void withdraw(Merge *merge, Entity entity) {
    World *world = merge->world;
    const Assemblage *assemblage = ecs_assemblage(&world->ecs, entity);
    missing_entity_encode((MissingEntity){entity,
                                          assemblage ? common_name(&assemblage->common) : "",
                                          provenance_make(&world->provenances, entity)->placement,
                                          reader_over(&merge->set_aside)},
                          &world->missing.entities);
    provenance_forget(&world->provenances, entity);
    ecs_suspend(&world->ecs, entity);
}

void merge_run_on_remove(Merge *merge, const PendingCallbacks *pending) {
    World *world = merge->world;
    Entity entity = pending->entity;
    if (!pending->departs)
        return;
    Arena mark = merge->arena;
    ARRAY(const Component *) going = {0};
    changes_set_aside(world, entity, &merge->arena, &merge->changes);
    merge->set_aside.count = 0;
    array_each (change, &merge->changes) {
        const Component *component = component_of(merge, change);
        if (!change->remainder && outcome_of(change, component, NULL) == DEPARTS) {
            announce_departure(merge, entity, component, change);
            array_push(&going, component);
        }
        change_encode(change, &merge->set_aside);
    }
    if (ecs_slot(&world->ecs, entity) && pending->withdrawn) {
        withdraw(merge, entity);
    } else if (ecs_slot(&world->ecs, entity)) {
        array_each (component, &going)
            ecs_remove(&world->ecs, entity, *component);
        provenance_set_aside(&world->provenances, entity, reader_over(&merge->set_aside));
    }
    array_free(&going);
    arena_rewind(&merge->arena, mark);
}

/* A component that returns keeps its values, whatever its on_add would start it with. Its entity
 * fields are left to on_add, which may make again what on_remove destroyed. */
void merge_run_on_add(Merge *merge, const PendingCallbacks *pending) {
    World *world = merge->world;
    if (!ecs_slot(&world->ecs, pending->entity))
        return;
    Arena mark = merge->arena;
    const Table *back = pending->back;
    Value *kept = arena_alloc(&merge->arena, back->column_count, sizeof *kept);
    for (size_t i = 0; i < back->column_count; i++)
        if (!table_has(pending->stayed, back->columns[i].component->id))
            kept[i] = fields_of(merge, pending->entity, back->columns[i].component);
    world_run_on_add_except(world, pending->entity, pending->stayed);
    for (size_t i = 0; i < back->column_count; i++) {
        const Component *component = back->columns[i].component;
        void *data = ecs_get(&world->ecs, pending->entity, component->id);
        value_each (entry, data ? kept[i] : value_nil()) {
            const Field *field = schema_field(&component->schema, entry->key.string);
            if (field->type != FIELD_ENTITY)
                field_store(field, entry->value, data, NULL);
        }
    }
    arena_rewind(&merge->arena, mark);
}
