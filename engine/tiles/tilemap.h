/* The map: two layers of tiles, kept in chunks that are each a column of the world's full height.
 * Cell (x, y) covers x to x + 1 and y to y + 1. */
#pragma once

#include "base/geometry.h"
#include "tiles/stream.h"

enum { MAP_SIDE_LIMIT = CHUNK_HEIGHT_LIMIT, MAP_CELL_LIMIT = 16000000 };

/* An endless map goes this far each way from 0. Its whole width fits 31 bits. */
enum { ENDLESS_REACH = 1050000000, ENDLESS_CHUNKS = 2 * (ENDLESS_REACH / CHUNK_WIDTH) };

/* Each is a bit of its own. A slope is fully solid, but only in a part of its cell. */
typedef enum { SOLIDITY_NONE, SOLIDITY_ONE_WAY, SOLIDITY_FULL, SOLIDITY_SLOPE = 4 } Solidity;

/* Cells from `low` up to, but not including, `high`; indexed by axis. */
typedef struct {
    int32_t low[2], high[2];
} CellRange;

static inline bool cell_range_holds(CellRange range, int32_t x, int32_t y) {
    return x >= range.low[AXIS_X] && x < range.high[AXIS_X] && y >= range.low[AXIS_Y] &&
           y < range.high[AXIS_Y];
}

static inline bool cell_ranges_overlap(CellRange a, CellRange b) {
    return a.low[AXIS_X] < b.high[AXIS_X] && b.low[AXIS_X] < a.high[AXIS_X] &&
           a.low[AXIS_Y] < b.high[AXIS_Y] && b.low[AXIS_Y] < a.high[AXIS_Y];
}

/* Widens a range to hold a column or a row. */
static inline void cell_range_include(CellRange *range, Axis axis, int32_t at) {
    range->low[axis] = at < range->low[axis] ? at : range->low[axis];
    range->high[axis] = at >= range->high[axis] ? at + 1 : range->high[axis];
}

/* What a tile does besides colliding. Each is a bit. */
typedef enum { TILE_GLOWS = 1, TILE_IS_SPRING = 2, TILE_IS_DRAIN = 4 } TileTrait;

static inline uint64_t cell_pack(int32_t x, int32_t y) {
    return (uint64_t)(uint32_t)x << 32 | (uint32_t)y;
}

static inline int32_t cell_unpack(uint64_t cell, Axis axis) {
    return (int32_t)(uint32_t)(axis == AXIS_X ? cell >> 32 : cell);
}

typedef ARRAY(uint64_t) Cells;

typedef struct {
    const Registry *registry;
    const Definitions *tiles, *liquids;
    uint8_t *solidity; /* by tile id */
    uint8_t *traits;   /* likewise: TileTrait bits */
    bool has_slopes;   /* among the kinds of tile, whether or not any cell holds one */
    CellRange bounds;
    Box box;                /* the same, in doubles */
    uint32_t width, height; /* both 0 for a world with no map, which has no edges either */
    ARRAY(Chunk) chunks;    /* from left to right; none in an endless map */

    /* Of an endless map. */
    Stream *stream;
    ARRAY(uint32_t) active; /* the indices of the chunks where things happen, ascending */
} TileMap;

void tilemap_init(TileMap *map, const Registry *registry);
void tilemap_free(TileMap *map);

/* Whether a map may have this place and size. */
bool tilemap_fits(int64_t left, int64_t bottom, int64_t width, int64_t height, Error *error);

/* Empties the map and sets its position and size, which must pass `tilemap_fits`. */
void tilemap_reset(TileMap *map, int32_t left, int32_t bottom, uint32_t width, uint32_t height);

/* False outside the map. */
bool tilemap_set(TileMap *map, MapLayer layer, int32_t x, int32_t y, TileId tile);

/* Sets the liquid in a cell, which must be inside the map. */
void tilemap_set_liquid(TileMap *map, int32_t x, int32_t y, uint8_t kind, int amount);

