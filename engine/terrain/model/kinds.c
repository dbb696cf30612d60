/* The fields of terrains, biomes and ores. */
#include "terrain/model/terrain.h"

static const Field FORMULA = {.type = FIELD_STRING};

static const Field PLANT_FIELDS[] = {
    {.name = "tile",
     .type = FIELD_REFERENCE,
     .kind = "tile",
     .required = true,
     .doc = "What stands on the ground."},
    {.name = "when",
     .type = FIELD_STRING,
     .required = true,
     .doc = "A condition. The first that holds wins."},
};

static const Field PLANT = {
    .type = FIELD_RECORD,
    .schema = &(const Schema){PLANT_FIELDS, COUNT(PLANT_FIELDS), .first = "tile"}};

static const Field BIOME_FIELDS[] = {
    {FIELD(Biome, when, FIELD_STRING), .required = true,
     .doc = "A condition, with y at the surface."},
    {FIELD(Biome, priority, FIELD_INTEGER),
     .doc = "The highest wins; and of two alike, the later."},
    {FIELD(Biome, ground, FIELD_REFERENCE), .kind = "tile", .required = true,
     .doc = "Always its top tile."},
    {FIELD(Biome, soil, FIELD_REFERENCE), .kind = "tile",
     .doc = "Under that. The ground if left out."},
    {FIELD(Biome, rock, FIELD_REFERENCE), .kind = "tile",
     .doc = "Under the soil. The terrain's if left out."},
    {FIELD(Biome, plants, FIELD_LIST), .element = &PLANT,
     .doc = "Tiles on its surface, where that is dry."},
    {FIELD(Biome, color, FIELD_COLOR), .initial = STRING("#9d9dbe"), .doc = "For maps."},
};

const Schema BIOME_SCHEMA = {SCHEMA(Biome, BIOME_FIELDS)};

static const Field ORE_FIELDS[] = {
    {FIELD(Ore, tile, FIELD_REFERENCE), .kind = "tile", .required = true,
     .doc = "In the front layer."},
    {FIELD(Ore, when, FIELD_STRING), .required = true, .doc = "A condition."},
    {FIELD(Ore, priority, FIELD_INTEGER), .doc = "The highest wins; and of two alike, the later."},
};

const Schema ORE_SCHEMA = {SCHEMA(Ore, ORE_FIELDS)};

static const Field LAKE_FIELDS[] = {
    {.name = "liquid",
     .type = FIELD_REFERENCE,
     .kind = "liquid",
     .required = true,
     .doc = "What fills it."},
    {.name = "level",
     .type = FIELD_STRING,
     .required = true,
     .doc = "A formula, worked out at the middle of each chunk."},
    {.name = "depth",
     .type = FIELD_STRING,
     .initial = STRING("20"),
     .doc = "The same. A basin that is deeper stays dry."},
};

static const Field LAKE = {.type = FIELD_RECORD,
                           .schema =
                               &(const Schema){LAKE_FIELDS, COUNT(LAKE_FIELDS), .first = "liquid"}};

static const Field TERRAIN_FIELDS[] = {
    {FIELD(Terrain, height, FIELD_INTEGER), .initial = INTEGER(300),
     BETWEEN(8, TERRAIN_HEIGHT_LIMIT), .unit = "tiles", .doc = "From y = 0."},
    {FIELD(Terrain, fields, FIELD_MAP), .element = &FORMULA,
     .doc = "Formulas that any other can use by name, as it can the next five."},
    {FIELD(Terrain, surface, FIELD_STRING), .required = true,
     .doc = "The lowest free row. It cannot use y."},
    {FIELD(Terrain, soil, FIELD_STRING), .initial = STRING("1"),
     .doc = "How far down from there the rock begins."},
    {FIELD(Terrain, hollow, FIELD_STRING), .initial = STRING("false"),
     .doc = "Where the front layer has caves."},
    {FIELD(Terrain, temperature, FIELD_STRING), .initial = STRING("0"),
     .doc = "For world.climate."},
    {FIELD(Terrain, humidity, FIELD_STRING), .initial = STRING("0"), .doc = "For world.climate."},
    {FIELD(Terrain, rock, FIELD_REFERENCE), .kind = "tile", .required = true,
     .doc = "Where no biome says otherwise."},
    {FIELD(Terrain, floor, FIELD_REFERENCE), .kind = "tile",
     .doc = "The lowest row. The rock if left out."},
    {FIELD(Terrain, cave_plants, FIELD_LIST), .element = &PLANT,
     .doc = "Tiles on the floors of caves."},
    {FIELD(Terrain, lakes, FIELD_LIST), .element = &LAKE,
     .doc = "Each fills the basins under its level that lie within one chunk, so it is at rest."},
};

const Schema TERRAIN_SCHEMA = {SCHEMA(Terrain, TERRAIN_FIELDS)};
