#include "sim/world_file.h"

#include "content/fields.h"
#include "sim/entities.h"
#include "sim/world_file_links.h"
#include "tiles/map_text.h"

/* The schema and validation of world files. They are read as Values, not as this struct, so that a
 * key that was left out can be told from its default. */
typedef struct {
    Common common;
    int64_t format, seed;
    double gravity;
    const Reference *terrain;
    SharedValue *game, *map, *back;
    Value origin, legend, layers, entities, root;
} WorldFile;

static const Field LEGEND_FIELDS[] = {
    {.name = "tile", .type = FIELD_REFERENCE, .kind = "tile", .doc = "The tile in the cell."},
    {.name = "liquid",
     .type = FIELD_REFERENCE,
     .kind = "liquid",
     .doc = "The liquid that fills the cell."},
    {.name = "spawn",
     .type = FIELD_REFERENCE,
     .kind = "assemblage",
     .doc = "The assemblage to spawn, centred on the cell's floor. Any other key is a component of "
            "the entity."},
};

static const Field ENTITY_FIELDS[] = {
    {.name = "assemblage",
     .type = FIELD_REFERENCE,
     .kind = "assemblage",
     .doc = "The assemblage to spawn, usually written first with no key. Any other key is a "
            "component."},
    {.name = "x", .type = FIELD_NUMBER, .doc = "The x of the entity's lower-left corner."},
    {.name = "y", .type = FIELD_NUMBER, .doc = "The y of the entity's lower-left corner."},
    {.name = "centered",
     .type = FIELD_BOOLEAN,
     .doc = "Centres the entity on the floor of the cell at x, y, like a legend's spawn."},
    {.name = "known_as",
     .type = FIELD_STRING,
     .doc = "A name by which entity fields in this file can refer to the entity."},
};

typedef struct {
    SharedValue *name, *map;
    int64_t depth;
    double offset_x, offset_y;
    Color color;
    bool visible;
} LayerSpec;

