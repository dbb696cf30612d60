/* What makes liquid seem to move: waves, streaks and sunbeams. All are functions of the place and
 * the time, so none has any state. */
#include "base/maths.h"
#include "render/liquid_looks.h"

#include <math.h>

/* In pixels: the width of a wave's steps, and the depth of a pool's paler top. */
enum { WAVE_STEP = 4, SHALLOWS = 4 };

static uint64_t hash_of(int64_t a, int64_t b) {
    return hash_mix(hash_mix(0, (uint64_t)a), (uint64_t)b);
}

/* How far a wave dips below the level, from 0 to 2 pixels. Two sine waves cross, so that no pattern
 * shows. */
static int trough_at(double x, double seconds) {
    double wave = maths_sin(x * 2.3 + seconds * 1.9) + 0.6 * maths_sin(x * 3.7 - seconds * 2.6);
    return wave > 0.6 ? 0 : wave > -0.6 ? 1 : 2;
}

/* A highlight under the surface, which grows, shrinks, and reappears somewhere else. */
static void draw_glint(const LiquidCanvas *canvas, int depth) {
    double turns = canvas->seconds / 2 + (double)(hash_mix(0, cell_pack(canvas->x, 0)) % 64) / 64;
    uint64_t hash = hash_mix((uint64_t)turns, cell_pack(canvas->x, 1));
    double down = (double)(4 + hash % 10), half = round(3 - 6 * fabs(turns - floor(turns) - 0.5));
    if (down < depth)
        canvas_rect(canvas, (double)(3 + (hash >> 8) % 11) - half, TILE_PIXELS - depth + down,
                    2 * half, 1, with_alpha_scaled(canvas->liquid->surface, 0.6));
}

void draw_waves(const LiquidCanvas *canvas, int depth, double current) {
    const Liquid *liquid = canvas->liquid;
    for (int along = 0; along < TILE_PIXELS; along += WAVE_STEP) {
        double x = canvas->x + (double)along / TILE_PIXELS - current * canvas->seconds;
        int h = depth - trough_at(x, canvas->seconds), top = TILE_PIXELS - h;
        canvas_rect(canvas, along, top, WAVE_STEP, h, liquid->color);
        canvas_rect(canvas, along, top, WAVE_STEP, min_double(SHALLOWS, h),
                    with_alpha_scaled(liquid->surface, 0.3));
        canvas_rect(canvas, along, top, WAVE_STEP, 1, liquid->surface);
    }
    draw_glint(canvas, depth);
}

/* Dashes that slide along a line, at most one to each `period` pixels. Gives the part of one that
 * is in the TILE_PIXELS from `start`, or an empty part. */
static Vec2 dash_in(double start, double moved, int period, uint64_t line, int which) {
    double from = start - floor(moved), number = floor(from / period) + which;
    uint64_t hash = hash_of((int64_t)number, (int64_t)line);
    double length = (double)(4 + hash % (uint64_t)(period / 3)),
           at = number * period + (double)((hash >> 16) % (uint64_t)(period / 2)) - from;
    return vec2(max_double(at, 0), min_double(at + length, TILE_PIXELS));
}

void draw_current(const LiquidCanvas *canvas, double current) {
    uint64_t line = hash_of(canvas->y, 0);
    double moved = current * canvas->seconds * TILE_PIXELS * (1 + (double)(line % 8) / 8);
    for (int which = 0; which < 2; which++) {
        Vec2 dash = dash_in((double)canvas->x * TILE_PIXELS, moved, 56, line, which);
        canvas_rect(canvas, dash.x, (double)(5 + (line >> 8) % 10), dash.y - dash.x, 1,
                    with_alpha_scaled(canvas->liquid->surface, 0.35));
    }
}

/* Which side a stream clings to: that of the pool or the ledge that it comes over, or 0. */
static int stream_side(const TileMap *map, int32_t x, int32_t y) {
    while (look_of(map, x, y + 1).falling)
        y++;
    bool fed[2];
    for (int i = 0; i < 2; i++)
        fed[i] = tilemap_liquid_at(map, x + 2 * i - 1, y).amount > 0;
    return fed[1] - fed[0];
}

