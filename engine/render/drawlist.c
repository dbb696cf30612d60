#include "render/drawlist.h"

#include "base/utf8.h"

#include <math.h>

Screen screen_for(int width, int height, bool coarse) {
    int scale =
        (int)greater(1, lesser((double)width / SCREEN_WIDTH, (double)height / SCREEN_HEIGHT));
    return (Screen){(width + scale - 1) / scale, (height + scale - 1) / scale, scale,
                    coarse ? 1 : scale};
}

void draw_rect(DrawList *list, Rect rect, Color color) {
    draw_quad(list, (Quad){.rect = rect, .color = color, .source = SOURCE_COLOR});
}

void draw_frame(DrawList *list, const Reference *image, Region region, Rect rect, int border,
                Color color) {
    double thickness = lesser(border, floor(lesser(rect.w, rect.h) / 2));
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

static double line_width(const char *text) {
    double width = 0;
    for (; *text && *text != '\n'; utf8_next(&text))
        width += GLYPH_WIDTH;
    return width;
}

static const char *next_line(const char *text) {
    const char *newline = strchr(text, '\n');
    return newline ? newline + 1 : NULL;
}

void draw_text(DrawList *list, Vec2 at, const char *text, double align, int scale, Color color) {
    for (; text; text = next_line(text), at.y += GLYPH_HEIGHT * scale) {
        double x = at.x - line_width(text) * scale * align;
        for (const char *next = text; *next && *next != '\n'; x += GLYPH_WIDTH * scale) {
            uint32_t character = utf8_next(&next);
            if (character > ' ')
                draw_quad(list, (Quad){.rect = rect_of(floor(x), floor(at.y), GLYPH_WIDTH * scale,
                                                       GLYPH_HEIGHT * scale),
                                       .region = {0, 0, GLYPH_WIDTH, GLYPH_HEIGHT},
                                       .index = character,
                                       .color = color,
                                       .source = SOURCE_GLYPH});
        }
    }
}

Vec2 text_size(const char *text) {
    Vec2 size = vec2(0, 0);
    for (; text; text = next_line(text))
        size = vec2(greater(size.x, line_width(text)), size.y + GLYPH_HEIGHT);
    return size;
}
