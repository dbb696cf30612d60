#include "render/backend/page_display.h"

#include "platform/page.h"

#define OPAQUE 0xff000000U

/* SDL gives the pointer's place in whole numbers, so this is finer than any canvas's points. */
enum { POINTER_RANGE = 4096 };

bool page_display_open(SdlWindow *window, Error *error) {
    if (!os_page_canvas().width)
        return error_set(error, "the page has no canvas to draw on; run with --headless");
    window->software = true;
    window->has_video = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    window->handle = SDL_CreateWindow(NULL, 0, 0, POINTER_RANGE, POINTER_RANGE, 0);
    return window->handle || error_set(error, "cannot open a window: %s", SDL_GetError());
}

void page_display_draw(Canvas *canvas, const DrawList *list, SDL_Rect viewport) {
    canvas_draw(canvas, list);
    Pixel *pixels = canvas->pixels.items;
    for (size_t i = 0, count = canvas->pixels.count; i < count; i++)
        pixels[i] |= OPAQUE;
    os_page_draw(&(OsPagePicture){pixels, canvas->width, canvas->height,
                                  .place = {viewport.x, viewport.y, viewport.w, viewport.h}});
}

/* Blending onto a clear canvas has multiplied the colours by their alpha. */
static Pixel unpremultiplied(Pixel pixel) {
    uint32_t alpha = pixel >> 24;
    if (alpha == 0 || alpha == 255)
        return pixel;
    Pixel result = pixel & OPAQUE;
    uint32_t gain = (255U << 16) / alpha;
    for (int shift = 0; shift < 24; shift += 8)
        result |= SDL_min(((pixel >> shift & 0xff) * gain + 0x8000) >> 16, 255) << shift;
    return result;
}

/* An overlay is mostly empty, so only the rows that it touches are passed on. */
void page_display_overlay(Canvas *canvas, const DrawList *list) {
    double top = list->screen.height, bottom = 0;
    array_each (quad, &list->quads)
        if (quad->source != SOURCE_CLIP) {
            double reach = quad->angle != 0 ? quad->rect.w + quad->rect.h : 1;
            top = min_double(top, quad->rect.y - reach);
            bottom = max_double(bottom, quad->rect.y + quad->rect.h + reach);
        }
    int first = (int)max_double(top, 0);
    int rows = (int)min_double(bottom, list->screen.height) - first, scale = list->screen.scale;
    if (rows <= 0)
        return;
    DrawList coarse = *list;
    coarse.screen.density = 1;
    canvas_draw(canvas, &coarse);
    Pixel *pixels = canvas->pixels.items + (ptrdiff_t)first * canvas->width;
    for (int i = 0; i < rows * canvas->width; i++)
        pixels[i] = unpremultiplied(pixels[i]);
    os_page_draw(&(OsPagePicture){pixels, canvas->width, rows,
                                  .place = {0, first * scale, canvas->width * scale, rows * scale},
                                  .over = true});
}
