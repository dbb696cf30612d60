/* The fields of terrains, biomes and ores. */
#include "terrain/model/terrain.h"

static const Field FORMULA = {.type = FIELD_STRING};

static const Field BIOME = {.type = FIELD_REFERENCE, .kind = "biome", .weak = true};

static const Field PLANT_FIELDS[] = {
    {.name = "tile",
     .type = FIELD_REFERENCE,
     .kind = "tile",
     .required = true,
     .doc = "The tile to place on the ground."},
    {.name = "when",
     .type = FIELD_STRING,
     .required = true,
     .doc = "A condition formula. The first plant in the list whose condition is true is placed."},
    {.name = "length",
     .type = FIELD_STRING,
     .initial = STRING("1"),
     .doc = "A formula for how many cells the plant fills, if there is room."},
};

static const Field PLANT = {
    .type = FIELD_RECORD,
    .schema = &(const Schema){PLANT_FIELDS, COUNT(PLANT_FIELDS), .first = "tile"}};

static const Field BIOME_FIELDS[] = {
    {FIELD(Biome, when, FIELD_STRING), .required = true,
     .doc = "A condition formula for where the biome applies, evaluated with y at the surface, or "
            "at each cell if it is `underground`."},
    {FIELD(Biome, underground, FIELD_BOOLEAN),
     .doc = "Makes this a biome of cells under the surface, and not of columns."},
    {FIELD(Biome, priority, FIELD_INTEGER),
     .doc = "Where several biomes apply, the highest priority wins. In a tie, the one defined "
            "later wins."},
    {FIELD(Biome, ground, FIELD_REFERENCE), .kind = "tile",
     .doc = "The top tile of each of the biome's columns, which it must have. Underground, an "
            "optional tile for the floors of caves."},
    {FIELD(Biome, soil, FIELD_REFERENCE), .kind = "tile",
     .doc = "The tile under the top tile. Defaults to `ground`."},
    {FIELD(Biome, rock, FIELD_REFERENCE), .kind = "tile",
     .doc = "The tile under the soil. Defaults to the terrain's `rock`, or underground to that of "
            "the column."},
    {FIELD(Biome, bed, FIELD_REFERENCE), .kind = "tile",
     .doc = "The top tile under a sea or a lake. Defaults to the terrain's `bed`."},
    {FIELD(Biome, plants, FIELD_LIST), .element = &PLANT,
     .doc = "Tiles to place on the biome's surface, or on its caves' floors, where it is dry."},
    {FIELD(Biome, water_plants, FIELD_LIST), .element = &PLANT,
     .doc = "The same, for where it is under a liquid."},
    {FIELD(Biome, hanging_plants, FIELD_LIST), .element = &PLANT,
     .doc = "Tiles to hang from the ceilings of an underground biome's caves."},
    {FIELD(Biome, color, FIELD_COLOR), .initial = STRING("#9d9dbe"),
     .doc = "The biome's colour on maps."},
};

const Schema BIOME_SCHEMA = {SCHEMA(Biome, BIOME_FIELDS)};

static const Field ORE_FIELDS[] = {
    {FIELD(Ore, tile, FIELD_REFERENCE), .kind = "tile", .required = true,
     .doc = "The ore's tile, which is placed in the front layer."},
    {FIELD(Ore, when, FIELD_STRING), .required = true,
     .doc = "A condition formula for where the ore replaces rock."},
    {FIELD(Ore, biomes, FIELD_LIST), .element = &BIOME,
     .doc = "If any are listed, the ore is only in or under these biomes."},
    {FIELD(Ore, priority, FIELD_INTEGER), .doc = "Where several ores apply, the highest priority "
                                                 "wins. In a tie, the one defined later wins."},
};

const Schema ORE_SCHEMA = {SCHEMA(Ore, ORE_FIELDS)};

static const Field LAKE_FIELDS[] = {
    {.name = "liquid",
     .type = FIELD_REFERENCE,
     .kind = "liquid",
     .required = true,
     .doc = "The liquid that fills the lakes."},
    {.name = "level",
     .type = FIELD_STRING,
     .required = true,
     .doc = "A formula for the y of the lakes' surface, evaluated at the middle of each chunk."},
    {.name = "depth",
     .type = FIELD_STRING,
     .initial = STRING("20"),
     .doc = "A formula for the lakes' greatest depth, evaluated like `level`. A deeper basin stays "
            "dry."},
};

static const Field LAKE = {.type = FIELD_RECORD,
                           .schema =
                               &(const Schema){LAKE_FIELDS, COUNT(LAKE_FIELDS), .first = "liquid"}};

static const Field SEA_FIELDS[] = {
    {.name = "liquid",
     .type = FIELD_REFERENCE,
     .kind = "liquid",
     .required = true,
     .doc = "The sea's liquid."},
    {.name = "level",
     .type = FIELD_STRING,
     .required = true,
     .doc =
         "A formula for the row above the sea. A column is dry unless this is above its surface."},
    {.name = "current",
     .type = FIELD_STRING,
     .initial = STRING("0"),
     .unit = "tiles/s",
     .doc = "A formula for the speed that world.current gives, to the right."},
};

