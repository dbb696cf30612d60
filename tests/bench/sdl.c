/* A frame with no engine, on SDL's software renderer: two layers of tiles, and a map of light. */
#include "base/memory.h"
#include "bench.h"

#include <SDL.h>

/* Tiles are as large on the screen as the game's, and are copied without scaling. */
enum { TILE = 32, COLUMNS = FRAME_WIDTH / TILE, ROWS = (FRAME_HEIGHT + TILE - 1) / TILE };

#define WALL 0xff404040U
#define BLOCK 0xffc0c0c0U
#define LIGHT 0xffff8000U

typedef struct {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    SDL_Texture *layers[2], *light;
} Canvas;

/* A tile with a margin is clear there, and is blended. */
static SDL_Texture *make_tile(SDL_Renderer *renderer, Uint32 color, int margin) {
    Uint32 pixels[TILE * TILE];
    for (int i = 0; i < TILE * TILE; i++)
        pixels[i] = i % TILE < margin || i / TILE < margin ? 0 : color;
    SDL_Texture *tile =
        SDL_CreateTexture(renderer, margin ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_XRGB8888,
                          SDL_TEXTUREACCESS_STATIC, TILE, TILE);
    SDL_UpdateTexture(tile, NULL, pixels, TILE * sizeof *pixels);
    SDL_SetTextureBlendMode(tile, margin ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    return tile;
}

static void *start(void) {
    Canvas *canvas = memory_zeroed(1, sizeof *canvas);
    canvas->surface =
        SDL_CreateRGBSurfaceWithFormat(0, FRAME_WIDTH, FRAME_HEIGHT, 32, SDL_PIXELFORMAT_XRGB8888);
    canvas->renderer = SDL_CreateSoftwareRenderer(canvas->surface);
    canvas->layers[0] = make_tile(canvas->renderer, WALL, 0);
    canvas->layers[1] = make_tile(canvas->renderer, BLOCK, 2);
    canvas->light = SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_XRGB8888,
                                      SDL_TEXTUREACCESS_STREAMING, COLUMNS, ROWS);
    SDL_SetTextureScaleMode(canvas->light, SDL_ScaleModeLinear);
    SDL_SetTextureBlendMode(canvas->light, SDL_BLENDMODE_MOD);
    return canvas;
}

static void draw(Canvas *canvas) {
    for (size_t layer = 0; layer < COUNT(canvas->layers); layer++)
        for (int i = 0; i < COLUMNS * ROWS; i++)
            SDL_RenderCopy(canvas->renderer, canvas->layers[layer], NULL,
                           &(SDL_Rect){i % COLUMNS * TILE, i / COLUMNS * TILE, TILE, TILE});
    Uint32 texels[COLUMNS * ROWS];
    for (size_t i = 0; i < COUNT(texels); i++)
        texels[i] = LIGHT;
    SDL_UpdateTexture(canvas->light, NULL, texels, COLUMNS * sizeof *texels);
    SDL_RenderCopy(canvas->renderer, canvas->light, NULL, NULL);
    SDL_RenderPresent(canvas->renderer);
}

static double run(void *canvas) {
    double began = bench_now();
    for (int i = 0; i < TIMED_FRAMES; i++)
        draw(canvas);
    return bench_now() - began;
}

/* The light keeps a grey's red, and takes all of its blue. */
static bool is_lit(Uint32 pixel, Uint32 grey) {
    return abs((int)(pixel >> 16 & 0xff) - (int)(grey & 0xff)) <= 4 && (pixel & 0xff) == 0;
}

static bool finish(void *state) {
    Canvas *canvas = state;
    const Uint32 *pixels = canvas->surface->pixels;
    bool right = is_lit(pixels[0], WALL) && is_lit(pixels[FRAME_WIDTH * FRAME_HEIGHT - 1], BLOCK);
    SDL_DestroyRenderer(canvas->renderer);
    SDL_FreeSurface(canvas->surface);
    free(canvas);
    return right;
}

const Contender SDL_FRAME = {"two tile layers and a light map in SDL", start, run, finish};
