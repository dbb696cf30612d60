#include "tiles/tile.h"

static const Field TILE_NAME = {.type = FIELD_REFERENCE, .kind = "tile", .weak = true};
static const Field LOOK = {.type = FIELD_REFERENCE, .kind = "image"};

static const Field SLOPE_FIELDS[] = {
    {FIELD(Slope, left, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1), .unit = "tiles",
     .doc = "Its height at the left side of its cell."},
    {FIELD(Slope, right, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1), .unit = "tiles",
     .doc = "The same, at the right."},
};

static const Schema SLOPE = {SCHEMA(Slope, SLOPE_FIELDS)};

static const Field FIELDS[] = {
    {FIELD(Tile, solid, FIELD_BOOLEAN), .doc = "In the front layer, it stops bodies."},
    {FIELD(Tile, one_way, FIELD_BOOLEAN), .doc = "It stops only bodies that come from above."},
    {FIELD(Tile, slope, FIELD_RECORD), .schema = &SLOPE, .optional = true,
     .doc = "It fills its cell only up to a line, which bodies walk along if it is solid."},
    {FIELD(Tile, color, FIELD_COLOR), .doc = "Its colour, or a tint over its image."},
    {FIELD(Tile, image, FIELD_REFERENCE), .kind = "image", .excludes = "animation",
     .doc = "A row of variants, each a cell in size, one of which each cell shows. A slope's may "
            "hang up to a cell lower."},
    {FIELD(Tile, animation, FIELD_REFERENCE), .kind = "animation", .excludes = "image",
     .doc = "In place of the image. It may be of any size, and stands on the cell's lower-left "
            "corner."},
    {FIELD(Tile, looks, FIELD_MAP), .element = &LOOK,
     .doc = "By the scenery's `look`, an image of the same size to show in place of its own."},
    {FIELD(Tile, cell_w, FIELD_INTEGER), .initial = INTEGER(16), BETWEEN(1, 4096),
     .doc = "The pixels of its picture across one cell. An edge sheet always has 16."},
    {FIELD(Tile, cell_h, FIELD_INTEGER), .initial = INTEGER(16), BETWEEN(1, 4096),
     .doc = "The same, upward."},
    {FIELD(Tile, offset_x, FIELD_NUMBER), BETWEEN(-256, 256), .unit = "tiles",
     .doc = "Of its picture, rightward."},
    {FIELD(Tile, offset_y, FIELD_NUMBER), BETWEEN(-256, 256), .unit = "tiles",
     .doc = "Of its picture, upward."},
    {FIELD(Tile, edges, FIELD_BOOLEAN),
     .doc = "The image is an edge sheet, whose pieces are picked by the cell's neighbours."},
    {FIELD(Tile, joins, FIELD_LIST), .element = &TILE_NAME,
     .doc = "Other tiles, in either layer, toward which it shows no edge."},
    {FIELD(Tile, joins_solids, FIELD_BOOLEAN),
     .doc = "It shows no edge toward any solid tile either. Its middle must be opaque."},
    {FIELD(Tile, weight, FIELD_NUMBER), BETWEEN(0, 1e9),
     .doc = "For collapse. A solid tile with none never falls, and holds up what is on it."},
    {FIELD(Tile, tension, FIELD_NUMBER), BETWEEN(0, 1e9),
     .doc = "The weight that a joint of it bears. One between two tiles bears the lesser."},
    {FIELD(Tile, category, FIELD_STRING), .doc = "The group that it is listed under."},
};

static void build(Registry *registry, Definition *definition, Validator *validator) {
    Tile *tile = definition->reference.data;
    tile->heights = (Slope){1, 1};
    if (tile->slope.type == VALUE_TABLE)
        schema_store(&SLOPE, tile->slope, &tile->heights, &registry->arena);
    if (!tile_is_slope(tile))
        return;
    definition_blame(definition, "slope", validator);
    if (tile->heights.left == 0 && tile->heights.right == 0)
        validator_fail_at(validator, "slope", "it has no height; raise left or right above 0");
    if (tile->one_way)
        validator_fail_at(validator, "slope", "a slope cannot be one-way; set one_way = false");
    if (tile->edges)
        validator_fail_at(
            validator, "slope",
            "a slope cannot use an edge sheet; set edges = false, and give it an image");
}

static void check_count(Registry *registry, Kind *kind, Report *report) {
    (void)registry;
    if (kind->enabled.count > TILE_LIMIT)
        report_add(report, "the packs define %zu tiles; the limit is %d", kind->enabled.count,
                   TILE_LIMIT);
}

/* It bears what the tile bore, and has no weight, so it never falls. */
static void describe_placeholder(const void *data, TableBuilder *fields) {
    const Tile *tile = data;
    builder_set(fields, "solid", value_boolean(tile->solid));
    builder_set(fields, "one_way", value_boolean(tile->one_way));
    if (tile_is_slope(tile))
        builder_set(fields, "slope", tile->slope);
    builder_set(fields, "color", value_string(tile->solid ? "#8d7a9e" : "#8d7a9e70"));
}

static const KindSpec TILE = {
    .name = "tile",
    .doc = "What a cell of the map can hold.",
    .schema = {SCHEMA(Tile, FIELDS)},
    .build = build,
    .finish = check_count,
    .placeholder_limit = TILE_LIMIT,
    .describe_placeholder = describe_placeholder,
};

void tiles_register(Registry *registry) {
    registry_add_kind(registry, &TILE);
}
