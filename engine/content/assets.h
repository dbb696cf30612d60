/* The kinds "image", "audio" and "font_file": the files in packs' assets. They are listed before
 * anything refers to them, so a name is checked like any other, and in the same way on every file
 * system. */
#pragma once

#include "content/registry.h"

typedef struct {
    Common common;
    SharedValue *path; /* for opening it */

    /* An image's RGBA pixels and size, once it has been loaded. Whoever loaded the pixels owns
     * them. */
    const uint8_t *pixels;
    int width, height;
} Asset;

void assets_register(Registry *registry);

/* A file's kind, by its extension in either case, or NULL if it is no asset. */
const char *asset_kind(const char *path);

/* Adds the extensions that a kind may have to the end of a message. */
void asset_explain_formats(const char *kind, Error *why);

static inline const char *asset_path(const Reference *asset) {
    return shared_value_text(((const Asset *)asset->data)->path);
}

/* The path as messages show it. */
static inline const char *asset_file(const Reference *asset) {
    return definition_of(asset)->origin->file;
}
