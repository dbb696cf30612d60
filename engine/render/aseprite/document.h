/* An Aseprite file, parsed but not yet drawn. Its pixels are still in the file's bytes, compressed.
 * A "cel" is what one layer holds in one frame. */
#pragma once

#include "base/int_map.h"
#include "render/aseprite/aseprite.h"
#include "render/aseprite/blend.h"

enum {
    ASEPRITE_LAYER_LIMIT = 1024,
    ASEPRITE_NESTING_LIMIT = 32,
    ASEPRITE_DRAWN_PIXEL_LIMIT = 256 * 1024 * 1024, /* in the visible cels of all the frames */
    PALETTE_SIZE = 256,
};

/* Rows of pixels, or of tiles' numbers, as they are in the file. */
typedef struct {
    const uint8_t *bytes;
    size_t size;
    int64_t width, height;
    bool compressed;
} StoredGrid;

typedef struct {
    uint32_t id;
    StoredGrid strip; /* the tiles, one under another */
    int tile_height;
    bool first_is_empty;
    bool is_external; /* the tiles are in another file */
    uint8_t *pixels;  /* the strip, once a cel has needed it */
} Tileset;

typedef enum { ASEPRITE_PIXELS, ASEPRITE_GROUP, ASEPRITE_TILEMAP } AsepriteLayerType;

typedef struct {
    const char *name;
    int name_length;
    AsepriteLayerType type;
    int parent; /* the index of its group, or -1 */
    int depth;  /* how many groups it is within */
    BlendMode mode;
    int opacity;
    uint32_t tileset;
    bool shown; /* it is visible, so are its groups, and it is no reference layer */
    bool is_background;
} AsepriteLayer;

typedef struct {
    int x, y, opacity, z_index;
    StoredGrid grid;
    uint32_t id_mask, flip_x, flip_y, flip_diagonal; /* the bits of a tilemap's numbers */
} Cel;

typedef struct {
    Rgba colors[PALETTE_SIZE];
} Palette;

typedef struct {
    Image *image;   /* has the size and the timeline */
    int pixel_size; /* in bytes: 4 for RGBA, 2 for grey, 1 for indexed */
    int transparent_index;
    bool isolates_groups;        /* a group is flattened alone, and then blended as one layer */
    ARRAY(AsepriteLayer) layers; /* from the bottom; a group comes before its children */
    ARRAY(Tileset) tilesets;
    ARRAY(Palette) palettes; /* by frame */
    ARRAY(Cel) cels;
    IntMap cel_numbers; /* from `cel_key` to the cel's index plus 1 */
} AsepriteDocument;

static inline uint64_t cel_key(size_t frame, size_t layer) {
    return (uint64_t)frame << 32 | layer;
}

/* NULL if the layer is empty in that frame. */
static inline const Cel *cel_at(const AsepriteDocument *document, size_t frame, size_t layer) {
    uint32_t number = int_map_get(&document->cel_numbers, cel_key(frame, layer));
    return number ? &document->cels.items[number - 1] : NULL;
}

/* Draws every frame into the document's image. */
bool aseprite_flatten(AsepriteDocument *document, Error *error);
