/* Generates a chunk: its rock and caves a row at a time, then its seas, structures, lakes and
 * plants. */
#include "formula/noise.h"
#include "terrain/model/record.h"
#include "terrain/model/seedlings.h"

/* The chunk's width rounded up to whole vectors, so that no loop has a slow tail. The extra lanes
 * are not read. */
enum { ROW = (CHUNK_WIDTH + 7) / 8 * 8, WIDE = CHUNK_WIDTH + 2 * WANDER };

/* The layers of each column, from the top down. `soil` and `rock` have WANDER extra columns on each
 * side. */
typedef struct {
    int32_t top[CHUNK_WIDTH],
        rock_top[CHUNK_WIDTH];         /* the ground's row; the first row above the rock */
    int32_t sealed_from[CHUNK_WIDTH];  /* no cave is this high, as a sea would leak */
    int32_t sealed_under[CHUNK_WIDTH]; /* or lower than this */
    TileId ground[CHUNK_WIDTH], soil[WIDE], rock[WIDE];
    int32_t highest, highest_rock;
} Strata;

/* What the formulas give for one row. */
typedef struct {
    TileId ore[ROW], rock[ROW]; /* or 0 */
    TileId cave_biome[ROW];     /* from 1, or 0 */
    uint8_t open[ROW];          /* it is in a cave */
} Row;

typedef struct {
    const Generator *generator;
    const Terrain *terrain;
    Chunk *chunk;
    Evaluator evaluator;
    RowEvaluator rows;
    Columns columns;
    Strata strata;
    Seedlings seedlings;
    bool *built;
} Generation;

/* The offset into `soil` and `rock` for a row, which makes biome borders wander. */
static int wander_at(int64_t seed, int32_t y) {
    double along[] = {y / 23.0, y / 5.0}, across[] = {0, 9}, noise[2];
    noise_fill(noise_key(seed, 0), across, along, noise, 2);
    return cell_floor(clamp(0.8 * noise[0] + 0.2 * noise[1], 0, 1) * 2 * WANDER);
}

static void find_seals(Generation *generation) {
    const Columns *columns = &generation->columns;
    Strata *strata = &generation->strata;
    int32_t deep_level = generation->terrain->deep_sea.level;
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        int32_t sealed = columns->surface[i] - !generation->terrain->cave_mouths;
        for (int side = -1; side <= 1; side++) {
            int32_t surface = columns->surface[column_lane(i + side)];
            if ((columns->sea[column_lane(i + side)].liquid || surface <= deep_level) &&
                surface <= sealed)
                sealed = surface - 1;
        }
        strata->sealed_from[i] = sealed;
        strata->sealed_under[i] = 0;
    }
    array_each (seam, &generation->generator->seams) {
        int64_t column = (int64_t)seam->edge + (seam->reach > 0 ? 1 : -1) -
                         endless_chunk_left(generation->chunk->index);
        if (column >= 0 && column < CHUNK_WIDTH)
            strata->sealed_under[column] = deep_level;
    }
}

static void read_strata(Generation *generation) {
    const Terrain *terrain = generation->terrain;
    const Columns *columns = &generation->columns;
    Strata *strata = &generation->strata;
    TileId rock = tile_id(terrain->rock);
    for (int i = 0; i < WIDE; i++) {
        const BiomeRule *biome = columns->biome[column_lane(i - WANDER)];
        strata->soil[i] = biome ? biome->soil : rock;
        strata->rock[i] = biome ? biome->rock : rock;
    }
    strata->highest = strata->highest_rock = 0;
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        double soil = generation->evaluator.lanes[terrain->nodes.soil][i];
        strata->top[i] = columns->surface[i] - 1;
        strata->rock_top[i] = columns->surface[i] - cell_floor(clamp(soil, 1, 1e6));
        strata->ground[i] = columns->biome[i] ? columns->biome[i]->ground : rock;
        strata->highest = strata->top[i] > strata->highest ? strata->top[i] : strata->highest;
        if (strata->rock_top[i] - 1 > strata->highest_rock)
            strata->highest_rock = strata->rock_top[i] - 1;
    }
    find_seals(generation);
}

