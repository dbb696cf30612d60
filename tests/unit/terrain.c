/* The survival game's endless map: what is generated, and what is kept of changes to it. */
#include "generated.h"

#include <math.h>

enum { SEED = 3, FAR = 1000000000 };

static const Terrain *terrain;

static int load_survival(void **state) {
    terrain = load_wildmark(state) == 0 ? registry_data(registry, "terrain", "land") : NULL;
    return terrain ? 0 : -1;
}

/* By whether the seed is odd. No test has two seeds that are alike in that. */
static Generator generators[2];

static const Generator *generator_for(int64_t seed) {
    Generator *generator = &generators[seed & 1];
    if (!generator->terrain)
        *generator = generator_of(terrain, seed);
    assert_int_equal(generator->seed, seed);
    return generator;
}

/* One for each number of threads. They are kept for the whole run. */
static ThreadPool *pool_of(size_t threads) {
    static ThreadPool *pools[THREAD_LIMIT];
    if (!pools[threads])
        pools[threads] = thread_pool_new(threads);
    return pools[threads];
}

static TileMap stored_map(int64_t seed, BlobStore *blobs, size_t threads) {
    TileMap map;
    tilemap_init(&map, registry);
    tilemap_make_endless(&map, (uint32_t)terrain->height, terrain_source(generator_for(seed)),
                         blobs, pool_of(threads));
    return map;
}

/* For the maps that are only read. */
static BlobStore unchanged;

static TileMap endless_map(int64_t seed, size_t threads) {
    return stored_map(seed, &unchanged, threads);
}

/* Of the cells themselves, so that it owes nothing to the encoding. */
static uint64_t digest(const TileMap *map, uint32_t index) {
    const Chunk *chunk = stream_chunk(map->stream, index);
    size_t count = (size_t)map->height * CHUNK_WIDTH;
    uint64_t hash = hash_bytes(0, chunk->cells, LAYER_COUNT * count * sizeof(TileId));
    for (size_t i = 0; chunk->liquid && i < count; i++)
        if (chunk->liquid[i].amount || chunk->liquid[i].kind)
            hash = hash_bytes(hash_mix(hash, i), &chunk->liquid[i], sizeof(LiquidCell));
    return hash;
}

/* Both ends, neighbours, and some that share a place among the recent. */
static const uint32_t PLACES[] = {0,
                                  ENDLESS_CHUNKS - 1,
                                  MIDDLE_CHUNK - 2,
                                  MIDDLE_CHUNK - 1,
                                  MIDDLE_CHUNK,
                                  MIDDLE_CHUNK + 1,
                                  MIDDLE_CHUNK + STREAM_RECENT,
                                  MIDDLE_CHUNK - STREAM_RECENT};

static uint32_t any_place(Random *random) {
    return (uint32_t)roll(random, 0, COUNT(PLACES) - 1);
}

TEST(a_chunk_is_the_same_in_any_order_and_on_any_number_of_threads) {
    uint64_t alone[COUNT(PLACES)];
    for (size_t i = 0; i < COUNT(PLACES); i++) {
        TileMap map = endless_map(SEED, 0), other = endless_map(SEED + 1, 0);
        alone[i] = digest(&map, PLACES[i]);
        assert_int_not_equal(digest(&other, PLACES[i]), alone[i]);
        tilemap_free(&map);
        tilemap_free(&other);
    }
    for (size_t threads = 0; threads <= 4; threads++) {
        Random random = random_seeded(threads);
        TileMap map = endless_map(SEED, threads);
        for (int visit = 0; visit < 30; visit++) {
            for (int ahead = roll(&random, 0, 3); ahead > 0; ahead--)
                stream_prefetch(map.stream, PLACES[any_place(&random)]);
            uint32_t place = any_place(&random);
            expect(digest(&map, PLACES[place]) == alone[place], "%zu threads, visit %d", threads,
                   visit);
            if (roll(&random, 0, 4) == 0)
                stream_trim(map.stream, NULL, NULL);
        }
        stream_flush(map.stream);
        assert_int_equal(unchanged.parts.count, 0);
        tilemap_free(&map);
    }
}

/* The formulas for one cell alone, with no chunk in sight, and nothing skipped. */
static int32_t work_out(Evaluator *evaluator, int32_t x, int32_t y) {
    Columns column = {.count = 1};
    survey_heights(generator_for(SEED), evaluator, &(double){x}, &column);
    evaluator->lanes[terrain->nodes.y][0] = y;
    evaluator_run(evaluator, &terrain->cells, 1);
    return column.surface[0] - 1;
}

