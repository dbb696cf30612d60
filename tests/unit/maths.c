/* The portable functions against the C library's. Errors are in units in the last place. */
#include "base/maths.h"
#include "support.h"

#include <float.h>
#include <math.h>

enum { SAMPLES = 20000 };

/* The library's answer is taken in long double, so that its own rounding hardly counts. */
static void expect_close(double got, long double exact, double ulps, double x, double y) {
    double rounded = (double)exact;
    bool same = isnan(rounded) ? isnan(got) : got == rounded && signbit(got) == signbit(rounded);
    double ulp = fmax(ldexp(DBL_EPSILON, rounded == 0 ? -2000 : ilogb(rounded)), DBL_TRUE_MIN);
    expect(same || (isfinite(rounded) && rounded != 0 && fabsl(got - exact) <= ulps * ulp),
           "at %.17g, %.17g: %.17g for %.17g", x, y, got, rounded);
}

/* Of either sign, and as likely in any power of two as in another. */
static double sample(Random *random, int least, int most) {
    double size = random_between(random, 1, 2);
    size = ldexp(size, roll(random, least, most - 1));
    return roll(random, 0, 1) ? size : -size;
}

static const double SPECIAL[] = {0.0, -0.0, 1,   -1,   2,        -2,        3,  -3,
                                 0.5, -0.5, 1e3, -1e3, INFINITY, -INFINITY, NAN};

static void compare(double (*ours)(double), long double (*theirs)(long double), int least, int most,
                    double ulps) {
    Random random = random_seeded(1);
    for (size_t i = 0; i < SAMPLES; i++) {
        double x = i < COUNT(SPECIAL) ? SPECIAL[i] : sample(&random, least, most);
        expect_close(ours(x), theirs(x), ulps, x, 0);
    }
}

static void compare_two(double (*ours)(double, double),
                        long double (*theirs)(long double, long double), int most, double ulps) {
    Random random = random_seeded(2);
    for (size_t i = 0, n = COUNT(SPECIAL); i < SAMPLES; i++) {
        double x = i < n * n ? SPECIAL[i / n] : sample(&random, -most, most);
        double y = i < n * n ? SPECIAL[i % n] : sample(&random, -8, 8);
        y = i >= n * n && i % 4 == 0 ? round(y) : y;
        expect_close(ours(x, y), theirs(x, y), ulps, x, y);
    }
}

TEST(sine_and_cosine_are_within_2_ulps_up_to_2_to_the_40) {
    compare(maths_sin, sinl, -30, 40, 2);
    compare(maths_cos, cosl, -30, 40, 2);
}

TEST(tangent_is_within_4_ulps_up_to_2_to_the_40) {
    compare(maths_tan, tanl, -30, 40, 4);
}

TEST(sine_and_cosine_of_any_number_lie_on_the_unit_circle) {
    Random random = random_seeded(3);
    for (int i = 0; i < SAMPLES; i++) {
        double x = sample(&random, -1074, 1023), sine = maths_sin(x), cosine = maths_cos(x);
        expect(fabs(sine) <= 1 && fabs(cosine) <= 1 && fabs(hypot(sine, cosine) - 1) < 1e-15,
               "at %.17g", x);
    }
}

TEST(inverse_sine_and_cosine_are_within_3_ulps) {
    compare(maths_asin, asinl, -12, 0, 3);
    compare(maths_acos, acosl, -12, 0, 3);
}

TEST(atan2_is_within_2_ulps) {
    compare_two(maths_atan2, atan2l, 12, 2);
    compare_two(maths_atan2, atan2l, 1000, 2);
}

TEST(exp_log_and_pow_are_within_1_ulp) {
    compare(maths_exp, expl, -30, 11, 1);
    compare(maths_log, logl, -1074, 1023, 1);
    compare(maths_log, logl, -1, 1, 1);
    compare_two(maths_pow, powl, 8, 1);
    compare_two(maths_pow, powl, 1000, 1);
}

TEST(whole_powers_and_their_logarithms_are_exact) {
    for (int base = 2; base <= 100; base++) {
        for (int64_t n = 0, whole = 1; whole < (int64_t)1 << 53; n++, whole *= base) {
            double power = (double)whole;
            expect(maths_pow(base, (double)n) == power, "%d^%d", base, (int)n);
            expect(maths_log_base(power, base) == (double)n, "%d^%d", base, (int)n);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_are_within_2_ulps_up_to_2_to_the_40),
        cmocka_unit_test(tangent_is_within_4_ulps_up_to_2_to_the_40),
        cmocka_unit_test(sine_and_cosine_of_any_number_lie_on_the_unit_circle),
        cmocka_unit_test(inverse_sine_and_cosine_are_within_3_ulps),
        cmocka_unit_test(atan2_is_within_2_ulps),
        cmocka_unit_test(exp_log_and_pow_are_within_1_ulp),
        cmocka_unit_test(whole_powers_and_their_logarithms_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
