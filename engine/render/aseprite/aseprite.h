/* Reads what Aseprite writes as an Image with a Timeline: its own files, whose layers are
 * flattened, and the sprite sheets that it exports. On failure the image is left zeroed. */
#pragma once

#include "render/images.h"

enum {
    SHEET_PIXEL_LIMIT = 64 * 1024 * 1024, /* in all of one image's frames */
    SHEET_JSON_LIMIT_MB = 16,
    PLAIN_MILLISECONDS = 100, /* for a frame that has no duration */
};

/* How much to read. The size and the timeline are always read. */
typedef enum { SHEET_TIMELINE, SHEET_PIXELS } SheetParts;

/* Whether the bytes start as an Aseprite file does. */
bool aseprite_is_file(const Bytes *file);
bool aseprite_read(Image *image, const Bytes *file, SheetParts parts, Error *error);

/* `path` is the JSON file's. The sheet's picture is read from the same folder. */
bool json_sheet_read(Image *image, const Bytes *file, const char *path, SheetParts parts,
                     Error *error);

/* What the two readers share. These check the limits. */
bool sheet_set_size(Image *image, int width, int height, int frames, Error *error);

/* The name is `length` bytes, and need not end with a zero. */
bool sheet_add_tag(Image *image, FrameTag tag, const char *name, size_t length, Error *error);
