#include "render/aseprite/blend.h"

#include "base/geometry.h"

#include <math.h>
#include <stdlib.h>

/* The quotient of two shares, up to 1. */
static int share_quotient(int a, int b) {
    return a == 0 ? 0 : a >= b ? 255 : (a * 255 + b / 2) / b;
}

static int screen(int back, int source) {
    return back + source - share_product(back, source);
}

static int hard_light(int base, int light) {
    return light < 128 ? share_product(base, 2 * light) : screen(base, 2 * light - 255);
}

static int soft_light(double back, double source) {
    double bright = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : sqrt(back);
    double room = source <= 0.5 ? back * (1 - back) : bright - back;
    return (int)((back + (2 * source - 1) * room) * 255 + 0.5);
}

/* For the modes that treat each channel alone. */
static int mix_channel(int back, int source, BlendMode mode) {
    switch (mode) {
    case BLEND_MULTIPLY:
        return share_product(back, source);
    case BLEND_SCREEN:
        return screen(back, source);
    case BLEND_OVERLAY:
        return hard_light(source, back);
    case BLEND_DARKEN:
        return back < source ? back : source;
    case BLEND_LIGHTEN:
        return back > source ? back : source;
    case BLEND_COLOR_DODGE:
        return share_quotient(back, 255 - source);
    case BLEND_COLOR_BURN:
        return 255 - share_quotient(255 - back, source);
    case BLEND_HARD_LIGHT:
        return hard_light(back, source);
    case BLEND_SOFT_LIGHT:
        return soft_light(back / 255.0, source / 255.0);
    case BLEND_DIFFERENCE:
        return abs(back - source);
    case BLEND_EXCLUSION:
        return back + source - 2 * share_product(back, source);
    case BLEND_ADDITION:
        return back + source < 255 ? back + source : 255;
    case BLEND_SUBTRACT:
        return back > source ? back - source : 0;
    case BLEND_DIVIDE:
        return share_quotient(back, source);
    default:
        return source;
    }
}

/* Red, green and blue, from 0 to 255 once they have been clipped. */
typedef struct {
    double on[3];
} Rgb;

static Rgb rgb_of(Rgba pixel) {
    return (Rgb){{pixel.channels[0], pixel.channels[1], pixel.channels[2]}};
}

static double least(Rgb color) {
    return min_double(color.on[0], min_double(color.on[1], color.on[2]));
}

static double greatest(Rgb color) {
    return max_double(color.on[0], max_double(color.on[1], color.on[2]));
}

static double luminosity(Rgb color) {
    return 0.3 * color.on[0] + 0.59 * color.on[1] + 0.11 * color.on[2];
}

static Rgb with_saturation_of(Rgb color, Rgb other) {
    double low = least(color), range = greatest(color) - low;
    for (int i = 0; i < 3; i++)
        color.on[i] =
            range > 0 ? (color.on[i] - low) * (greatest(other) - least(other)) / range : 0;
    return color;
}

/* A colour that would leave the range is drawn toward the grey of the same luminosity. */
static Rgb with_luminosity_of(Rgb color, Rgb other) {
    double grey = luminosity(other), own = luminosity(color);
    double below = own - least(color), above = greatest(color) - own;
    double kept = below > grey                      ? grey / below
                  : above > 255 - grey && above > 0 ? (255 - grey) / above
                                                    : 1;
    for (int i = 0; i < 3; i++)
        color.on[i] = clamp(grey + (color.on[i] - own) * kept, 0, 255);
    return color;
}

/* The source with its colour mixed with the backdrop's. Neither alpha plays a part. */
static Rgba mix(Rgba backdrop, Rgba source, BlendMode mode) {
    if (mode < BLEND_HUE || mode > BLEND_LUMINOSITY) {
        for (int i = 0; i < 3; i++)
            source.channels[i] =
                (uint8_t)mix_channel(backdrop.channels[i], source.channels[i], mode);
        return source;
    }
    Rgb back = rgb_of(backdrop), front = rgb_of(source);
    Rgb hue = mode == BLEND_HUE          ? with_saturation_of(front, back)
              : mode == BLEND_SATURATION ? with_saturation_of(back, front)
              : mode == BLEND_COLOR      ? front
                                         : back;
    Rgb mixed = with_luminosity_of(hue, mode == BLEND_LUMINOSITY ? front : back);
    for (int i = 0; i < 3; i++)
        source.channels[i] = (uint8_t)(mixed.on[i] + 1e-9);
    return source;
}

/* Plain alpha compositing. The source must not be fully transparent. */
static Rgba over(Rgba backdrop, Rgba source) {
    Rgba result = {.alpha = (uint8_t)screen(backdrop.alpha, source.alpha)};
    for (int i = 0; i < 3; i++)
        result.channels[i] =
            (uint8_t)(backdrop.channels[i] +
                      (source.channels[i] - backdrop.channels[i]) * source.alpha / result.alpha);
    return result;
}

static Rgba between(Rgba from, Rgba to, int share) {
    for (int i = 0; i < 3; i++)
        from.channels[i] =
            (uint8_t)(from.channels[i] + share_product(to.channels[i] - from.channels[i], share));
    return from;
}

Rgba blend_pixel(Rgba backdrop, Rgba source, BlendMode mode, int opacity) {
    source.alpha = (uint8_t)share_product(source.alpha, opacity);
    if (!source.alpha)
        return backdrop;
    Rgba plain = over(backdrop, source);
    if (mode == BLEND_NORMAL || !backdrop.alpha)
        return plain;

    /* The mode counts as far as there is a backdrop to mix with, and further where both cover. */
    Rgba mixed = over(backdrop, mix(backdrop, source, mode));
    return between(between(plain, mixed, backdrop.alpha), mixed,
                   share_product(backdrop.alpha, source.alpha));
}
