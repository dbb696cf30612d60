#include "render/backend/atlas.h"

#include "render/font.h"

#include <stb_rect_pack.h>

enum { PAGE_SIDE = 2048, WHITE_SIDE = 4 };

typedef struct {
    SDL_Texture *texture;
    int side;
    stbrp_context packer;
    stbrp_node nodes[IMAGE_SIDE_LIMIT];
} Page;

typedef ARRAY(AtlasEntry) Spots;

struct Atlas {
    SDL_Renderer *renderer;
    ARRAY(Page *) pages;
    Spots spots[SOURCE_GLYPH + 1], silhouettes[SOURCE_GLYPH + 1]; /* by source, then by index */
};

Atlas *atlas_new(SDL_Renderer *renderer, const char *font_path, Error *error) {
    if (!font_open(font_path, error))
        return NULL;
    Atlas *atlas = memory_zeroed(1, sizeof *atlas);
    atlas->renderer = renderer;
    return atlas;
}

void atlas_clear(Atlas *atlas) {
    array_each (page, &atlas->pages) {
        if ((*page)->texture)
            SDL_DestroyTexture((*page)->texture);
        free(*page);
    }
    array_free(&atlas->pages);
    for (size_t i = 0; i < COUNT(atlas->spots); i++) {
        array_free(&atlas->spots[i]);
        array_free(&atlas->silhouettes[i]);
    }
}

void atlas_free(Atlas *atlas) {
    if (!atlas)
        return;
    atlas_clear(atlas);
    free(atlas);
}

static void add_page(Atlas *atlas, int side) {
    Page *page = memory_zeroed(1, sizeof *page);
    page->side = side;
    page->texture = SDL_CreateTexture(atlas->renderer, SDL_PIXELFORMAT_ARGB8888,
                                      SDL_TEXTUREACCESS_STATIC, side, side);
    stbrp_init_target(&page->packer, side, side, page->nodes, side);
    array_push(&atlas->pages, page);
}

static void whiten(SDL_Surface *surface) {
    for (ptrdiff_t y = 0; y < surface->h; y++)
        for (int x = 0; x < surface->w; x++)
            ((Uint32 *)((char *)surface->pixels + y * surface->pitch))[x] |= 0xffffff;
}

/* Takes ownership of the surface. */
static AtlasEntry pack(Atlas *atlas, SDL_Surface *given, bool silhouette) {
    SDL_Surface *surface = SDL_ConvertSurfaceFormat(given, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(given);
    if (!surface)
        return (AtlasEntry){.texel = 1};
    if (silhouette)
        whiten(surface);
    stbrp_rect room = {.w = surface->w, .h = surface->h};
    const Page *page = NULL;
    for (size_t i = 0; !page; i++) {
        if (i == atlas->pages.count)
            add_page(atlas,
                     room.w > PAGE_SIDE || room.h > PAGE_SIDE ? IMAGE_SIDE_LIMIT : PAGE_SIDE);
        if (stbrp_pack_rects(&atlas->pages.items[i]->packer, &room, 1))
            page = atlas->pages.items[i];
    }
    SDL_UpdateTexture(page->texture, &(SDL_Rect){room.x, room.y, room.w, room.h}, surface->pixels,
                      surface->pitch);
    SDL_FreeSurface(surface);
    return (AtlasEntry){page->texture, 1 / (float)page->side, room.x, room.y};
}

static SDL_Surface *source_surface(const Images *images, Source source, uint32_t index) {
    if (source == SOURCE_COLOR) {
        SDL_Surface *white =
            SDL_CreateRGBSurfaceWithFormat(0, WHITE_SIDE, WHITE_SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
        SDL_FillRect(white, NULL, 0xffffffff);
        return white;
    }
    const Image *picture = source == SOURCE_GLYPH ? glyph_picture(index) : &images->items[index];
    return SDL_CreateRGBSurfaceWithFormatFrom(picture->pixels, picture->width, picture->height, 32,
                                              picture->width * 4, SDL_PIXELFORMAT_RGBA32);
}

static const AtlasEntry *find(Atlas *atlas, const Images *images, const Quad *quad,
                              bool silhouette) {
    Spots *spots = &(silhouette ? atlas->silhouettes : atlas->spots)[quad->source];
    uint32_t index = quad->index;
    while (spots->count <= index)
        array_push(spots, (AtlasEntry){0});
    if (spots->items[index].texel == 0)
        spots->items[index] = pack(atlas, source_surface(images, quad->source, index), silhouette);
    return &spots->items[index];
}

const AtlasEntry *atlas_find(Atlas *atlas, const Images *images, const Quad *quad) {
    return find(atlas, images, quad, false);
}

const AtlasEntry *atlas_find_silhouette(Atlas *atlas, const Images *images, const Quad *quad) {
    return find(atlas, images, quad, true);
}
