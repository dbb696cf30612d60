/* Generates a chunk a row at a time. Whatever depends on x alone is computed once for the chunk. */
#include "terrain/model/terrain.h"

#include "formula/noise.h"
#include "terrain/model/regions.h"

/* The chunk's width rounded up to whole vectors, so that no loop has a slow tail. The extra lanes
 * are not read. */
enum { ROW = (CHUNK_WIDTH + 7) / 8 * 8 };

static double left_of(uint32_t index) {
    return (double)index * CHUNK_WIDTH - ENDLESS_REACH;
}

/* Computes each column's surface from the formula alone, ignoring seams. */
static void start_columns(const Terrain *terrain, Evaluator *evaluator, uint32_t index,
                          int32_t *surface) {
    double left = left_of(index);

    /* Region borders lie between chunks, so the distances at the chunk's two ends give all the
     * others. */
    double first = region_border_distance(evaluator->seed, left),
           last = region_border_distance(evaluator->seed, left + CHUNK_WIDTH);
    for (int i = 0; i < ROW; i++) {
        evaluator->lanes[terrain->nodes.x][i] = left + i;
        evaluator->lanes[terrain->nodes.region_border_distance][i] =
            min_double(first + i, last + CHUNK_WIDTH - i);
        evaluator->lanes[terrain->nodes.lift][i] = 0;
    }
    evaluator_run(evaluator, &terrain->heights, ROW);
    for (int i = 0; i < CHUNK_WIDTH; i++)
        surface[i] = cell_floor(
            clamp(evaluator->lanes[terrain->nodes.surface][i], 2, (double)terrain->height - 1));
}

/* How far the seams raise or lower each column of a chunk. Each seam fades out along an S-shaped
 * curve. */
static void seam_offsets(const Seams *seams, double left, double *offsets) {
    array_each (seam, seams) {
        double end = (double)seam->edge + seam->reach;
        if (max_double(seam->edge, end) < left || min_double(seam->edge, end) >= left + CHUNK_WIDTH)
            continue;
        for (int i = 0; i < CHUNK_WIDTH; i++) {
            double along = (left + i - seam->edge) / seam->reach;
            if (along > 0 && along < 1)
                offsets[i] += seam->offset * (1 - along * along * (3 - 2 * along));
        }
    }
}

void terrain_columns(const Generator *generator, Evaluator *evaluator, uint32_t index,
                     Columns *columns) {
    const Terrain *terrain = generator->terrain;
    double offsets[CHUNK_WIDTH] = {0};
    start_columns(terrain, evaluator, index, columns->surface);
    seam_offsets(&generator->seams, left_of(index), offsets);
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        int32_t surface =
            cell_floor(clamp(columns->surface[i] + offsets[i] + 0.5, 2, generator->height - 1.0));
        evaluator->lanes[terrain->nodes.lift][i] = surface - columns->surface[i];
        evaluator->lanes[terrain->nodes.y][i] = columns->surface[i] = surface;
    }
    evaluator_run(evaluator, &terrain->tops, ROW);
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        columns->biome[i] = NULL;
        array_each (rule, &terrain->biomes)
            if (!columns->biome[i] && evaluator->lanes[rule->when][i] != 0)
                columns->biome[i] = rule;
    }
}

Vec2 terrain_climate(const Terrain *terrain, Evaluator *evaluator, Vec2 at) {
    evaluator->lanes[terrain->nodes.x][0] = at.x;
    evaluator->lanes[terrain->nodes.y][0] = at.y;
    evaluator->lanes[terrain->nodes.region_border_distance][0] =
        region_border_distance(evaluator->seed, at.x);
    evaluator->lanes[terrain->nodes.lift][0] = 0;
    evaluator_run(evaluator, &terrain->climate, 1);
    return vec2(evaluator->lanes[terrain->nodes.temperature][0],
                evaluator->lanes[terrain->nodes.humidity][0]);
}

/* Underground, the border between two biomes wanders this many columns to either side. */
enum { WANDER = 10, WIDE = CHUNK_WIDTH + 2 * WANDER };

/* The layers of each column, from the top down. `soil` and `rock` have WANDER extra columns on each
 * side. */
typedef struct {
    int32_t top[CHUNK_WIDTH],
        rock_top[CHUNK_WIDTH]; /* the ground's row; the first row above the rock */
    TileId plant[CHUNK_WIDTH], ground[CHUNK_WIDTH], soil[WIDE], rock[WIDE];
    int32_t highest;
} Strata;