static void sow_surface(Generation *generation) {
    for (size_t i = 0; i < CHUNK_WIDTH; i++) {
        const BiomeRule *biome = generation->columns.biome[i];
        if (!biome)
            continue;
        Seedling seedling = {.cell = (size_t)generation->columns.surface[i] * CHUNK_WIDTH + i};
        seedling.dry = sprout_in_lane(&biome->plants, &generation->evaluator, i);
        seedling.wet = sprout_in_lane(&biome->water_plants, &generation->evaluator, i);
        array_push(&generation->seedlings, seedling);
    }
}

VECTORISED static void put_where(RowValues when, TileId tile, TileId *restrict tiles) {
    const double *restrict lanes = when.lanes;
    if (!when.flat)
        for (int i = 0; i < ROW; i++)
            tiles[i] = lanes[i] != 0 ? tile : tiles[i];
    else if (lanes[0] != 0)
        for (int i = 0; i < ROW; i++)
            tiles[i] = tile;
}

static void find_ores(const Terrain *terrain, RowEvaluator *rows, TileId *ore) {
    for (size_t rule = terrain->ores.count; rule-- > 0;)
        put_where(row_values(rows, terrain->ores.items[rule].when), terrain->ores.items[rule].tile,
                  ore);
}

/* The chunk is recorded as having every biome that applies anywhere in the row. */
static void find_cave_biomes(Generation *generation, Row *row) {
    const BiomeRules *rules = &generation->terrain->cave_biomes;
    for (size_t rule = 0; rule < rules->count; rule++) {
        RowValues applies = row_values(&generation->rows, rules->items[rule].applies);
        if (applies.flat && applies.lanes[0] == 0)
            continue;
        put_where(applies, (TileId)(rule + 1), row->cave_biome);
        put_where(applies, rules->items[rule].rock, row->rock);
        for (size_t i = 0; !(generation->columns.cave_biomes >> rule & 1) && i < CHUNK_WIDTH; i++)
            generation->columns.cave_biomes |= (uint64_t)(row->cave_biome[i] == rule + 1) << rule;
    }
}

VECTORISED static void fill_row(const Strata *restrict strata, const double *restrict hollow,
                                int32_t y, int wander, Row *restrict row, TileId *restrict front,
                                TileId *restrict back, uint8_t *restrict sources) {
    const TileId *rocks = strata->rock + wander, *soils = strata->soil + wander;
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        TileId usual = rocks[i], own = row->rock[i], soil = soils[i], ground = strata->ground[i],
               ore = row->ore[i];
        bool in_rock = y < strata->rock_top[i];
        bool open =
            (hollow[i] != 0) & (y < strata->sealed_from[i]) & (y >= strata->sealed_under[i]);
        TileId wall = y > strata->top[i] ? 0 : in_rock ? (own ? own : usual) : soil;
        TileId block = y == strata->top[i] ? ground : (in_rock & (ore != 0)) ? ore : wall;
        back[i] = wall;
        front[i] = open ? 0 : block;
        sources[i] = (in_rock & !open) ? CELL_ROCK : CELL_GENERATED;
        row->open[i] = open;
    }
}

static void line_floor(Generation *generation, const BiomeRule *biome, size_t cell, size_t column) {
    bool has_own = biome && (biome->plants.count || biome->water_plants.count);
    const Rules *plants = has_own ? &biome->plants : &generation->terrain->on_cave_floors;
    Seedling seedling = {cell, .dry = sprout_in_row(plants, &generation->rows, column)};
    if (has_own)
        seedling.wet = sprout_in_row(&biome->water_plants, &generation->rows, column);
    array_push(&generation->seedlings, seedling);
    if (biome && biome->ground && generation->chunk->sources[cell - CHUNK_WIDTH] == CELL_ROCK) {
        generation->chunk->cells[cell - CHUNK_WIDTH] = biome->ground;
        generation->chunk->sources[cell - CHUNK_WIDTH] = CELL_GENERATED;
    }
}