static const Field SEA = {.type = FIELD_RECORD,
                          .schema =
                              &(const Schema){SEA_FIELDS, COUNT(SEA_FIELDS), .first = "liquid"}};

static const Field CAVE_SEA_FIELDS[] = {
    {.name = "liquid",
     .type = FIELD_REFERENCE,
     .kind = "liquid",
     .required = true,
     .doc = "The sea's liquid."},
    {.name = "level",
     .type = FIELD_INTEGER,
     .required = true,
     BETWEEN(0, TERRAIN_HEIGHT_LIMIT),
     .doc = "The row above the sea."},
};

static const Schema CAVE_SEA = {CAVE_SEA_FIELDS, COUNT(CAVE_SEA_FIELDS), .first = "liquid"};

static const Field FORMAT_1_FIELDS[] = {
    {.name = "formulas",
     .type = FIELD_MAP,
     .element = &FORMULA,
     .doc = "The old text of each named formula that has changed, such as `surface` or a field."},
    {.name = "biomes",
     .type = FIELD_LIST,
     .element = &BIOME,
     .optional = true,
     .doc = "Those of this pack's biomes that it had then. Defaults to all."},
    {.name = "seen",
     .type = FIELD_STRING,
     .optional = true,
     .doc = "A field of world.root, as \"component.field\", that lists the columns that the player "
            "has seen, each item with `from` and `to`."},
};

static const Schema FORMAT_1 = {.fields = FORMAT_1_FIELDS, .count = COUNT(FORMAT_1_FIELDS)};

static const Field TERRAIN_FIELDS[] = {
    {FIELD(Terrain, height, FIELD_INTEGER), .initial = INTEGER(300),
     BETWEEN(8, TERRAIN_HEIGHT_LIMIT), .unit = "tiles",
     .doc = "The height of the map, from y = 0."},
    {FIELD(Terrain, fields, FIELD_MAP), .element = &FORMULA,
     .doc = "Named formulas that any other formula can use. `surface`, `soil`, `hollow`, "
            "`temperature` and `humidity` can be used by name too."},
    {FIELD(Terrain, surface, FIELD_STRING), .required = true,
     .doc = "A formula for the lowest free row of each column. It cannot use y."},
    {FIELD(Terrain, soil, FIELD_STRING), .initial = STRING("1"),
     .doc = "A formula for how far below the surface the rock begins."},
    {FIELD(Terrain, hollow, FIELD_STRING), .initial = STRING("false"),
     .doc = "A condition formula for where the front layer has caves."},
    {FIELD(Terrain, cave_mouths, FIELD_BOOLEAN),
     .doc = "Whether a cave that reaches the top tile removes that too."},
    {FIELD(Terrain, temperature, FIELD_STRING), .initial = STRING("0"),
     .doc = "A formula for the temperature that world.climate returns."},
    {FIELD(Terrain, humidity, FIELD_STRING), .initial = STRING("0"),
     .doc = "A formula for the humidity that world.climate returns."},
    {FIELD(Terrain, rock, FIELD_REFERENCE), .kind = "tile", .required = true,
     .doc = "The rock tile, wherever no biome gives another."},
    {FIELD(Terrain, floor, FIELD_REFERENCE), .kind = "tile",
     .doc = "The tile of the map's lowest row. Defaults to the rock."},
    {FIELD(Terrain, cave_plants, FIELD_LIST), .element = &PLANT,
     .doc = "Tiles to place on the floors of caves, where no underground biome has `plants`."},
    {FIELD(Terrain, bed, FIELD_REFERENCE), .kind = "tile",
     .doc = "The top tile under a sea or a lake, if the biome gives none. Defaults to the biome's "
            "`ground`."},
    {FIELD(Terrain, seas, FIELD_LIST), .element = &SEA,
     .doc = "Rules for open water of any width: seas, wide lakes and rivers. A column has the "
            "first that covers it."},
    {FIELD(Terrain, cave_sea, FIELD_RECORD), .schema = &CAVE_SEA, .optional = true,
     .doc = "A liquid that fills every cave under one level."},
    {FIELD(Terrain, format_1, FIELD_RECORD), .schema = &FORMAT_1, .optional = true,
     .doc = "The terrain as it was in Loam 0.1.0, whose saves do not hold the land that was only "
            "seen."},
    {FIELD(Terrain, lakes, FIELD_LIST), .element = &LAKE,
     .doc = "Rules for lakes. Each fills the basins under its level that lie within one chunk, so "
            "lakes start at rest."},
};

const Schema TERRAIN_SCHEMA = {SCHEMA(Terrain, TERRAIN_FIELDS)};
