/* Works out what depends on x alone: each column's surface, its sea and its biome. */
#include "terrain/model/generator.h"
#include "terrain/model/regions.h"

/* The most columns to either side of a chunk that have lanes. */
enum { MARGIN = (LANES - CHUNK_WIDTH) / 2 };

static void set_places(const Terrain *terrain, Evaluator *evaluator, const double *xs,
                       size_t count) {
    double region = 0, left = 0, right = 0;
    for (size_t i = 0; i < count; i++) {
        if (!(xs[i] >= left && xs[i] < right)) {
            int32_t index = region_at(evaluator->seed, xs[i]);
            region = index;
            left = (double)region_border(evaluator->seed, index - 1);
            right = (double)region_border(evaluator->seed, index);
        }
        evaluator->lanes[terrain->nodes.x][i] = xs[i];
        evaluator->lanes[terrain->nodes.region][i] = region;
        evaluator->lanes[terrain->nodes.region_left][i] = left;
        evaluator->lanes[terrain->nodes.region_right][i] = right;
        evaluator->lanes[terrain->nodes.region_border_distance][i] =
            min_double(xs[i] - left, right - xs[i]);
        evaluator->lanes[terrain->nodes.lift][i] = 0;
    }
}

/* How far the seams raise or lower each column. Each seam fades out along an S-shaped curve. */
static void seam_offsets(const Seams *seams, const double *xs, size_t count, double *offsets) {
    double low = xs[0], high = xs[0];
    for (size_t i = 0; seams->count && i < count; i++) {
        low = min_double(low, xs[i]);
        high = max_double(high, xs[i]);
    }
    array_each (seam, seams) {
        double end = (double)seam->edge + seam->reach;
        if (max_double(seam->edge, end) < low || min_double(seam->edge, end) > high)
            continue;
        for (size_t i = 0; i < count; i++) {
            double along = (xs[i] - seam->edge) / seam->reach;
            if (along > 0 && along < 1)
                offsets[i] += seam->offset * (1 - along * along * (3 - 2 * along));
        }
    }
}

static void set_surfaces(const Terrain *terrain, Evaluator *evaluator, const Columns *columns) {
    for (size_t i = 0; i < columns->count; i++) {
        evaluator->lanes[terrain->nodes.lift][i] = columns->surface[i] - columns->by_formula[i];
        evaluator->lanes[terrain->nodes.y][i] = columns->surface[i];
    }
}

void survey_heights(const Generator *generator, Evaluator *evaluator, const double *xs,
                    Columns *columns) {
    const Terrain *terrain = generator->terrain;
    double offsets[LANES] = {0};
    set_places(terrain, evaluator, xs, columns->count);
    evaluator_run(evaluator, &terrain->heights, columns->count);
    seam_offsets(&generator->seams, xs, columns->count, offsets);
    for (size_t i = 0; i < columns->count; i++) {
        columns->by_formula[i] = cell_floor(
            clamp(evaluator->lanes[terrain->nodes.surface][i], 2, (double)terrain->height - 1));
        columns->surface[i] = cell_floor(
            clamp(columns->by_formula[i] + offsets[i] + 0.5, 2, generator->height - 1.0));
    }
    set_surfaces(terrain, evaluator, columns);
}

void survey_seas(const Generator *generator, Evaluator *evaluator, Columns *columns) {
    const Terrain *terrain = generator->terrain;
    evaluator_run(evaluator, &terrain->sea_levels, columns->count);
    for (size_t i = 0; i < columns->count; i++) {
        columns->sea[i] = (SeaColumn){0};
        array_each (rule, &terrain->sea_rules) {
            int32_t level =
                cell_floor(clamp(evaluator->lanes[rule->level][i], 0, generator->height - 1.0));
            double current = clamp(evaluator->lanes[rule->current][i], -100, 100);
            if (!columns->sea[i].liquid && level > columns->surface[i])
                columns->sea[i] =
                    (SeaColumn){columns->surface[i], level,
                                (int16_t)cell_floor(100 * current + 0.5), rule->liquid, false};
        }
    }
}

void survey_biomes(const Terrain *terrain, Evaluator *evaluator, Columns *columns) {
    evaluator_run(evaluator, &terrain->biome_routine, columns->count);
    for (size_t i = 0; i < columns->count; i++) {
        columns->biome[i] = NULL;
        array_each (rule, &terrain->biomes)
            if (!columns->biome[i] && evaluator->lanes[rule->when][i] != 0)
                columns->biome[i] = rule;
    }
    columns->cave_biomes = UINT64_MAX;
    survey_set_inputs(terrain, evaluator, columns);
}

