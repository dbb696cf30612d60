/* Chooses the active chunks of an endless world, which are those near an entity with an `anchor`.
 */
#include "sim/dormant_entities.h"
#include "terrain/module.h"

/* Chunks are generated this far beyond the active ones, and kept one further. */
enum { PREFETCH_CHUNKS = 2 };

typedef ARRAY(uint32_t) Indices;

static int compare_indices(const void *a, const void *b) {
    return COMPARE(*(const uint32_t *)a, *(const uint32_t *)b);
}

/* The chunks near an anchor, plus those one chunk further that are already active (hysteresis). */
static Indices find_active(const World *world, ComponentId anchor_id) {
    const TileMap *map = &world->map;
    Indices found = {0};
    array_each (table, &world->ecs.tables) {
        const Anchor *anchor = table_column(*table, anchor_id);
        const Position *at = table_column(*table, world->ids.position);
        for (uint32_t row = 0; anchor && at && row < (*table)->count; row++) {
            uint32_t low = tilemap_chunk_index_at(map, at[row].x - anchor[row].radius),
                     high = tilemap_chunk_index_at(map, at[row].x + anchor[row].radius);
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

void land_keep_active(World *world) {
    array_each (index, &world->map.active)
        stream_keep(world->map.stream, *index);
}

/* In a world that has never had an anchor, the chunks that hold physics bodies count as visited. */
static void keep_under_bodies(World *world) {
    uint32_t last = UINT32_MAX;
    array_each (table, &world->ecs.tables) {
        const Position *at = table_column(*table, world->ids.position);
        for (uint32_t row = 0; at && table_has(*table, world->ids.body) && row < (*table)->count;
             row++)
            if (tilemap_chunk_index_at(&world->map, at[row].x) != last)
                stream_keep(world->map.stream,
                            last = tilemap_chunk_index_at(&world->map, at[row].x));
    }
}

static bool is_near_active(const void *map, uint32_t index) {
    for (uint32_t other = index > PREFETCH_CHUNKS ? index - PREFETCH_CHUNKS - 1 : 0;
         other <= index + PREFETCH_CHUNKS + 1; other++)
        if (tilemap_chunk_is_active(map, other))
            return true;
    return false;
}

void land_update_active_chunks(World *world) {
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
            dormant_wake_chunk(world, *index);
            for (uint32_t ahead = *index > PREFETCH_CHUNKS ? *index - PREFETCH_CHUNKS : 0;
                 ahead <= *index + PREFETCH_CHUNKS; ahead++)
                stream_prefetch(map->stream, ahead);
        }
        land_keep_active(world);
        flow_unpark(&land_of(world)->flow, map);
        stream_trim(map->stream, is_near_active, map);
    }
    if (!map->active.count)
        keep_under_bodies(world);
    array_free(&active);
}
