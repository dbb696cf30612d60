#include "render/backend/software.h"

#include "base/maths.h"
#include "formula/lanes.h"
#include "render/backend/pixel_edges.h"
#include "render/font.h"

#include <math.h>

_Static_assert(SDL_BYTEORDER == SDL_LIL_ENDIAN, "a picture's bytes are read as one Pixel");

#define OPAQUE 0xff000000U

/* A mask for two channels, with room above each for a product, so that one multiplication does
 * both. */
#define PAIR 0x00ff00ffU

typedef struct {
    Pixel *pixels;
    int width;
    SDL_Rect whole, clip;
    Pixel *row; /* scratch */
} Target;

/* The region of a picture that a quad shows. */
typedef struct {
    const Pixel *pixels;
    int pitch, width, height;
} ImagePatch;

static inline uint32_t over_255(uint32_t pair) {
    pair += 0x00800080U;
    return (pair + (pair >> 8 & PAIR)) >> 8 & PAIR;
}

/* `share` is the weight of `b`, out of 255. */
static inline Pixel mix(Pixel a, Pixel b, uint32_t share) {
    return over_255((a & PAIR) * (255 - share) + (b & PAIR) * share) |
           over_255((a >> 8 & PAIR) * (255 - share) + (b >> 8 & PAIR) * share) << 8;
}

static inline Pixel multiply(Pixel a, Pixel b) {
    return over_255((a & 0xff) * (b & 0xff) + (a & 0xff0000) * (b >> 16 & 0xff)) |
           over_255((a >> 8 & 0xff) * (b >> 8 & 0xff) + (a >> 8 & 0xff0000) * (b >> 24)) << 8;
}

static inline Pixel blend(Pixel under, Pixel over) {
    return mix(under, over | OPAQUE, over >> 24);
}

static inline uint32_t saturated(uint32_t pair) {
    return (pair | (pair >> 8 & 0x00010001U) * 0xff) & PAIR;
}

static inline Pixel add(Pixel a, Pixel b) {
    return saturated((a & PAIR) + (b & PAIR)) | saturated((a >> 8 & PAIR) + (b >> 8 & PAIR)) << 8;
}

/* For a pixel that was itself blended onto a transparent layer, which multiplied it by its
 * alpha. */
static inline Pixel blend_premultiplied(Pixel under, Pixel over) {
    return add(mix(under, 0, over >> 24), over);
}

static inline Pixel blend_with_effects(Pixel under, Pixel over, uint8_t flash, bool additive) {
    over = mix(over, over | ~OPAQUE, flash);
    return additive ? add(under, mix(0, over & ~OPAQUE, over >> 24)) : blend(under, over);
}

static inline void blend_row(Pixel *restrict under, const Pixel *restrict over, int count,
                             const Quad *quad) {
    Pixel tint = SDL_Swap32(quad->color);
    uint8_t flash = quad->flash;
    bool additive = quad->additive;
    if (flash || additive)
        for (int i = 0; i < count; i++)
            under[i] = blend_with_effects(under[i], multiply(over[i], tint), flash, additive);
    else if (tint == COLOR_WHITE)
        for (int i = 0; i < count; i++)
            under[i] = blend(under[i], over[i]);
    else
        for (int i = 0; i < count; i++)
            under[i] = blend(under[i], multiply(over[i], tint));
}

static inline Pixel *pixel_at(const Target *target, int x, int y) {
    return target->pixels + (ptrdiff_t)y * target->width + x;
}

static inline SDL_Rect clipped(SDL_Rect rect, SDL_Rect clip) {
    int left = SDL_max(rect.x, clip.x), top = SDL_max(rect.y, clip.y);
    return (SDL_Rect){left, top, SDL_min(rect.x + rect.w, clip.x + clip.w) - left,
                      SDL_min(rect.y + rect.h, clip.y + clip.h) - top};
}

static inline void fill(const Target *target, SDL_Rect area, Pixel color) {
    for (int y = area.y; y < area.y + area.h; y++) {
        Pixel *under = pixel_at(target, area.x, y);
        if (color >= OPAQUE)
            for (int i = 0; i < area.w; i++)
                under[i] = color;
        else
            for (int i = 0; i < area.w; i++)
                under[i] = blend(under[i], color);
    }
}

