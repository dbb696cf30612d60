#include "tiles/tile.h"

static const Field TILE_NAME = {.type = FIELD_REFERENCE, .kind = "tile", .weak = true};

static const Field FIELDS[] = {
    {FIELD(Tile, solid, FIELD_BOOLEAN), .doc = "In the front layer, it stops bodies."},
    {FIELD(Tile, one_way, FIELD_BOOLEAN), .doc = "It stops only bodies that come from above."},
    {FIELD(Tile, color, FIELD_COLOR), .doc = "Its colour, or a tint over its image."},
    {FIELD(Tile, image, FIELD_REFERENCE), .kind = "image",
     .doc = "A row of 16 by 16 variants, one of which each cell shows."},
    {FIELD(Tile, edges, FIELD_BOOLEAN),
     .doc = "The image is an edge sheet, whose pieces are picked by the cell's neighbours."},
    {FIELD(Tile, joins, FIELD_LIST), .element = &TILE_NAME,
     .doc = "Other tiles, in either layer, toward which it shows no edge."},
    {FIELD(Tile, category, FIELD_STRING), .doc = "The group that it is listed under."},
};

static void check_count(Registry *registry, Kind *kind, Report *report) {
    (void)registry;
    if (kind->enabled.count > TILE_LIMIT)
        report_add(report, "the packs define %zu tiles; the limit is %d", kind->enabled.count,
                   TILE_LIMIT);
}

static const KindSpec TILE = {
    .name = "tile",
    .doc = "What a cell of the map can hold.",
    .schema = {SCHEMA(Tile, FIELDS)},
    .finish = check_count,
};

void tiles_register(Registry *registry) {
    registry_add_kind(registry, &TILE);
}
