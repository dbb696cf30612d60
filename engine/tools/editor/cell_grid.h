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
} CellRun;

typedef ARRAY(CellRun) CellRuns;

/* All zeroes is one with no cells. */
typedef struct {
    int32_t left, bottom;
    uint32_t width, height;
    ARRAY(Symbol *) layers; /* each by row, from the bottom */
} CellGrid;

void cell_grid_free(CellGrid *cell_grid);

/* Keeps the cells that are in both the old rectangle and the new. */
void cell_grid_reshape(CellGrid *cell_grid, int32_t left, int32_t bottom, uint32_t width,
                       uint32_t height, size_t layers);

/* NULL outside the board. */
static inline Symbol *cell_grid_cell(const CellGrid *cell_grid, size_t layer, int64_t x,
                                     int64_t y) {
    uint64_t column = (uint64_t)(x - cell_grid->left), row = (uint64_t)(y - cell_grid->bottom);
    if (layer >= cell_grid->layers.count || column >= cell_grid->width || row >= cell_grid->height)
        return NULL;
    return &cell_grid->layers.items[layer][row * cell_grid->width + column];
}

/* The runs are first moved by dx and dy. What falls outside the board is left out. */
CellRuns cell_grid_apply(CellGrid *cell_grid, const CellRuns *runs, int32_t dx, int32_t dy);

/* Changes the cell and all those like it that it joins by their sides. */
CellRuns cell_grid_flood(CellGrid *cell_grid, uint16_t layer, int32_t x, int32_t y, Symbol symbol);

/* Adds the cells of a rectangle that are not empty. */
void cell_grid_copy(const CellGrid *cell_grid, uint16_t layer, CellRange range, CellRuns *runs);
