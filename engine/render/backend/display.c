#include "render/backend/display.h"

#include "platform/page.h"
#include "render/backend/page_display.h"
#include "render/backend/sdl_batch.h"
#include "render/backend/sdl_window.h"
#include "render/backend/software.h"
#include "render/png.h"

#include <errno.h>

enum { FINE_SCREEN_HEIGHT = 800 };

struct Display {
    SdlWindow window;
    SDL_Surface *surface; /* in place of a window */
    SDL_Renderer *renderer;
    SDL_Texture *lit, *light; /* for a GPU */
    SDL_Texture *enlarged;    /* with no GPU: the canvas, enlarged */
    SDL_Texture *frame;       /* for a GPU: a fixed screen, before it is put between its bars */
    FixedScreen fixed;
    bool software;
    bool on_page; /* it is a web page's canvas, and has no renderer and no atlas */
    Atlas *atlas;
    Batch batch;
    Canvas canvas;
};

static bool open_renderer(Display *display, DisplayOptions options, Error *error) {
    bool opened = true;
    if (options.title) {
        opened = sdl_window_open(&display->window, options, error);
        display->renderer = display->window.renderer;
        display->software = display->window.software;
    } else {
        display->software = true;
        display->surface = SDL_CreateRGBSurfaceWithFormat(0, options.width, options.height, 32,
                                                          SDL_PIXELFORMAT_XRGB8888);
        display->renderer = SDL_CreateSoftwareRenderer(display->surface);
    }
    if (opened && !display->renderer)
        error_set(error, "cannot draw: %s", SDL_GetError());
    else if (opened)
        display->atlas = atlas_new(display->renderer, options.font_path, error);
    display->batch.software = display->software;
    return display->atlas;
}

Display *display_open(DisplayOptions options, Error *error) {
    Display *display = memory_zeroed(1, sizeof *display);
    display->fixed = options.fixed;
    display->software = display->on_page = options.title && os_page_exists();
    if (display->on_page ? page_display_open(&display->window, error)
                         : open_renderer(display, options, error))
        return display;
    display_close(display);
    return NULL;
}

void display_close(Display *display) {
    if (!display)
        return;
    batch_free(&display->batch);
    canvas_free(&display->canvas);
    atlas_free(display->atlas);
    if (display->renderer)
        SDL_DestroyRenderer(display->renderer);
    sdl_window_close(&display->window);
    SDL_FreeSurface(display->surface);
    free(display);
}

bool display_is_software(const Display *display) {
    return display->software;
}

static SDL_Point pixel_size(const Display *display) {
    if (display->on_page)
        return (SDL_Point){os_page_canvas().width, os_page_canvas().height};
    SDL_Point size = {1, 1};
    SDL_GetRendererOutputSize(display->renderer, &size.x, &size.y);
    return size;
}

void display_fix_screen(Display *display, FixedScreen fixed) {
    display->fixed = fixed;
}

Screen display_screen(const Display *display) {
    SDL_Point size = pixel_size(display);
    return screen_fixed(display->fixed, size.x, size.y, display->software);
}

/* The window's pixels that show a screen. A fixed screen that is too large is always shrunk. */
static SDL_Rect viewport_of(const Display *display, Screen screen) {
    if (!display->fixed.width)
        return (SDL_Rect){0, 0, screen.width * screen.scale, screen.height * screen.scale};
    SDL_Point size = pixel_size(display);
    double fitting = min_double((double)size.x / screen.width, (double)size.y / screen.height);
    double scale = display->fixed.fills_window ? fitting : min_double(fitting, screen.scale);
    int w = (int)max_double(1, screen.width * scale + 0.5);
    int h = (int)max_double(1, screen.height * scale + 0.5);
    return (SDL_Rect){(size.x - w) / 2, (size.y - h) / 2, w, h};
}

Screen display_fine_screen(const Display *display) {
    SDL_Point size = pixel_size(display);
    double least = display->on_page ? max_double(1, os_page_canvas().pixel_ratio) : 1;
    int scale = (int)max_double(least, (double)size.y / FINE_SCREEN_HEIGHT);
    return (Screen){size.x / scale, size.y / scale, scale, scale};
}

static Vec2 to_pixels(const Display *display, Vec2 point) {
    SDL_Point pixels = pixel_size(display), points = {1, 1};
    SDL_GetWindowSize(display->window.handle, &points.x, &points.y);
    return vec2(point.x * pixels.x / points.x, point.y * pixels.y / points.y);
}

