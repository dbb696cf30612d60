/* Draws the visible layers of each frame of an Aseprite file into one picture. */
#include "render/aseprite/document.h"

#include <zlib.h>

/* No zlib stream grows by more than this factor. */
enum { INFLATE_RATIO = 1032 };

typedef struct {
    AsepriteDocument *document;
    Error *error;
    size_t frame;
    size_t area; /* of a frame */
} Painter;

static bool fail(const Painter *painter, const AsepriteLayer *layer, const char *cause) {
    return error_set(painter->error, "frame %zu of the layer \"%.*s\" %s", painter->frame + 1,
                     layer->name_length, layer->name, cause);
}

/* The grid's items, which the caller frees; or NULL if the file does not hold that many. */
static uint8_t *unpack(const StoredGrid *grid, int item_size) {
    size_t size = (size_t)(grid->width * grid->height * item_size);
    if (size / (grid->compressed ? INFLATE_RATIO : 1) > grid->size)
        return NULL;
    uint8_t *items = memory_zeroed(size + 1, 1);
    if (!grid->compressed)
        return memcpy(items, grid->bytes, size);
    uLongf unpacked = (uLongf)size;
    if (uncompress(items, &unpacked, grid->bytes, (uLong)grid->size) == Z_OK && unpacked == size)
        return items;
    free(items);
    return NULL;
}

static Rgba pixel_at(const Painter *painter, const AsepriteLayer *layer, const uint8_t *pixels,
                     int64_t index) {
    const AsepriteDocument *document = painter->document;
    const uint8_t *at = pixels + index * document->pixel_size;
    if (document->pixel_size == 4)
        return (Rgba){{at[0], at[1], at[2]}, at[3]};
    if (document->pixel_size == 2)
        return (Rgba){{at[0], at[0], at[0]}, at[1]};
    bool is_clear = *at == document->transparent_index && !layer->is_background;
    return is_clear ? (Rgba){0} : document->palettes.items[painter->frame].colors[*at];
}

static Tileset *tileset_of(const AsepriteDocument *document, const AsepriteLayer *layer) {
    array_each (tileset, &document->tilesets)
        if (tileset->id == layer->tileset && layer->type == ASEPRITE_TILEMAP)
            return tileset;
    return NULL;
}

/* Where a pixel of a tilemap's cel is in the tileset's strip, or -1 if it is in no tile. */
static int64_t index_in_tileset(const Tileset *tileset, const Cel *cel, const uint8_t *tiles,
                                int64_t x, int64_t y) {
    int64_t width = tileset->strip.width, height = tileset->tile_height;
    const uint8_t *at = tiles + 4 * (y / height * cel->grid.width + x / width);
    uint32_t tile = at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
    int64_t id = tile & cel->id_mask;
    int64_t across = tile & cel->flip_x ? width - 1 - x % width : x % width;
    int64_t down = tile & cel->flip_y ? height - 1 - y % height : y % height;
    int64_t column = tile & cel->flip_diagonal ? down : across;
    int64_t row = tile & cel->flip_diagonal ? across : down;
    bool is_empty = id * height >= tileset->strip.height || (id == 0 && tileset->first_is_empty);
    return is_empty || column >= width || row >= height ? -1 : (id * height + row) * width + column;
}

static bool unpack_tileset(const Painter *painter, const AsepriteLayer *layer, Tileset *tileset) {
    if (!tileset)
        return fail(painter, layer, "uses a tileset that is not in the file");
    if (tileset->is_external)
        return fail(painter, layer,
                    "takes its tiles from another file, which Loam does not follow; convert it to "
                    "a plain layer");
    if (!tileset->pixels)
        tileset->pixels = unpack(&tileset->strip, painter->document->pixel_size);
    return tileset->pixels || fail(painter, layer, "has a damaged tileset");
}

/* The pixels of the canvas that a cel covers: from `low`, up to but not including `high`. */
static Box cel_bounds(const AsepriteDocument *document, const Cel *cel, const Tileset *tileset) {
    double width = (double)(cel->grid.width * (tileset ? tileset->strip.width : 1));
    double height = (double)(cel->grid.height * (tileset ? tileset->tile_height : 1));
    double right = document->image->width, bottom = document->image->height;
    return (Box){vec2(clamp(cel->x, 0, right), clamp(cel->y, 0, bottom)),
                 vec2(clamp(cel->x + width, 0, right), clamp(cel->y + height, 0, bottom))};
}

