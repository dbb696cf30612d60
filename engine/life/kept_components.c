/* While an organism has no entity, it keeps how play had changed that entity's components: a table
 * from each component's name to the fields that differed from the assemblage's, or to false if it
 * was removed. So whatever play left alone follows the packs, and what belongs to a missing mod
 * waits.
 *
 * The assemblage's components come and go with the entity, so they get their on_add and on_remove.
 * Those that play added last as long as the organism, and get neither. */
#include "life/module.h"
#include "sim/component_renames.h"
#include "sim/entities.h"
#include "sim/field_coerce.h"

/* What the organism itself holds, or what belongs to the moment. */
static bool is_rebuilt(const World *world, const Component *component) {
    const Wildlife *wildlife = wildlife_of(world);
    ComponentId id = component->id;
    return component == wildlife->organism || component == wildlife->ai_state ||
           id == world->ids.position || id == world->ids.size || id == world->ids.velocity ||
           id == world->ids.body;
}

/* A figure's parts are large, and `on_change` builds them again. */
static bool is_redrawn(const World *world, const Organism *organism, const Component *component,
                       const Field *field) {
    return organism->species->on_change && strcmp(field->name, "parts") == 0 &&
           component == component_named(world->registry, "figure");
}

/* NULL if the assemblage lacks the component. */
static const void *row_in(const Assemblage *assemblage, ComponentId id) {
    for (size_t i = 0; assemblage && i < assemblage->count; i++)
        if (assemblage->ids[i] == id)
            return assemblage->rows[i];
    return NULL;
}

static void note_component(const World *world, const Organism *organism, const Component *component,
                           const void *data, const void *usual, TableBuilder *changes,
                           Arena *arena) {
    const char *name = common_name(&component->common);
    TableBuilder fields = {0};
    for (size_t i = 0; i < component->schema.count; i++) {
        const Field *field = &component->schema.fields[i];
        if (field_same(field, data, usual ? usual : component->defaults) ||
            is_redrawn(world, organism, component, field))
            continue;
        Value value = field_load(field, data, arena);
        builder_set(&fields, field->name,
                    value.type == VALUE_REFERENCE ? value_string(value.reference->name)
                    : value.type == VALUE_NIL     ? value_boolean(false)
                                                  : value);
    }
    value_each (waiting, value_if_table(value_get(shared_value_get(organism->kept), name)))
        if (!schema_field_renamed(&component->schema, value_text(waiting->key)))
            array_push(&fields, *waiting);
    if (fields.count || !usual)
        builder_set(changes, name, builder_finish(&fields, arena));
}

static const Assemblage *assemblage_of(const Organism *organism) {
    return organism->species->assemblage ? organism->species->assemblage->data : NULL;
}

static void store(const World *world, Organism *organism, Entity body) {
    const Table *table = ecs_slot(&world->ecs, body)->table;
    const Assemblage *assemblage = assemblage_of(organism);
    Arena arena = {0};
    TableBuilder changes = {0};
    for (size_t i = 0; i < table->column_count; i++) {
        const Component *component = table->columns[i].component;
        if (!is_rebuilt(world, component))
            note_component(world, organism, component, ecs_get(&world->ecs, body, component->id),
                           row_in(assemblage, component->id), &changes, &arena);
    }
    for (size_t i = 0; assemblage && i < assemblage->count; i++) {
        const Component *component = component_at(world->registry, assemblage->ids[i]);
        if (!table_has(table, component->id) && !is_rebuilt(world, component))
            builder_set(&changes, common_name(&component->common), value_boolean(false));
    }
    value_each (waiting, shared_value_get(organism->kept))
        if (!component_named(world->registry, value_text(waiting->key)))
            array_push(&changes, *waiting);
    SharedValue *kept = changes.count ? shared_value_new(builder_finish(&changes, &arena)) : NULL;
    shared_value_release(organism->kept);
    organism->kept = kept;
    arena_free(&arena);
}

void kept_components_despawn(World *world, Organism *organism, Entity body) {
    const Assemblage *assemblage = assemblage_of(organism);
    for (size_t i = 0; assemblage && i < assemblage->count; i++)
        if (ecs_get(&world->ecs, body, assemblage->ids[i]))
            world_run_on_remove(world, body, component_at(world->registry, assemblage->ids[i]));
    if (!ecs_slot(&world->ecs, body))
        return;
    store(world, organism, body);
    ecs_destroy(&world->ecs, body);
}

void kept_components_restore(World *world, const Organism *organism) {
    value_each (change, shared_value_get(organism->kept)) {
        const Component *component = component_named(world->registry, value_text(change->key));
        if (!component || is_rebuilt(world, component))
            continue;
        if (change->value.type != VALUE_TABLE) {
            ecs_remove(&world->ecs, organism->body, component);
            continue;
        }
        void *data = ecs_add(&world->ecs, organism->body, component);
        value_each (entry, change->value) {
            const Field *field = schema_field_renamed(&component->schema, value_text(entry->key));
            if (field && field->type != FIELD_BOOLEAN && value_is_false(entry->value))
                field_store(field, value_nil(), data, NULL);
            else if (field)
                field_coerce(world->registry, field, entry->value, data);
        }
    }
}

void kept_components_rename(Ecosystem *ecosystem, const Renames *renames) {
    array_each (population, &ecosystem->populations)
        array_each (member, &population->members) {
            Arena arena = {0};
            Renaming renaming = {
                .registry = ecosystem->config.registry, .renames = renames, .arena = &arena};
            SharedValue *old = (*member)->kept;
            (*member)->kept = shared_value_new(rename_components(renaming, shared_value_get(old)));
            shared_value_release(old);
            arena_free(&arena);
        }
}
