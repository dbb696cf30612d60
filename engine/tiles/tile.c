#include "tiles/tile.h"

static const Field TILE_NAME = {.type = FIELD_REFERENCE, .kind = "tile", .weak = true};

static const Field FIELDS[] = {
    {FIELD(Tile, solid, FIELD_BOOLEAN), .doc = "In the front layer, it stops bodies."},
    {FIELD(Tile, one_way, FIELD_BOOLEAN), .doc = "It stops only bodies that come from above."},
    {FIELD(Tile, color, FIELD_COLOR), .doc = "Its colour, or a tint over its image."},
    {FIELD(Tile, image, FIELD_REFERENCE), .kind = "image", .excludes = "animation",
     .doc = "A row of variants, each a cell in size, one of which each cell shows."},
    {FIELD(Tile, animation, FIELD_REFERENCE), .kind = "animation", .excludes = "image",
     .doc = "In place of the image. It may be of any size, and stands on the cell's lower-left "
            "corner."},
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

static void check_count(Registry *registry, Kind *kind, Report *report) {
    (void)registry;
    if (kind->enabled.count > TILE_LIMIT)
        report_add(report, "the packs define %zu tiles; the limit is %d", kind->enabled.count,
                   TILE_LIMIT);
}

/* It bears what the tile bore, and has no weight, so it never falls. */
static void describe_stand_in(const void *data, TableBuilder *fields) {
    const Tile *tile = data;
    builder_set(fields, "solid", value_boolean(tile->solid));
    builder_set(fields, "one_way", value_boolean(tile->one_way));
    builder_set(fields, "color", value_string(tile->solid ? "#8d7a9e" : "#8d7a9e70"));
}

static const KindSpec TILE = {
    .name = "tile",
    .doc = "What a cell of the map can hold.",
    .schema = {SCHEMA(Tile, FIELDS)},
    .finish = check_count,
    .stand_in_limit = TILE_LIMIT,
    .describe_stand_in = describe_stand_in,
};

void tiles_register(Registry *registry) {
    registry_add_kind(registry, &TILE);
}
