/* The editor's verbs that read and change the cell grid. */
#include "sim/world_file.h"
#include "tiles/map_text.h"
#include "tools/editor/backend.h"
#include "tools/editor/cell_text.h"

/* Packs the runs into a string for Lua, and frees them. */
static Value packed(CellRuns *runs, Arena *arena) {
    size_t size = runs->count * sizeof(CellRun);
    Value text = {.type = VALUE_STRING,
                  .count = (uint32_t)size,
                  .string = arena_string(arena, size ? (const char *)runs->items : "", size)};
    array_free(runs);
    return text;
}

static uint16_t layer_in(Value argument) {
    return (uint16_t)(cell_in(argument, "layer") - 1);
}

static Value reshape(void *context, Value shape, Validator *validator) {
    EditorBackend *editor = context;
    Error error;
    double width = number_in(shape, "w"), height = number_in(shape, "h");
    size_t layers = (size_t)cell_in(shape, "layers");
    if (!tilemap_fits(cell_in(shape, "x"), cell_in(shape, "y"), cell_floor(width),
                      cell_floor(height), &error)) {
        validator_fail(validator, "%s", error.text);
    } else if (layers > DECOR_LIMIT + LAYER_COUNT ||
               (double)(layers - LAYER_COUNT) * width * height > DECOR_CELL_LIMIT) {
        validator_fail(validator, "the limit is %d more layers, and %d cells in them all",
                       DECOR_LIMIT, DECOR_CELL_LIMIT);
    } else if (!value_get(shape, "trial").boolean) {
        if (value_get(shape, "empty").boolean)
            cell_grid_free(&editor->cell_grid);
        cell_grid_reshape(&editor->cell_grid, cell_in(shape, "x"), cell_in(shape, "y"),
                          (uint32_t)width, (uint32_t)height, layers);
    }
    return value_nil();
}

static Value apply(void *context, Value argument, Validator *validator) {
    EditorBackend *editor = context;
    Value patch = value_get(argument, "runs");
    CellRuns runs = {0};
    array_resize(&runs, patch.count / sizeof(CellRun));
    memcpy(runs.items, patch.string, runs.count * sizeof(CellRun));
    bool erase = value_get(argument, "erase").boolean, to_layer = cell_in(argument, "layer") > 0;
    array_each (run, &runs) {
        run->symbol = erase ? 0 : run->symbol;
        run->layer = to_layer ? layer_in(argument) : run->layer;
    }
    CellRuns undo = cell_grid_apply(&editor->cell_grid, &runs, cell_in(argument, "dx"),
                                    cell_in(argument, "dy"));
    preview_update_cells(&editor->preview, &editor->cell_grid, &undo);
    array_free(&runs);
    return packed(&undo, validator->arena);
}

static Value flood(void *context, Value at, Validator *validator) {
    EditorBackend *editor = context;
    CellRuns undo = cell_grid_flood(&editor->cell_grid, layer_in(at), cell_in(at, "x"),
                                    cell_in(at, "y"), (Symbol)cell_in(at, "symbol"));
    preview_update_cells(&editor->preview, &editor->cell_grid, &undo);
    return packed(&undo, validator->arena);
}

static Value copy(void *context, Value part, Validator *validator) {
    EditorBackend *editor = context;
    double x = number_in(part, "x"), y = number_in(part, "y");
    CellRange range = {
        {cell_floor(x), cell_floor(y)},
        {cell_floor(x + number_in(part, "w")), cell_floor(y + number_in(part, "h"))}};
    CellRuns runs = {0};
    cell_grid_copy(&editor->cell_grid, layer_in(part), range, &runs);
    return packed(&runs, validator->arena);
}

static Value symbol_at(void *context, Value at, Validator *validator) {
    EditorBackend *editor = context;
    (void)validator;
    const Symbol *cell =
        cell_grid_cell(&editor->cell_grid, layer_in(at), cell_in(at, "x"), cell_in(at, "y"));
    return value_integer(cell ? *cell : 0);
}

static Value pair(int64_t x, int64_t y, Arena *arena) {
    TableBuilder table = {0};
    builder_set(&table, "x", value_integer(x));
    builder_set(&table, "y", value_integer(y));
    return builder_finish(&table, arena);
}

static Value first_uses(void *context, Value nothing, Validator *validator) {
    EditorBackend *editor = context;
    (void)nothing;
    const CellGrid *cell_grid = &editor->cell_grid;
    bool *seen = arena_alloc(validator->arena, TILE_LIMIT + 1, sizeof *seen);
    TableBuilder uses = {0};
    seen[0] = true;
    array_each (layer, &cell_grid->layers)
        for (uint32_t i = 0; i < cell_grid->width * cell_grid->height; i++) {
            if (seen[(*layer)[i]])
                continue;
            seen[(*layer)[i]] = true;
            Value at = pair((int64_t)cell_grid->left + i % cell_grid->width,
                            (int64_t)cell_grid->bottom + i / cell_grid->width, validator->arena);
            array_push(&uses, (Entry){value_integer((*layer)[i]), at, NULL});
        }
    return builder_finish(&uses, validator->arena);
}

static Value measure(void *context, Value text, Validator *validator) {
    (void)context;
    MapText grid = map_text_read(text.string, text.count);
    Value size = pair((int64_t)grid.width, (int64_t)grid.rows.count, validator->arena);
    array_free(&grid.rows);
    return size;
}

static Value check_layer(void *context, Value argument, Validator *validator) {
    (void)context;
    world_file_check_layer(validator, value_get(argument, "key").string,
                           value_get(argument, "text"), (size_t)cell_in(argument, "w"),
                           (size_t)cell_in(argument, "h"), value_get(argument, "legend"));
    return value_nil();
}

static Value read_layer(void *context, Value argument, Validator *validator) {
    EditorBackend *editor = context;
    return cell_text_read(&editor->cell_grid, layer_in(argument), value_get(argument, "text"),
                          value_get(argument, "legend"), validator->arena);
}

static Value write_layer(void *context, Value argument, Validator *validator) {
    EditorBackend *editor = context;
    bool *used = arena_alloc(validator->arena, TILE_LIMIT + 1, sizeof *used);
    TableBuilder result = {0}, symbols = {0};
    builder_set(&result, "text",
                cell_text_write(&editor->cell_grid, layer_in(argument),
                                value_get(argument, "letters"), value_get(argument, "others"),
                                value_get(argument, "indent").string, used, validator->arena));
    for (int symbol = 1; symbol <= TILE_LIMIT; symbol++)
        if (used[symbol])
            builder_append(&symbols, value_integer(symbol));
    builder_set(&result, "symbols", builder_finish(&symbols, validator->arena));
    return builder_finish(&result, validator->arena);
}

const Verb CELL_VERBS[] = {
    {"reshape", reshape},
    {"apply", apply},
    {"flood", flood},
    {"copy", copy},
    {"symbol_at", symbol_at},
    {"first_uses", first_uses},
    {"measure", measure},
    {"check_layer", check_layer},
    {"read_layer", read_layer},
    {"write_layer", write_layer},
    {0},
};