static bool paint_cel(const Painter *painter, const AsepriteLayer *layer, const Cel *cel,
                      Rgba *canvas) {
    const AsepriteDocument *document = painter->document;
    Tileset *tileset = tileset_of(document, layer);
    if (layer->type == ASEPRITE_TILEMAP && !unpack_tileset(painter, layer, tileset))
        return false;
    uint8_t *items = unpack(&cel->grid, tileset ? 4 : document->pixel_size);
    if (!items)
        return fail(painter, layer, "has damaged pixels");
    int opacity = share_product(cel->opacity, layer->opacity);
    Box bounds = cel_bounds(document, cel, tileset);
    for (int64_t y = (int64_t)bounds.low.y; y < (int64_t)bounds.high.y; y++)
        for (int64_t x = (int64_t)bounds.low.x; x < (int64_t)bounds.high.x; x++) {
            int64_t index = tileset ? index_in_tileset(tileset, cel, items, x - cel->x, y - cel->y)
                                    : (y - cel->y) * cel->grid.width + x - cel->x;
            if (index < 0)
                continue;
            Rgba *target = &canvas[y * document->image->width + x];
            *target = blend_pixel(
                *target, pixel_at(painter, layer, tileset ? tileset->pixels : items, index),
                layer->mode, opacity);
        }
    free(items);
    return true;
}

/* A cel, or a group that is flattened alone, in its place among the others. */
typedef struct {
    int layer, z_index;
    const Cel *cel;
} Stroke;

/* A z-index moves a cel by that many layers, and past the layer that it lands on. */
static int compare_strokes(const void *one, const void *other) {
    const Stroke *a = one, *b = other;
    int order = COMPARE(a->layer + a->z_index, b->layer + b->z_index);
    return order ? order : COMPARE(a->z_index, b->z_index);
}

static bool paint_layers(const Painter *painter, int group, Rgba *canvas);

static bool paint_group(const Painter *painter, int group, Rgba *canvas) {
    const AsepriteLayer *layer = &painter->document->layers.items[group];
    Rgba *alone = memory_zeroed(painter->area, sizeof *alone);
    bool painted = paint_layers(painter, group, alone);
    for (size_t i = 0; i < painter->area; i++)
        canvas[i] = blend_pixel(canvas[i], alone[i], layer->mode, layer->opacity);
    free(alone);
    return painted;
}

/* Paints what is within a group, or everything if `group` is -1. */
static bool paint_layers(const Painter *painter, int group, Rgba *canvas) {
    const AsepriteDocument *document = painter->document;
    const AsepriteLayer *layers = document->layers.items;
    int depth = group < 0 ? -1 : layers[group].depth;
    ARRAY(Stroke) strokes = {0};
    for (int i = group + 1; i < (int)document->layers.count && layers[i].depth > depth; i++) {
        if (!layers[i].shown || (document->isolates_groups && layers[i].parent != group))
            continue;
        const Cel *cel = cel_at(document, painter->frame, (size_t)i);
        if (cel || (document->isolates_groups && layers[i].type == ASEPRITE_GROUP))
            array_push(&strokes, (Stroke){i, cel ? cel->z_index : 0, cel});
    }
    array_sort(&strokes, compare_strokes);
    bool painted = true;
    array_each (stroke, &strokes)
        painted = painted &&
                  (stroke->cel ? paint_cel(painter, &layers[stroke->layer], stroke->cel, canvas)
                               : paint_group(painter, stroke->layer, canvas));
    array_free(&strokes);
    return painted;
}

/* How many pixels flattening would unpack or blend. A small file can ask for any number. */
static double pixels_to_draw(const AsepriteDocument *document, size_t area) {
    size_t frames = document->image->timeline.durations.count;
    double pixels = 0;
    array_each (tileset, &document->tilesets)
        pixels += (double)tileset->strip.width * (double)tileset->strip.height;
    for (size_t i = 0; i < document->layers.count; i++) {
        const AsepriteLayer *layer = &document->layers.items[i];
        const Tileset *tileset = tileset_of(document, layer);
        for (size_t frame = 0; frame < frames && layer->shown; frame++) {
            const Cel *cel = cel_at(document, frame, i);
            if (cel)
                pixels += max_double((double)(cel->grid.width * cel->grid.height),
                                     (double)cel->grid.size / 4);
            if (layer->type == ASEPRITE_GROUP ? document->isolates_groups : cel && tileset)
                pixels += (double)area;
        }
    }
    return pixels;
}

bool aseprite_flatten(AsepriteDocument *document, Error *error) {
    Image *image = document->image;
    size_t frames = image->timeline.durations.count;
    Painter painter = {document, error, .area = (size_t)image->width * (size_t)image->height};
    if (pixels_to_draw(document, painter.area) > ASEPRITE_DRAWN_PIXEL_LIMIT)
        return error_set(error,
                         "this sprite's visible layers come to more than the limit of %d pixels; "
                         "merge or hide some",
                         ASEPRITE_DRAWN_PIXEL_LIMIT);
    Rgba *pixels = memory_zeroed(painter.area * frames, sizeof *pixels);
    image->pixels = (uint8_t *)pixels;
    for (; painter.frame < frames; painter.frame++)
        if (!paint_layers(&painter, -1, pixels + painter.frame * painter.area))
            return false;
    return true;
}
