/* The draw list: a frame as a list of quads, back to front, in screen units. y is down, and one
 * unit is one pixel of art. Filling the list needs no display, so UI screens run in test scenarios
 * just as they do in a window. */
#pragma once

#include "base/geometry.h"
#include "render/images.h"
#include "sim/game.h"

enum { QUAD_LIMIT = 2000000 };

/* The world's layers. The last is for what the light does not fall on. */
enum { LOWEST_LAYER = -100, HIGHEST_LAYER = 100, UNLIT_LAYER };

typedef struct {
    float x, y, w, h;
} Rect;

typedef struct {
    uint16_t x, y, w, h;
} Region;

/* A SOURCE_CLIP quad draws nothing, but clips the quads after it to its rectangle. */
typedef enum { SOURCE_COLOR, SOURCE_IMAGE, SOURCE_GLYPH, SOURCE_CLIP } Source;

typedef struct {
    Rect rect;
    Region region;
    uint32_t index; /* an image's id, or a glyph's number */
    Color color;
    float angle; /* anticlockwise, about the quad's centre */
    uint8_t source;
    bool mirrored;
    uint8_t flash; /* the share of white, out of 255, that is mixed in after the tint */
    bool additive; /* adds its light to what is behind it, instead of covering that */
} Quad;

typedef struct {
    int width, height; /* in units */
    int scale;         /* window pixels per unit */
    int density;       /* sub-unit positions: a quad can start at any 1/density of a unit */
} Screen;

/* A screen whose size a game has fixed. It is centred in the window, between bars. */
typedef struct {
    int width, height; /* in units; 0 if the size is not fixed */
    bool fills_window; /* it may be scaled by a fraction, and not only by a whole number */
} FixedScreen;

/* A light map. The quads from `first` to `end` are multiplied by it, with linear filtering, and
 * then drawn over the earlier quads. */
typedef struct {
    size_t first, end; /* the range of lit quads; empty if there is no lighting */
    Rect rect;
    int width;
    ARRAY(Color) texels; /* as 0xRRGGBB, by row from the top */
} LightMap;

typedef struct {
    const Images *images;
    Screen screen;
    ARRAY(Quad) quads;
    LightMap light;
    size_t layer_ends[UNLIT_LAYER - LOWEST_LAYER]; /* the index after the last quad of each layer */
} DrawList;

static inline void draw_list_clear(DrawList *list) {
    list->quads.count = list->light.first = list->light.end = 0;
    memset(list->layer_ends, 0, sizeof list->layer_ends);
}

/* The Screen for a window of this size in pixels. A `coarse` screen is drawn at one pixel per unit
 * and then enlarged, which saves most of the work. */
Screen screen_for(int width, int height, bool coarse);

/* The same, if a game may have fixed the size. */
Screen screen_fixed(FixedScreen fixed, int width, int height, bool coarse);

static inline bool quad_is_on_screen(const DrawList *list, const Quad *quad) {
    Rect rect = quad->rect;
    float slack = quad->angle != 0 ? (rect.w + rect.h) / 2 : 0;
    return rect.x - slack < (float)list->screen.width && rect.x + rect.w + slack > 0 &&
           rect.y - slack < (float)list->screen.height && rect.y + rect.h + slack > 0;
}

/* Whether the quad is only an upright rectangle of its colour. */
static inline bool quad_is_plain_fill(const Quad *quad) {
    return quad->source == SOURCE_COLOR && quad->angle == 0 && !quad->flash && !quad->additive;
}

static inline void draw_quad(DrawList *list, Quad quad) {
    if (quad_is_on_screen(list, &quad) && list->quads.count < QUAD_LIMIT)
        array_push(&list->quads, quad);
}

static inline Color color_multiply(Color a, Color b) {
    Color product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 0xff) * (b >> shift & 0xff) + 127) / 255 << shift;
    return product;
}

static inline Color color_between(Color a, Color b, double share) {
    Color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |= (Color)((a >> shift & 0xff) * (1 - share) + (b >> shift & 0xff) * share + 0.5)
                 << shift;
    return mixed;
}

static inline Rect rect_of(double x, double y, double w, double h) {
    return (Rect){(float)x, (float)y, (float)w, (float)h};
}

static inline Region region_of(int x, int y, int w, int h) {
    return (Region){(uint16_t)x, (uint16_t)y, (uint16_t)w, (uint16_t)h};
}

static inline Quad image_quad(const Reference *image, Region region, Rect rect, Color color) {
    return (Quad){
        .rect = rect, .region = region, .index = image->id, .color = color, .source = SOURCE_IMAGE};
}

/* The region of one frame, counting from 0, in an image of equal frames side by side. */
static inline Region frame_region(const DrawList *list, const Reference *image, int frame,
                                  int frames) {
    const Image *picture = &list->images->items[image->id];
    int width = picture->width / frames;
    return region_of(frame * width, 0, width, picture->height);
}

/* Moves the quads from `first` on into the world, in front of all else in a layer. */
void draw_list_move_to_layer(DrawList *list, size_t first, int layer);

void draw_rect(DrawList *list, Rect rect, Color color);

/* Nine-slice drawing: stretches a region over `rect`, except for a border that keeps its
 * thickness. */
void draw_nine_slice(DrawList *list, const Reference *image, Region region, Rect rect, int border,
                     Color color);
