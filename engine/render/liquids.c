/* Draws liquids over whatever is in them: a pool as runs of cells, and a stream as a ribbon. */
#include "render/view.h"

#include <math.h>

static bool is_falling(const TileMap *map, int32_t x, int32_t y) {
    return y > map->bounds.low[AXIS_Y] && tilemap_solidity(map, x, y - 1) != SOLIDITY_FULL &&
           tilemap_wetness(map, x, y - 1).amount < LIQUID_FULL;
}

typedef struct {
    uint8_t kind;
    bool falling, covered;
    int pixels; /* of its depth, or a stream's width */
} Look;

static Look look_of(const TileMap *map, int32_t x, int32_t y) {
    Wetness wet = tilemap_wetness(map, x, y);
    if (!wet.kind || tilemap_solidity(map, x, y) == SOLIDITY_FULL)
        return (Look){0};
    bool full = wet.amount == LIQUID_FULL;
    return (Look){wet.kind, is_falling(map, x, y),
                  full && (tilemap_wetness(map, x, y + 1).kind ||
                           tilemap_solidity(map, x, y + 1) == SOLIDITY_FULL),
                  (wet.amount * TILE_PIXELS + LIQUID_FULL - 1) / LIQUID_FULL};
}

static bool runs_on(Look a, Look b) {
    return a.kind == b.kind && a.covered == b.covered && a.pixels == b.pixels && !a.falling &&
           !b.falling;
}

static void draw_run(const View *view, const Liquid *liquid, Look look, Box cells, DrawList *list) {
    Vec2 corner = view_to_screen(view, vec2(cells.low.x, cells.high.y));
    double pixel = view->units / TILE_PIXELS, w = (cells.high.x - cells.low.x) * view->units;
    if (look.falling) {
        double ribbon = pixel * lesser(look.pixels + 2, TILE_PIXELS);
        draw_rect(list, rect_of(corner.x + floor((w - ribbon) / 2), corner.y, ribbon, view->units),
                  liquid->color);
        return;
    }
    double top = corner.y + (TILE_PIXELS - look.pixels) * pixel;
    draw_rect(list, rect_of(corner.x, top, w, look.pixels * pixel), liquid->color);
    if (!look.covered)
        draw_rect(list, rect_of(corner.x, top, w, pixel), liquid->surface);
}

void liquids_draw(const View *view, const TileMap *map, DrawList *list) {
    Box seen = view->visible, whole = tilemap_box(map);
    int32_t left = cell_floor(greater(seen.low.x, whole.low.x)),
            right = cell_ceil(lesser(seen.high.x, whole.high.x));
    int32_t top = cell_ceil(lesser(seen.high.y, whole.high.y));
    for (int32_t y = cell_floor(greater(seen.low.y, whole.low.y)); y < top && map->liquids->count;
         y++)
        for (int32_t start = left, end; start < right; start = end) {
            Look look = look_of(map, start, y);
            for (end = start + 1; look.kind && end < right && runs_on(look, look_of(map, end, y));)
                end++;
            if (look.kind)
                draw_run(view, tilemap_liquid(map, look.kind), look,
                         (Box){vec2(start, y), vec2(end, y + 1.0)}, list);
        }
}
