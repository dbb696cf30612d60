/* How the liquid in a cell is to be drawn, for liquids.c and liquid_motion.c. */
#pragma once

#include "render/view.h"

typedef struct {
    uint8_t kind;
    bool falling, covered;
    int pixels; /* the liquid's depth */
} Look;

Look look_of(const TileMap *map, int32_t x, int32_t y);

static inline Color with_alpha_scaled(Color color, double share) {
    return (color & 0xffffff00U) | (Color)((color & 0xff) * share);
}

/* A cell on the screen, so that it can be drawn on in pixels from its top left corner. */
typedef struct {
    DrawList *list;
    const Liquid *liquid;
    int32_t x, y;
    Vec2 corner;
    double pixel, seconds;
} LiquidCanvas;

static inline void canvas_rect(const LiquidCanvas *canvas, double x, double y, double w, double h,
                               Color color) {
    if (w > 0 && h > 0)
        draw_rect(canvas->list,
                  rect_of(canvas->corner.x + x * canvas->pixel,
                          canvas->corner.y + y * canvas->pixel, w * canvas->pixel,
                          h * canvas->pixel),
                  color);
}

/* liquid_motion.c: each draws on one cell. */

void draw_waves(const LiquidCanvas *canvas, int depth, double current);
void draw_stream(const LiquidCanvas *canvas, const TileMap *map, Look look);
void draw_current(const LiquidCanvas *canvas, double current);
void draw_churning(const LiquidCanvas *canvas, int depth);

/* Sunbeams across a run of cells `width` wide, that starts `depth` rows under a sea's surface. */
void draw_sunbeams(const LiquidCanvas *canvas, int32_t width, int32_t depth);