static const Field LAYER_FIELDS[] = {
    {FIELD(LayerSpec, name, FIELD_STRING), .doc = "The layer's name in the editor."},
    {FIELD(LayerSpec, map, FIELD_STRING),
     .doc = "The layer's tiles, as text. Its lower-left corner is that of the world's map."},
    {FIELD(LayerSpec, depth, FIELD_INTEGER), .initial = INTEGER(-60), BETWEEN(-100, 100),
     .doc = "The layer is drawn just behind sprites whose `layer` is this number. The back tiles "
            "are at -50 and the front tiles at 0."},
    {FIELD(LayerSpec, color, FIELD_COLOR),
     .doc = "A tint for the layer, which may make it translucent."},
    {FIELD(LayerSpec, offset_x, FIELD_NUMBER), BETWEEN(-1e6, 1e6), .unit = "tiles",
     .doc = "How far the layer is shifted to the right."},
    {FIELD(LayerSpec, offset_y, FIELD_NUMBER), BETWEEN(-1e6, 1e6), .unit = "tiles",
     .doc = "How far the layer is shifted up."},
    {FIELD(LayerSpec, visible, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc = "False hides the layer."},
};

const Schema DECOR_SCHEMA = {SCHEMA(LayerSpec, LAYER_FIELDS)};

static const Field LEGEND_ENTRY = {
    .type = FIELD_RECORD,
    .schema = &(const Schema){LEGEND_FIELDS, COUNT(LEGEND_FIELDS), .with_components = true,
                              .with_links = true},
};

const Schema PLACEMENT_SCHEMA = {ENTITY_FIELDS, COUNT(ENTITY_FIELDS), .first = "assemblage",
                                 .with_components = true, .with_links = true};

static const Field ENTITY = {.type = FIELD_RECORD, .schema = &PLACEMENT_SCHEMA};
static const Field LAYER = {.type = FIELD_RECORD, .schema = &DECOR_SCHEMA};
static const Schema ROOT = {.with_components = true, .with_links = true};

static const Field COORDINATE = {.type = FIELD_INTEGER};

static const Field WORLD_FILE_FIELDS[] = {
    {FIELD(WorldFile, format, FIELD_INTEGER), .initial = INTEGER(1), AT_LEAST(1),
     .doc = "The version of this format."},
    {FIELD(WorldFile, game, FIELD_STRING), .optional = true,
     .doc = "The game that the world belongs to, or that game's pack."},
    {FIELD(WorldFile, origin, FIELD_LIST), .element = &COORDINATE,
     .doc = "The x and y of the map's lower-left cell; { 0, 0 } if left out."},
    {FIELD(WorldFile, gravity, FIELD_NUMBER), .optional = true, BETWEEN(-1e6, 1e6),
     .unit = "tiles/s²", .doc = "The downward acceleration; the game's if left out."},
    {FIELD(WorldFile, seed, FIELD_INTEGER), .optional = true,
     .doc = "The seed for math.random and for noise."},
    {FIELD(WorldFile, terrain, FIELD_REFERENCE), .kind = "terrain",
     .doc = "The terrain that generates the world, which is then endless and has no maps."},
    {FIELD(WorldFile, legend, FIELD_MAP), .element = &LEGEND_ENTRY,
     .doc = "What each character of the maps stands for."},
    {FIELD(WorldFile, map, FIELD_STRING),
     .doc = "The front layer. Its rectangle is the world's bounds."},
    {FIELD(WorldFile, back, FIELD_STRING),
     .doc = "The back layer, sharing the map's lower-left corner."},
    {FIELD(WorldFile, layers, FIELD_LIST), .element = &LAYER,
     .doc = "Decorative layers of tiles. Scripts do not see them."},
    {FIELD(WorldFile, entities, FIELD_LIST), .element = &ENTITY,
     .doc = "Entities that are placed by coordinates."},
    {FIELD(WorldFile, root, FIELD_RECORD), .schema = &ROOT,
     .doc = "Components of world.root, which override the game's."},
};

static void check_legend(Validator *validator, Value legend) {
    size_t outer = validator_enter(validator, value_string("legend"));
    value_each (entry, legend) {
        MapText key = map_text_read(entry->key.string, entry->key.count);
        const char *name = arena_format(validator->arena, "\"%s\"", entry->key.string);
        if (key.width != 1 || key.rows.count != 1 || strcmp(entry->key.string, ".") == 0)
            validator_fail_at(validator, name, "a key must be one character, not a space or a dot");
        array_free(&key.rows);
        size_t tiles = (size_t)(value_get(entry->value, "tile").type != VALUE_NIL) +
                       (value_get(entry->value, "liquid").type != VALUE_NIL);
        if (entry->value.count > tiles && !value_find(entry->value, value_string("spawn")))
            validator_fail_at(validator, name, "it has components, but no spawn to give them to");
    }
    validator_leave(validator, outer);
}

/* Reports each unknown character once, where it first appears. */
static void check_cells(Validator *validator, const char *layer, const MapText *grid,
                        Value legend) {
    StringMap reported = {0};
    for (size_t line = 0; line < grid->rows.count; line++) {
        MapTextRow row = grid->rows.items[line];
        char cell[5];
        for (size_t column = 1; map_text_next(&row, cell); column++) {
            if (strcmp(cell, ".") == 0 || value_find(legend, value_string(cell)) ||
                string_map_get(&reported, cell))
                continue;
            string_map_put(&reported, arena_string(validator->arena, cell, strlen(cell)),
                           validator);
            validator_fail_at(validator, layer,
                              "row %zu, column %zu: \"%s\" is not in the legend; %swrite "
                              "\".\" for an empty cell",
                              line + 1, column, cell, strchr(" \t", *cell) ? "" : "add it, or ");
        }
    }
    string_map_free(&reported);
}

void world_file_check_layer(Validator *validator, const char *path, Value text, size_t width,
                            size_t height, Value legend) {
    MapText grid = map_text_read(text.string, text.count);
    if (grid.width > width || grid.rows.count > height)
        validator_fail_at(validator, path,
                          "it is %zu by %zu, which is larger than the map's %zu by %zu", grid.width,
                          grid.rows.count, width, height);
    else
        check_cells(validator, path, &grid, legend);
    array_free(&grid.rows);
}

static void check_maps(Validator *validator, Value world_file) {
    Value text = value_get(world_file, "map"), layers = value_get(world_file, "layers");
    Value origin = value_get(world_file, "origin"), legend = value_get(world_file, "legend");
    MapText front = map_text_read(text.string, text.count);
    size_t columns = front.width > CHUNK_WIDTH ? front.width : CHUNK_WIDTH; /* as they are stored */
    Error error;
    if (value_get(world_file, "terrain").type != VALUE_NIL && (front.width || layers.count)) {
        validator_fail_at(validator, "terrain", "give either this or a map, not both");
    } else if (origin.count != 0 && origin.count != 2) {
        validator_fail_at(validator, "origin", "expected two integers, such as { -5, -2 }");
    } else if (!tilemap_fits(origin.count ? origin.entries[0].value.integer : 0,
                             origin.count ? origin.entries[1].value.integer : 0,
                             (int64_t)front.width, (int64_t)front.rows.count, &error)) {
        validator_fail_at(validator, "map", "%s", error.text);
    } else if (layers.count > DECOR_LIMIT ||
               layers.count * columns * front.rows.count > DECOR_CELL_LIMIT) {
        validator_fail_at(
            validator, "layers",
            "the limit is %d of them, and %d cells in all, counting at least %d to a row",
            DECOR_LIMIT, DECOR_CELL_LIMIT, CHUNK_WIDTH);
    } else {
        check_cells(validator, "map", &front, legend);
        world_file_check_layer(validator, "back", value_get(world_file, "back"), front.width,
                               front.rows.count, legend);
        value_each (layer, layers)
            world_file_check_layer(
                validator,
                arena_format(validator->arena, "layers[%d].map", (int)layer->key.integer),
                value_get(layer->value, "map"), front.width, front.rows.count, legend);
    }
    array_free(&front.rows);
}

static void check_world_file(Validator *validator, Value world_file) {
    int64_t format = value_get(world_file, "format").integer;
    if (format > WORLD_FORMAT)
        validator_fail_at(validator, "format", "%lld is newer than this Loam, which reads up to %d",
                          (long long)format, WORLD_FORMAT);
    fields_check_saveable(validator, world_file);
    check_legend(validator, value_get(world_file, "legend"));
    check_maps(validator, world_file);
    links_check(validator, world_file);
}

Value world_file_check(const Registry *registry, Validator *validator, Value table) {
    const Schema *schema = &registry_kind(registry, "world")->schema;
    size_t problems = validator->report->total;
    Value world_file =
        complete_record(validator, schema, merge_record(validator, schema, value_nil(), table));
    if (validator->report->total == problems)
        check_world_file(validator, world_file);
    return world_file;
}

static void build_world_file(Registry *registry, Definition *definition, Validator *validator) {
    (void)registry;
    if (!definition->broken)
        check_world_file(validator, definition->resolved);
}

static const KindSpec WORLD = {
    .name = "world",
    .doc = "A world file, named by its path in worlds/ without the .lua.",
    .schema = {SCHEMA(WorldFile, WORLD_FILE_FIELDS)},
    .folder = "worlds",
    .build = build_world_file,
};

void world_files_register(Registry *registry) {
    registry_add_kind(registry, &WORLD);
}

bool world_file_has_no_owners(Value table) {
    Value format = value_get(table, "format");
    return format.type != VALUE_INTEGER || format.integer == 1;
}
