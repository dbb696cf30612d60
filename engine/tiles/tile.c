#include "tiles/tile.h"

static const Field TILE_NAME = {.type = FIELD_REFERENCE, .kind = "tile", .weak = true};
static const Field LOOK = {.type = FIELD_REFERENCE, .kind = "image"};

static const Field SLOPE_FIELDS[] = {
    {FIELD(Slope, left, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1), .unit = "tiles",
     .doc = "The slope's height at the left side of its cell."},
    {FIELD(Slope, right, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1), .unit = "tiles",
     .doc = "The slope's height at the right side of its cell."},
};

static const Schema SLOPE = {SCHEMA(Slope, SLOPE_FIELDS)};

static const Field FIELDS[] = {
    {FIELD(Tile, solid, FIELD_BOOLEAN),
     .doc = "Whether the tile stops bodies when it is in the front layer."},
    {FIELD(Tile, one_way, FIELD_BOOLEAN),
     .doc = "Whether the tile stops only bodies that come from above."},
    {FIELD(Tile, slope, FIELD_RECORD), .schema = &SLOPE, .optional = true,
     .doc = "Makes the tile a slope, which fills its cell only up to a line. If the tile is solid, "
            "bodies walk along that line."},
    {FIELD(Tile, color, FIELD_COLOR), .doc = "The tile's colour, or a tint over its image."},
    {FIELD(Tile, image, FIELD_REFERENCE), .kind = "image", .excludes = "animation",
     .doc = "A row of variants, each a cell in size; each cell of the map shows one of them. A "
            "slope's image, or that of a tile that is not solid, may extend a cell further down."},
    {FIELD(Tile, animation, FIELD_REFERENCE), .kind = "animation", .excludes = "image",
     .doc = "An animation to show instead of an image. It may be of any size, and is anchored at "
            "the cell's lower-left corner."},
    {FIELD(Tile, upright, FIELD_BOOLEAN),
     .doc =
         "Whether the tile stands on the bottom centre of its cell, as a tree does. Its image may "
         "then be of any size, and in a game with `sort_by_y` sprites can go behind it."},
    {FIELD(Tile, variants, FIELD_INTEGER), .initial = INTEGER(1), BETWEEN(1, 4096),
     .doc = "How many variants lie side by side in an upright tile's image."},
    {FIELD(Tile, looks, FIELD_MAP), .element = &LOOK,
     .doc = "Alternative images, keyed by the scenery's `look`. Each must be the same size as "
            "`image`."},
    {FIELD(Tile, cell_w, FIELD_INTEGER), .initial = INTEGER(16), BETWEEN(1, 4096),
     .doc = "How many pixels of the tile's image span the width of one cell. Always 16 for an edge "
            "sheet."},
    {FIELD(Tile, cell_h, FIELD_INTEGER), .initial = INTEGER(16), BETWEEN(1, 4096),
     .doc = "How many pixels of the tile's image span the height of one cell."},
    {FIELD(Tile, offset_x, FIELD_NUMBER), BETWEEN(-256, 256), .unit = "tiles",
     .doc = "How far to the right the tile's image is shifted."},
    {FIELD(Tile, offset_y, FIELD_NUMBER), BETWEEN(-256, 256), .unit = "tiles",
     .doc = "How far up the tile's image is shifted."},
    {FIELD(Tile, edges, FIELD_BOOLEAN), .doc = "Whether the image is an edge sheet (autotiling), "
                                               "whose pieces are chosen by the cell's neighbours."},
    {FIELD(Tile, joins, FIELD_LIST), .element = &TILE_NAME,
     .doc = "Other tiles, in either layer, toward which this tile shows no edge."},
    {FIELD(Tile, joins_solids, FIELD_BOOLEAN),
     .doc = "Whether the tile also shows no edge toward any solid tile. The middle of its image "
            "must be opaque."},
    {FIELD(Tile, weight, FIELD_NUMBER), BETWEEN(0, 1e9),
     .doc = "The tile's weight, for terrain collapse. A solid tile with no weight never falls, and "
            "supports what is on it."},
    {FIELD(Tile, tension, FIELD_NUMBER), BETWEEN(0, 1e9),
     .doc = "The weight that a joint of this tile can bear. A joint between two tiles uses the "
            "lower of their tensions."},
    {FIELD(Tile, glow_color, FIELD_COLOR), .doc = "The colour of the light that the tile gives."},
    {FIELD(Tile, glow_radius, FIELD_NUMBER), BETWEEN(0, LAMP_RADIUS_LIMIT), .unit = "tiles",
     .doc = "How far the tile's light reaches. A solid tile lights only the open cells beside it."},
    {FIELD(Tile, see_through, FIELD_BOOLEAN),
     .doc = "Whether the tile, though solid, hides nothing from `world.nearest` and chasers, as "
            "water and fences do not."},
    {FIELD(Tile, casts_shadow, FIELD_BOOLEAN), .initial = BOOLEAN(true),
     .doc =
         "Whether the tile, if it is solid, blocks light in a world that is lit from above. Turn "
         "it off for water, pits and fences."},
    {FIELD(Tile, spring_of, FIELD_REFERENCE), .kind = "liquid",
     .doc = "Makes the tile a spring, which keeps filling its own cell with this liquid."},
    {FIELD(Tile, drains_liquid, FIELD_BOOLEAN),
     .doc = "Whether liquid in the tile's cell vanishes."},
    {FIELD(Tile, category, FIELD_STRING), .doc = "The group that the tile is listed under."},
};

static void build(Registry *registry, Definition *definition, Validator *validator) {
    Tile *tile = definition->reference.data;
    tile->heights = (Slope){1, 1};
    if (tile->slope.type == VALUE_TABLE)
        schema_store(&SLOPE, tile->slope, &tile->heights, &registry->arena);
    if (tile->solid && !tile_is_slope(tile) && (tile->spring_of || tile->drains_liquid))
        validator_fail_at(validator, tile->spring_of ? "spring_of" : "drains_liquid",
                          "no liquid can be in a solid tile; set solid = false");
    if (tile->upright && (tile->edges || tile_is_slope(tile)))
        validator_fail_at(validator, "upright", "%s cannot be upright; set upright = false",
                          tile->edges ? "an edge sheet" : "a slope");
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

/* A placeholder tile supports what the original did, and has no weight, so it never falls. */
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
    .doc = "A type of tile that a cell of the map can hold.",
    .schema = {SCHEMA(Tile, FIELDS)},
    .build = build,
    .finish = check_count,
    .placeholder_limit = TILE_LIMIT,
    .describe_placeholder = describe_placeholder,
};

void tiles_register(Registry *registry) {
    registry_add_kind(registry, &TILE);
}
