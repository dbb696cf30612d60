/* Each structure divides the world into stretches of its `spacing`, and tries a few columns of
 * each. What a stretch gives is a candidate. A candidate is built unless a better one overlaps it,
 * whether or not that one is built, so that no site depends on a chain of others. */
#include "terrain/model/sites.h"

#include "base/int_map.h"

/* How many columns across the start are sampled for `relief`. */
enum { RELIEF_SAMPLES = 7 };

/* The rows of rock that are left over a `buried` piece. */
enum { COVER = 3 };

typedef struct {
    const Generator *generator;
    Evaluator *evaluator;
    ARRAY(Site *) candidates; /* one that has no pieces stands for none */
    IntMap numbers;           /* from a rule and a stretch to 1 + its index in `candidates` */
} Search;

typedef struct {
    size_t count;
    double xs[STRUCTURE_TRY_LIMIT * (1 + RELIEF_SAMPLES)];
    Random random;
} Tries;

static int32_t reach_of(const Structure *structure) {
    CellRange box = structure->all_pieces.items[0].box;
    return structure->all_pieces.count > 1
               ? STRUCTURE_REACH
               : (int32_t)max_double(abs(box.low[AXIS_X]), abs(box.high[AXIS_X]));
}

static int64_t stretch_at(const Structure *structure, int64_t x) {
    return x / structure->spacing - (x % structure->spacing < 0);
}

static void draw_tries(const Structure *structure, int64_t seed, int64_t stretch, Tries *tries) {
    tries->random =
        random_seeded(hash_mix(hash_mix(structure->label, (uint64_t)seed), (uint64_t)stretch));
    tries->count = random_unit(&tries->random) < structure->chance ? (size_t)structure->tries : 0;
    for (size_t i = 0; i < tries->count; i++)
        tries->xs[i] = (double)(stretch * structure->spacing) +
                       (double)random_up_to(&tries->random, (uint64_t)structure->spacing - 1);
}

/* Leaves the evaluator with the inputs of each try, in the first lanes. */
static void survey_tries(const Search *search, const Structure *structure, bool mirrored,
                         Tries *tries, Columns *columns) {
    const Terrain *terrain = search->generator->terrain;
    CellRange box = placed_box(&(PlacedPiece){structure->all_pieces.items, .mirrored = mirrored});
    for (size_t i = 0; i < tries->count * RELIEF_SAMPLES; i++)
        tries->xs[tries->count + i] =
            tries->xs[i / RELIEF_SAMPLES] + box.low[AXIS_X] +
            cell_floor((box.high[AXIS_X] - box.low[AXIS_X] - 1.0) * (double)(i % RELIEF_SAMPLES) /
                       (RELIEF_SAMPLES - 1));
    columns->count = tries->count * (1 + RELIEF_SAMPLES);
    survey_heights(search->generator, search->evaluator, tries->xs, columns);
    columns->count = tries->count;
    for (size_t i = 0; i < tries->count; i++) {
        const int32_t *samples = columns->surface + tries->count + i * RELIEF_SAMPLES;
        double low = samples[0], high = samples[0];
        for (size_t j = 1; j < RELIEF_SAMPLES; j++) {
            low = min_double(low, samples[j]);
            high = max_double(high, samples[j]);
        }
        search->evaluator->lanes[terrain->nodes.relief][i] = high - low;
        search->evaluator->lanes[terrain->nodes.random][i] = random_unit(&tries->random);
    }
    if (structure->biomes.count)
        survey_biomes(terrain, search->evaluator, columns);
}

static bool is_inside_map(const Generator *generator, CellRange box) {
    return box.low[AXIS_Y] >= 1 && box.high[AXIS_Y] <= (int32_t)generator->height &&
           box.low[AXIS_X] > STRUCTURE_REACH - ENDLESS_REACH &&
           box.high[AXIS_X] < ENDLESS_REACH - STRUCTURE_REACH;
}

/* Gives the site its start, at the first try that suits. */
static bool place_start(const Search *search, const StructureRule *rule, Tries *tries, Site *site) {
    const Structure *structure = rule->structure;
    Evaluator *evaluator = search->evaluator;
    PlacedPiece start = {structure->all_pieces.items,
                         .mirrored = structure->mirrors && random_bits(&tries->random) & 1};
    Columns columns;
    survey_tries(search, structure, start.mirrored, tries, &columns);
    evaluator_run(evaluator, &rule->y_routine, tries->count);
    double *ys = evaluator->lanes[search->generator->terrain->nodes.y];
    int32_t rows[STRUCTURE_TRY_LIMIT];
    for (size_t i = 0; i < tries->count; i++)
        ys[i] = rows[i] = cell_floor(clamp(evaluator->lanes[rule->y][i], -1e6, 1e6));
    evaluator_run(evaluator, &rule->when_routine, tries->count);
    for (size_t i = 0; i < tries->count; i++) {
        site->x = start.x = cell_floor(tries->xs[i]);
        site->y = start.y = rows[i];
        if (evaluator->lanes[rule->when][i] == 0 ||
            !is_inside_map(search->generator, placed_box(&start)))
            continue;
        columns.count = 1;
        survey_heights(search->generator, evaluator, &tries->xs[i], &columns);
        survey_seas(search->generator, evaluator, &columns);
        if (placed_box(&start).high[AXIS_Y] > columns.surface[0])
            site->sea = columns.sea[0];
        array_push(&site->pieces, start);
        return true;
    }
    return false;
}

