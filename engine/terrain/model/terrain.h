/* The kinds "terrain", "biome" and "ore": formulas that say what an endless world holds. */
#pragma once

#include "formula/evaluator.h"
#include "tiles/tilemap.h"

typedef struct {
    Common common;
    SharedValue *when;
    int64_t priority;
    const Reference *ground, *soil, *rock;
    Value plants;
    Color color;
} Biome;

typedef struct {
    Common common;
    const Reference *tile;
    SharedValue *when;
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

enum { TERRAIN_HEIGHT_LIMIT = 2000 };

typedef struct {
    Common common;
    int64_t height;
    Value fields, lakes, cave_plants;
    SharedValue *surface, *soil, *hollow, *temperature, *humidity;
    const Reference *floor, *rock;

    Program program;
    struct {
        Node x, y, region_border_distance, surface, soil, hollow, temperature, humidity;
        Node lift; /* an input: the rows by which a column's surface is off its formula */
    } nodes;
    ARRAY(BiomeRule) biomes; /* these two by falling priority */
    Rules ores, on_cave_floors;
    ARRAY(Lake) lake_rules;
    Routine heights, tops, cells, veins, climate;
} Terrain;

void terrains_register(Registry *registry);

/* kinds.c */
extern const Schema BIOME_SCHEMA, ORE_SCHEMA, TERRAIN_SCHEMA;

/* generate.c */

/* Where land that was made by other formulas ends. The new land beside it starts at its height, and
 * comes round to its own formula over some distance. */
typedef struct {
    int32_t edge;   /* the last column of the old land */
    int32_t reach;  /* the columns that it takes; negative to the left */
    int32_t offset; /* the rows by which the old land is higher, at the edge */
} Seam;

typedef ARRAY(Seam) Seams;

/* All that one world's chunks are made from. Any number of threads may read it. */
typedef struct {
    const Terrain *terrain;
    int64_t seed;
    uint32_t height; /* of the map, which is never less than the terrain's */
    Seams seams;
} Generator;

/* With no seams. */
static inline Generator generator_of(const Terrain *terrain, int64_t seed) {
    return (Generator){terrain, seed, .height = (uint32_t)terrain->height};
}

/* What is known of the columns of a chunk, whatever has been done to its cells since. */
typedef struct {
    int32_t surface[CHUNK_WIDTH];        /* the lowest free row */
    const BiomeRule *biome[CHUNK_WIDTH]; /* NULL where none holds */
} Columns;

/* The machine must be for the terrain's program. */
void terrain_columns(const Generator *generator, Evaluator *evaluator, uint32_t index,
                     Columns *columns);
Vec2 terrain_climate(const Terrain *terrain, Evaluator *evaluator,
                     Vec2 at); /* temperature, humidity */

/* The generator must outlast whatever is given this. */
ChunkSource terrain_source(const Generator *generator);

/* columns.c: as a chunk notes them. What cannot be read, such as a biome that is no longer defined,
 * is left as it was in `columns`. */
void columns_encode(const Columns *columns, Bytes *bytes);
void columns_decode(const Terrain *terrain, uint32_t height, const Bytes *bytes, Columns *columns);

/* lakes.c: fills the basins between two rows that lie wholly within the chunk. */
void lake_pour(Chunk *chunk, uint32_t height, int32_t low, int32_t high, uint8_t liquid);
