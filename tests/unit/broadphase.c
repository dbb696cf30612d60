/* The broad phase against trying every pair. */
#include "physics/broadphase.h"
#include "support.h"

#include <math.h>

enum { PROXY_LIMIT = 150 };

/* Mostly alike in size and on a grid, so that many share an edge; a few are tiny or huge. */
static Box random_box(Random *random, double centre, double scale) {
    Vec2 at, size;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        at.on[axis] = centre + roll(random, -40, 40) * scale;
        size.on[axis] =
            scale * (roll(random, 0, 9) ? roll(random, 1, 8) : ldexp(1, roll(random, -8, 40)));
        if (roll(random, 0, 1))
            at.on[axis] -= size.on[axis];
    }
    return box_at(at, size);
}

typedef struct {
    Random random;
    double centre, scale;
} Spread;

static Spread fill(Broadphase *broadphase, int seed) {
    static const double CENTRES[] = {0, 1e9, -1e9, 0x1p31, 0x1p33, 0x1p42};
    Spread spread = {random_seeded((uint64_t)seed), CENTRES[seed % (int)COUNT(CENTRES)], 0};
    spread.scale = ldexp(1, roll(&spread.random, -6, 4));
    broadphase->proxies.count = 0;
    for (int left = roll(&spread.random, 0, PROXY_LIMIT); left > 0; left--) {
        Proxy proxy = {.box = random_box(&spread.random, spread.centre, spread.scale)};
        proxy.wants = (uint32_t)roll(&spread.random, 0, 3);
        proxy.offers = (uint32_t)roll(&spread.random, 0, 3);
        array_push(&broadphase->proxies, proxy);
    }
    broadphase_find_pairs(broadphase, NULL, 0);
    return spread;
}

static bool overlap(Box a, Box b) {
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

TEST(each_pair_that_overlaps_and_matters_is_listed_once) {
    Broadphase broadphase = {0};
    for (int seed = 0; seed < 600; seed++) {
        fill(&broadphase, seed);
        uint8_t listed[PROXY_LIMIT][PROXY_LIMIT] = {0};
        array_each (pair, &broadphase.pairs) {
            listed[pair->a][pair->b]++;
            listed[pair->b][pair->a]++;
        }
        const Proxy *all = broadphase.proxies.items;
        for (size_t a = 0; a < broadphase.proxies.count; a++)
            for (size_t b = 0; b <= a; b++) {
                bool matters = all[a].wants & all[b].offers || all[b].wants & all[a].offers;
                expect(listed[a][b] == (a != b && matters && overlap(all[a].box, all[b].box)),
                       "seed %d: %zu and %zu", seed, a, b);
            }
    }
    broadphase_free(&broadphase);
}

TEST(any_pool_lists_the_pairs_in_the_same_order) {
    Broadphase alone = {0}, shared = {0};
    for (int seed = 0; seed < 8; seed++) {
        ThreadPool *pool = thread_pool_new((size_t)seed);
        for (int round = 0; round < 30; round++) {
            fill(&alone, 30 * seed + round);
            fill(&shared, 30 * seed + round);
            broadphase_find_pairs(&shared, pool, 0);
            assert_int_equal(shared.pairs.count, alone.pairs.count);
            assert_memory_equal(shared.pairs.items, alone.pairs.items,
                                alone.pairs.count * sizeof(Pair));
        }
        thread_pool_free(pool);
    }
    broadphase_free(&alone);
    broadphase_free(&shared);
}

TEST(a_query_finds_proxies_where_they_were_last_moved_to) {
    Broadphase broadphase = {0};
    Indices found = {0};
    for (int seed = 0; seed < 600; seed++) {
        Spread spread = fill(&broadphase, seed);
        size_t count = broadphase.proxies.count;
        for (int round = 0; round < 20 && count > 0; round++) {
            uint32_t moved = (uint32_t)random_up_to(&spread.random, count - 1);
            broadphase_move(&broadphase, moved,
                            random_box(&spread.random, spread.centre, spread.scale));
            Box box = random_box(&spread.random, spread.centre, spread.scale);
            broadphase_query(&broadphase, box, 1, &found);
            bool listed[PROXY_LIMIT] = {0};
            array_each (index, &found)
                listed[*index] = true;
            const Proxy *all = broadphase.proxies.items;
            for (size_t i = 0; i < count; i++)
                expect(listed[i] == (all[i].offers & 1 && overlap(box, all[i].box)),
                       "seed %d: proxy %zu", seed, i);
        }
    }
    array_free(&found);
    broadphase_free(&broadphase);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pair_that_overlaps_and_matters_is_listed_once),
        cmocka_unit_test(any_pool_lists_the_pairs_in_the_same_order),
        cmocka_unit_test(a_query_finds_proxies_where_they_were_last_moved_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