static void find_ceilings(const Search *search, const Site *site, int32_t *ceilings) {
    for (int32_t first = 0; first < 2 * STRUCTURE_REACH; first += STRUCTURE_REACH) {
        Columns columns;
        double xs[STRUCTURE_REACH];
        columns.count = STRUCTURE_REACH;
        for (int32_t i = 0; i < STRUCTURE_REACH; i++)
            xs[i] = site->x - STRUCTURE_REACH + first + i;
        if (site->structure->buried)
            survey_heights(search->generator, search->evaluator, xs, &columns);
        for (int32_t i = 0; i < STRUCTURE_REACH; i++)
            ceilings[first + i] = site->structure->buried ? columns.surface[i] - COVER
                                                          : (int32_t)search->generator->height;
    }
}

/* Old land was generated without it, so only a part of it would be built. */
static bool crosses_seam(const Generator *generator, CellRange box) {
    array_each (seam, &generator->seams) {
        int64_t join = (int64_t)seam->edge + (seam->reach > 0);
        if (box.low[AXIS_X] < join && box.high[AXIS_X] > join)
            return true;
    }
    return false;
}

static void make_candidate(const Search *search, const StructureRule *rule, Tries *tries,
                           Site *site) {
    *site = (Site){rule->structure, .rank = random_bits(&tries->random)};
    if (!place_start(search, rule, tries, site))
        return;
    int32_t ceilings[2 * STRUCTURE_REACH];
    find_ceilings(search, site, ceilings);
    if (!site_lay_out(site, ceilings, &tries->random) || crosses_seam(search->generator, site->box))
        site->pieces.count = 0;
}

/* The candidate of a stretch, if it has one with a column from `left` up to `right`. */
static const Site *candidate_in(Search *search, const StructureRule *rule, int64_t stretch,
                                int32_t left, int32_t right) {
    uint64_t key =
        cell_pack((int32_t)(rule - search->generator->terrain->structures.items), (int32_t)stretch);
    uint32_t number = int_map_get(&search->numbers, key);
    Site *site =
        number && number <= search->candidates.count ? search->candidates.items[number - 1] : NULL;
    if (!site) {
        Tries tries;
        draw_tries(rule->structure, search->generator->seed, stretch, &tries);
        bool is_near = false;
        for (size_t i = 0, reach = (size_t)reach_of(rule->structure); i < tries.count; i++)
            is_near |= tries.xs[i] + (double)reach >= left && tries.xs[i] - (double)reach < right;
        if (!is_near)
            return NULL;
        site = memory_zeroed(1, sizeof *site);
        if (!site_cache_get(search->generator->sites, key, site)) {
            make_candidate(search, rule, &tries, site);
            site_cache_put(search->generator->sites, key, site);
        }
        array_push(&search->candidates, site);
        int_map_put(&search->numbers, key, (uint32_t)search->candidates.count);
    }
    return site->pieces.count && site->box.low[AXIS_X] < right && site->box.high[AXIS_X] > left
               ? site
               : NULL;
}

typedef ARRAY(const Site *) Found;

static Found candidates_between(Search *search, int64_t least_priority, int32_t left,
                                int32_t right) {
    Found found = {0};
    array_each (rule, &search->generator->terrain->structures) {
        const Structure *structure = rule->structure;
        for (int64_t stretch = stretch_at(structure, (int64_t)left - reach_of(structure));
             structure->priority >= least_priority &&
             stretch <= stretch_at(structure, (int64_t)right + reach_of(structure));
             stretch++) {
            const Site *site = candidate_in(search, rule, stretch, left, right);
            if (site)
                array_push(&found, site);
        }
    }
    return found;
}

/* With the rows that its foundation may fill. */
static CellRange claimed_box(const Site *site) {
    CellRange box = site->box;
    box.low[AXIS_Y] -= site->structure->foundation ? COVER : 0;
    return box;
}

static bool is_beaten(Search *search, const Site *site) {
    Found rivals = candidates_between(search, site->structure->priority, site->box.low[AXIS_X],
                                      site->box.high[AXIS_X]);
    bool beaten = false;
    array_each (rival, &rivals)
        beaten |= cell_ranges_overlap(claimed_box(*rival), claimed_box(site)) &&
                  ((*rival)->structure->priority > site->structure->priority ||
                   (*rival)->rank > site->rank);
    array_free(&rivals);
    return beaten;
}

Sites sites_find(const Generator *generator, Evaluator *evaluator, int32_t left, int32_t right) {
    Search search = {generator, .evaluator = evaluator};
    Found found = candidates_between(&search, INT64_MIN, left, right);
    Sites sites = {0};
    array_each (candidate, &found)
        if (!is_beaten(&search, *candidate))
            array_push(&sites, site_copy(*candidate));
    array_each (candidate, &search.candidates) {
        array_free(&(*candidate)->pieces);
        free(*candidate);
    }
    array_free(&search.candidates);
    int_map_free(&search.numbers);
    array_free(&found);
    return sites;
}

void sites_free(Sites *sites) {
    array_each (site, sites)
        array_free(&site->pieces);
    array_free(sites);
}