/* Rounded up, so that a pixel's centre on the border of two texels takes the later, as on a GPU. */
static inline int64_t step_for(int texels, int pixels) {
    return texels == pixels ? (int64_t)1 << 32 : ((int64_t)texels << 32) / pixels + 1;
}

/* Each pixel takes the texel under its centre. Source coordinates have 32 bits of fraction. */
static inline void draw_upright(const Target *target, SDL_Rect rect, SDL_Rect area,
                                ImagePatch patch, const Quad *quad) {
    bool mirrored = quad->mirrored;
    int64_t across = step_for(patch.width, rect.w), down = step_for(patch.height, rect.h);
    int64_t first =
        across / 2 + across * (mirrored ? rect.x + rect.w - 1 - area.x : area.x - rect.x);
    int64_t step = mirrored ? -across : across;
    for (int y = area.y; y < area.y + area.h; y++) {
        const Pixel *texels = patch.pixels + ((down / 2 + down * (y - rect.y)) >> 32) * patch.pitch;
        bool unscaled = rect.w == patch.width && !mirrored;
        for (int i = 0; !unscaled && i < area.w; i++)
            target->row[i] = texels[(first + step * i) >> 32];
        blend_row(pixel_at(target, area.x, y), unscaled ? texels + (first >> 32) : target->row,
                  area.w, quad);
    }
}

static void draw_rotated(const Target *target, SDL_Rect rect, ImagePatch patch, const Quad *quad) {
    double sine = maths_sin(quad->angle), cosine = maths_cos(quad->angle);
    if (!isfinite(sine + cosine))
        return;
    int reach = (int)(hypot(rect.w, rect.h) / 2) + 2;
    SDL_Rect area = clipped(
        (SDL_Rect){rect.x + rect.w / 2 - reach, rect.y + rect.h / 2 - reach, 2 * reach, 2 * reach},
        target->clip);
    double across = (quad->mirrored ? -1.0 : 1.0) * patch.width / rect.w;
    double down = (double)patch.height / rect.h;
    for (int y = area.y; area.w > 0 && y < area.y + area.h; y++) {
        for (int i = 0; i < area.w; i++) {
            double dx = area.x + i + 0.5 - rect.x - rect.w / 2.0;
            double dy = y + 0.5 - rect.y - rect.h / 2.0;
            double u = (dx * cosine - dy * sine) * across + patch.width / 2.0;
            double v = (dx * sine + dy * cosine) * down + patch.height / 2.0;
            bool inside = u >= 0 && u < patch.width && v >= 0 && v < patch.height;
            target->row[i] = inside ? patch.pixels[(int)v * patch.pitch + (int)u] : 0;
        }
        blend_row(pixel_at(target, area.x, y), target->row, area.w, quad);
    }
}

static inline ImagePatch patch_of(const DrawList *list, const Quad *quad) {
    static const Pixel WHITE = COLOR_WHITE;
    if (quad->source == SOURCE_COLOR)
        return (ImagePatch){&WHITE, 1, 1, 1};
    const Image *picture = quad->source == SOURCE_GLYPH ? glyph_picture(quad->index)
                                                        : &list->images->items[quad->index];
    Region region = quad->region;
    if (region.x + region.w > picture->width || region.y + region.h > picture->height)
        return (ImagePatch){0};
    return (ImagePatch){(const Pixel *)picture->pixels + (ptrdiff_t)region.y * picture->width +
                            region.x,
                        picture->width, region.w, region.h};
}

VECTORISED static void draw_quads(Target target, const DrawList *list, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        const Quad *quad = &list->quads.items[i];
        SDL_Rect rect = pixels_of(&quad->rect, list->screen.density);
        if (quad->source == SOURCE_CLIP) {
            target.clip = clipped(rect, target.whole);
            continue;
        }
        SDL_Rect area = quad->angle == 0 ? clipped(rect, target.clip) : rect;
        ImagePatch patch = patch_of(list, quad);
        if (area.w <= 0 || area.h <= 0 || patch.width == 0 || patch.height == 0)
            continue;
        if (quad->angle != 0)
            draw_rotated(&target, rect, patch, quad);
        else if (quad_is_plain_fill(quad))
            fill(&target, area, SDL_Swap32(quad->color));
        else
            draw_upright(&target, rect, area, patch, quad);
    }
}

