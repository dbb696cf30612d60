/* Which chunks of an endless world are active, and the entities that sleep in the others. Those of
 * each chunk are on the shelf, encoded by name, and their slots are kept for them. */
#include "sim/entity_record.h"

/* Chunks are generated this far beyond the active ones, and kept one further. */
enum { PREFETCH_CHUNKS = 2 };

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

static void wake(World *world, uint32_t index) {
    PartName name = part_name("dormant", index);
    Bytes bytes = {0};
    if (!blob_store_get(&world->blobs, name.text, &bytes))
        return;
    blob_store_remove(&world->blobs, name.text);
    Arena arena = {0};
    for (Reader reader = reader_over(&bytes); reader_has_more(&reader);) {
        EntityRecord record = entity_record_read(&reader, &arena);
        if (!reader.failed)
            entity_resume(world, &record);
    }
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

typedef ARRAY(Sleeper) Sleepers;

static void note_if_far(const World *world, Entity entity, const Position *at, Sleepers *far) {
    uint32_t index = chunk_at(&world->map, at->x);
    if (!tilemap_chunk_is_active(&world->map, index) && entity != ROOT_ENTITY)
        array_push(far, (Sleeper){index, entity});
}

/* Frees the list. */
static void put_to_sleep(World *world, Sleepers *far) {
    array_sort(far, compare_sleepers);
    Bytes records = {0};
    for (size_t at = 0; at < far->count;) {
        uint32_t index = far->items[at].index;
        PartName name = part_name("dormant", index);
        blob_store_get(&world->blobs, name.text, &records);
        for (; at < far->count && far->items[at].index == index; at++)
            entity_suspend(world, far->items[at].entity, &records);
        blob_store_put(&world->blobs, name.text, &records);
    }
    array_free(&records);
    array_free(far);
}

/* A camera never sleeps: what it follows may have leapt far from it. */
void land_sleep(World *world) {
    if (!world->map.active.count)
        return;
    const Component *camera = component_named(world->registry, "camera");
    Sleepers far = {0};
    array_each (table, &world->ecs.tables) {
        const Position *at = table_column(*table, world->ids.position);
        for (uint32_t row = 0;
             at && !(camera && table_has(*table, camera->id)) && row < (*table)->count; row++)
            note_if_far(world, ecs_entity_at(&world->ecs, *table, row), &at[row], &far);
    }
    put_to_sleep(world, &far);
}

void land_sleep_these(World *world, const Entities *entities) {
    ComponentId anchor = component_named(world->registry, "anchor")->id;
    Sleepers far = {0};
    array_each (entity, entities) {
        const Position *at = ecs_get(&world->ecs, *entity, world->ids.position);
        if (at && world->map.active.count && !ecs_get(&world->ecs, *entity, anchor))
            note_if_far(world, *entity, at, &far);
    }
    put_to_sleep(world, &far);
}

void land_keep_active(World *world) {
    array_each (index, &world->map.active)
        stream_keep(world->map.stream, *index);
}

/* In a world that has never had an anchor, play is wherever the bodies are. */
static void keep_under_bodies(World *world) {
    uint32_t last = UINT32_MAX;
    array_each (table, &world->ecs.tables) {
        const Position *at = table_column(*table, world->ids.position);
        for (uint32_t row = 0; at && table_has(*table, world->ids.body) && row < (*table)->count;
             row++)
            if (chunk_at(&world->map, at[row].x) != last)
                stream_keep(world->map.stream, last = chunk_at(&world->map, at[row].x));
    }
}

static bool is_near_active(const void *map, uint32_t index) {
    for (uint32_t other = index > PREFETCH_CHUNKS ? index - PREFETCH_CHUNKS - 1 : 0;
         other <= index + PREFETCH_CHUNKS + 1; other++)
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
            for (uint32_t ahead = *index > PREFETCH_CHUNKS ? *index - PREFETCH_CHUNKS : 0;
                 ahead <= *index + PREFETCH_CHUNKS; ahead++)
                stream_prefetch(map->stream, ahead);
        }
        land_keep_active(world);
        flow_unpark(&world->land.flow, map);
        stream_trim(map->stream, is_near_active, map);
    }
    if (!map->active.count)
        keep_under_bodies(world);
    array_free(&active);
}