static TileId first_rule(const Rules *rules, const Evaluator *evaluator, int column) {
    array_each (rule, rules)
        if (evaluator->lanes[rule->when][column] != 0)
            return rule->tile;
    return 0;
}

/* Reads the soil and rock tiles of a chunk that starts `offset` columns from the one being
 * generated. */
static void read_ground(const Terrain *terrain, const Columns *columns, int offset,
                        Strata *strata) {
    TileId rock = tile_id(terrain->rock);
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        const BiomeRule *biome = columns->biome[i];
        int at = WANDER + offset + i;
        if (at >= 0 && at < WIDE) {
            strata->soil[at] = biome ? biome->soil : rock;
            strata->rock[at] = biome ? biome->rock : rock;
        }
    }
}

/* The offset into `soil` and `rock` for a row, which makes biome borders wander. */
static int wander_at(int64_t seed, int32_t y) {
    double along[] = {y / 23.0, y / 5.0}, across[] = {0, 9}, noise[2];
    noise_fill(noise_key(seed, 0), across, along, noise, 2);
    return cell_floor(clamp(0.8 * noise[0] + 0.2 * noise[1], 0, 1) * 2 * WANDER);
}

static void read_strata(const Terrain *terrain, const Evaluator *evaluator, const Columns *columns,
                        Strata *strata) {
    TileId rock = tile_id(terrain->rock);
    strata->highest = 0;
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        const BiomeRule *biome = columns->biome[i];
        strata->top[i] = columns->surface[i] - 1;
        strata->rock_top[i] = columns->surface[i] -
                              cell_floor(clamp(evaluator->lanes[terrain->nodes.soil][i], 1, 1e6));
        strata->plant[i] = biome ? first_rule(&biome->plants, evaluator, i) : 0;
        strata->ground[i] = biome ? biome->ground : rock;
        strata->highest = strata->top[i] > strata->highest ? strata->top[i] : strata->highest;
    }
}

/* Finds each column's ore, or 0, in the row that the evaluator has just run. */
static inline void find_ores(const Terrain *terrain, const Evaluator *evaluator,
                             TileId *restrict ore) {
    for (size_t rule = terrain->ores.count; rule-- > 0;) {
        const double *when = evaluator->lanes[terrain->ores.items[rule].when];
        TileId tile = terrain->ores.items[rule].tile;
        for (int i = 0; i < CHUNK_WIDTH; i++)
            ore[i] = when[i] != 0 ? tile : ore[i];
    }
}

VECTORISED static void fill_row(const Terrain *terrain, const Evaluator *evaluator,
                                const Strata *restrict strata, int32_t y, TileId *restrict front,
                                TileId *restrict back, uint8_t *restrict sources) {
    TileId ore[CHUNK_WIDTH] = {0};
    find_ores(terrain, evaluator, ore);
    const double *hollow = evaluator->lanes[terrain->nodes.hollow];
    int first = wander_at(evaluator->seed, y);
    const TileId *rocks = strata->rock + first, *soils = strata->soil + first;
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        TileId rock = rocks[i], soil = soils[i], ground = strata->ground[i], found = ore[i];
        bool in_rock = y < strata->rock_top[i];
        TileId wall = y > strata->top[i] ? 0 : in_rock ? rock : soil;
        TileId block = hollow[i] != 0 ? 0 : (in_rock & (found != 0)) ? found : wall;
        back[i] = wall;
        front[i] = y == strata->top[i] ? ground : block;
        sources[i] = (in_rock & (hollow[i] == 0)) ? CELL_ROCK : CELL_GENERATED;
    }
}

static void plant_caves(const Terrain *terrain, const Evaluator *evaluator, const Strata *strata,
                        int32_t y, TileId *front, bool *bare) {
    const double *hollow = evaluator->lanes[terrain->nodes.hollow];
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        bool open = hollow[i] != 0 && y < strata->top[i];
        if (open && !bare[i])
            front[i] = first_rule(&terrain->on_cave_floors, evaluator, i);
        bare[i] = open;
    }
}

static void run_row(const Terrain *terrain, Evaluator *evaluator, const Routine *routine,
                    int32_t y) {
    for (int i = 0; i < ROW; i++)
        evaluator->lanes[terrain->nodes.y][i] = y;
    evaluator_run_varying(evaluator, routine, ROW);
}