static bool is_built(const Sites *sites, int32_t x) {
    array_each (site, sites)
        if (x >= site->box.low[AXIS_X] && x < site->box.high[AXIS_X])
            return true;
    return false;
}

TEST(the_cells_on_both_sides_of_a_join_are_what_the_formulas_say) {
    static const int32_t JOINS[] = {
        0, 100, -100, 700, 900, -12300, FAR, -FAR, 100 - ENDLESS_REACH, ENDLESS_REACH - 100};
    TileMap map = endless_map(SEED, 0);
    Evaluator evaluator = evaluator_new(&terrain->program, SEED);
    int checked = 0;
    for (size_t join = 0; join < COUNT(JOINS); join++) {
        Sites sites = sites_find(generator_for(SEED), &evaluator, JOINS[join] - 5, JOINS[join] + 5);
        for (int32_t x = JOINS[join] - 5; x < JOINS[join] + 5; x++) {
            int32_t top = work_out(&evaluator, x, 0);
            checked += !is_built(&sites, x);
            for (int32_t y = 1; !is_built(&sites, x) && y < terrain->height; y++) {
                expect(!tilemap_get(&map, LAYER_BACK, x, y) == (y > top), "at %d, %d", x, y);
                if (y > top)
                    continue;
                work_out(&evaluator, x, y);
                bool hollow = evaluator.lanes[terrain->nodes.hollow][0] != 0;
                expect(hollow == !tilemap_solidity(&map, x, y), "at %d, %d", x, y);
            }
        }
        sites_free(&sites);
    }
    assert_true(checked >= 40);
    evaluator_free(&evaluator);
    tilemap_free(&map);
}

/* Over a long stretch: the steps in the surface, and the shares of what is under it. */
typedef struct {
    double step, step_at_joins, caves, cave_walls, ore;
    size_t biomes;
} Averages;

static void survey_surface(Averages *survey, uint32_t first) {
    enum { CHUNKS = 3000 };
    Evaluator evaluator = evaluator_new(&terrain->program, SEED);
    uint64_t biomes = 0;
    for (uint32_t i = 0, last = 0; i <= CHUNKS; i++) {
        Columns columns;
        terrain_columns(generator_for(SEED), &evaluator, first + i, &columns);
        survey->step += i ? abs(columns.surface[50] - columns.surface[49]) / (double)CHUNKS : 0;
        survey->step_at_joins += i ? abs(columns.surface[0] - (int32_t)last) / (double)CHUNKS : 0;
        last = (uint32_t)columns.surface[CHUNK_WIDTH - 1];
        for (int column = 0; column < CHUNK_WIDTH; column++) {
            assert_non_null(columns.biome[column]);
            biomes |= UINT64_C(1) << (columns.biome[column] - terrain->biomes.items);
        }
    }
    survey->biomes = (size_t)__builtin_popcountll(biomes);
    evaluator_free(&evaluator);
}

static Averages survey_around(int32_t centre) {
    enum { CHUNKS = 30, APART = 50, DEPTH = 100 };
    const double share = 1.0 / (CHUNKS * (CHUNK_WIDTH - 1) * DEPTH);
    Averages survey = {0};
    TileMap map = endless_map(SEED, 0);
    int32_t left = centre - CHUNKS / 2 * APART * CHUNK_WIDTH;
    survey_surface(&survey, tilemap_column(&map, left) / CHUNK_WIDTH);
    for (int32_t i = 0; i < CHUNKS; i++, left += APART * CHUNK_WIDTH)
        for (int32_t y = 0; y < DEPTH; y++)
            for (int32_t x = left + 1; x < left + CHUNK_WIDTH; x++) {
                bool open = !tilemap_solidity(&map, x, y);
                survey.caves += open ? share : 0;
                survey.cave_walls += open != !tilemap_solidity(&map, x - 1, y) ? share : 0;
                array_each (ore, &terrain->ores)
                    survey.ore += tilemap_get(&map, LAYER_FRONT, x, y) == ore->tile ? share : 0;
            }
    tilemap_free(&map);
    return survey;
}

static void expect_alike(const char *what, int32_t x, double value, double usual) {
    expect(usual > 0 && fabs(value / usual - 1) < 0.25, "%s at %d: %g, not %g", what, x, value,
           usual);
}

