/* The editor's requests about its board. */
#include "sim/map_text.h"
#include "sim/world_file.h"
#include "tools/editor/backend.h"
#include "tools/editor/cell_text.h"

/* Takes the runs. */
static Value packed(Runs *runs, Arena *arena) {
    size_t size = runs->count * sizeof(Run);
    Value text = {.type = VALUE_STRING,
                  .count = (uint32_t)size,
                  .string = arena_string(arena, size ? (const char *)runs->items : "", size)};
    array_free(runs);
    return text;
}

static uint16_t layer_in(Value argument) {
    return (uint16_t)(cell_in(argument, "layer") - 1);
}

static Value reshape(Studio *studio, Value shape, Checker *checker) {
    Error error;
    double width = number_in(shape, "w"), height = number_in(shape, "h");
    size_t layers = (size_t)cell_in(shape, "layers");
    if (!tilemap_fits(cell_in(shape, "x"), cell_in(shape, "y"), cell_floor(width),
                      cell_floor(height), &error)) {
        checker_fail(checker, "%s", error.text);
    } else if (layers > DECOR_LIMIT + LAYER_COUNT ||
               (double)(layers - LAYER_COUNT) * width * height > DECOR_CELL_LIMIT) {
        checker_fail(checker, "the limit is %d more layers, and %d cells in them all", DECOR_LIMIT,
                     DECOR_CELL_LIMIT);
    } else if (!value_get(shape, "trial").boolean) {
        if (value_get(shape, "empty").boolean)
            board_free(&studio->board);
        board_reshape(&studio->board, cell_in(shape, "x"), cell_in(shape, "y"), (uint32_t)width,
                      (uint32_t)height, layers);
    }
    return value_nil();
}

static Value apply(Studio *studio, Value argument, Checker *checker) {
    Value patch = value_get(argument, "runs");
    Runs runs = {0};
    array_resize(&runs, patch.count / sizeof(Run));
    memcpy(runs.items, patch.string, runs.count * sizeof(Run));
    bool erase = value_get(argument, "erase").boolean, to_layer = cell_in(argument, "layer") > 0;
    array_each (run, &runs) {
        run->symbol = erase ? 0 : run->symbol;
        run->layer = to_layer ? layer_in(argument) : run->layer;
    }
    Runs undo =
        board_apply(&studio->board, &runs, cell_in(argument, "dx"), cell_in(argument, "dy"));
    scene_follow(&studio->scene, &studio->board, &undo);
    array_free(&runs);
    return packed(&undo, checker->arena);
}

static Value flood(Studio *studio, Value at, Checker *checker) {
    Runs undo = board_flood(&studio->board, layer_in(at), cell_in(at, "x"), cell_in(at, "y"),
                            (Symbol)cell_in(at, "symbol"));
    scene_follow(&studio->scene, &studio->board, &undo);
    return packed(&undo, checker->arena);
}

static Value copy(Studio *studio, Value part, Checker *checker) {
    double x = number_in(part, "x"), y = number_in(part, "y");
    CellRange range = {
        {cell_floor(x), cell_floor(y)},
        {cell_floor(x + number_in(part, "w")), cell_floor(y + number_in(part, "h"))}};
    Runs runs = {0};
    board_copy(&studio->board, layer_in(part), range, &runs);
    return packed(&runs, checker->arena);
}

static Value symbol_at(Studio *studio, Value at, Checker *checker) {
    (void)checker;
    const Symbol *cell =
        board_cell(&studio->board, layer_in(at), cell_in(at, "x"), cell_in(at, "y"));
    return value_integer(cell ? *cell : 0);
}

static Value pair(int64_t x, int64_t y, Arena *arena) {
    TableBuilder table = {0};
    builder_set(&table, "x", value_integer(x));
    builder_set(&table, "y", value_integer(y));
    return builder_finish(&table, arena);
}

static Value first_uses(Studio *studio, Value nothing, Checker *checker) {
    (void)nothing;
    const Board *board = &studio->board;
    bool *seen = arena_alloc(checker->arena, TILE_LIMIT + 1, sizeof *seen);
    TableBuilder uses = {0};
    seen[0] = true;
    array_each (layer, &board->layers)
        for (uint32_t i = 0; i < board->width * board->height; i++) {
            if (seen[(*layer)[i]])
                continue;
            seen[(*layer)[i]] = true;
            Value at = pair((int64_t)board->left + i % board->width,
                            (int64_t)board->bottom + i / board->width, checker->arena);
            array_push(&uses, (Entry){value_integer((*layer)[i]), at, NULL});
        }
    return builder_finish(&uses, checker->arena);
}

static Value measure(Studio *studio, Value text, Checker *checker) {
    (void)studio;
    Grid grid = grid_read(text.string, text.count);
    Value size = pair((int64_t)grid.width, (int64_t)grid.rows.count, checker->arena);
    array_free(&grid.rows);
    return size;
}

static Value check_layer(Studio *studio, Value argument, Checker *checker) {
    (void)studio;
    plan_check_layer(checker, value_get(argument, "key").string, value_get(argument, "text"),
                     (size_t)cell_in(argument, "w"), (size_t)cell_in(argument, "h"),
                     value_get(argument, "legend"));
    return value_nil();
}

static Value read_layer(Studio *studio, Value argument, Checker *checker) {
    return letters_read(&studio->board, layer_in(argument), value_get(argument, "text"),
                        value_get(argument, "legend"), checker->arena);
}

static Value write_layer(Studio *studio, Value argument, Checker *checker) {
    bool *used = arena_alloc(checker->arena, TILE_LIMIT + 1, sizeof *used);
    TableBuilder result = {0}, symbols = {0};
    builder_set(&result, "text",
                letters_write(&studio->board, layer_in(argument), value_get(argument, "letters"),
                              value_get(argument, "others"), value_get(argument, "indent").string,
                              used, checker->arena));
    for (int symbol = 1; symbol <= TILE_LIMIT; symbol++)
        if (used[symbol])
            builder_append(&symbols, value_integer(symbol));
    builder_set(&result, "symbols", builder_finish(&symbols, checker->arena));
    return builder_finish(&result, checker->arena);
}

const StudioVerb CELL_VERBS[] = {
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
