#include "tools/map/reference_raster.h"

#include "base/maths.h"
#include "render/font.h"

#include <math.h>

/* Neither pixel is premultiplied, as a PNG's are not. */
static void blend(uint8_t *under, const uint8_t *texel, const Quad *quad) {
    Color tint = quad->color;
    if (tint == COLOR_WHITE && texel[3] == 255 && !quad->flash && !quad->additive) {
        memcpy(under, texel, 4);
        return;
    }
    double alpha = texel[3] * (tint & 0xff) / (255.0 * 255);
    double rest = under[3] / 255.0 * (quad->additive ? 1 : 1 - alpha);
    double total = min_double(alpha + rest, 1);
    if (alpha == 0)
        return;
    for (int i = 0; i < 3; i++) {
        double over = texel[i] * (tint >> (24 - 8 * i) & 0xff) / 255.0;
        over += (255 - over) * quad->flash / 255;
        under[i] = (uint8_t)lround(min_double((over * alpha + under[i] * rest) / total, 255));
    }
    under[3] = (uint8_t)lround(total * 255);
}

/* `u` and `v` go from 0 to 1 across the quad. */
static const uint8_t *texel_at(const DrawList *list, const Quad *quad, double u, double v) {
    static const uint8_t WHITE[] = {255, 255, 255, 255};
    if (quad->source == SOURCE_COLOR)
        return WHITE;
    const Image *image = quad->source == SOURCE_GLYPH ? glyph_picture(quad->index)
                                                      : &list->images->items[quad->index];
    Region region = quad->region;
    size_t column = (size_t)min_double((quad->mirrored ? 1 - u : u) * region.w, region.w - 1);
    size_t row = (size_t)min_double(v * region.h, region.h - 1);
    return image->pixels + 4 * ((region.y + row) * (size_t)image->width + region.x + column);
}

/* Rounds as the display does, so that neighbouring quads neither overlap nor leave a gap. */
static double snap(double pixels) {
    return floor(pixels + 0.5 + 0x1p-8);
}

static void draw_one(Image *target, const DrawList *list, const Quad *quad, double stretch) {
    double x = quad->rect.x, y = quad->rect.y;
    double left = snap(x), w = snap(x + quad->rect.w) - left;
    double top = snap(y * stretch), h = snap((y + quad->rect.h) * stretch) - top;
    if (!(w > 0 && h > 0 && isfinite(w + h + quad->angle)))
        return;
    double sine = maths_sin(quad->angle), cosine = maths_cos(quad->angle);
    Vec2 middle = vec2(left + w / 2, top + h / 2);
    Vec2 reach = vec2((fabs(w * cosine) + fabs(h / stretch * sine)) / 2,
                      (fabs(h * cosine) + fabs(w * stretch * sine)) / 2);
    int first_column = (int)clamp(floor(middle.x - reach.x), 0, target->width);
    int end_column = (int)clamp(ceil(middle.x + reach.x), 0, target->width);
    int end_row = (int)clamp(ceil(middle.y + reach.y), 0, target->height);
    for (int row = (int)clamp(floor(middle.y - reach.y), 0, target->height); row < end_row; row++) {
        uint8_t *line = target->pixels + 4 * (size_t)row * (size_t)target->width;
        for (int column = first_column; column < end_column; column++) {
            double dx = column + 0.5 - middle.x, dy = row + 0.5 - middle.y;
            double u = (dx * cosine - dy / stretch * sine) / w + 0.5;
            double v = (dx * stretch * sine + dy * cosine) / h + 0.5;
            if (u >= 0 && u < 1 && v >= 0 && v < 1)
                blend(line + 4 * (size_t)column, texel_at(list, quad, u, v), quad);
        }
    }
}

void raster_draw(Image *target, const DrawList *list, double stretch) {
    array_each (quad, &list->quads)
        if (quad->source != SOURCE_CLIP)
            draw_one(target, list, quad, stretch);
}
