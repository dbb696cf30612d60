/* Noise: its bits, its range, and its texture near the origin and far from it. */
#include "formula/noise.h"
#include "support.h"

#include <math.h>

enum { SAMPLES = 20000 };

/* The same source, unoptimised and for the oldest instruction set. */
void noise_fill_plain(uint64_t key, const double *x, const double *y, double *out, size_t count);

static double xs[SAMPLES], ys[SAMPLES], samples[SAMPLES], others[SAMPLES];

static void scatter(uint64_t seed, Vec2 centre, double reach) {
    Random random = random_seeded(seed);
    for (size_t i = 0; i < SAMPLES; i++) {
        xs[i] = centre.x + random_between(&random, -reach, reach);
        ys[i] = centre.y + random_between(&random, -reach, reach);
    }
}

static const double REACHES[] = {1, 1e3, 1e9, 1e15, 1e300};

TEST(noise_is_the_same_with_and_without_vectors_at_any_length) {
    for (size_t i = 0; i < COUNT(REACHES); i++) {
        scatter(i, vec2(0, 0), REACHES[i]);
        uint64_t key = noise_key((int64_t)i, 1);
        noise_fill_plain(key, xs, ys, others, SAMPLES);
        for (size_t at = 0, count = 1; at + count <= SAMPLES; at += count++) {
            noise_fill(key, xs + at, ys + at, samples + at, count);
            assert_memory_equal(samples + at, others + at, count * sizeof(double));
        }
    }
}

/* A save holds only the chunks that were changed, so other noise would tear every saved world. */
TEST(noise_is_what_it_has_always_been) {
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT(REACHES); i++) {
        scatter(i, vec2(0, 0), REACHES[i]);
        noise_fill(noise_key(-3, hash_name("hills")), xs, ys, samples, SAMPLES);
        hash = hash_bytes(hash, samples, sizeof samples);
    }
    assert_int_equal(hash, 0xb4ff13ada608118d);
}

TEST(noise_is_from_0_to_1_whatever_it_is_given) {
    static const double WILD[] = {0,     -0.0,     5e-324,    0x1p48, -0x1p53,
                                  1e308, INFINITY, -INFINITY, NAN};
    for (size_t i = 0; i < COUNT(REACHES); i++) {
        scatter(i, vec2(0, 0), REACHES[i]);
        for (size_t pair = 0; pair < COUNT(WILD) * COUNT(WILD); pair++) {
            xs[pair] = WILD[pair % COUNT(WILD)];
            ys[pair] = WILD[pair / COUNT(WILD)];
        }
        noise_fill(noise_key((int64_t)i, 2), xs, ys, samples, SAMPLES);
        for (size_t at = 0; at < SAMPLES; at++)
            expect(samples[at] >= 0 && samples[at] <= 1, "at %g, %g", xs[at], ys[at]);
    }
}

typedef struct {
    double mean, spread, low, high, slope, steepest;
} Texture;

static Texture texture_at(Vec2 centre) {
    const double step = 0x1p-10;
    scatter(9, centre, 500);
    noise_fill(noise_key(4, 3), xs, ys, samples, SAMPLES);
    for (size_t i = 0; i < SAMPLES; i++)
        (i % 2 ? xs : ys)[i] += step;
    noise_fill(noise_key(4, 3), xs, ys, others, SAMPLES);
    Texture texture = {.low = 1};
    for (size_t i = 0; i < SAMPLES; i++) {
        double slope = fabs(others[i] - samples[i]) / step;
        texture.mean += samples[i] / SAMPLES;
        texture.spread += fabs(samples[i] - 0.5) / SAMPLES;
        texture.low = min_double(texture.low, samples[i]);
        texture.high = max_double(texture.high, samples[i]);
        texture.slope += slope / SAMPLES;
        texture.steepest = max_double(texture.steepest, slope);
    }
    return texture;
}

TEST(noise_is_as_smooth_and_as_varied_far_away_as_at_the_origin) {
    Texture home = texture_at(vec2(0, 0));
    assert_true(home.spread > 0.15 && home.slope > 0.5);
    for (int x = -1; x <= 1; x++)
        for (int y = -1; y <= 1; y++) {
            Texture far = texture_at(vec2(x * 1e9, y * 1e9));
            expect(fabs(far.mean - 0.5) < 0.01 && far.low < 0.02 && far.high > 0.98 &&
                       fabs(far.spread / home.spread - 1) < 0.03,
                   "at %d, %d: mean %g, spread %g", x, y, far.mean, far.spread);
            expect(fabs(far.slope / home.slope - 1) < 0.03 && far.steepest < 4,
                   "at %d, %d: slope %g, at most %g", x, y, far.slope, far.steepest);
        }
}

TEST(another_seed_or_label_gives_unrelated_noise) {
    scatter(1, vec2(0, 0), 500);
    noise_fill(noise_key(1, 2), xs, ys, samples, SAMPLES);
    const uint64_t keys[] = {noise_key(2, 2), noise_key(1, 3), noise_key(2, 1), noise_key(-1, 2)};
    for (size_t key = 0; key < COUNT(keys); key++) {
        noise_fill(keys[key], xs, ys, others, SAMPLES);
        double together = 0, alone = 0;
        for (size_t i = 0; i < SAMPLES; i++) {
            together += (samples[i] - 0.5) * (others[i] - 0.5);
            alone += (samples[i] - 0.5) * (samples[i] - 0.5);
        }
        expect(fabs(together / alone) < 0.04, "key %zu: correlation %g", key, together / alone);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(noise_is_the_same_with_and_without_vectors_at_any_length),
        cmocka_unit_test(noise_is_what_it_has_always_been),
        cmocka_unit_test(noise_is_from_0_to_1_whatever_it_is_given),
        cmocka_unit_test(noise_is_as_smooth_and_as_varied_far_away_as_at_the_origin),
        cmocka_unit_test(another_seed_or_label_gives_unrelated_noise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
