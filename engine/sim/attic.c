#include "sim/attic.h"

#include "schema/codec.h"
#include "sim/events.h"
#include "sim/snapshot.h"

void attic_free(Attic *attic) {
    for (KeptType type = 0; type < KEPT_TYPES; type++)
        array_free(&attic->kept[type]);
}

void attic_keep(Attic *attic, Kept kept) {
    Bytes *bytes = &attic->kept[kept.type];
    bytes_put_unsigned(bytes, kept.entity);
    bytes_put_name(bytes, kept.name);
    bytes_put_name(bytes, kept.field ? kept.field : "");
    value_encode(bytes, kept.value);
    bytes_put_unsigned(bytes, kept.due);
    bytes_put_unsigned(bytes, kept.serial);
}

static Kept read_kept(KeptType type, Reader *reader, Arena *arena) {
    Kept kept = {type, .entity = reader_unsigned(reader)};
    kept.name = reader_text(reader, NULL);
    kept.field = reader_text(reader, NULL);
    kept.value = value_decode(reader, arena);
    kept.due = reader_unsigned(reader);
    kept.serial = reader_unsigned(reader);
    return kept;
}

void attic_keep_entity(World *world, Entity entity, const char *assemblage) {
    const Slot *slot = ecs_slot(&world->ecs, entity);
    Arena arena = {0};
    attic_keep(&world->attic, (Kept){KEPT_ENTITY, entity, .name = assemblage});
    for (size_t i = 0; i < slot->table->column_count; i++) {
        const Component *component = slot->table->columns[i].component;
        const char *name = common_name(&component->common);
        attic_keep(&world->attic, (Kept){KEPT_COMPONENT, entity, .name = name});
        for (size_t j = 0; j < component->schema.count; j++) {
            const Field *field = &component->schema.fields[j];
            Value value = field_load(field, slot_get(slot, component->id), &arena);
            attic_keep(&world->attic,
                       (Kept){KEPT_FIELD, entity, name, field->name, .value = value});
        }
    }
    arena_free(&arena);
    ecs_suspend(&world->ecs, entity);
}

void attic_add(World *world, Entity entity, const char *component) {
    const Component *found = registry_data(world->registry, "component", component);
    if (found)
        ecs_add(&world->ecs, entity, found);
    else
        attic_keep(&world->attic, (Kept){KEPT_COMPONENT, entity, .name = component});
}

static bool is_unset(const Field *field, const void *data, const Component *component) {
    return field->type == FIELD_REFERENCE ? field_load(field, data, NULL).type == VALUE_NIL
                                          : field_same(field, data, component->defaults);
}

/* Nothing is kept for a component that play has taken away. */
static void store(World *world, Kept kept) {
    const Component *component = registry_data(world->registry, "component", kept.name);
    const Field *field = component ? schema_field_renamed(&component->schema, kept.field) : NULL;
    void *data = component ? ecs_get(&world->ecs, kept.entity, component->id) : NULL;
    if (component && !data)
        return;
    if (!field) {
        attic_keep(&world->attic, kept);
    } else if ((kept.type == KEPT_FIELD || is_unset(field, data, component)) &&
               !snapshot_store(world->registry, field, kept.value, data)) {
        kept.type = KEPT_NAME;
        attic_keep(&world->attic, kept);
    }
}

void attic_store(World *world, Entity entity, const char *component, const char *field,
                 Value value) {
    store(world, (Kept){KEPT_FIELD, entity, component, field, .value = value});
}

static void return_timer(World *world, Kept kept) {
    const Definition *event = registry_find(world->registry, "event", kept.name, NULL, NULL);
    if (event)
        timers_add(world, (Timer){kept.due, kept.serial, &event->reference, held_new(kept.value)});
    else
        attic_keep(&world->attic, kept);
}

/* One that is dormant, or kept here, has not. */
static bool has_died(const Ecs *ecs, Entity entity) {
    return entity_slot(entity) >= ecs->slots.count ||
           ecs_entity_in(ecs, entity_slot(entity)) != entity;
}

static void return_to_entity(World *world, Kept kept) {
    const Assemblage *assemblage =
        kept.type == KEPT_ENTITY ? registry_data(world->registry, "assemblage", kept.name) : NULL;
    if (assemblage)
        ecs_resume(&world->ecs, kept.entity, assemblage);
    else if (!ecs_slot(&world->ecs, kept.entity))
        attic_keep(&world->attic, kept);
    else if (kept.type == KEPT_COMPONENT)
        attic_add(world, kept.entity, kept.name);
    else if (kept.type != KEPT_ENTITY)
        store(world, kept);
}

void attic_return(World *world) {
    Attic old = world->attic;
    world->attic = (Attic){0};
    Arena arena = {0};
    for (KeptType type = 0; type < KEPT_TYPES; type++)
        for (Reader reader = {old.kept[type].items, old.kept[type].count, false}; reader.left;) {
            Kept kept = read_kept(type, &reader, &arena);
            if (reader.failed)
                break;
            if (type == KEPT_TIMER)
                return_timer(world, kept);
            else if (!has_died(&world->ecs, kept.entity))
                return_to_entity(world, kept);
        }
    arena_free(&arena);
    attic_free(&old);
}

void attic_encode(const Attic *attic, Bytes *bytes) {
    for (KeptType type = 0; type < KEPT_TYPES; type++)
        bytes_put_text(bytes, (const char *)attic->kept[type].items, attic->kept[type].count);
}

void attic_decode(Attic *attic, Reader *reader) {
    for (KeptType type = 0; type < KEPT_TYPES; type++) {
        size_t size = 0;
        const char *data = reader_text(reader, &size);
        bytes_append(&attic->kept[type], data, size);
    }
}
