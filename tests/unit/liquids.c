/* Liquid is conserved but for springs, drains and seas; and seas are level, still and cheap. */
#include "generated.h"
#include "terrain/model/regions.h"

enum { WIDTH = 130, HEIGHT = 12 };

static uint8_t water(void) {
    return liquid_id(reference_to("liquid", "water"));
}

static TileId tile(const char *name) {
    return tile_id(reference_to("tile", name));
}

static int64_t total_in(const TileMap *map, uint8_t kind, int32_t left, int32_t right) {
    int64_t total = 0;
    for (int32_t x = left; x < right; x++)
        for (int32_t y = 0; y < (int32_t)map->height; y++)
            total +=
                tilemap_liquid_at(map, x, y).kind == kind ? tilemap_liquid_at(map, x, y).amount : 0;
    return total;
}

static void set_tile(Flow *flow, TileMap *map, int32_t x, int32_t y, TileId id) {
    tilemap_set(map, LAYER_FRONT, x, y, id);
    flow_wake(flow, map, x, y);
}

static bool settles(Flow *flow, TileMap *map, int steps) {
    while (steps-- > 0 && (flow->awake.count || flow->due.count))
        flow_run(flow, map);
    return !flow->awake.count && !flow->due.count;
}

static TileMap random_pools(Random *random, Flow *flow) {
    TileMap map;
    tilemap_init(&map, registry);
    tilemap_reset(&map, 0, 0, WIDTH, HEIGHT);
    for (int32_t x = 0; x < WIDTH; x++)
        for (int32_t y = 0; y < HEIGHT; y++) {
            int what = roll(random, 0, 9);
            if (what >= 7)
                tilemap_set_liquid(&map, x, y, (uint8_t)(water() + (what == 9)),
                                   roll(random, 1, LIQUID_FULL));
            set_tile(flow, &map, x, y, what < 3 ? tile("rock") : 0);
        }
    return map;
}

TEST(liquid_changes_only_by_what_springs_give_and_drains_take) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        Random random = random_seeded(seed);
        Flow flow = {0};
        TileMap map = random_pools(&random, &flow);
        int32_t x = roll(&random, 0, WIDTH - 1);
        bool has_spring = seed % 3 == 1, has_drain = seed % 3 == 2;
        set_tile(&flow, &map, x, HEIGHT - 1, has_spring ? tile("spring") : 0);
        set_tile(&flow, &map, x, HEIGHT - 2, has_drain ? tile("drain") : 0);
        tilemap_set_liquid(&map, x, HEIGHT - 1, water(), has_drain ? LIQUID_FULL : 0);
        tilemap_set_liquid(&map, x, HEIGHT - 2, 0, 0);
        flow_wake(&flow, &map, x, HEIGHT - 1);
        int64_t lava = total_in(&map, water() + 1, 0, WIDTH), gained = 0;
        for (int step = 0; step < 150; step++) {
            int64_t before = total_in(&map, water(), 0, WIDTH);
            int32_t edited = roll(&random, 0, WIDTH - 1);
            set_tile(&flow, &map, edited, roll(&random, 0, HEIGHT - 3),
                     step % 2 ? tile("rock") : 0);
            flow_run(&flow, &map);
            int64_t change = total_in(&map, water(), 0, WIDTH) - before;
            gained += change;
            expect(change >= (has_drain ? -LIQUID_FULL : 0) &&
                       change <= tilemap_liquid(&map, water())->flow * has_spring,
                   "seed %d, step %d: %d", (int)seed, step, (int)change);
        }
        expect(COMPARE(gained, 0) == has_spring - has_drain, "seed %d", (int)seed);
        expect(has_drain || total_in(&map, water() + 1, 0, WIDTH) == lava, "seed %d", (int)seed);
        expect(settles(&flow, &map, 5000), "seed %d", (int)seed);
        flow_free(&flow);
        tilemap_free(&map);
    }
}

/* Whether a cell is in the way of a waterfall: over one sea, and beside a higher one. */
static bool is_in_fall(const TileMap *map, int32_t x, int32_t y) {
    for (int32_t side = x - 1; tilemap_sea(map, x) && side <= x + 1; side += 2)
        if (tilemap_sea(map, side) && tilemap_sea(map, side)->spills &&
            y < tilemap_sea(map, side)->level)
            return y >= tilemap_sea(map, x)->level;
    return false;
}

