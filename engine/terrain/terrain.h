/* The kinds "terrain", "biome" and "ore": formulas that say what an endless world holds. */
#pragma once

#include "formula/machine.h"
#include "tiles/tilemap.h"

typedef struct {
    Common common;
    Held *when;
    int64_t priority;
    const Reference *ground, *soil, *rock;
    Value plants;
    Color color;
} Biome;

typedef struct {
    Common common;
    const Reference *tile;
    Held *when;
    int64_t priority;
} Ore;

/* A tile that goes where a condition holds. */
typedef struct {
    Node when;
    TileId tile;
} Rule;

typedef ARRAY(Rule) Rules;

typedef struct {
    const Biome *biome;
    Node when;
    Rules plants;
    TileId ground, soil, rock;
} BiomeRule;

typedef struct {
    Node level, depth;
    uint8_t liquid;
} Lake;

typedef struct {
    Common common;
    int64_t height;
    Value fields, lakes, cave_plants;
    Held *surface, *soil, *hollow, *temperature, *humidity;
    const Reference *floor, *rock;

    Program program;
    struct {
        Node x, y, border_distance, surface, soil, hollow, temperature, humidity;
    } nodes;
    ARRAY(BiomeRule) biomes; /* these two by falling priority */
    Rules ores, on_cave_floors;
    ARRAY(Lake) lake_rules;
    Routine heights, tops, cells, climate;
} Terrain;

void terrains_register(Registry *registry);

/* kinds.c */
extern const Schema BIOME_SCHEMA, ORE_SCHEMA, TERRAIN_SCHEMA;

/* generate.c */

/* What is known of the columns of a chunk, whatever has been done to its cells since. */
typedef struct {
    int32_t surface[CHUNK_WIDTH];        /* the lowest free row */
    const BiomeRule *biome[CHUNK_WIDTH]; /* NULL where none holds */
} Columns;

/* The machine must be for the terrain's program. */
void terrain_columns(const Terrain *terrain, Machine *machine, uint32_t index, Columns *columns);
Vec2 terrain_climate(const Terrain *terrain, Machine *machine, Vec2 at); /* temperature, humidity */

/* A ChunkSource's `fill`, whose context is the terrain. */
void terrain_fill(const void *context, int64_t seed, Chunk *chunk);

/* lakes.c: fills the basins between two rows that lie wholly within the chunk. */
void lake_pour(Chunk *chunk, uint32_t height, int32_t low, int32_t high, uint8_t liquid);