/* Makes the map endless. Its rows start at y = 0, and no chunk is active. */
void tilemap_make_endless(TileMap *map, uint32_t height, ChunkSource source, BlobStore *blobs,
                          ThreadPool *pool);

bool tilemap_chunk_is_active(const TileMap *map, uint32_t index);

/* All of a bounded map is active, and so is an endless one until something anchors a part of it. */
bool tilemap_is_active(const TileMap *map, int32_t x);

static inline uint32_t tilemap_column(const TileMap *map, int32_t x) {
    return (uint32_t)x - (uint32_t)map->bounds.low[AXIS_X];
}

/* The chunk at a column, which counts from the map's left edge and must be inside the map. */
static inline Chunk *tilemap_chunk(const TileMap *map, uint32_t column) {
    return map->stream ? stream_chunk(map->stream, column / CHUNK_WIDTH)
                       : &map->chunks.items[column / CHUNK_WIDTH];
}

static inline bool tilemap_has_edges(const TileMap *map) {
    return map->width > 0;
}

static inline Box tilemap_box(const TileMap *map) {
    return map->box;
}

/* NULL outside the map. */
static inline TileId *tilemap_cell(const TileMap *map, MapLayer layer, int32_t x, int32_t y) {
    uint32_t column = tilemap_column(map, x);
    uint32_t row = (uint32_t)y - (uint32_t)map->bounds.low[AXIS_Y];
    if (column >= map->width || row >= map->height)
        return NULL;
    TileId *cells = tilemap_chunk(map, column)->cells;
    return &cells[(layer * map->height + row) * CHUNK_WIDTH + column % CHUNK_WIDTH];
}

/* A front tile of a bounded map, by column and row from the map's corner. The cell must be inside
 * the map. The cell above is CHUNK_WIDTH further on. */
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

static inline LiquidCell tilemap_liquid_at(const TileMap *map, int32_t x, int32_t y) {
    uint32_t column = tilemap_column(map, x), row = (uint32_t)y - (uint32_t)map->bounds.low[AXIS_Y];
    const LiquidCell *liquid =
        column < map->width && row < map->height ? tilemap_chunk(map, column)->liquid : NULL;
    return liquid ? liquid[row * CHUNK_WIDTH + column % CHUNK_WIDTH] : (LiquidCell){0};
}

/* NULL where the column has no generated sea. */
static inline const SeaColumn *tilemap_sea(const TileMap *map, int32_t x) {
    uint32_t column = tilemap_column(map, x);
    const SeaColumn *seas = column < map->width ? tilemap_chunk(map, column)->seas : NULL;
    return seas && seas[column % CHUNK_WIDTH].liquid ? &seas[column % CHUNK_WIDTH] : NULL;
}

/* For a kind that is not 0. */
static inline const Liquid *tilemap_liquid(const TileMap *map, uint8_t kind) {
    return map->liquids->items[kind - 1]->reference.data;
}

/* The index of the chunk at x, or of the nearest chunk if x is outside the map. */
static inline uint32_t tilemap_chunk_index_at(const TileMap *map, double x) {
    return tilemap_column(map, cell_floor(clamp(x, map->box.low.x, map->box.high.x - 1))) /
           CHUNK_WIDTH;
}

/* The packed x and y of a cell that is given by its place in a layer of a chunk. */
static inline uint64_t tilemap_cell_in_chunk(const TileMap *map, uint32_t index, size_t cell) {
    return cell_pack((int32_t)(map->bounds.low[AXIS_X] + (int64_t)index * CHUNK_WIDTH +
                               (int64_t)(cell % CHUNK_WIDTH)),
                     map->bounds.low[AXIS_Y] + (int32_t)(cell / CHUNK_WIDTH));
}

/* The lowest row that has no solid tile and no liquid in it or above it. */
int32_t tilemap_skyline(const TileMap *map, int32_t x);
