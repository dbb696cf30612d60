/* Which chunks of an endless world are active, and the entities that sleep in the others. Those of
 * each chunk are on the shelf, encoded by name, and their slots are kept for them. */
#include "schema/codec.h"
#include "sim/world.h"

/* Chunks are generated this far beyond the active ones, and kept one further. */
enum { FORESIGHT = 2 };

typedef ARRAY(uint32_t) Indices;

static uint32_t chunk_at(const TileMap *map, double x) {
    return tilemap_column(map, cell_floor(clamp(x, map->box.low.x, map->box.high.x - 1))) /
           CHUNK_WIDTH;
}

static int compare_indices(const void *a, const void *b) {
    return COMPARE(*(const uint32_t *)a, *(const uint32_t *)b);
}

/* Those near an anchor, and those not much further that are active already. */
static Indices find_active(const World *world, ComponentId anchor_id) {
    const TileMap *map = &world->map;
    Indices found = {0};
    array_each (table, &world->ecs.tables) {
        const Anchor *anchor = table_column(*table, anchor_id);
        const Position *at = table_column(*table, world->ids.position);
        for (uint32_t row = 0; anchor && at && row < (*table)->count; row++) {
            uint32_t low = chunk_at(map, at[row].x - anchor[row].radius),
                     high = chunk_at(map, at[row].x + anchor[row].radius);
            for (uint32_t index = low - (low > 0); index <= high + 1; index++)
                if ((index >= low && index <= high) || tilemap_chunk_is_active(map, index))
                    array_push(&found, index);
        }
    }
    array_sort(&found, compare_indices);
    size_t kept = 0;
    array_each (index, &found)
        if (kept == 0 || found.items[kept - 1] != *index)
            found.items[kept++] = *index;
    found.count = kept;
    return found;
}

static void put_to_sleep(World *world, Entity entity, Bytes *dormitory) {
    const Assemblage *assemblage = ecs_assemblage(&world->ecs, entity);
    const Slot *slot = ecs_slot(&world->ecs, entity);
    Arena arena = {0};
    TableBuilder components = {0};
    for (size_t i = 0; i < slot->table->column_count; i++) {
        const Component *component = slot->table->columns[i].component;
        builder_set(&components, common_name(&component->common),
                    schema_load(&component->schema, slot_get(slot, component->id), &arena));
    }
    bytes_put_unsigned(dormitory, entity);
    bytes_put_name(dormitory, assemblage ? common_name(&assemblage->common) : "");
    value_encode(dormitory, builder_finish(&components, &arena));
    arena_free(&arena);
    ecs_suspend(&world->ecs, entity);
}

static Value table_or_nil(Value value) {
    return value.type == VALUE_TABLE ? value : value_nil();
}

/* The definitions may have changed while it slept, as they may under a save. */
static void wake_one(World *world, Reader *reader, Arena *arena) {
    const Registry *registry = world->registry;
    Entity entity = reader_unsigned(reader);
    const char *name = reader_text(reader, NULL);
    Value components = table_or_nil(value_decode(reader, arena));
    const Assemblage *assemblage = registry_data(registry, "assemblage", name);
    if (reader->failed || !ecs_resume(&world->ecs, entity, assemblage))
        return;
    value_each (component, components) {
        if (component->key.type != VALUE_STRING)
            continue;
        attic_add(world, entity, component->key.string);
        value_each (field, table_or_nil(component->value))
            if (field->key.type == VALUE_STRING)
                attic_store(world, entity, component->key.string, field->key.string, field->value);
    }
    if (*name && !assemblage)
        attic_keep_entity(world, entity, name);
}

static void wake(World *world, uint32_t index) {
    PartName name = part_name("dormant", index);
    Bytes bytes = {0};
    if (!shelf_get(&world->shelf, name.text, &bytes))
        return;
    shelf_remove(&world->shelf, name.text);
    Arena arena = {0};
    for (Reader reader = {bytes.items, bytes.count, false}; reader.left && !reader.failed;)
        wake_one(world, &reader, &arena);
    arena_free(&arena);
    array_free(&bytes);
}

typedef struct {
    uint32_t index;
    Entity entity;
} Sleeper;

static int compare_sleepers(const void *a, const void *b) {
    const Sleeper *one = a, *other = b;
    return one->index != other->index ? COMPARE(one->index, other->index)
                                      : COMPARE(one->entity, other->entity);
}

/* A camera never sleeps: what it follows may have leapt far from it. */
void land_sleep(World *world) {
    if (!world->map.active.count)
        return;
    const Component *camera = component_named(world->registry, "camera");
    ARRAY(Sleeper) far = {0};
    array_each (table, &world->ecs.tables) {
        const Position *at = table_column(*table, world->ids.position);
        for (uint32_t row = 0;
             at && !(camera && table_has(*table, camera->id)) && row < (*table)->count; row++) {
            Sleeper sleeper = {chunk_at(&world->map, at[row].x),
                               ecs_entity_at(&world->ecs, *table, row)};
            if (!tilemap_chunk_is_active(&world->map, sleeper.index) &&
                sleeper.entity != ROOT_ENTITY)
                array_push(&far, sleeper);
        }
    }
    array_sort(&far, compare_sleepers);
    Bytes dormitory = {0};
    for (size_t at = 0; at < far.count;) {
        uint32_t index = far.items[at].index;
        PartName name = part_name("dormant", index);
        shelf_get(&world->shelf, name.text, &dormitory);
        for (; at < far.count && far.items[at].index == index; at++)
            put_to_sleep(world, far.items[at].entity, &dormitory);
        shelf_put(&world->shelf, name.text, &dormitory);
    }
    array_free(&dormitory);
    array_free(&far);
}

static bool is_near_active(const void *map, uint32_t index) {
    for (uint32_t other = index > FORESIGHT ? index - FORESIGHT - 1 : 0;
         other <= index + FORESIGHT + 1; other++)
        if (tilemap_chunk_is_active(map, other))
            return true;
    return false;
}

void land_wake(World *world) {
    TileMap *map = &world->map;
    if (!map->stream)
        return;
    Indices active = find_active(world, component_named(world->registry, "anchor")->id);
    bool same = active.count == map->active.count &&
                (!active.count ||
                 memcmp(active.items, map->active.items, active.count * sizeof(uint32_t)) == 0);

    /* With no anchor at all, as when the player has died, the world stays as it is. */
    if (!same && active.count) {
        map->active.count = 0;
        array_each (index, &active) {
            array_push(&map->active, *index);
            wake(world, *index);
            for (uint32_t ahead = *index > FORESIGHT ? *index - FORESIGHT : 0;
                 ahead <= *index + FORESIGHT; ahead++)
                stream_foresee(map->stream, ahead);
        }
        attic_return(world);
        flow_unpark(&world->land.flow, map);
        stream_trim(map->stream, is_near_active, map);
    }
    array_free(&active);
}
