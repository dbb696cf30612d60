/* The cells of a world that is being edited. A cell holds a symbol: a number for the names of its
 * tile and its liquid, whether or not any pack defines them. Every change is a list of runs, and
 * gives the list that undoes it. */
#pragma once

#include "base/error.h"
#include "tiles/tilemap.h"

typedef uint16_t Symbol; /* 0 is an empty cell */

/* Cells side by side, from x rightward. scripts/editor/lib/document.lua packs these too. */
typedef struct {
    int32_t x, y;
    uint32_t length;
    uint16_t layer;
    Symbol symbol;
} Run;

typedef ARRAY(Run) Runs;

/* All zeroes is one with no cells. */
typedef struct {
    int32_t left, bottom;
    uint32_t width, height;
    ARRAY(Symbol *) layers; /* each by row, from the bottom */
} Board;

void board_free(Board *board);

/* Keeps the cells that are in both the old rectangle and the new. */
void board_reshape(Board *board, int32_t left, int32_t bottom, uint32_t width, uint32_t height,
                   size_t layers);

/* NULL outside the board. */
static inline Symbol *board_cell(const Board *board, size_t layer, int64_t x, int64_t y) {
    uint64_t column = (uint64_t)(x - board->left), row = (uint64_t)(y - board->bottom);
    if (layer >= board->layers.count || column >= board->width || row >= board->height)
        return NULL;
    return &board->layers.items[layer][row * board->width + column];
}

/* The runs are first moved by dx and dy. What falls outside the board is left out. */
Runs board_apply(Board *board, const Runs *runs, int32_t dx, int32_t dy);

/* Changes the cell and all those like it that it joins by their sides. */
Runs board_flood(Board *board, uint16_t layer, int32_t x, int32_t y, Symbol symbol);

/* Adds the cells of a rectangle that are not empty. */
void board_copy(const Board *board, uint16_t layer, CellRange range, Runs *runs);
