/* The blend modes of Aseprite's layers. They are those of the W3C's "Compositing and Blending", and
 * three more, with Aseprite's 8-bit rounding, so that a sprite looks as it does there. */
#pragma once

#include <stdint.h>

/* In the order of their numbers in a file. */
typedef enum {
    BLEND_NORMAL,
    BLEND_MULTIPLY,
    BLEND_SCREEN,
    BLEND_OVERLAY,
    BLEND_DARKEN,
    BLEND_LIGHTEN,
    BLEND_COLOR_DODGE,
    BLEND_COLOR_BURN,
    BLEND_HARD_LIGHT,
    BLEND_SOFT_LIGHT,
    BLEND_DIFFERENCE,
    BLEND_EXCLUSION,
    BLEND_HUE,
    BLEND_SATURATION,
    BLEND_COLOR,
    BLEND_LUMINOSITY,
    BLEND_ADDITION,
    BLEND_SUBTRACT,
    BLEND_DIVIDE,
    BLEND_MODE_COUNT
} BlendMode;

/* Red, green, blue and alpha, not premultiplied. */
typedef struct {
    uint8_t channels[3], alpha;
} Rgba;

/* The product of two shares, where 255 stands for 1, rounded to the nearest. */
static inline int share_product(int a, int b) {
    return (a * b + (a * b < 0 ? -127 : 127)) / 255;
}

/* `source` drawn over `backdrop`. The opacity is from 0 to 255. */
Rgba blend_pixel(Rgba backdrop, Rgba source, BlendMode mode, int opacity);
