/* Draws liquids: a pool as runs of cells under a rippling surface, and a falling stream as a strip.
 * A liquid's colour goes over whatever is submerged, and its backing behind. */
#include "render/liquid_looks.h"

/* In pixels: the least depth that has waves, and the furthest that they dip. */
enum { WAVE_DEPTH = 4, WAVE_DIP = 2 };

/* Nothing shows through a liquid of this alpha, so it is given blotches of its own. */
enum { OPAQUE = 0xf0 };

static bool is_falling(const TileMap *map, int32_t x, int32_t y) {
    const SeaColumn *sea = tilemap_sea(map, x);
    return y > map->bounds.low[AXIS_Y] && tilemap_solidity(map, x, y - 1) != SOLIDITY_FULL &&
           (tilemap_liquid_at(map, x, y - 1).amount < LIQUID_FULL || (sea && sea->level == y));
}

Look look_of(const TileMap *map, int32_t x, int32_t y) {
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

static const SeaColumn *sea_around(const TileMap *map, int32_t x, int32_t y) {
    const SeaColumn *sea = tilemap_sea(map, x);
    return sea && y >= sea->floor && y < sea->level ? sea : NULL;
}

/* The canvas is the run's first cell. */
static void draw_front(LiquidCanvas canvas, const TileMap *map, Look look, int32_t width) {
    const Liquid *liquid = canvas.liquid;
    if (look.falling) {
        draw_stream(&canvas, map, look);
        return;
    }
    bool has_waves = !look.covered && look.pixels >= WAVE_DEPTH;
    double top = TILE_PIXELS - look.pixels, w = (double)width * TILE_PIXELS;
    if (!has_waves)
        canvas_rect(&canvas, 0, top, w, look.pixels, liquid->color);
    if (!has_waves && !look.covered)
        canvas_rect(&canvas, 0, top, w, 1, liquid->surface);
    for (; width-- > 0; canvas.x++, canvas.corner.x += TILE_PIXELS * canvas.pixel) {
        const SeaColumn *sea = sea_around(map, canvas.x, canvas.y);
        double current = sea ? sea->current / 100.0 : 0;
        if (has_waves)
            draw_waves(&canvas, look.pixels, current);
        if (current != 0)
            draw_current(&canvas, current);
        if ((liquid->color & 0xff) >= OPAQUE)
            draw_churning(&canvas, look.pixels);
    }
}

static void draw_backing(LiquidCanvas canvas, const TileMap *map, Look look, int32_t width) {
    if (look.falling || !(canvas.liquid->backing & 0xff))
        return;
    int depth = look.pixels - (look.covered ? 0 : WAVE_DIP);
    canvas_rect(&canvas, 0, TILE_PIXELS - depth, (double)width * TILE_PIXELS, depth,
                canvas.liquid->backing);
    const SeaColumn *sea = sea_around(map, canvas.x, canvas.y);
    if (sea)
        draw_sunbeams(&canvas, width, sea->level - 1 - canvas.y);
}

void liquids_draw(const View *view, const TileMap *map, MapLayer layer, DrawList *list) {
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
            if (!look.kind)
                continue;
            LiquidCanvas canvas = {list,
                                   tilemap_liquid(map, look.kind),
                                   start,
                                   y,
                                   view_to_screen(view, vec2(start, y + 1.0)),
                                   view->units / TILE_PIXELS,
                                   view->seconds};
            (layer == LAYER_FRONT ? draw_front : draw_backing)(canvas, map, look, end - start);
        }
}
