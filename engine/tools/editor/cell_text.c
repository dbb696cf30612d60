#include "tools/editor/cell_text.h"

#include "tiles/map_text.h"

Value cell_text_read(CellGrid *cell_grid, uint16_t layer, Value text, Value legend, Arena *arena) {
    MapText grid = map_text_read(text.string, text.count);
    TableBuilder spawns = {0};
    int64_t y = cell_grid->bottom + (int64_t)grid.rows.count;
    array_each (row, &grid.rows) {
        y--;
        char letter[5];
        for (int64_t x = cell_grid->left; map_text_next(row, letter); x++) {
            const Entry *entry = *letter == '.' ? NULL : value_find(legend, value_string(letter));
            Symbol *cell = cell_grid_cell(cell_grid, layer, x, y);
            if (!entry || !cell)
                continue;
            *cell = (Symbol)value_get(entry->value, "symbol").integer;
            if (!value_get(entry->value, "spawns").boolean)
                continue;
            TableBuilder spawn = {0};
            builder_set(&spawn, "letter", entry->key);
            builder_set(&spawn, "x", value_integer(x));
            builder_set(&spawn, "y", value_integer(y));
            builder_append(&spawns, builder_finish(&spawn, arena));
        }
    }
    array_free(&grid.rows);
    return builder_finish(&spawns, arena);
}

Value cell_text_write(const CellGrid *cell_grid, uint16_t layer, Value letters, Value others,
                      const char *indent, bool *used, Arena *arena) {
    Bytes text = {0};
    uint32_t other = 0;
    int64_t number = 0;
    for (uint32_t row = cell_grid->height; row-- > 0;) {
        bytes_append(&text, indent, strlen(indent));
        for (uint32_t column = 0; column < cell_grid->width; column++, number++) {
            Symbol symbol = cell_grid->layers.items[layer][(size_t)row * cell_grid->width + column];
            Value letter = STRING(".");
            if (other < others.count && others.entries[other].key.integer == number) {
                letter = others.entries[other++].value;
            } else if (symbol) {
                letter = value_find(letters, value_integer(symbol))->value;
                used[symbol] = true;
            }
            bytes_append(&text, letter.string, letter.count);
        }
        bytes_append(&text, "\n", 1);
    }
    Value result =
        value_string(arena_string(arena, text.count ? (char *)text.items : "", text.count));
    array_free(&text);
    return result;
}
