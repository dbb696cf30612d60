/* The component "text", and the processor that reveals it. The simulation knows only how long the
 * text has been showing: its font, its translation and its layout are for render/. */
#pragma once

#include "sim/world.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } TextAlign;

extern const char *const TEXT_ALIGNS[];

typedef struct {
    SharedValue *text;
    const Reference *font;
    Color color, shadow, outline;
    TextAlign align;
    int64_t scale, line_spacing, layer;
    double width, offset_x, offset_y, speed, time;
    bool lit, visible;
} Text;

void text_register(Registry *registry);
