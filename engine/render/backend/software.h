/* The software renderer: draws a list into pixels a row at a time, in loops that are vectorised. It
 * follows the GPU's rules, and is several times faster than SDL's own. */
#pragma once

#include "render/draw_list.h"

/* As a picture's four bytes read: red is the lowest, and alpha the highest. */
typedef uint32_t Pixel;

typedef ARRAY(Pixel) PixelArray;

/* All zeroes is an empty one. */
typedef struct {
    int width, height;
    PixelArray pixels;
    PixelArray lit, light; /* what the light falls on; the light map's rows, stretched */
    PixelArray row;
} Canvas;

/* It takes the size of the list's screen, at that screen's density. */
void canvas_draw(Canvas *canvas, const DrawList *list);

/* Writes it as SDL's XRGB8888, `times` as wide and as high. `pitch` is in bytes. */
void canvas_enlarge(const Canvas *canvas, int times, void *target, int pitch);

void canvas_free(Canvas *canvas);