/* Finds the floors and the ceilings between a row and the one under it. */
static void line_caves(Generation *generation, int32_t y, const Row *row, const uint8_t *was_open) {
    for (size_t i = 0; i < CHUNK_WIDTH; i++) {
        if (row->open[i] == was_open[i] || y > generation->strata.top[i])
            continue;
        size_t cell = (size_t)y * CHUNK_WIDTH + i;
        const BiomeRule *biome =
            row->cave_biome[i] ? &generation->terrain->cave_biomes.items[row->cave_biome[i] - 1]
                               : NULL;
        if (row->open[i])
            line_floor(generation, biome, cell, i);
        else if (biome)
            array_push(
                &generation->seedlings,
                (Seedling){cell - CHUNK_WIDTH, true,
                           .dry = sprout_in_row(&biome->hanging_plants, &generation->rows, i)});
    }
}

static void fill_rows(Generation *generation) {
    const Terrain *terrain = generation->terrain;
    Chunk *chunk = generation->chunk;
    uint32_t height = generation->generator->height;
    TileId *front = chunk->cells, *back = front + (size_t)height * CHUNK_WIDTH;
    for (int i = 0; i < CHUNK_WIDTH; i++)
        front[i] = back[i] =
            terrain->floor ? tile_id(terrain->floor) : generation->strata.rock[WANDER + i];
    uint8_t was_open[CHUNK_WIDTH] = {0};
    generation->columns.cave_biomes = 0;
    RowEvaluator *rows = &generation->rows;
    *rows = row_evaluator_new(&generation->evaluator, &terrain->cells, ROW);
    for (int32_t y = 1; y <= generation->strata.highest; y++) {
        size_t first = (size_t)y * CHUNK_WIDTH;
        Row row = {0};
        row_evaluator_start(rows, terrain->nodes.y, y);
        if (y <= generation->strata.highest_rock)
            find_ores(terrain, rows, row.ore);
        find_cave_biomes(generation, &row);
        fill_row(&generation->strata, row_lanes(rows, terrain->nodes.hollow), y,
                 wander_at(generation->generator->seed, y), &row, front + first, back + first,
                 chunk->sources + first);
        line_caves(generation, y, &row, was_open);
        memcpy(was_open, row.open, sizeof was_open);
        for (size_t i = 0; y < terrain->deep_sea.level && i < CHUNK_WIDTH; i++)
            if (row.open[i])
                chunk_liquid(chunk, height)[first + i] =
                    (LiquidCell){terrain->deep_sea.liquid, LIQUID_FULL};
    }
    row_evaluator_free(rows);
}

static void note_seas(const Columns *columns, Chunk *chunk) {
    for (size_t i = 0; i < CHUNK_WIDTH; i++) {
        if (columns->sea[i].liquid && !chunk->seas)
            chunk->seas = memory_zeroed(CHUNK_WIDTH, sizeof *chunk->seas);
        if (columns->sea[i].liquid)
            chunk->seas[i] = columns->sea[i];
    }
}

static void fill_seas(const Columns *columns, uint32_t height, Chunk *chunk) {
    note_seas(columns, chunk);
    for (size_t i = 0; i < CHUNK_WIDTH; i++)
        for (int32_t y = columns->sea[i].floor; y < columns->sea[i].level; y++)
            chunk_liquid(chunk, height)[(size_t)y * CHUNK_WIDTH + i] =
                (LiquidCell){columns->sea[i].liquid, LIQUID_FULL};
}

