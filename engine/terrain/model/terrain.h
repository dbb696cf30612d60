/* The kinds "terrain", "biome" and "ore", whose formulas define an endless world. generator.h makes
 * chunks from them. */
#pragma once

#include "formula/evaluator.h"
#include "terrain/model/structure.h"

enum { TERRAIN_HEIGHT_LIMIT = 2000, CAVE_BIOME_LIMIT = 64 };

typedef struct {
    Common common;
    SharedValue *when;
    int64_t priority;
    bool underground;
    const Reference *ground, *soil, *rock, *bed;
    Value plants, water_plants, hanging_plants;
    Color color;
} Biome;

typedef struct {
    Common common;
    const Reference *tile;
    SharedValue *when;
    Value biomes;
    int64_t priority;
} Ore;

/* A tile that goes where a condition holds. */
typedef struct {
    Node when;
    TileId tile;
    Node length; /* of a plant, in cells */
} Rule;

typedef ARRAY(Rule) Rules;

typedef struct {
    const Biome *biome;
    Node when;
    Node applies; /* whether a cell is in it. For a biome of the surface, an input */
    Node absent;  /* for an underground one, an input: the chunk was generated without it */
    Rules plants, water_plants, hanging_plants;
    TileId ground, soil, rock, bed;
} BiomeRule;

typedef ARRAY(BiomeRule) BiomeRules;

typedef struct {
    Node level, depth;
    uint8_t liquid;
} Lake;

typedef struct {
    Node level, current;
    uint8_t liquid;
} SeaRule;

typedef struct {
    const Structure *structure;
    Node y, when;
    Routine y_routine, when_routine;
} StructureRule;

typedef struct Terrain {
    Common common;
    int64_t height;
    Value fields, lakes, seas, cave_sea, cave_plants, format_1;
    SharedValue *surface, *soil, *hollow, *temperature, *humidity;
    const Reference *floor, *rock, *bed;
    bool cave_mouths;

    const Registry *registry;
    Program program;
    struct {
        Node x, y, region_border_distance, region, region_left, region_right;
        Node lift; /* an input: the rows by which a column's surface differs from its formula */
        Node random, relief; /* inputs, for structures */
        Node surface, soil, hollow, temperature, humidity;
    } nodes;
    BiomeRules biomes, cave_biomes; /* these, `ores` and `structures` go by descending priority */
    Rules ores, on_cave_floors;
    ARRAY(Lake) lake_rules;
    ARRAY(SeaRule) sea_rules;
    ARRAY(StructureRule) structures;
    struct {
        uint8_t liquid;
        int32_t level; /* 0 if there is none */
    } deep_sea;
    Routine heights, sea_levels, biome_routine, cave_biome_routine, tops, cells, ore_routine,
        climate;

    struct Terrain *first; /* the terrain that made the land of format 1 saves, or NULL */
} Terrain;

void terrains_register(Registry *registry);

/* kinds.c */

extern const Schema BIOME_SCHEMA, ORE_SCHEMA, TERRAIN_SCHEMA;

/* compile.c */

/* Compiles a terrain whose fields have been stored. With `as_format_1` it has the formulas and the
 * biomes that its `format_1` gives, and none of the features that came later. */
void terrain_compile(Terrain *terrain, const Registry *registry, bool as_format_1,
                     Validator *validator);
void terrain_free_compiled(Terrain *terrain);