/* A point on a bar counts as the nearest point of the screen. */
Vec2 display_to_screen(const Display *display, Vec2 point) {
    Screen screen = display_screen(display);
    SDL_Rect viewport = viewport_of(display, screen);
    Vec2 at = to_pixels(display, point);
    at = vec2((at.x - viewport.x) * screen.width / viewport.w,
              (at.y - viewport.y) * screen.height / viewport.h);
    return display->fixed.width ? vec2(clamp(at.x, 0, screen.width), clamp(at.y, 0, screen.height))
                                : at;
}

Vec2 display_to_fine_screen(const Display *display, Vec2 point) {
    Vec2 at = to_pixels(display, point);
    int scale = display_fine_screen(display).scale;
    return vec2(at.x / scale, at.y / scale);
}

Rect display_screen_bounds(const Display *display) {
    SDL_Rect viewport = viewport_of(display, display_screen(display));
    double scale = display_fine_screen(display).scale;
    return rect_of(viewport.x / scale, viewport.y / scale, viewport.w / scale, viewport.h / scale);
}

bool display_sync_fullscreen(Display *display, bool wanted) {
    return display->on_page ? wanted : sdl_window_sync_fullscreen(&display->window, wanted);
}

void display_set_title(Display *display, const char *title) {
    SDL_SetWindowTitle(display->window.handle, title);
}

void display_forget_images(Display *display) {
    if (display->atlas)
        atlas_clear(display->atlas);
}

/* Returns the texture, recreating it if it is not of the right size. */
static SDL_Texture *texture_of_size(Display *display, SDL_Texture **texture, Uint32 format,
                                    int access, int w, int h) {
    int width = 0, height = 0;
    if (*texture)
        SDL_QueryTexture(*texture, NULL, NULL, &width, &height);
    if (width == w && height == h)
        return *texture;
    if (*texture)
        SDL_DestroyTexture(*texture);
    return *texture = SDL_CreateTexture(display->renderer, format, access, w, h);
}

static size_t draw_part(Display *display, const DrawList *list, size_t first, size_t end) {
    DrawList part = *list;
    part.quads.items += end > first ? first : 0;
    part.quads.count = end - first;
    return batch_draw(&display->batch, display->renderer, display->atlas, &part);
}

static void multiply_by_light(Display *display, const LightMap *map, int density) {
    int height = (int)map->texels.count / map->width;
    SDL_Texture *light = texture_of_size(display, &display->light, SDL_PIXELFORMAT_XRGB8888,
                                         SDL_TEXTUREACCESS_STREAMING, map->width, height);
    SDL_UpdateTexture(light, NULL, map->texels.items, map->width * (int)sizeof(Color));
    SDL_SetTextureScaleMode(light, SDL_ScaleModeLinear);
    SDL_SetTextureBlendMode(light, SDL_BLENDMODE_MOD);
    float scale = (float)density;
    SDL_RenderCopyF(display->renderer, light, NULL,
                    &(SDL_FRect){map->rect.x * scale, map->rect.y * scale, map->rect.w * scale,
                                 map->rect.h * scale});
}

/* Draws the lit quads on a transparent texture of their own, so that the light does not affect what
 * is behind them. */
static size_t draw_lit(Display *display, const DrawList *list) {
    SDL_Renderer *renderer = display->renderer;
    SDL_Texture *under = SDL_GetRenderTarget(renderer);
    int density = list->screen.density;
    SDL_Rect whole = {0, 0, list->screen.width * density, list->screen.height * density};
    SDL_SetRenderTarget(renderer, texture_of_size(display, &display->lit, SDL_PIXELFORMAT_ARGB8888,
                                                  SDL_TEXTUREACCESS_TARGET, whole.w, whole.h));
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 0);
    SDL_RenderClear(renderer);
    size_t calls = draw_part(display, list, list->light.first, list->light.end);
    multiply_by_light(display, &list->light, density);
    SDL_SetRenderTarget(renderer, under);

    /* Blending onto the transparent texture has already multiplied the colours by their alpha. */
    SDL_BlendMode premultiplied = SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    SDL_SetTextureBlendMode(display->lit, premultiplied);
    SDL_RenderCopy(renderer, display->lit, NULL, &whole);
    return calls + 2;
}

