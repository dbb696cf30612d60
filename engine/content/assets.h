/* The kinds "image", "audio" and "font_file": the files in packs' assets. They are listed before
 * anything refers to them, so a name is checked like any other, and in the same way on every file
 * system. */
#pragma once

#include "content/registry.h"
#include "content/timeline.h"

typedef struct {
    Common common;
    SharedValue *path; /* for opening it */

    /* An image's RGBA pixels and size, once it has been loaded. The size is that of one
     * frame, and any further frames follow the first in memory. Whoever loaded the image owns its
     * pixels and its timeline. */
    const uint8_t *pixels;
    int width, height;
    Timeline timeline;
    uint32_t second_frame; /* see `asset_picture` */
} Asset;

void assets_register(Registry *registry);

/* A file's kind, by its extension in either case, or NULL if it is no asset. A
 * JSON file is read to tell, as it is an image only if it describes a sprite sheet. */
const char *asset_kind(const char *path);

/* Adds the extensions that a kind may have to the end of a message. */
void asset_explain_formats(const char *kind, Error *why);

static inline const char *asset_path(const Reference *asset) {
    return shared_value_text(((const Asset *)asset->data)->path);
}

/* Each frame of an image is a picture of its own to the renderer. This gives its index. `frame`
 * counts from 0, and wraps around. */
static inline uint32_t asset_picture(const Reference *image, int64_t frame) {
    if (frame == 0)
        return image->id;
    const Asset *asset = image->data;
    frame %= timeline_frames(&asset->timeline);
    return frame ? asset->second_frame + (uint32_t)frame - 1 : image->id;
}

/* The path as messages show it. */
static inline const char *asset_file(const Reference *asset) {
    return definition_of(asset)->origin->file;
}
