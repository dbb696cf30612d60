#include "render/draw_list.h"

#include <math.h>

Screen screen_for(int width, int height, bool coarse) {
    int scale = (int)max_double(
        1, min_double((double)width / SCREEN_WIDTH, (double)height / SCREEN_HEIGHT));
    return (Screen){(width + scale - 1) / scale, (height + scale - 1) / scale, scale,
                    coarse ? 1 : scale};
}

Screen screen_fixed(FixedScreen fixed, int width, int height, bool coarse) {
    if (!fixed.width)
        return screen_for(width, height, coarse);
    int scale =
        (int)max_double(1, min_double((double)width / fixed.width, (double)height / fixed.height));
    return (Screen){fixed.width, fixed.height, scale, coarse ? 1 : scale};
}

void draw_list_move_to_layer(DrawList *list, size_t first, int layer) {
    size_t count = list->quads.count, moved = count - first;
    size_t to = list->layer_ends[layer - LOWEST_LAYER];
    if (!moved)
        return;
    array_reserve(&list->quads, count + moved);
    Quad *quads = list->quads.items;
    memmove(quads + to + moved, quads + to, (count - to) * sizeof *quads);
    memcpy(quads + to, quads + count, moved * sizeof *quads);
    for (; layer <= HIGHEST_LAYER; layer++)
        list->layer_ends[layer - LOWEST_LAYER] += moved;
    if (list->light.end)
        list->light.end += moved;
}

void draw_rect(DrawList *list, Rect rect, Color color) {
    draw_quad(list, (Quad){.rect = rect, .color = color, .source = SOURCE_COLOR});
}

void draw_nine_slice(DrawList *list, const Reference *image, Region region, Rect rect, int border,
                     Color color) {
    double thickness = min_double(border, floor(min_double(rect.w, rect.h) / 2));
    double xs[] = {0, thickness, rect.w - thickness, rect.w};
    double ys[] = {0, thickness, rect.h - thickness, rect.h};
    int us[] = {0, (int)thickness, region.w - (int)thickness, region.w};
    int vs[] = {0, (int)thickness, region.h - (int)thickness, region.h};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++) {
            Region part = region_of(region.x + us[column], region.y + vs[row],
                                    us[column + 1] - us[column], vs[row + 1] - vs[row]);
            Rect place = rect_of(rect.x + xs[column], rect.y + ys[row], xs[column + 1] - xs[column],
                                 ys[row + 1] - ys[row]);
            if (place.w > 0 && place.h > 0)
                draw_quad(list, image_quad(image, part, place, color));
        }
}
