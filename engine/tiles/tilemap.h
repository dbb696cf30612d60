/* The map: two layers of tiles, kept in chunks that are each a column of the world's full height.
 * Cell (x, y) covers x to x + 1 and y to y + 1. */
#pragma once

#include "base/bytes.h"
#include "base/geometry.h"
#include "tiles/tile.h"

enum { CHUNK_WIDTH = 100, MAP_SIDE_LIMIT = 100000, MAP_CELL_LIMIT = 16000000 };

typedef enum { LAYER_FRONT, LAYER_BACK, LAYER_COUNT } MapLayer;
typedef enum { SOLIDITY_NONE, SOLIDITY_ONE_WAY, SOLIDITY_FULL } Solidity;

/* Cells from `low` up to, but not including, `high`; indexed by axis. */
typedef struct {
    int32_t low[2], high[2];
} CellRange;

typedef struct {
    TileId *cells; /* by layer, then row, then column */
    uint64_t hash;
    bool hashed;
} Chunk;

typedef struct {
    const Definitions *tiles;
    uint8_t *solidity; /* by tile id */
    CellRange bounds;
    Box box;                /* the same, in doubles */
    uint32_t width, height; /* both 0 for a world with no map, which has no edges either */
    ARRAY(Chunk) chunks;    /* from left to right */
} TileMap;

void tilemap_init(TileMap *map, const Registry *registry);
void tilemap_free(TileMap *map);

/* Whether a map may have this place and size. */
bool tilemap_fits(int64_t left, int64_t bottom, int64_t width, int64_t height, Error *error);

/* Empties the map and gives it a place and a size that fit. */
void tilemap_reset(TileMap *map, int32_t left, int32_t bottom, uint32_t width, uint32_t height);

/* False outside the map. */
bool tilemap_set(TileMap *map, MapLayer layer, int32_t x, int32_t y, TileId tile);

/* A chunk is written with the names of its tiles, so it can be read with other packs loaded. */
void chunk_encode(const TileMap *map, const Chunk *chunk, Bytes *bytes);
uint64_t chunk_hash(const TileMap *map, Chunk *chunk);

/* `find` gives the id for a name. Damage shows in `reader->failed`. */
void chunk_decode(const TileMap *map, Chunk *chunk, Reader *reader,
                  TileId (*find)(void *context, const char *name), void *context);

static inline bool tilemap_has_edges(const TileMap *map) {
    return map->width > 0;
}

static inline Box tilemap_box(const TileMap *map) {
    return map->box;
}

/* NULL outside the map. */
static inline TileId *tilemap_cell(const TileMap *map, MapLayer layer, int32_t x, int32_t y) {
    uint32_t column = (uint32_t)x - (uint32_t)map->bounds.low[AXIS_X];
    uint32_t row = (uint32_t)y - (uint32_t)map->bounds.low[AXIS_Y];
    if (column >= map->width || row >= map->height)
        return NULL;
    TileId *cells = map->chunks.items[column / CHUNK_WIDTH].cells;
    return &cells[(layer * map->height + row) * CHUNK_WIDTH + column % CHUNK_WIDTH];
}

/* By column and row from the map's corner, which must be inside it. The cell above is CHUNK_WIDTH
 * further on. */
static inline const TileId *tilemap_front(const TileMap *map, uint32_t column, uint32_t row) {
    return &map->chunks.items[column / CHUNK_WIDTH].cells[row * CHUNK_WIDTH + column % CHUNK_WIDTH];
}

static inline TileId tilemap_get(const TileMap *map, MapLayer layer, int32_t x, int32_t y) {
    const TileId *cell = tilemap_cell(map, layer, x, y);
    return cell ? *cell : 0;
}

static inline Solidity tilemap_solidity(const TileMap *map, int32_t x, int32_t y) {
    return map->solidity[tilemap_get(map, LAYER_FRONT, x, y)];
}

/* For an id that is not 0. */
static inline const Tile *tilemap_tile(const TileMap *map, TileId id) {
    return map->tiles->items[id - 1]->reference.data;
}
