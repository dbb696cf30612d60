/* Fills a frame's light map, from the light in each cell and, from above, that of the lamps. */
#include "render/view.h"

/* The lamp map's texels are at least this many screen units wide, however far the view zooms. */
enum { LAMP_TEXEL_UNITS = 4 };

/* Enlarges the map to the lamps' size, with linear filtering, and adds their light. */
static void add_lamps(LightMap *map, const LampMap *lamps) {
    int columns = map->width, rows = (int)map->texels.count / columns;
    Color *cells = memcpy(memory_zeroed(map->texels.count, sizeof *cells), map->texels.items,
                          map->texels.count * sizeof *cells);
    map->width = lamps->width;
    array_resize(&map->texels, lamps->texels.count);
    for (int row = 0; row < lamps->height; row++) {
        double y = clamp((row + 0.5) / lamps->per_tile - 0.5, 0, rows - 1.001);
        for (int column = 0; column < lamps->width; column++) {
            double x = clamp((column + 0.5) / lamps->per_tile - 0.5, 0, columns - 1.001);
            const Color *above = &cells[(int)y * columns + (int)x], *below = above + columns;
            bool even = above[0] == above[1] && above[0] == below[0] && above[0] == below[1];
            Color light =
                even ? *above
                     : color_between(color_between(above[0], above[1], x - (int)x),
                                     color_between(below[0], below[1], x - (int)x), y - (int)y);
            map->texels.items[row * map->width + column] =
                lamp_map_add(lamps, column, row, light << 8) >> 8;
        }
    }
    free(cells);
}

/* The map's size doesn't change as the view moves, so its texture can be reused. */
void light_map_fill(View *view, const World *world, double blend, LightMap *map) {
    const Lighting *lighting = lighting_of(world);
    light_spread(&view->light, world, view->visible, view->seconds);
    int32_t left = cell_floor(view->visible.low.x) - 1, top = cell_floor(view->visible.high.y) + 1;
    int height = cell_ceil(view->visible.high.y - view->visible.low.y - TOLERANCE) + 3;
    map->width = cell_ceil(view->visible.high.x - view->visible.low.x - TOLERANCE) + 3;
    array_resize(&map->texels, (size_t)map->width * (size_t)height);
    for (int row = 0; row < height; row++)
        for (int column = 0; column < map->width; column++)
            map->texels.items[row * map->width + column] =
                light_at(&view->light, lighting, left + column, top - row) >> 8;
    Vec2 corner = view_to_screen(view, vec2(left, top + 1.0));
    map->rect = rect_of(corner.x, corner.y, map->width * view->units, height * view->units);
    if (!lighting->from_above)
        return;
    int per_tile = (int)clamp(view->units / LAMP_TEXEL_UNITS, 1, LAMP_TEXELS_PER_TILE);
    view->lamps = (LampMap){left,     top + 1,           map->width * per_tile, height * per_tile,
                            per_tile, view->lamps.texels};
    lamp_map_fill(&view->lamps, world, &view->motion, blend, view->seconds);
    add_lamps(map, &view->lamps);
}

double light_brightness(const World *world, Vec2 point) {
    const Lighting *lighting = lighting_of(world);
    if (!lighting)
        return 1;
    LightField field = {0};
    int32_t x = cell_floor(point.x), y = cell_floor(point.y);
    light_spread(&field, world, box_at(point, vec2(1, 1)), 0);
    Color color = light_at(&field, lighting, x, y);
    array_free(&field.cells);
    if (lighting->from_above) {
        enum { SIDE = LAMP_TEXELS_PER_TILE };
        LampMap lamps = {x, y + 1, SIDE, SIDE, .per_tile = SIDE};
        lamp_map_fill(&lamps, world, &(Interpolation){0}, 1, 0);
        color = lamp_map_add(&lamps, (int)clamp((point.x - x) * SIDE, 0, SIDE - 1),
                             (int)clamp((y + 1 - point.y) * SIDE, 0, SIDE - 1), color);
        array_free(&lamps.texels);
    }
    return ((color >> 24) + (color >> 16 & 0xff) + (color >> 8 & 0xff)) / (3 * 255.0);
}