/* Wakes all the liquid, and finds none of it moved, except in waterfalls. Returns their cells. */
static int expect_at_rest(const char *terrain, int64_t seed, int32_t left, int32_t right) {
    Generated *still = generated_new(terrain, seed, 0), *woken = generated_new(terrain, seed, 0);
    TileMap *map = &woken->map;
    Flow flow = {0};
    for (int32_t x = left; x < right; x += CHUNK_WIDTH)
        array_push(&map->active, tilemap_chunk_index_at(map, x));
    for (int32_t x = left; x < right; x++)
        for (int32_t y = 0; y < (int32_t)map->height; y++)
            if (tilemap_liquid_at(map, x, y).amount)
                array_push(&flow.awake, cell_pack(x, y));
    settles(&flow, map, 60);
    int falling = 0;
    for (int32_t x = left; x < right; x++)
        for (int32_t y = 0; y < (int32_t)map->height; y++) {
            bool same =
                tilemap_liquid_at(map, x, y).amount == tilemap_liquid_at(&still->map, x, y).amount;
            expect(same || is_in_fall(map, x, y), "seed %d at %d, %d", (int)seed, x, y);
            falling += !same;
        }
    flow_free(&flow);
    generated_free(still);
    generated_free(woken);
    return falling;
}

TEST(seas_start_at_rest_whatever_their_formulas) {
    for (int64_t seed = 0; seed < 10; seed++)
        assert_true(expect_at_rest("chaos", seed, -300, 300) > 0);
}

TEST(a_breach_floods_what_is_below_at_a_bounded_cost_and_the_sea_stays_level) {
    Generated *ocean = generated_new("ocean", 1, 0);
    TileMap *map = &ocean->map;
    Flow flow = {0};
    for (uint32_t index = MIDDLE_CHUNK - 3; index < MIDDLE_CHUNK + 3; index++) {
        array_push(&map->active, index);
        flow_wake_sources(&flow, map, index);
    }
    assert_int_equal(flow.awake.count, 0);
    for (int32_t x = -290; x < 290; x += 2)
        for (int32_t y = 45; y < 50; y++)
            set_tile(&flow, map, x, y, 0);
    size_t most = 0;
    for (int step = 0; step < 2000 && (flow.awake.count || flow.due.count); step++) {
        flow_run(&flow, map);
        most = flow.visited > most ? flow.visited : most;
    }
    assert_true(settles(&flow, map, 0));
    assert_in_range(most, BODY_LIMIT, 2 * BODY_LIMIT);
    for (int32_t x = -400; x < 400; x++) {
        int rows = 20 + (x >= -300 && x < 300) * 39 + (x >= -290 && x < 290 && x % 2 == 0) * 5;
        expect(total_in(map, water(), x, x + 1) == (int64_t)rows * LIQUID_FULL, "at %d: %d", x,
               (int)total_in(map, water(), x, x + 1));
        assert_int_equal(tilemap_skyline(map, x), 70);
    }
    flow_free(&flow);
    generated_free(ocean);
}

TEST(wildmark_has_a_level_sea_on_one_border_of_each_region) {
    for (int64_t seed = 1; seed <= 6; seed++) {
        Generated *land = generated_new("land", seed, 0);
        int32_t west = (int32_t)region_border(seed, -1), east = (int32_t)region_border(seed, 0);
        assert_true(!tilemap_sea(&land->map, west) != !tilemap_sea(&land->map, east));
        int32_t middle = tilemap_sea(&land->map, west) ? west : east, dry = 0;
        for (int32_t x = middle - 439; x < middle + 440; x++) {
            const SeaColumn *sea = tilemap_sea(&land->map, x);
            expect(sea ? sea->level == 126 : abs(x - middle) > 150, "seed %d at %d", (int)seed, x);
            dry += !sea;
        }
        assert_in_range(dry, 150, 300); /* its two islands */
        generated_free(land);
        expect_at_rest("land", seed, middle - 600, middle + 600);
    }
}

int main(void) {
    const struct CMUnitTest engine[] = {
        cmocka_unit_test(liquid_changes_only_by_what_springs_give_and_drains_take),
        cmocka_unit_test(seas_start_at_rest_whatever_their_formulas),
        cmocka_unit_test(a_breach_floods_what_is_below_at_a_bounded_cost_and_the_sea_stays_level),
    };
    const struct CMUnitTest wildmark[] = {
        cmocka_unit_test(wildmark_has_a_level_sea_on_one_border_of_each_region),
    };
    int failed = cmocka_run_group_tests(engine, load_land_pack, unload_packs);
    return failed + cmocka_run_group_tests(wildmark, load_wildmark, unload_packs);
}
