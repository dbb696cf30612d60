/* Chooses the active chunks of an endless world, which are those near an entity with an `anchor`.
 */
#include "sim/dormant_entities.h"
#include "terrain/module.h"

/* Chunks are generated this far beyond the active ones, and kept one further. */
enum { PREFETCH_CHUNKS = 2 };

static int compare_indices(const void *a, const void *b) {
    return COMPARE(*(const uint32_t *)a, *(const uint32_t *)b);
}

static void sort_unique(ChunkIndices *indices) {
    array_sort(indices, compare_indices);
    size_t kept = 0;
    array_each (index, indices)
        if (kept == 0 || indices->items[kept - 1] != *index)
            indices->items[kept++] = *index;
    indices->count = kept;
}

/* The chunks near an anchor, plus those one chunk further that are already active (hysteresis). */
static ChunkIndices find_active(const World *world, ComponentId anchor_id) {
    const TileMap *map = &world->map;
    ChunkIndices found = {0};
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
    sort_unique(&found);
    return found;
}

ChunkIndices land_live_chunks(const World *world) {
    ChunkIndices live = {0};
    array_each (chunk, &world->map.chunks)
        array_push(&live, chunk->index);
    array_each (index, &world->map.active)
        array_push(&live, *index);
    array_each (index, &land_of(world)->touched)
        array_push(&live, *index);
    return live;
}

static void visit(World *world, uint32_t index) {
    stream_keep(world->map.stream, index);
    land_keep_structures(world, index);
    flow_wake_sources(&land_of(world)->flow, &world->map, index);
}

void land_visit_live_chunks(World *world) {
    ChunkIndices live = land_live_chunks(world);
    array_each (index, &live)
        visit(world, *index);
    array_free(&live);
}

static bool lists(const uint32_t *indices, size_t count, uint32_t index) {
    return count && bsearch(&index, indices, count, sizeof index, compare_indices);
}

static void touch(World *world, uint32_t index) {
    Land *land = land_of(world);
    if (lists(land->touched.items, land->touched.count, index))
        return;
    array_push(&land->touched, index);
    sort_unique(&land->touched);
    visit(world, index);
}

void land_note_change(World *world, uint32_t index) {
    if (!world->map.active.count) {
        touch(world, index);
    } else if (!tilemap_chunk_is_active(&world->map, index)) {
        processes_note_idle(world, index);
        land_keep_structures(world, index);
    }
}

static void touch_under_bodies(World *world) {
    array_each (table, &world->ecs.tables) {
        const Position *at = table_column(*table, world->ids.position);
        for (uint32_t row = 0; at && table_has(*table, world->ids.body) && row < (*table)->count;
             row++)
            touch(world, tilemap_chunk_index_at(&world->map, at[row].x));
    }
}

static bool is_near_active(const void *map, uint32_t index) {
    for (uint32_t other = index > PREFETCH_CHUNKS ? index - PREFETCH_CHUNKS - 1 : 0;
         other <= index + PREFETCH_CHUNKS + 1; other++)
        if (tilemap_chunk_is_active(map, other))
            return true;
    return false;
}

static void activate(World *world, const ChunkIndices *active) {
    TileMap *map = &world->map;
    ChunkIndices before = land_live_chunks(world);
    land_of(world)->touched.count = 0;
    array_each (index, &before)
        if (!lists(active->items, active->count, *index))
            processes_note_idle(world, *index);
    map->active.count = 0;
    array_each (index, active) {
        array_push(&map->active, *index);
        dormant_wake_chunk(world, *index);
        for (uint32_t ahead = *index > PREFETCH_CHUNKS ? *index - PREFETCH_CHUNKS : 0;
             ahead <= *index + PREFETCH_CHUNKS; ahead++)
            stream_prefetch(map->stream, ahead);
    }
    array_each (index, active)
        if (!lists(before.items, before.count, *index))
            visit(world, *index);
    flow_unpark(&land_of(world)->flow, map);
    stream_trim(map->stream, is_near_active, map);
    array_free(&before);
}

void land_update_active_chunks(World *world) {
    TileMap *map = &world->map;
    if (!map->stream)
        return;
    ChunkIndices active = find_active(world, component_named(world->registry, "anchor")->id);
    bool same = active.count == map->active.count &&
                (!active.count ||
                 memcmp(active.items, map->active.items, active.count * sizeof(uint32_t)) == 0);

    /* With no anchor at all, as when the player has died, the world stays as it is. */
    if (!same && active.count)
        activate(world, &active);
    if (!map->active.count) {
        touch_under_bodies(world);
        array_free(&active);
        active = land_live_chunks(world);
    }
    array_each (index, &active)
        land_populate(world, *index);
    array_free(&active);
}
