/* Writes a structure's pieces into a chunk. Each cell depends only on its own column, so chunks
 * agree along their borders. */
#include "terrain/model/sites.h"

typedef struct {
    const Site *site;
    Chunk *chunk;
    uint32_t height;
    bool *built;
} Stamp;

static bool is_in_chunk(const Stamp *stamp, int32_t x, int32_t y, size_t *cell) {
    int64_t column = (int64_t)x - endless_chunk_left(stamp->chunk->index);
    *cell = (size_t)y * CHUNK_WIDTH + (size_t)column;
    return column >= 0 && column < CHUNK_WIDTH && y >= 0 && y < (int32_t)stamp->height;
}

static uint8_t sea_in(const Stamp *stamp, size_t cell) {
    int32_t y = (int32_t)(cell / CHUNK_WIDTH);
    SeaColumn sea = stamp->chunk->seas ? stamp->chunk->seas[cell % CHUNK_WIDTH] : (SeaColumn){0};
    return y >= sea.floor && y < sea.level ? sea.liquid
           : y < stamp->site->sea.level    ? stamp->site->sea.liquid
                                           : 0;
}

/* The back layer stays as it is unless the new cell has one, or `clears` is set. */
static void put(const Stamp *stamp, size_t cell, PieceCell new, bool clears) {
    Chunk *chunk = stamp->chunk;
    uint8_t liquid = new.liquid || new.is_solid ? new.liquid : sea_in(stamp, cell);
    chunk->cells[cell] = new.front;
    if (new.back || clears)
        chunk->cells[(size_t)stamp->height * CHUNK_WIDTH + cell] = new.back;
    if (liquid || chunk->liquid)
        chunk_liquid(chunk, stamp->height)[cell] = (LiquidCell){liquid, liquid ? LIQUID_FULL : 0};
    chunk->sources[cell] = CELL_GENERATED;
    stamp->built[cell] = true;
}

static PieceCell block_of(const Reference *tile) {
    return (PieceCell){tile_id(tile), .is_solid = ((const Tile *)tile->data)->solid};
}

static void lay_foundation(const Stamp *stamp, size_t cell) {
    for (int rows = 0; rows < FOUNDATION_LIMIT && cell >= CHUNK_WIDTH; rows++) {
        cell -= CHUNK_WIDTH;
        if (stamp->chunk->cells[cell] || stamp->built[cell])
            return;
        put(stamp, cell, block_of(stamp->site->structure->foundation), false);
    }
}

/* A solid cell with nothing of the piece under it, in the lowest row or below row 0. */
static bool is_footing(const Piece *piece, const PieceCell *cell, int32_t y) {
    CellRange box = piece->box;
    bool rests = cell->is_solid && (y < 0 || y == box.low[AXIS_Y]);
    for (; rests && y > box.low[AXIS_Y]; y--) {
        cell -= box.high[AXIS_X] - box.low[AXIS_X];
        rests = !cell->front && !cell->back && !cell->liquid;
    }
    return rests;
}

static void stamp_cells(const Stamp *stamp, const PlacedPiece *placed, bool is_start) {
    const Structure *structure = stamp->site->structure;
    CellRange box = placed->piece->box;
    const PieceCell *new = placed->piece->cells;
    for (int32_t y = box.low[AXIS_Y]; y < box.high[AXIS_Y]; y++)
        for (int32_t x = box.low[AXIS_X]; x < box.high[AXIS_X]; x++, new ++) {
            size_t cell;
            bool clears = is_start && structure->clears && y >= 0;
            if (!is_in_chunk(stamp, placed_x(placed, x), placed->y + y, &cell))
                continue;
            if (clears || new->front || new->back || new->liquid)
                put(stamp, cell, *new, clears);
            if (is_start && structure->foundation && is_footing(placed->piece, new, y))
                lay_foundation(stamp, cell);
        }
}

static void plug_doorways(const Stamp *stamp, const PlacedPiece *placed) {
    for (size_t i = 0; i < placed->piece->doorways.count; i++) {
        Doorway doorway = placed_doorway(placed, i);
        bool is_upright = doorway.side <= PIECE_RIGHT;
        size_t cell;
        for (int32_t along = 0; !(placed->joined >> i & 1) && along < doorway.size; along++)
            if (is_in_chunk(stamp, doorway.x + (is_upright ? 0 : along),
                            doorway.y + (is_upright ? along : 0), &cell))
                put(stamp, cell, block_of(stamp->site->structure->plug), false);
    }
}

void site_stamp(const Site *site, Chunk *chunk, uint32_t height, bool *built) {
    Stamp stamp = {site, chunk, .height = height};
    stamp.built = built;
    int32_t left = endless_chunk_left(chunk->index);
    array_each (placed, &site->pieces) {
        CellRange box = placed_box(placed);
        if (box.high[AXIS_X] <= left || box.low[AXIS_X] >= left + CHUNK_WIDTH)
            continue;
        stamp_cells(&stamp, placed, placed == site->pieces.items);
        if (site->structure->plug)
            plug_doorways(&stamp, placed);
    }
}