void survey_set_inputs(const Terrain *terrain, Evaluator *evaluator, const Columns *columns) {
    set_surfaces(terrain, evaluator, columns);
    array_each (rule, &terrain->biomes)
        for (size_t i = 0; i < columns->count; i++)
            evaluator->lanes[rule->applies][i] = columns->biome[i] == rule;
    for (size_t rule = 0; rule < terrain->cave_biomes.count; rule++)
        for (size_t i = 0; i < columns->count; i++)
            evaluator->lanes[terrain->cave_biomes.items[rule].absent][i] =
                !(columns->cave_biomes >> rule & 1);
}

/* A column before any dam is built. */
typedef struct {
    int32_t top; /* of its ground or its sea */
    uint8_t liquid;
    bool is_old, is_old_sea;
} Bank;

/* The ground is raised wherever a sea would run out over dry land, so that every sea starts at rest
 * whatever its formula. Toward a lower sea of the same liquid, the dam is a row too low, which
 * makes a waterfall. `bank` points into an array of the columns in order. */
static void build_dam(const Bank *bank, int32_t *surface, SeaColumn *sea) {
    for (int way = -1; way <= 1; way += 2) {
        const Bank *beside = bank + way, *beyond = beside + way;
        if (beside->is_old_sea && beside->top > bank->top && beside->top > *surface)
            *surface = beside->top;
        if (!bank->liquid || beside->top >= bank->top)
            continue;
        bool spills = beside->liquid == bank->liquid && !beside->is_old && !beyond->is_old &&
                      (beyond->top >= beside->top);
        *surface = (int32_t)max_double(*surface, bank->top - spills);
        sea->spills |= spills;
    }
    sea->floor = *surface;
    if (*surface >= sea->level)
        *sea = (SeaColumn){0};
}

static void build_dams(const Generator *generator, int32_t left, Columns *columns) {
    Bank all[LANES], *banks = all + MARGIN;
    for (int i = -MARGIN; i < CHUNK_WIDTH + MARGIN; i++) {
        SeaColumn sea = columns->sea[column_lane(i)];
        banks[i] =
            (Bank){sea.liquid ? sea.level : columns->surface[column_lane(i)], .liquid = sea.liquid};
    }
    array_each (seam, &generator->seams)
        if ((int64_t)seam->edge - left == (seam->reach > 0 ? -1 : CHUNK_WIDTH))
            banks[seam->edge - left] = (Bank){seam->sea_level ? seam->sea_level : seam->surface,
                                              .is_old = true, .is_old_sea = seam->sea_level != 0};
    for (int i = -WANDER; i < CHUNK_WIDTH + WANDER; i++) {
        size_t lane = column_lane(i);
        if (!banks[i].is_old) {
            build_dam(&banks[i], &columns->surface[lane], &columns->sea[lane]);
        } else if (banks[i].is_old_sea) {
            /* So that the caves beside it are sealed, whatever its liquid. */
            columns->surface[lane] = 2;
            columns->sea[lane] = (SeaColumn){2, banks[i].top, .liquid = 1};
        }
    }
}

void terrain_columns(const Generator *generator, Evaluator *evaluator, uint32_t index,
                     Columns *columns) {
    double xs[LANES];
    for (int i = -MARGIN; i < CHUNK_WIDTH + MARGIN; i++)
        xs[column_lane(i)] = (double)endless_chunk_left(index) + i;
    columns->count = LANES;
    survey_heights(generator, evaluator, xs, columns);
    survey_seas(generator, evaluator, columns);
    build_dams(generator, endless_chunk_left(index), columns);
    set_surfaces(generator->terrain, evaluator, columns);
    survey_biomes(generator->terrain, evaluator, columns);
}

Vec2 terrain_climate(const Terrain *terrain, Evaluator *evaluator, Vec2 at) {
    set_places(terrain, evaluator, &at.x, 1);
    evaluator->lanes[terrain->nodes.y][0] = at.y;
    evaluator_run(evaluator, &terrain->climate, 1);
    return vec2(evaluator->lanes[terrain->nodes.temperature][0],
                evaluator->lanes[terrain->nodes.humidity][0]);
}

const BiomeRule *terrain_cave_biome(const Terrain *terrain, Evaluator *evaluator,
                                    const Columns *columns, size_t column, Vec2 at) {
    if (at.y >= columns->surface[column] || !terrain->cave_biomes.count)
        return NULL;
    set_places(terrain, evaluator, &at.x, 1);
    evaluator->lanes[terrain->nodes.lift][0] =
        columns->surface[column] - columns->by_formula[column];
    evaluator->lanes[terrain->nodes.y][0] = max_double(at.y, 1);
    evaluator_run(evaluator, &terrain->cave_biome_routine, 1);
    for (size_t i = 0; i < terrain->cave_biomes.count; i++)
        if (columns->cave_biomes >> i & 1 &&
            evaluator->lanes[terrain->cave_biomes.items[i].when][0] != 0)
            return &terrain->cave_biomes.items[i];
    return NULL;
}
