/* Lays out UTF-8 text from left to right, to draw it or to measure it. Sizes are in screen units.
 */
#pragma once

#include "render/draw_list.h"
#include "render/font.h"

typedef struct {
    size_t bytes;
    double width;
} TextExtent;

/* `align` is the fraction of each line that lies left of `at`: 0, 0.5 or 1. */
void draw_text(DrawList *list, Vec2 at, const char *text, double align, int scale, Color color);
Vec2 text_size(const char *text);

/* The longest prefix of the first line that is no wider than `width`. A letter is never split from
 * its accents. */
TextExtent text_fit(const char *text, double width);