static void lay_beds(const Generation *generation) {
    Chunk *chunk = generation->chunk;
    for (size_t i = 0; chunk->liquid && i < CHUNK_WIDTH; i++) {
        const BiomeRule *biome = generation->columns.biome[i];
        size_t top = (size_t)generation->strata.top[i] * CHUNK_WIDTH + i;
        if (biome && biome->bed && chunk->cells[top] && !generation->built[top] &&
            chunk->liquid[top + CHUNK_WIDTH].amount)
            chunk->cells[top] = biome->bed;
    }
}

static void fill(const void *context, Chunk *chunk) {
    const Generator *generator = context;
    const Terrain *terrain = generator->terrain;
    uint32_t height = generator->height;
    Generation generation = {generator, terrain, chunk,
                             .evaluator = evaluator_new(&terrain->program, generator->seed),
                             .built = memory_zeroed((size_t)height * CHUNK_WIDTH, sizeof(bool))};
    Evaluator *evaluator = &generation.evaluator;
    int32_t left = endless_chunk_left(chunk->index);
    Sites sites = sites_find(generator, evaluator, left, left + CHUNK_WIDTH);
    terrain_columns(generator, evaluator, chunk->index, &generation.columns);
    evaluator_run(evaluator, &terrain->tops, ROW);
    read_strata(&generation);
    sow_surface(&generation);
    ARRAY(Vec2) bands = {0};
    array_each (lake, &terrain->lake_rules)
        array_push(&bands, vec2(evaluator->lanes[lake->level][CHUNK_WIDTH / 2],
                                evaluator->lanes[lake->depth][CHUNK_WIDTH / 2]));

    chunk->sources = memory_zeroed((size_t)height * CHUNK_WIDTH, sizeof *chunk->sources);
    fill_rows(&generation);
    fill_seas(&generation.columns, height, chunk);
    array_each (site, &sites)
        site_stamp(site, chunk, height, generation.built);
    for (size_t i = 0; i < bands.count; i++) {
        Vec2 band = bands.items[i];
        lakes_fill(chunk, height, generation.built, cell_floor(clamp(band.x - band.y, 1, height)),
                   cell_floor(clamp(band.x, 0, height)), terrain->lake_rules.items[i].liquid);
    }
    lay_beds(&generation);
    seedlings_plant(&generation.seedlings, chunk, height, generation.built);
    record_encode(terrain, chunk->index, &generation.columns, &sites, &chunk->columns);

    sites_free(&sites);
    array_free(&bands);
    array_free(&generation.seedlings);
    free(generation.built);
    evaluator_free(evaluator);
}

/* The ores' formulas are given the chunk's recorded surface and biomes. */
static void restore(const void *context, Chunk *chunk) {
    const Generator *generator = context;
    const Terrain *terrain = generator->terrain;
    Evaluator evaluator = evaluator_new(&terrain->program, generator->seed);
    Columns columns;
    terrain_columns(generator, &evaluator, chunk->index, &columns);
    record_decode(generator, reader_over(&chunk->columns), &columns);
    note_seas(&columns, chunk);
    survey_set_inputs(terrain, &evaluator, &columns);
    RowEvaluator rows = row_evaluator_new(&evaluator, &terrain->ore_routine, ROW);
    for (uint32_t y = 0; y < generator->height; y++) {
        const uint8_t *sources = chunk->sources + (size_t)y * CHUNK_WIDTH;
        TileId ore[ROW] = {0}, *front = chunk->cells + (size_t)y * CHUNK_WIDTH;
        if (!memchr(sources, CELL_ROCK, CHUNK_WIDTH))
            continue;
        row_evaluator_start(&rows, terrain->nodes.y, y);
        find_ores(terrain, &rows, ore);
        for (int i = 0; i < CHUNK_WIDTH; i++)
            front[i] = sources[i] == CELL_ROCK && ore[i] ? ore[i] : front[i];
    }
    row_evaluator_free(&rows);
    evaluator_free(&evaluator);
}

ChunkSource terrain_source(const Generator *generator) {
    return (ChunkSource){fill, restore, generator};
}
