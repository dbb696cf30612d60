/* The grid of cells in a world that is being edited. A cell holds a symbol: a number that stands
 * for a tile name and a liquid name, whether or not any pack defines them. Every change is a list
 * of runs, and returns the list that undoes it. */
#pragma once

#include "base/error.h"
#include "tiles/tilemap.h"

typedef uint16_t Symbol; /* 0 is an empty cell */

/* A horizontal run of equal cells, from x rightward. scripts/editor/lib/document.lua packs the same
 * layout. */
typedef struct {
    int32_t x, y;
    uint32_t length;
    uint16_t layer;
    Symbol symbol;
} CellRun;

typedef ARRAY(CellRun) CellRuns;

/* A zeroed CellGrid is valid, and has no cells. */
typedef struct {
    int32_t left, bottom;
    uint32_t width, height;
    ARRAY(Symbol *) layers; /* each by row, from the bottom */
} CellGrid;

void cell_grid_free(CellGrid *cell_grid);

/* Keeps the cells that are in both the old rectangle and the new. */
void cell_grid_reshape(CellGrid *cell_grid, int32_t left, int32_t bottom, uint32_t width,
                       uint32_t height, size_t layers);

/* NULL outside the grid. */
static inline Symbol *cell_grid_cell(const CellGrid *cell_grid, size_t layer, int64_t x,
                                     int64_t y) {
    uint64_t column = (uint64_t)(x - cell_grid->left), row = (uint64_t)(y - cell_grid->bottom);
    if (layer >= cell_grid->layers.count || column >= cell_grid->width || row >= cell_grid->height)
        return NULL;
    return &cell_grid->layers.items[layer][row * cell_grid->width + column];
}

/* Writes the runs, offset by dx and dy. Cells outside the grid are skipped. */
CellRuns cell_grid_apply(CellGrid *cell_grid, const CellRuns *runs, int32_t dx, int32_t dy);

/* Flood fills from x, y through equal cells that share a side. */
CellRuns cell_grid_flood(CellGrid *cell_grid, uint16_t layer, int32_t x, int32_t y, Symbol symbol);

/* Appends the non-empty cells of `range` to `runs`. */
void cell_grid_copy(const CellGrid *cell_grid, uint16_t layer, CellRange range, CellRuns *runs);
