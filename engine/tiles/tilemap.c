#include "tiles/tilemap.h"

#include "base/hash.h"

#include <inttypes.h>

/* Beyond this, a double is too coarse for the tolerance of contacts. */
#define MAP_REACH 1100000000

void tilemap_init(TileMap *map, const Registry *registry) {
    *map = (TileMap){.tiles = &registry_kind(registry, "tile")->enabled};
    map->solidity = memory_zeroed(map->tiles->count + 1, sizeof *map->solidity);
    for (size_t id = 1; id <= map->tiles->count; id++) {
        const Tile *tile = tilemap_tile(map, (TileId)id);
        map->solidity[id] = tile->one_way ? SOLIDITY_ONE_WAY
                            : tile->solid ? SOLIDITY_FULL
                                          : SOLIDITY_NONE;
    }
}

static void free_chunks(TileMap *map) {
    array_each (chunk, &map->chunks)
        free(chunk->cells);
    array_free(&map->chunks);
}

void tilemap_free(TileMap *map) {
    free_chunks(map);
    free(map->solidity);
}

static size_t cells_per_chunk(const TileMap *map) {
    return (size_t)LAYER_COUNT * map->height * CHUNK_WIDTH;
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
        array_push(&map->chunks,
                   (Chunk){.cells = memory_zeroed(cells_per_chunk(map), sizeof(TileId))});
}

bool tilemap_set(TileMap *map, MapLayer layer, int32_t x, int32_t y, TileId tile) {
    TileId *cell = tilemap_cell(map, layer, x, y);
    if (!cell)
        return false;
    *cell = tile;
    map->chunks.items[(x - map->bounds.low[AXIS_X]) / CHUNK_WIDTH].hashed = false;
    return true;
}

/* Runs of equal cells, each a length and a number. 0 is empty, and the others count the names in
 * the order of their first use, where the name follows its number. */
void chunk_encode(const TileMap *map, const Chunk *chunk, Bytes *bytes) {
    uint32_t *numbers = memory_zeroed(map->tiles->count + 1, sizeof *numbers), named = 0;
    for (size_t start = 0, end = 0, count = cells_per_chunk(map); start < count; start = end) {
        TileId id = chunk->cells[start];
        while (end < count && chunk->cells[end] == id)
            end++;
        bool first_use = id && !numbers[id];
        if (first_use)
            numbers[id] = ++named;
        bytes_put_unsigned(bytes, end - start - 1);
        bytes_put_unsigned(bytes, numbers[id]);
        if (first_use)
            bytes_put_name(bytes, common_name(&tilemap_tile(map, id)->common));
    }
    free(numbers);
}

void chunk_decode(const TileMap *map, Chunk *chunk, Reader *reader,
                  TileId (*find)(void *context, const char *name), void *context) {
    ARRAY(TileId) ids = {0};
    array_push(&ids, 0);
    for (size_t at = 0, count = cells_per_chunk(map); at < count && !reader->failed;) {
        size_t end = at + reader_below(reader, count - at) + 1;
        size_t number = reader_below(reader, ids.count + 1);
        if (number == ids.count)
            array_push(&ids, find(context, reader_text(reader, NULL)));
        while (at < end)
            chunk->cells[at++] = ids.items[number];
    }
    chunk->hashed = false;
    array_free(&ids);
}

uint64_t chunk_hash(const TileMap *map, Chunk *chunk) {
    if (!chunk->hashed) {
        Bytes bytes = {0};
        chunk_encode(map, chunk, &bytes);
        chunk->hash = hash_bytes(0, bytes.items, bytes.count);
        chunk->hashed = true;
        array_free(&bytes);
    }
    return chunk->hash;
}