/* The texture is already enlarged by a whole number. Filtering the fraction that is left keeps the
 * art's pixels even in size, and nearly sharp. */
static void copy_to_viewport(Display *display, SDL_Texture *texture, Screen screen) {
    SDL_Rect viewport = viewport_of(display, screen);
    bool exact = viewport.w == screen.width * screen.scale;
    SDL_SetTextureScaleMode(texture, exact ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_RenderCopy(display->renderer, texture, NULL, &viewport);
}

static void draw_in_software(Display *display, const DrawList *list) {
    Screen screen = list->screen;
    SDL_Texture *texture = texture_of_size(display, &display->enlarged, SDL_PIXELFORMAT_XRGB8888,
                                           SDL_TEXTUREACCESS_STREAMING, screen.width * screen.scale,
                                           screen.height * screen.scale);
    void *pixels;
    int pitch;
    if (SDL_LockTexture(texture, NULL, &pixels, &pitch) != 0)
        return;
    canvas_draw(&display->canvas, list);
    canvas_enlarge(&display->canvas, screen.scale / screen.density, pixels, pitch);
    SDL_UnlockTexture(texture);
    copy_to_viewport(display, texture, screen);
}

static size_t draw_on_gpu(Display *display, const DrawList *list) {
    size_t calls = draw_part(display, list, 0, list->light.first);
    calls += list->light.end > list->light.first ? draw_lit(display, list) : 0;
    return calls + draw_part(display, list, list->light.end, list->quads.count);
}

static size_t draw_between_bars(Display *display, const DrawList *list) {
    Screen screen = list->screen;
    SDL_Texture *frame = texture_of_size(display, &display->frame, SDL_PIXELFORMAT_XRGB8888,
                                         SDL_TEXTUREACCESS_TARGET, screen.width * screen.scale,
                                         screen.height * screen.scale);
    SDL_SetRenderTarget(display->renderer, frame);
    SDL_RenderClear(display->renderer);
    size_t calls = draw_on_gpu(display, list);
    SDL_SetRenderTarget(display->renderer, NULL);
    copy_to_viewport(display, frame, screen);
    return calls + 1;
}

size_t display_draw(Display *display, const DrawList *list) {
    SDL_Rect viewport = viewport_of(display, list->screen);
    if (display->on_page) {
        page_display_draw(&display->canvas, list, viewport);
        return 1;
    }
    SDL_Point size = pixel_size(display);
    bool covered =
        display->software && list->quads.count && viewport.w >= size.x && viewport.h >= size.y;
    SDL_SetRenderDrawColor(display->renderer, 0, 0, 0, 255);
    if (!covered)
        SDL_RenderClear(display->renderer);
    if (list->quads.count == 0)
        return 0;
    if (display->software) {
        draw_in_software(display, list);
        return 1;
    }
    return display->fixed.width ? draw_between_bars(display, list) : draw_on_gpu(display, list);
}

void display_overlay(Display *display, const DrawList *list) {
    if (display->on_page) {
        page_display_overlay(&display->canvas, list);
        return;
    }
    batch_draw(&display->batch, display->renderer, display->atlas, list);
    SDL_RenderSetClipRect(display->renderer, NULL);
}

bool display_screenshot(Display *display, const char *path, Error *error) {
    if (display->on_page)
        return error_set(error, "%s: in a browser, a screenshot needs --headless", path);
    SDL_Point size = pixel_size(display);
    uint8_t *pixels = memory_zeroed((size_t)size.x * (size_t)size.y, 3);
    SDL_RenderReadPixels(display->renderer, NULL, SDL_PIXELFORMAT_RGB24, pixels, size.x * 3);
    bool written = png_save(path, size.x, size.y, 3, pixels);
    if (!written)
        error_set(error, "%s: cannot write the screenshot: %s", path, strerror(errno));
    free(pixels);
    return written;
}

void display_present(Display *display) {
    if (!display->on_page)
        SDL_RenderPresent(display->renderer);
}

bool display_write_png(const DrawList *list, const char *font_path, const char *path,
                       Error *error) {
    Display *display = display_open((DisplayOptions){.font_path = font_path,
                                                     .width = list->screen.width,
                                                     .height = list->screen.height},
                                    error);
    if (display)
        display_draw(display, list);
    bool written = display && display_screenshot(display, path, error);
    display_close(display);
    return written;
}
