/* The texture atlas. It packs images and glyphs into a few large textures as they are first drawn,
 * so that nearly a whole frame is one batch. */
#pragma once

#include "render/draw_list.h"

#include <SDL.h>

typedef struct Atlas Atlas;

typedef struct {
    SDL_Texture *texture; /* NULL if the renderer had no room */
    float texel;          /* one pixel's size in texture coordinates */
    int x, y;
} AtlasEntry;

Atlas *atlas_new(SDL_Renderer *renderer, const char *font_path, Error *error);
void atlas_free(Atlas *atlas);

/* Empties the atlas, for when the images have changed or the textures were lost. */
void atlas_clear(Atlas *atlas);

/* Where the top left of a quad's image or glyph lies in the atlas. Packs it on first use. */
const AtlasEntry *atlas_find(Atlas *atlas, const Images *images, const Quad *quad);

/* The same for a copy that is white all over, and has the image's alpha. */
const AtlasEntry *atlas_find_silhouette(Atlas *atlas, const Images *images, const Quad *quad);
