#include "tools/editor/cell_grid.h"

void board_free(Board *board) {
    array_each (layer, &board->layers)
        free(*layer);
    array_free(&board->layers);
    *board = (Board){0};
}

static int64_t most(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

void board_reshape(Board *board, int32_t left, int32_t bottom, uint32_t width, uint32_t height,
                   size_t layers) {
    Board fresh = {left, bottom, width, height, {0}};
    int64_t low = most(left, board->left);
    int64_t high = least((int64_t)left + width, (int64_t)board->left + board->width);
    for (size_t layer = 0; layer < layers; layer++) {
        array_push(&fresh.layers, memory_zeroed((size_t)width * height, sizeof(Symbol)));
        for (int64_t y = bottom; low < high && y < (int64_t)bottom + height; y++) {
            const Symbol *from = board_cell(board, layer, low, y);
            Symbol *to = board_cell(&fresh, layer, low, y);
            if (from && to)
                memcpy(to, from, (size_t)(high - low) * sizeof(Symbol));
        }
    }
    board_free(board);
    *board = fresh;
}

/* Joins it to the last run if it can. */
static void add_cell(Runs *runs, uint16_t layer, int64_t x, int64_t y, Symbol symbol) {
    Run *last = runs->count ? &runs->items[runs->count - 1] : NULL;
    if (last && last->layer == layer && last->y == y && last->symbol == symbol &&
        (int64_t)last->x + last->length == x)
        last->length++;
    else
        array_push(runs, (Run){(int32_t)x, (int32_t)y, 1, layer, symbol});
}

Runs board_apply(Board *board, const Runs *runs, int32_t dx, int32_t dy) {
    Runs undo = {0};
    array_each (run, runs) {
        int64_t start = (int64_t)run->x + dx, y = (int64_t)run->y + dy;
        int64_t end = least(start + run->length, (int64_t)board->left + board->width);
        for (int64_t x = most(start, board->left); x < end; x++) {
            Symbol *cell = board_cell(board, run->layer, x, y);
            if (cell && *cell != run->symbol) {
                add_cell(&undo, run->layer, x, y, *cell);
                *cell = run->symbol;
            }
        }
    }

    /* A cell may have been changed twice, so the way back is in the other order. */
    for (size_t i = 0; i < undo.count / 2; i++) {
        Run early = undo.items[i];
        undo.items[i] = undo.items[undo.count - 1 - i];
        undo.items[undo.count - 1 - i] = early;
    }
    return undo;
}

static bool holds(const Board *board, uint16_t layer, int32_t x, int32_t y, Symbol symbol) {
    const Symbol *cell = board_cell(board, layer, x, y);
    return cell && *cell == symbol;
}

static void fill_row(Board *board, Run from, Symbol symbol, Runs *filled) {
    Run run = {from.x, from.y, 0, from.layer, from.symbol};
    while (holds(board, run.layer, run.x - 1, run.y, run.symbol))
        run.x--;
    for (Symbol *cell = board_cell(board, run.layer, run.x, run.y); cell && *cell == run.symbol;
         cell = board_cell(board, run.layer, (int64_t)run.x + ++run.length, run.y))
        *cell = symbol;
    array_push(filled, run);
}

/* The runs that have been filled are also the queue of those whose neighbours are to be tried. */
Runs board_flood(Board *board, uint16_t layer, int32_t x, int32_t y, Symbol symbol) {
    Runs filled = {0};
    const Symbol *start = board_cell(board, layer, x, y);
    if (start && *start != symbol)
        fill_row(board, (Run){x, y, 0, layer, *start}, symbol, &filled);
    for (size_t next = 0; next < filled.count; next++) {
        Run run = filled.items[next];
        for (int32_t row = run.y - 1; row <= run.y + 1; row += 2)
            for (int32_t column = run.x; column < run.x + (int32_t)run.length; column++)
                if (holds(board, layer, column, row, run.symbol))
                    fill_row(board, (Run){column, row, 0, layer, run.symbol}, symbol, &filled);
    }
    return filled;
}

void board_copy(const Board *board, uint16_t layer, CellRange range, Runs *runs) {
    int64_t right = least(range.high[AXIS_X], (int64_t)board->left + board->width);
    int64_t top = least(range.high[AXIS_Y], (int64_t)board->bottom + board->height);
    for (int64_t y = most(range.low[AXIS_Y], board->bottom); y < top; y++)
        for (int64_t x = most(range.low[AXIS_X], board->left); x < right; x++) {
            const Symbol *cell = board_cell(board, layer, x, y);
            if (cell && *cell)
                add_cell(runs, layer, x, y, *cell);
        }
}
