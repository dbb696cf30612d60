/* Reads a world file as a piece of a structure: its cells, and its doorways. */
#include "terrain/model/structure.h"
#include "tiles/map_text.h"

void piece_free(Piece *piece) {
    free(piece->cells);
    array_free(&piece->doorways);
}

static const Reference *reference_at(Value record, const char *key) {
    Value value = value_get(record, key);
    return value.type == VALUE_REFERENCE ? value.reference : NULL;
}

/* An opening runs up a side, or along the top or the bottom, so only a single cell in a corner
 * could be on either. */
static bool find_side(CellRange box, Doorway *doorway, Error *error) {
    bool tall = doorway->y + doorway->size <= box.high[AXIS_Y],
         wide = doorway->x + doorway->size <= box.high[AXIS_X];
    bool fits[] = {
        tall && doorway->x == box.low[AXIS_X], tall && doorway->x == box.high[AXIS_X] - 1,
        wide && doorway->y == box.low[AXIS_Y], wide && doorway->y == box.high[AXIS_Y] - 1};
    int found = 0;
    for (PieceSide side = PIECE_LEFT; side <= PIECE_TOP; side++)
        if (fits[side] && cell_range_holds(box, doorway->x, doorway->y)) {
            doorway->side = side;
            found++;
        }
    return found == 1 ||
           error_set(error, "the doorway at %d, %d %s", doorway->x, doorway->y,
                     found ? "is in a corner, so it could face either way; move it along the edge"
                           : "cannot join: its whole `size` must lie along an edge of the map");
}

static Value inherited(const Reference *assemblage, const char *component) {
    return assemblage ? value_get(definition_of(assemblage)->resolved, component) : value_nil();
}

static bool has_component(Value entry, const Reference *assemblage, const char *name) {
    Value own = value_get(entry, name);
    return own.type == VALUE_TABLE ||
           (inherited(assemblage, name).type == VALUE_TABLE && !value_is_false(own));
}

static bool read_entity(Piece *piece, Value entry, const Reference *assemblage, int32_t x,
                        int32_t y, Error *error) {
    if (has_component(entry, assemblage, "anchor"))
        return error_set(error,
                         "the entity at %d, %d has an `anchor`, so each site would wake the next, "
                         "without end",
                         x, y);
    if (!has_component(entry, assemblage, "doorway")) {
        piece->has_entities = true;
        return true;
    }
    Doorway doorway = {x, y, DOORWAY_USUAL_SIZE, .group = ""};
    Value layers[] = {inherited(assemblage, "doorway"), value_get(entry, "doorway")};
    for (size_t i = 0; i < COUNT(layers); i++) {
        if (value_get(layers[i], "size").type == VALUE_INTEGER)
            doorway.size = (int32_t)value_get(layers[i], "size").integer;
        if (value_get(layers[i], "group").type == VALUE_STRING)
            doorway.group = value_get(layers[i], "group").string;
    }
    if (piece->doorways.count == DOORWAY_LIMIT)
        return error_set(error, "it has more than %d doorways", DOORWAY_LIMIT);
    if (!find_side(piece->box, &doorway, error))
        return false;
    array_push(&piece->doorways, doorway);
    return true;
}

static void read_cell(PieceCell *cell, MapLayer layer, Value entry) {
    const Reference *tile = reference_at(entry, "tile");
    *(layer == LAYER_FRONT ? &cell->front : &cell->back) = tile_id(tile);
    if (layer == LAYER_FRONT && tile)
        cell->is_solid = ((const Tile *)tile->data)->solid;
    if (reference_at(entry, "liquid"))
        cell->liquid = liquid_id(reference_at(entry, "liquid"));
}

static bool read_layer(Piece *piece, Value world_file, MapLayer layer, Error *error) {
    Value text = value_get(world_file, layer == LAYER_FRONT ? "map" : "back");
    MapText grid = map_text_read(text.string, text.count);
    size_t width = (size_t)(piece->box.high[AXIS_X] - piece->box.low[AXIS_X]),
           row = grid.rows.count;
    bool read = true;
    array_each (line, &grid.rows) {
        row--;
        char character[5];
        for (size_t column = 0; read && map_text_next(line, character); column++) {
            Value entry = value_get(value_get(world_file, "legend"), character);
            read_cell(&piece->cells[row * width + column], layer, entry);
            if (reference_at(entry, "spawn"))
                read = read_entity(piece, entry, reference_at(entry, "spawn"),
                                   piece->box.low[AXIS_X] + (int32_t)column,
                                   piece->box.low[AXIS_Y] + (int32_t)row, error);
        }
    }
    array_free(&grid.rows);
    return read;
}

static bool read_box(Piece *piece, Value world_file, Error *error) {
    Value text = value_get(world_file, "map"), origin = value_get(world_file, "origin");
    MapText grid = map_text_read(text.string, text.count);
    size_t width = grid.width, height = grid.rows.count;
    array_free(&grid.rows);
    if (!width)
        return error_set(error, "it has no map");
    if (width > PIECE_WIDTH_LIMIT || height > PIECE_HEIGHT_LIMIT)
        return error_set(error, "it is %zu by %zu, which is too large; a piece is at most %d by %d",
                         width, height, PIECE_WIDTH_LIMIT, PIECE_HEIGHT_LIMIT);
    if (value_get(world_file, "layers").count)
        return error_set(error, "it has decorative `layers`, which an endless world cannot hold");
    int32_t left = origin.count ? (int32_t)origin.entries[0].value.integer : 0,
            bottom = origin.count ? (int32_t)origin.entries[1].value.integer : 0;
    piece->box = (CellRange){{left, bottom}, {left + (int32_t)width, bottom + (int32_t)height}};
    piece->cells = memory_zeroed(width * height, sizeof *piece->cells);
    return true;
}

bool piece_read(Piece *piece, Value world_file, Error *error) {
    if (!read_box(piece, world_file, error) || !read_layer(piece, world_file, LAYER_FRONT, error) ||
        !read_layer(piece, world_file, LAYER_BACK, error))
        return false;
    value_each (entry, value_get(world_file, "entities"))
        if (!read_entity(piece, entry->value, reference_at(entry->value, "assemblage"),
                         cell_floor(value_get(entry->value, "x").number),
                         cell_floor(value_get(entry->value, "y").number), error))
            return false;
    return true;
}
