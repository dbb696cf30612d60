#include "tiles/liquid.h"

#include "tiles/tile.h"

static const Field FIELDS[] = {
    {FIELD(Liquid, color, FIELD_COLOR), .initial = STRING("#3f7fd0b0"),
     .doc = "The liquid's colour, drawn over whatever is submerged."},
    {FIELD(Liquid, surface, FIELD_COLOR), .initial = STRING("#ffffff60"),
     .doc = "The colour of a line along the liquid's surface."},
    {FIELD(Liquid, backing, FIELD_COLOR), .initial = STRING("#00000000"),
     .doc = "A colour that is drawn behind the back tiles, to hide the backdrop."},
    {FIELD(Liquid, flow, FIELD_INTEGER), .initial = INTEGER(16), BETWEEN(1, LIQUID_FULL),
     .doc = "The most liquid that can leave a cell sideways in one step. A full cell holds 64."},
    {FIELD(Liquid, glow_color, FIELD_COLOR),
     .doc = "The colour of the light that the liquid gives."},
    {FIELD(Liquid, glow_radius, FIELD_NUMBER), BETWEEN(0, LAMP_RADIUS_LIMIT), .unit = "tiles",
     .doc = "How far the liquid's light reaches."},
    {FIELD(Liquid, clarity, FIELD_NUMBER), .initial = NUMBER(13), BETWEEN(13, 1000),
     .unit = "tiles",
     .doc = "The depth at which daylight has faded to nothing, in liquid under the open sky."},
};

static void check_count(Registry *registry, Kind *kind, Report *report) {
    (void)registry;
    if (kind->enabled.count > LIQUID_LIMIT)
        report_add(report, "the packs define %zu liquids; the limit is %d", kind->enabled.count,
                   LIQUID_LIMIT);
}

static const KindSpec LIQUID = {
    .name = "liquid",
    .doc = "A liquid, which falls, spreads and levels out in the cells that are not solid.",
    .schema = {SCHEMA(Liquid, FIELDS)},
    .finish = check_count,
    .placeholder_limit = LIQUID_LIMIT,
};

void liquids_register(Registry *registry) {
    registry_add_kind(registry, &LIQUID);
}