TEST(land_far_away_is_like_land_at_the_origin_and_has_no_steps_at_joins) {
    Averages home = survey_around(0);
    for (int32_t x = -FAR; x <= FAR; x += FAR) {
        Averages far = x ? survey_around(x) : home;
        expect_alike("steps at joins", x, far.step_at_joins, far.step);
        expect_alike("steps", x, far.step, home.step);
        expect_alike("caves", x, far.caves, home.caves);
        expect_alike("cave walls", x, far.cave_walls, home.cave_walls);
        expect_alike("ore", x, far.ore, home.ore);
        expect(far.biomes == terrain->biomes.count, "%zu biomes at %d", far.biomes, x);
    }
}

static void scribble(TileMap *map, uint32_t index, uint64_t seed) {
    Random random = random_seeded(seed);
    for (int left = roll(&random, 1, 600); left > 0; left--) {
        int32_t x =
            (int32_t)index * CHUNK_WIDTH - ENDLESS_REACH + roll(&random, 0, CHUNK_WIDTH - 1);
        int32_t y = roll(&random, 0, (int)map->height - 1);
        int what = roll(&random, 0, LAYER_COUNT);
        if (what == LAYER_COUNT)
            tilemap_set_liquid(map, x, y, 1, roll(&random, 0, LIQUID_FULL));
        else
            tilemap_set(map, (MapLayer)what, x, y,
                        (TileId)roll(&random, 0, (int)map->tiles->count));
    }
}

TEST(changed_chunks_come_back_whole_however_often_they_are_let_go) {
    Random random = random_seeded(1);
    BlobStore all = {0}, far = {0};
    TileMap kept = stored_map(SEED, &all, 0), streamed = stored_map(SEED, &far, 2);
    for (uint64_t round = 0; round < 60; round++) {
        uint32_t index = PLACES[any_place(&random)], other = PLACES[any_place(&random)];
        uint64_t before = blob_store_hash(&all, NULL);
        stream_prefetch(streamed.stream, other);
        scribble(&kept, index, round);
        scribble(&streamed, index, round);
        if (roll(&random, 0, 2)) {
            stream_trim(streamed.stream, NULL, NULL);
            assert_int_equal(stream_loaded(streamed.stream), 0);
        }
        stream_flush(kept.stream);
        stream_flush(streamed.stream);
        assert_int_not_equal(blob_store_hash(&all, NULL), before);
        expect(blob_store_hash(&far, NULL) == blob_store_hash(&all, NULL), "round %d", (int)round);
        expect(digest(&streamed, other) == digest(&kept, other), "round %d", (int)round);
    }
    assert_int_equal(far.parts.count, COUNT(PLACES));
    tilemap_free(&kept);
    tilemap_free(&streamed);
    blob_store_free(&all);
    blob_store_free(&far);
}

static void leave_empty(const void *context, Chunk *chunk) {
    (void)context, (void)chunk;
}

TEST(editing_far_and_wide_holds_few_chunks_in_memory_and_loses_nothing) {
    enum { CHUNKS = 1000 };
    TileMap map;
    tilemap_init(&map, registry);
    BlobStore blobs = {0};
    tilemap_make_endless(&map, 8, (ChunkSource){leave_empty, leave_empty, NULL}, &blobs, NULL);
    for (int32_t i = 0; i < CHUNKS; i++)
        tilemap_set(&map, LAYER_FRONT, (i - CHUNKS / 2) * 101, i % 8, (TileId)(1 + i % 5));
    for (int32_t i = 0; i < CHUNKS; i++)
        assert_int_equal(tilemap_get(&map, LAYER_FRONT, (i - CHUNKS / 2) * 101, i % 8), 1 + i % 5);
    assert_in_range(stream_loaded(map.stream), 1, 256);
    tilemap_free(&map);
    blob_store_free(&blobs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chunk_is_the_same_in_any_order_and_on_any_number_of_threads),
        cmocka_unit_test(the_cells_on_both_sides_of_a_join_are_what_the_formulas_say),
        cmocka_unit_test(land_far_away_is_like_land_at_the_origin_and_has_no_steps_at_joins),
        cmocka_unit_test(changed_chunks_come_back_whole_however_often_they_are_let_go),
        cmocka_unit_test(editing_far_and_wide_holds_few_chunks_in_memory_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, load_survival, unload_packs);
}
