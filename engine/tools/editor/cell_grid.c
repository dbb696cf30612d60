#include "tools/editor/cell_grid.h"

void cell_grid_free(CellGrid *cell_grid) {
    array_each (layer, &cell_grid->layers)
        free(*layer);
    array_free(&cell_grid->layers);
    *cell_grid = (CellGrid){0};
}

static int64_t max_int64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static int64_t min_int64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

void cell_grid_reshape(CellGrid *cell_grid, int32_t left, int32_t bottom, uint32_t width,
                       uint32_t height, size_t layers) {
    CellGrid fresh = {left, bottom, width, height, {0}};
    int64_t low = max_int64(left, cell_grid->left);
    int64_t high = min_int64((int64_t)left + width, (int64_t)cell_grid->left + cell_grid->width);
    for (size_t layer = 0; layer < layers; layer++) {
        array_push(&fresh.layers, memory_zeroed((size_t)width * height, sizeof(Symbol)));
        for (int64_t y = bottom; low < high && y < (int64_t)bottom + height; y++) {
            const Symbol *from = cell_grid_cell(cell_grid, layer, low, y);
            Symbol *to = cell_grid_cell(&fresh, layer, low, y);
            if (from && to)
                memcpy(to, from, (size_t)(high - low) * sizeof(Symbol));
        }
    }
    cell_grid_free(cell_grid);
    *cell_grid = fresh;
}

/* Extends the last run if the cell continues it. */
static void add_cell(CellRuns *runs, uint16_t layer, int64_t x, int64_t y, Symbol symbol) {
    CellRun *last = runs->count ? &runs->items[runs->count - 1] : NULL;
    if (last && last->layer == layer && last->y == y && last->symbol == symbol &&
        (int64_t)last->x + last->length == x)
        last->length++;
    else
        array_push(runs, (CellRun){(int32_t)x, (int32_t)y, 1, layer, symbol});
}

CellRuns cell_grid_apply(CellGrid *cell_grid, const CellRuns *runs, int32_t dx, int32_t dy) {
    CellRuns undo = {0};
    array_each (run, runs) {
        int64_t start = (int64_t)run->x + dx, y = (int64_t)run->y + dy;
        int64_t end = min_int64(start + run->length, (int64_t)cell_grid->left + cell_grid->width);
        for (int64_t x = max_int64(start, cell_grid->left); x < end; x++) {
            Symbol *cell = cell_grid_cell(cell_grid, run->layer, x, y);
            if (cell && *cell != run->symbol) {
                add_cell(&undo, run->layer, x, y, *cell);
                *cell = run->symbol;
            }
        }
    }

    /* A cell may have been changed twice, so the undo list must be in reverse order. */
    for (size_t i = 0; i < undo.count / 2; i++) {
        CellRun early = undo.items[i];
        undo.items[i] = undo.items[undo.count - 1 - i];
        undo.items[undo.count - 1 - i] = early;
    }
    return undo;
}

static bool holds(const CellGrid *cell_grid, uint16_t layer, int32_t x, int32_t y, Symbol symbol) {
    const Symbol *cell = cell_grid_cell(cell_grid, layer, x, y);
    return cell && *cell == symbol;
}

static void fill_row(CellGrid *cell_grid, CellRun from, Symbol symbol, CellRuns *filled) {
    CellRun run = {from.x, from.y, 0, from.layer, from.symbol};
    while (holds(cell_grid, run.layer, run.x - 1, run.y, run.symbol))
        run.x--;
    for (Symbol *cell = cell_grid_cell(cell_grid, run.layer, run.x, run.y);
         cell && *cell == run.symbol;
         cell = cell_grid_cell(cell_grid, run.layer, (int64_t)run.x + ++run.length, run.y))
        *cell = symbol;
    array_push(filled, run);
}

/* The list of filled runs doubles as the queue of runs whose neighbours are still to be visited. */
CellRuns cell_grid_flood(CellGrid *cell_grid, uint16_t layer, int32_t x, int32_t y, Symbol symbol) {
    CellRuns filled = {0};
    const Symbol *start = cell_grid_cell(cell_grid, layer, x, y);
    if (start && *start != symbol)
        fill_row(cell_grid, (CellRun){x, y, 0, layer, *start}, symbol, &filled);
    for (size_t next = 0; next < filled.count; next++) {
        CellRun run = filled.items[next];
        for (int32_t row = run.y - 1; row <= run.y + 1; row += 2)
            for (int32_t column = run.x; column < run.x + (int32_t)run.length; column++)
                if (holds(cell_grid, layer, column, row, run.symbol))
                    fill_row(cell_grid, (CellRun){column, row, 0, layer, run.symbol}, symbol,
                             &filled);
    }
    return filled;
}

void cell_grid_copy(const CellGrid *cell_grid, uint16_t layer, CellRange range, CellRuns *runs) {
    int64_t right = min_int64(range.high[AXIS_X], (int64_t)cell_grid->left + cell_grid->width);
    int64_t top = min_int64(range.high[AXIS_Y], (int64_t)cell_grid->bottom + cell_grid->height);
    for (int64_t y = max_int64(range.low[AXIS_Y], cell_grid->bottom); y < top; y++)
        for (int64_t x = max_int64(range.low[AXIS_X], cell_grid->left); x < right; x++) {
            const Symbol *cell = cell_grid_cell(cell_grid, layer, x, y);
            if (cell && *cell)
                add_cell(runs, layer, x, y, *cell);
        }
}