static void draw_streaks(const LiquidCanvas *canvas, double left, int width, double top) {
    for (int across = 0; across < width; across += 2) {
        uint64_t line = hash_of(canvas->x, across);
        double moved = canvas->seconds * (double)(110 + line % 70);
        bool is_edge = across == 0 || across + 2 >= width;
        for (int which = 0; which < 2; which++) {
            Vec2 dash = dash_in(-(canvas->y + 1.0) * TILE_PIXELS, moved, 26, line, which);
            double from = max_double(dash.x, top);
            canvas_rect(canvas, left + across, from, 2 - (line >> 8 & 1 ? 1 : 0), dash.y - from,
                        with_alpha_scaled(canvas->liquid->surface, is_edge ? 1 : 0.7));
        }
    }
}

/* The top cell of a stream that comes from the side is rounded off. */
void draw_stream(const LiquidCanvas *canvas, const TileMap *map, Look look) {
    const Liquid *liquid = canvas->liquid;
    int width = (int)min_double(2 + 3 * look.pixels, TILE_PIXELS),
        side = stream_side(map, canvas->x, canvas->y);
    double left = floor((side + 1) * (TILE_PIXELS - width) / 2.0);
    int top = 0;
    if (side && !tilemap_liquid_at(map, canvas->x, canvas->y + 1).kind) {
        top = TILE_PIXELS - look_of(map, canvas->x + side, canvas->y).pixels + 1;
        for (int first = top; top < TILE_PIXELS; top++) {
            double rest = (double)(TILE_PIXELS - top) / (TILE_PIXELS + 1 - first),
                   w = ceil(width * sqrt(1 - rest * rest)), from = side < 0 ? 0 : TILE_PIXELS - w;
            canvas_rect(canvas, from, top, w, 1, liquid->backing);
            canvas_rect(canvas, from, top, w, 1, liquid->color);
            canvas_rect(canvas, side < 0 ? max_double(w - 3, 0) : from, top, min_double(w, 3), 1,
                        liquid->surface);
            canvas_rect(canvas, from, top, w, 1, with_alpha_scaled(liquid->surface, 0.3));
        }
        return;
    }
    canvas_rect(canvas, left, 0, width, TILE_PIXELS, with_alpha_scaled(liquid->backing, 0.7));
    canvas_rect(canvas, left, 0, width, TILE_PIXELS, liquid->color);
    canvas_rect(canvas, left, 0, width, TILE_PIXELS, with_alpha_scaled(liquid->surface, 0.3));
    draw_streaks(canvas, left, width, top);
}

/* A blotch that swells and fades, paler or darker than the liquid. */
void draw_churning(const LiquidCanvas *canvas, int depth) {
    uint64_t own = hash_of(canvas->x, canvas->y);
    double turns = canvas->seconds / 5 + (double)(own % 64) / 64;
    uint64_t hash = hash_mix(own, (uint64_t)turns);
    double half = round(5 - 10 * fabs(turns - floor(turns) - 0.5)), x = (double)(5 + hash % 7),
           y = (double)(6 + (hash >> 8) % 7);
    Color color = hash >> 16 & 1 ? with_alpha_scaled(canvas->liquid->surface, 0.55) : 0x50000040U;
    if (y - 3 < TILE_PIXELS - depth)
        return;
    canvas_rect(canvas, x - half, y, 2 * half, 2, color);
    canvas_rect(canvas, x - half + 2, y - 1, 2 * half - 4, 1, color);
    canvas_rect(canvas, x - half + 3, y + 2, 2 * half - 5, 1, color);
}

void draw_sunbeams(const LiquidCanvas *canvas, int32_t width, int32_t depth) {
    enum { GAP = 7, REACH = 20, SLICE = 4 };
    for (int64_t beam = (int64_t)floor((canvas->x - REACH) / (double)GAP);
         depth < REACH && beam * GAP < (int64_t)canvas->x + width; beam++) {
        uint64_t hash = hash_of(beam, 0);
        double sway = maths_sin(canvas->seconds / 3 + (double)(hash % 64)),
               w = (double)(10 + (hash >> 8) % 22),
               top =
                   (double)((beam * GAP - canvas->x) * TILE_PIXELS + (int64_t)((hash >> 16) % 64)) +
                   round(6 * sway);
        for (int down = depth ? 0 : SLICE; down < TILE_PIXELS; down += SLICE) {
            double sunk = depth * TILE_PIXELS + down, left = top + floor(sunk / 4);
            double from = max_double(left, 0),
                   to = min_double(left + w, (double)width * TILE_PIXELS);
            double share = (0.22 + 0.08 * sway) * (1 - sunk / (REACH * TILE_PIXELS));
            canvas_rect(canvas, from, down, to - from, SLICE,
                        with_alpha_scaled(canvas->liquid->surface, share));
        }
    }
}