static void fill(const void *context, Chunk *chunk) {
    const Generator *generator = context;
    const Terrain *terrain = generator->terrain;
    uint32_t height = generator->height;
    Evaluator evaluator = evaluator_new(&terrain->program, generator->seed);
    Columns columns;
    Strata strata;
    for (int side = -1; side <= 1; side += 2) {
        uint32_t beside = side > 0 ? chunk->index + 1 : chunk->index - (chunk->index > 0);
        terrain_columns(generator, &evaluator, beside, &columns);
        read_ground(terrain, &columns, side * CHUNK_WIDTH, &strata);
    }
    terrain_columns(generator, &evaluator, chunk->index, &columns);
    columns_encode(&columns, &chunk->columns);
    read_ground(terrain, &columns, 0, &strata);
    read_strata(terrain, &evaluator, &columns, &strata);
    ARRAY(Vec2) bands = {0};
    array_each (lake, &terrain->lake_rules)
        array_push(&bands, vec2(evaluator.lanes[lake->level][CHUNK_WIDTH / 2],
                                evaluator.lanes[lake->depth][CHUNK_WIDTH / 2]));

    /* Plants are kept in a separate layer until the lakes have been filled. */
    TileId *front = chunk->cells, *back = front + (size_t)height * CHUNK_WIDTH;
    TileId *plants = memory_zeroed((size_t)height * CHUNK_WIDTH, sizeof *plants);
    chunk->sources = memory_zeroed((size_t)height * CHUNK_WIDTH, sizeof *chunk->sources);
    bool bare[CHUNK_WIDTH] = {0};
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        front[i] = back[i] = terrain->floor ? tile_id(terrain->floor) : strata.rock[WANDER + i];
        plants[(size_t)columns.surface[i] * CHUNK_WIDTH + (size_t)i] = strata.plant[i];
    }
    evaluator_run_uniform(&evaluator, &terrain->cells, ROW);
    for (int32_t y = 1; y <= strata.highest; y++) {
        size_t row = (size_t)y * CHUNK_WIDTH;
        run_row(terrain, &evaluator, &terrain->cells, y);
        fill_row(terrain, &evaluator, &strata, y, front + row, back + row, chunk->sources + row);
        plant_caves(terrain, &evaluator, &strata, y, plants + row, bare);
    }
    for (size_t i = 0; i < bands.count; i++) {
        Vec2 band = bands.items[i];
        lakes_fill(chunk, height, cell_floor(clamp(band.x - band.y, 1, height)),
                   cell_floor(clamp(band.x, 0, height)), terrain->lake_rules.items[i].liquid);
    }
    for (size_t i = 0; i < (size_t)(strata.highest + 2) * CHUNK_WIDTH; i++)
        if (plants[i] && !(chunk->liquid && chunk->liquid[i].amount))
            front[i] = plants[i];
    free(plants);
    array_free(&bands);
    evaluator_free(&evaluator);
}

/* The ores' formulas are given the chunk's recorded surface, so a depth is measured from there. */
static void lay_ores(const void *context, Chunk *chunk) {
    const Generator *generator = context;
    const Terrain *terrain = generator->terrain;
    Evaluator evaluator = evaluator_new(&terrain->program, generator->seed);
    Columns by_formula = {0};
    start_columns(terrain, &evaluator, chunk->index, by_formula.surface);
    Columns noted = by_formula;
    columns_decode(terrain, generator->height, &chunk->columns, &noted);
    for (int i = 0; i < CHUNK_WIDTH; i++)
        evaluator.lanes[terrain->nodes.lift][i] = noted.surface[i] - by_formula.surface[i];
    evaluator_run_uniform(&evaluator, &terrain->ore_routine, ROW);
    for (uint32_t y = 0; y < generator->height; y++) {
        const uint8_t *sources = chunk->sources + (size_t)y * CHUNK_WIDTH;
        TileId ore[CHUNK_WIDTH] = {0}, *front = chunk->cells + (size_t)y * CHUNK_WIDTH;
        if (!memchr(sources, CELL_ROCK, CHUNK_WIDTH))
            continue;
        run_row(terrain, &evaluator, &terrain->ore_routine, (int32_t)y);
        find_ores(terrain, &evaluator, ore);
        for (int i = 0; i < CHUNK_WIDTH; i++)
            front[i] = sources[i] == CELL_ROCK && ore[i] ? ore[i] : front[i];
    }
    evaluator_free(&evaluator);
}

ChunkSource terrain_source(const Generator *generator) {
    return (ChunkSource){fill, lay_ores, generator};
}