/* Where a pixel's centre lies between the centres of two texels, for linear filtering. */
typedef struct {
    int before, after;
    uint32_t share;
} Between;

static Between between(int pixel, double start, double length, int texels) {
    double at = clamp((pixel + 0.5 - start) / length * texels - 0.5, 0, texels - 1);
    int before = (int)at;
    return (Between){before, SDL_min(before + 1, texels - 1),
                     (uint32_t)((at - before) * 255 + 0.5)};
}

static Pixel pixel_of_light(Color texel) {
    return SDL_Swap32(texel << 8 | 0xff);
}

VECTORISED static void composite_lit(Canvas *canvas, const LightMap *map, double density) {
    int rows = (int)map->texels.count / map->width;
    size_t width = (size_t)canvas->width;
    array_resize(&canvas->light, (size_t)rows * width);
    for (size_t x = 0; x < width; x++) {
        Between at = between((int)x, map->rect.x * density, map->rect.w * density, map->width);
        const Color *texels = map->texels.items;
        for (size_t row = 0; row < (size_t)rows; row++, texels += map->width)
            canvas->light.items[row * width + x] =
                mix(pixel_of_light(texels[at.before]), pixel_of_light(texels[at.after]), at.share);
    }
    for (size_t y = 0; y < (size_t)canvas->height; y++) {
        Between at = between((int)y, map->rect.y * density, map->rect.h * density, rows);
        const Pixel *above = canvas->light.items + (size_t)at.before * width;
        const Pixel *below = canvas->light.items + (size_t)at.after * width;
        const Pixel *lit = canvas->lit.items + y * width;
        Pixel *under = canvas->pixels.items + y * width;
        for (size_t x = 0; x < width; x++)
            under[x] =
                blend_premultiplied(under[x], multiply(lit[x], mix(above[x], below[x], at.share)));
    }
}

static Target cleared(Canvas *canvas, PixelArray *pixels) {
    array_resize(pixels, (size_t)canvas->width * (size_t)canvas->height);
    memset(pixels->items, 0, pixels->count * sizeof(Pixel));
    SDL_Rect whole = {0, 0, canvas->width, canvas->height};
    return (Target){pixels->items, canvas->width, whole, whole, canvas->row.items};
}

void canvas_draw(Canvas *canvas, const DrawList *list) {
    const LightMap *light = &list->light;
    canvas->width = list->screen.width * list->screen.density;
    canvas->height = list->screen.height * list->screen.density;
    array_resize(&canvas->row, (size_t)canvas->width);
    Target target = cleared(canvas, &canvas->pixels);
    draw_quads(target, list, 0, light->first);
    if (light->end > light->first) {
        draw_quads(cleared(canvas, &canvas->lit), list, light->first, light->end);
        composite_lit(canvas, light, list->screen.density);
    }
    draw_quads(target, list, light->end, list->quads.count);
}

static inline void enlarge_row(uint32_t *restrict to, const Pixel *restrict from, int count,
                               int times) {
    for (ptrdiff_t i = 0; i < count; i++)
        for (int copy = 0; copy < times; copy++)
            to[i * times + copy] =
                (from[i] & 0xff) << 16 | (from[i] & 0xff00) | (from[i] >> 16 & 0xff);
}

VECTORISED void canvas_enlarge(const Canvas *canvas, int times, void *target, int pitch) {
    for (ptrdiff_t y = 0; y < canvas->height; y++) {
        char *line = (char *)target + y * times * pitch;
        const Pixel *from = canvas->pixels.items + y * canvas->width;

        /* The usual scales are passed as constants, so that each gets a specialised loop. */
        if (times == 1)
            enlarge_row((uint32_t *)line, from, canvas->width, 1);
        else if (times == 2)
            enlarge_row((uint32_t *)line, from, canvas->width, 2);
        else if (times == 4)
            enlarge_row((uint32_t *)line, from, canvas->width, 4);
        else
            enlarge_row((uint32_t *)line, from, canvas->width, times);
        for (ptrdiff_t copy = 1; copy < times; copy++)
            memcpy(line + copy * pitch, line, (size_t)(canvas->width * times) * sizeof(Pixel));
    }
}

void canvas_free(Canvas *canvas) {
    array_free(&canvas->pixels);
    array_free(&canvas->lit);
    array_free(&canvas->light);
    array_free(&canvas->row);
}
