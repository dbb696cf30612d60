/* The packs' images, decoded once and shared by everything that shows them. */
#pragma once

#include "base/bytes.h"
#include "content/timeline.h"
#include "tiles/tile.h"

enum { IMAGE_SIDE_LIMIT = 4096, IMAGE_PIXEL_LIMIT = 256 * 1024 * 1024 };

/* An edge sheet is one or more blocks of this size, one under another. */
enum { EDGE_SHEET_WIDTH = 64, EDGE_SHEET_HEIGHT = 48 };

typedef struct {
    int width, height; /* of one frame */
    uint8_t *pixels;   /* RGBA. Any further frames follow the first */
    uint64_t stamp;    /* of its file as it was read, or 0 */
    Timeline timeline;
    bool borrowed; /* it is a later frame of another image, which owns the pixels */
} Image;

/* By reference id. The images' later frames come after them all: see `asset_picture`. */
typedef ARRAY(Image) Images;

/* Defines an animation for each tag of each image. Call it once the packs' files have run, and
 * before names are assigned. */
void images_define_animations(Registry *registry, Report *report);

/* Loads every image, and cuts the animations from them. Reports broken images, images of the wrong
 * size for their animation or tile, and masks with no pixels. An image in `earlier`, which may be
 * NULL, is not decoded again if its file has not changed. */
Images images_load(Registry *registry, const Images *earlier, Report *report);
void image_free(Image *picture);
void images_free(Images *images);

/* Leaves `pixels` NULL if it fails. */
bool image_read(Image *picture, const char *path, Error *error);

/* Reads only the size and the timeline of an Aseprite file or a sheet's JSON, which is quick. Any
 * other file gives a zeroed image. */
bool image_read_timeline(Image *image, const char *path, Error *error);

/* The two steps of `image_read`, for a PNG, JPEG or Aseprite file that is in memory. The first only
 * sets the size. */
bool image_measure(Image *image, const Bytes *file, Error *error);
bool image_decode(Image *image, const Bytes *file, Error *error);

/* A tile's average colour, as it looks from afar. This reads every pixel of its image. */
Color tile_color(const Images *images, const Tile *tile);
