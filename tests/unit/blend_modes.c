/* Aseprite's blend modes, against the formulas of the W3C's "Compositing and Blending". */
#include "render/aseprite/blend.h"
#include "support.h"

#include <math.h>

static Rgba random_pixel(Random *random, int alpha) {
    Rgba pixel = {.alpha = (uint8_t)alpha};
    for (int i = 0; i < 3; i++)
        pixel.channels[i] =
            (uint8_t)(roll(random, 0, 7) ? roll(random, 0, 255) : 255 * roll(random, 0, 1));
    return pixel;
}

static double hard_light(double b, double s) {
    return s <= 0.5 ? 2 * b * s : 1 - 2 * (1 - b) * (1 - s);
}

/* Not a number for the modes that mix whole colours. */
static double model(BlendMode mode, double b, double s) {
    double d = b <= 0.25 ? 16 * b * b * b - 12 * b * b + 4 * b : sqrt(b);
    const double results[BLEND_MODE_COUNT] = {s,
                                              b * s,
                                              1 - (1 - b) * (1 - s),
                                              hard_light(s, b),
                                              fmin(b, s),
                                              fmax(b, s),
                                              b == 0   ? 0
                                              : s == 1 ? 1
                                                       : fmin(1, b / (1 - s)),
                                              b == 1   ? 1
                                              : s == 0 ? 0
                                                       : 1 - fmin(1, (1 - b) / s),
                                              hard_light(b, s),
                                              s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b)
                                                       : b + (2 * s - 1) * (d - b),
                                              fabs(b - s),
                                              b + s - 2 * b * s,
                                              NAN,
                                              NAN,
                                              NAN,
                                              NAN,
                                              fmin(1, b + s),
                                              fmax(0, b - s),
                                              b == 0   ? 0
                                              : s == 0 ? 1
                                                       : fmin(1, b / s)};
    return results[mode];
}

TEST(each_channel_follows_its_formula_over_an_opaque_backdrop) {
    Random random = {0};
    for (int i = 0; i < 20000; i++) {
        BlendMode mode = (BlendMode)(i % BLEND_MODE_COUNT);
        Rgba back = random_pixel(&random, 255),
             source = random_pixel(&random, roll(&random, 0, 255));
        int opacity = roll(&random, 0, 255);
        Rgba got = blend_pixel(back, source, mode, opacity);
        double cover = source.alpha * opacity / (255.0 * 255);
        for (int c = 0; c < 3; c++) {
            double b = back.channels[c] / 255.0, mixed = model(mode, b, source.channels[c] / 255.0);
            expect(
                got.alpha == 255 &&
                    (isnan(mixed) || fabs(got.channels[c] - 255 * (b + (mixed - b) * cover)) < 2.5),
                "case %d", i);
        }
    }
}

TEST(normal_layers_composite_by_their_alphas_and_any_mode_is_normal_over_nothing) {
    Random random = {0};
    for (int i = 0; i < 5000; i++) {
        Rgba back = random_pixel(&random, roll(&random, 64, 255));
        Rgba source = random_pixel(&random, roll(&random, 1, 255));
        Rgba got = blend_pixel(back, source, BLEND_NORMAL, 255);
        double behind = back.alpha * (1 - source.alpha / 255.0), alpha = source.alpha + behind;
        expect(fabs(got.alpha - alpha) <= 0.5, "case %d", i);
        for (int c = 0; c < 3; c++)
            expect(fabs(got.channels[c] -
                        (source.channels[c] * source.alpha + back.channels[c] * behind) / alpha) <
                       2.5,
                   "case %d", i);
        back.alpha = 0;
        got = blend_pixel(back, source, (BlendMode)(i % BLEND_MODE_COUNT), 255);
        assert_memory_equal(&got, &source, sizeof got);
    }
}

static double luminosity(Rgba pixel) {
    return 0.3 * pixel.channels[0] + 0.59 * pixel.channels[1] + 0.11 * pixel.channels[2];
}

static int saturation(Rgba pixel) {
    int r = pixel.channels[0], g = pixel.channels[1], b = pixel.channels[2];
    return (abs(r - g) + abs(g - b) + abs(b - r)) / 2;
}

static bool is_clipped(Rgba pixel) {
    return memchr(pixel.channels, 0, 3) || memchr(pixel.channels, 255, 3);
}

TEST(the_colour_modes_take_hue_saturation_and_luminosity_each_from_the_right_layer) {
    Random random = {0};
    for (int i = 0; i < 5000; i++) {
        BlendMode mode = (BlendMode)(BLEND_HUE + i % 4);
        Rgba back = random_pixel(&random, 255), source = random_pixel(&random, 255);
        Rgba got = blend_pixel(back, source, mode, 255);
        Rgba hue = mode == BLEND_HUE || mode == BLEND_COLOR ? source : back;
        int wanted = saturation(mode == BLEND_SATURATION || mode == BLEND_COLOR ? source : back);
        expect(fabs(luminosity(got) - luminosity(mode == BLEND_LUMINOSITY ? source : back)) < 1,
               "case %d", i);
        expect(!saturation(hue) || is_clipped(got) || abs(saturation(got) - wanted) <= 1, "case %d",
               i);
        for (int c = 0; c < 3; c++)
            expect((got.channels[c] - got.channels[(c + 1) % 3]) *
                           (hue.channels[c] - hue.channels[(c + 1) % 3]) >=
                       0,
                   "case %d", i);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_channel_follows_its_formula_over_an_opaque_backdrop),
        cmocka_unit_test(
            normal_layers_composite_by_their_alphas_and_any_mode_is_normal_over_nothing),
        cmocka_unit_test(
            the_colour_modes_take_hue_saturation_and_luminosity_each_from_the_right_layer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
