/* The software renderer: draws a list into pixels a row at a time, in loops that are vectorised. It
 * follows the GPU's rules, and is several times faster than SDL's own. */
#pragma once

#include "render/draw_list.h"

/* An image's RGBA bytes read as one word: red is the lowest byte, and alpha the highest. */
typedef uint32_t Pixel;

typedef ARRAY(Pixel) PixelArray;

/* A zeroed Canvas is empty. */
typedef struct {
    int width, height;
    PixelArray pixels;
    PixelArray lit, light; /* the lit quads; the light map's rows, stretched */
    PixelArray row;
} Canvas;

/* Draws a list, resizing the canvas to the list's screen at that screen's density. */
void canvas_draw(Canvas *canvas, const DrawList *list);

/* Writes the canvas as SDL's XRGB8888, `times` as wide and as high. `pitch` is in bytes. */
void canvas_enlarge(const Canvas *canvas, int times, void *target, int pitch);

void canvas_free(Canvas *canvas);
