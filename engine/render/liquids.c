/* Draws liquids over whatever is submerged: a pool as runs of cells under a rippling surface, and a
 * falling stream as a narrow strip. */
#include "base/maths.h"
#include "render/view.h"

#include <math.h>

/* In pixels: the width of a wave's steps, the least depth that has waves, and the depth of a pool's
 * paler top. */
enum { WAVE_STEP = 4, WAVE_DEPTH = 4, SHALLOWS = 4 };

static bool is_falling(const TileMap *map, int32_t x, int32_t y) {
    return y > map->bounds.low[AXIS_Y] && tilemap_solidity(map, x, y - 1) != SOLIDITY_FULL &&
           tilemap_liquid_at(map, x, y - 1).amount < LIQUID_FULL;
}

typedef struct {
    uint8_t kind;
    bool falling, covered;
    int pixels; /* the liquid's depth, or a stream's width */
} Look;

static Look look_of(const TileMap *map, int32_t x, int32_t y) {
    LiquidCell wet = tilemap_liquid_at(map, x, y);
    if (!wet.kind || tilemap_solidity(map, x, y) == SOLIDITY_FULL)
        return (Look){0};
    bool full = wet.amount == LIQUID_FULL;
    return (Look){wet.kind, is_falling(map, x, y),
                  full && (tilemap_liquid_at(map, x, y + 1).kind ||
                           tilemap_solidity(map, x, y + 1) == SOLIDITY_FULL),
                  (wet.amount * TILE_PIXELS + LIQUID_FULL - 1) / LIQUID_FULL};
}

static bool continues_run(Look a, Look b) {
    return a.kind == b.kind && a.covered == b.covered && a.pixels == b.pixels && !a.falling &&
           !b.falling;
}

static Color with_alpha_scaled(Color color, double share) {
    return (color & 0xffffff00U) | (Color)((color & 0xff) * share);
}

/* How far a wave dips below the level, from 0 to 2 pixels. Two sine waves cross, so that no pattern
 * shows. */
static int trough_at(double x, double seconds) {
    double wave = maths_sin(x * 2.3 + seconds * 1.9) + 0.6 * maths_sin(x * 3.7 - seconds * 2.6);
    return wave > 0.6 ? 0 : wave > -0.6 ? 1 : 2;
}

/* A highlight under the surface, which grows, shrinks, and reappears somewhere else. */
static void draw_glint(const View *view, int32_t x, Rect cell, Color color, DrawList *list) {
    double turns = view->seconds / 2 + (double)(hash_mix(0, cell_pack(x, 0)) % 64) / 64;
    uint64_t hash = hash_mix((uint64_t)turns, cell_pack(x, 1));
    double pixel = view->units / TILE_PIXELS, down = (double)(4 + hash % 10) * pixel;
    double half = round(3 - 6 * fabs(turns - floor(turns) - 0.5)) * pixel;
    if (half > 0 && down + pixel <= cell.h)
        draw_rect(list,
                  rect_of(cell.x + (double)(3 + (hash >> 8) % 11) * pixel - half, cell.y + down,
                          2 * half, pixel),
                  color);
}

/* `cell` is the wet part of the top cell of column `x`. */
static void draw_waves(const View *view, const Liquid *liquid, int32_t x, Rect cell,
                       DrawList *list) {
    double pixel = view->units / TILE_PIXELS, w = WAVE_STEP * pixel;
    for (int along = 0; along < TILE_PIXELS; along += WAVE_STEP) {
        double left = cell.x + along * pixel;
        double dip = pixel * trough_at(x + (double)along / TILE_PIXELS, view->seconds);
        double top = cell.y + dip, h = cell.h - dip;
        draw_rect(list, rect_of(left, top, w, h), liquid->color);
        draw_rect(list, rect_of(left, top, w, min_double(SHALLOWS * pixel, h)),
                  with_alpha_scaled(liquid->surface, 0.3));
        draw_rect(list, rect_of(left, top, w, pixel), liquid->surface);
    }
    draw_glint(view, x, cell, with_alpha_scaled(liquid->surface, 0.6), list);
}

static void draw_run(const View *view, const Liquid *liquid, Look look, Box cells, DrawList *list) {
    Vec2 corner = view_to_screen(view, vec2(cells.low.x, cells.high.y));
    double pixel = view->units / TILE_PIXELS, w = (cells.high.x - cells.low.x) * view->units;
    if (look.falling) {
        double strip = pixel * min_double(look.pixels + 2, TILE_PIXELS);
        draw_rect(list, rect_of(corner.x + floor((w - strip) / 2), corner.y, strip, view->units),
                  liquid->color);
        return;
    }
    double top = corner.y + (TILE_PIXELS - look.pixels) * pixel;
    if (!look.covered && look.pixels >= WAVE_DEPTH) {
        for (int32_t i = 0, left = cell_floor(cells.low.x); left + i < cells.high.x; i++)
            draw_waves(view, liquid, left + i,
                       rect_of(corner.x + i * view->units, top, view->units, look.pixels * pixel),
                       list);
        return;
    }
    draw_rect(list, rect_of(corner.x, top, w, look.pixels * pixel), liquid->color);
    if (!look.covered)
        draw_rect(list, rect_of(corner.x, top, w, pixel), liquid->surface);
}

void liquids_draw(const View *view, const TileMap *map, DrawList *list) {
    Box seen = view->visible, whole = tilemap_box(map);
    int32_t left = cell_floor(max_double(seen.low.x, whole.low.x)),
            right = cell_ceil(min_double(seen.high.x, whole.high.x));
    int32_t top = cell_ceil(min_double(seen.high.y, whole.high.y));
    for (int32_t y = cell_floor(max_double(seen.low.y, whole.low.y));
         y < top && map->liquids->count; y++)
        for (int32_t start = left, end; start < right; start = end) {
            Look look = look_of(map, start, y);
            for (end = start + 1;
                 look.kind && end < right && continues_run(look, look_of(map, end, y));)
                end++;
            if (look.kind)
                draw_run(view, tilemap_liquid(map, look.kind), look,
                         (Box){vec2(start, y), vec2(end, y + 1.0)}, list);
        }
}
