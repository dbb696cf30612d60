#include "render/atlas.h"

#include <SDL_ttf.h>
#include <stb_rect_pack.h>

enum { PAGE_SIDE = 2048, CHARACTER_LIMIT = 0x10000, WHITE_SIDE = 4 };

typedef struct {
    SDL_Texture *texture;
    int side;
    stbrp_context packer;
    stbrp_node nodes[IMAGE_SIDE_LIMIT];
} Page;

typedef ARRAY(AtlasSpot) Spots;

struct Atlas {
    SDL_Renderer *renderer;
    TTF_Font *font;
    ARRAY(Page *) pages;
    Spots spots[SOURCE_GLYPH + 1]; /* by source, then by index */
    Pictures glyphs;               /* by character */
};

Atlas *atlas_new(SDL_Renderer *renderer, const char *font_path, Error *error) {
    TTF_Font *font = TTF_Init() == 0 ? TTF_OpenFont(font_path, GLYPH_HEIGHT) : NULL;
    if (!font) {
        error_set(error, "%s: cannot load the font (%s)", font_path, TTF_GetError());
        TTF_Quit();
        return NULL;
    }
    Atlas *atlas = memory_zeroed(1, sizeof *atlas);
    *atlas = (Atlas){.renderer = renderer, .font = font};
    return atlas;
}

void atlas_clear(Atlas *atlas) {
    array_each (page, &atlas->pages) {
        if ((*page)->texture)
            SDL_DestroyTexture((*page)->texture);
        free(*page);
    }
    array_free(&atlas->pages);
    for (size_t i = 0; i < COUNT(atlas->spots); i++)
        array_free(&atlas->spots[i]);
}

void atlas_free(Atlas *atlas) {
    if (!atlas)
        return;
    atlas_clear(atlas);
    array_each (glyph, &atlas->glyphs)
        free(glyph->pixels);
    array_free(&atlas->glyphs);
    TTF_CloseFont(atlas->font);
    TTF_Quit();
    free(atlas);
}

static void add_page(Atlas *atlas, int side) {
    Page *page = memory_zeroed(1, sizeof *page);
    page->side = side;
    page->texture = SDL_CreateTexture(atlas->renderer, SDL_PIXELFORMAT_ARGB8888,
                                      SDL_TEXTUREACCESS_STATIC, side, side);
    SDL_SetTextureBlendMode(page->texture, SDL_BLENDMODE_BLEND);
    stbrp_init_target(&page->packer, side, side, page->nodes, side);
    array_push(&atlas->pages, page);
}

/* Takes the surface. */
static AtlasSpot pack(Atlas *atlas, SDL_Surface *given) {
    SDL_Surface *surface = SDL_ConvertSurfaceFormat(given, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(given);
    if (!surface)
        return (AtlasSpot){.texel = 1};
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
    return (AtlasSpot){page->texture, 1 / (float)page->side, room.x, room.y};
}

static SDL_Surface *blank_surface(int width, int height, Uint32 fill) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(surface, NULL, fill);
    return surface;
}

static SDL_Surface *glyph_surface(const Atlas *atlas, uint32_t character) {
    if (!TTF_GlyphIsProvided32(atlas->font, character))
        character = '?';
    SDL_Surface *cell = blank_surface(GLYPH_WIDTH, GLYPH_HEIGHT, 0);
    SDL_Surface *glyph =
        TTF_RenderGlyph32_Solid(atlas->font, character, (SDL_Color){255, 255, 255, 255});
    SDL_BlitSurface(glyph, NULL, cell, NULL);
    SDL_FreeSurface(glyph);
    return cell;
}

static SDL_Surface *source_surface(const Atlas *atlas, const Pictures *pictures, Source source,
                                   uint32_t index) {
    if (source == SOURCE_GLYPH)
        return glyph_surface(atlas, index);
    if (source == SOURCE_COLOR)
        return blank_surface(WHITE_SIDE, WHITE_SIDE, 0xffffffff);
    const Picture *picture = &pictures->items[index];
    return SDL_CreateRGBSurfaceWithFormatFrom(picture->pixels, picture->width, picture->height, 32,
                                              picture->width * 4, SDL_PIXELFORMAT_RGBA32);
}

const AtlasSpot *atlas_find(Atlas *atlas, const Pictures *pictures, const Quad *quad) {
    Spots *spots = &atlas->spots[quad->source];
    uint32_t index =
        quad->source == SOURCE_GLYPH && quad->index >= CHARACTER_LIMIT ? '?' : quad->index;
    while (spots->count <= index)
        array_push(spots, (AtlasSpot){0});
    if (spots->items[index].texel == 0)
        spots->items[index] = pack(atlas, source_surface(atlas, pictures, quad->source, index));
    return &spots->items[index];
}

const Picture *atlas_glyph(Atlas *atlas, uint32_t character) {
    character = character < CHARACTER_LIMIT ? character : '?';
    while (atlas->glyphs.count <= character)
        array_push(&atlas->glyphs, (Picture){0});
    Picture *glyph = &atlas->glyphs.items[character];
    if (!glyph->pixels) {
        SDL_Surface *cell = glyph_surface(atlas, character);
        *glyph = (Picture){cell->w, cell->h,
                           .pixels = memory_zeroed((size_t)cell->w * (size_t)cell->h, 4)};
        SDL_ConvertPixels(cell->w, cell->h, cell->format->format, cell->pixels, cell->pitch,
                          SDL_PIXELFORMAT_RGBA32, glyph->pixels, cell->w * 4);
        SDL_FreeSurface(cell);
    }
    return glyph;
}
