#include "tiles/tilemap.h"

#include <inttypes.h>

/* Beyond this, a double is too coarse for the tolerance of contacts. */
#define MAP_REACH 1100000000

void tilemap_init(TileMap *map, const Registry *registry) {
    *map = (TileMap){registry, &registry_kind(registry, "tile")->enabled,
                     .liquids = &registry_kind(registry, "liquid")->enabled};
    map->solidity = memory_zeroed(map->tiles->count + 1, sizeof *map->solidity);
    map->traits = memory_zeroed(map->tiles->count + 1, sizeof *map->traits);
    for (size_t id = 1; id <= map->tiles->count; id++) {
        const Tile *tile = tilemap_tile(map, (TileId)id);
        map->solidity[id] = tile->one_way         ? SOLIDITY_ONE_WAY
                            : !tile->solid        ? SOLIDITY_NONE
                            : tile_is_slope(tile) ? SOLIDITY_SLOPE
                                                  : SOLIDITY_FULL;
        map->traits[id] = (uint8_t)((tile->glow_radius > 0 ? TILE_GLOWS : 0) |
                                    (tile->spring_of ? TILE_IS_SPRING : 0) |
                                    (tile->drains_liquid ? TILE_IS_DRAIN : 0));
        map->has_slopes |= map->solidity[id] == SOLIDITY_SLOPE;
    }
}

static void free_chunks(TileMap *map) {
    array_each (chunk, &map->chunks)
        chunk_free(chunk);
    array_free(&map->chunks);
    array_free(&map->active);
    stream_free(map->stream);
    map->stream = NULL;
}

void tilemap_free(TileMap *map) {
    free_chunks(map);
    free(map->solidity);
    free(map->traits);
}

bool tilemap_fits(int64_t left, int64_t bottom, int64_t width, int64_t height, Error *error) {
    if (width > MAP_SIDE_LIMIT || height > MAP_SIDE_LIMIT || width * height > MAP_CELL_LIMIT)
        return error_set(error,
                         "it is %" PRId64 " by %" PRId64 "; the limit is %d a side and %d cells",
                         width, height, MAP_SIDE_LIMIT, MAP_CELL_LIMIT);
    if (left < -MAP_REACH || left > MAP_REACH || bottom < -MAP_REACH || bottom > MAP_REACH)
        return error_set(error, "its origin is more than %d tiles from 0", MAP_REACH);
    return true;
}

void tilemap_reset(TileMap *map, int32_t left, int32_t bottom, uint32_t width, uint32_t height) {
    free_chunks(map);
    map->width = width;
    map->height = height;
    map->bounds = (CellRange){{left, bottom}, {left + (int32_t)width, bottom + (int32_t)height}};
    map->box = box_at(vec2(left, bottom), vec2(width, height));
    for (uint32_t x = 0; x < width; x += CHUNK_WIDTH)
        array_push(&map->chunks, chunk_new(x / CHUNK_WIDTH, height));
}

void tilemap_make_endless(TileMap *map, uint32_t height, ChunkSource source, BlobStore *blobs,
                          ThreadPool *pool) {
    tilemap_reset(map, -ENDLESS_REACH, 0, 0, height);
    map->width = 2U * ENDLESS_REACH;
    map->box.high.x = map->bounds.high[AXIS_X] = ENDLESS_REACH;
    map->stream = stream_new(map->registry, height, source, blobs, pool);
}

static Chunk *chunk_to_change(TileMap *map, int32_t x) {
    Chunk *chunk = tilemap_chunk(map, tilemap_column(map, x));
    chunk->hashed = false;
    chunk->changed = true;
    return chunk;
}

bool tilemap_set(TileMap *map, MapLayer layer, int32_t x, int32_t y, TileId tile) {
    TileId *cell = tilemap_cell(map, layer, x, y);
    if (!cell)
        return false;
    *cell = tile;
    Chunk *chunk = chunk_to_change(map, x);
    if (chunk->sources)
        chunk->sources[(size_t)(cell - chunk->cells) % ((size_t)map->height * CHUNK_WIDTH)] =
            CELL_EDITED;
    return true;
}

void tilemap_set_liquid(TileMap *map, int32_t x, int32_t y, uint8_t kind, int amount) {
    size_t cell =
        (size_t)(y - map->bounds.low[AXIS_Y]) * CHUNK_WIDTH + tilemap_column(map, x) % CHUNK_WIDTH;
    chunk_liquid(chunk_to_change(map, x), map->height)[cell] =
        (LiquidCell){amount ? kind : 0, (uint8_t)amount};
}

static int compare_indices(const void *a, const void *b) {
    return COMPARE(*(const uint32_t *)a, *(const uint32_t *)b);
}

bool tilemap_chunk_is_active(const TileMap *map, uint32_t index) {
    return map->active.count &&
           bsearch(&index, map->active.items, map->active.count, sizeof index, compare_indices);
}

bool tilemap_is_active(const TileMap *map, int32_t x) {
    return !map->active.count || tilemap_chunk_is_active(map, tilemap_column(map, x) / CHUNK_WIDTH);
}

int32_t tilemap_skyline(const TileMap *map, int32_t x) {
    int32_t y = map->bounds.high[AXIS_Y];
    while (y > map->bounds.low[AXIS_Y] && !tilemap_solidity(map, x, y - 1) &&
           !tilemap_liquid_at(map, x, y - 1).amount)
        y--;
    return y;
}
