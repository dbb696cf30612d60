/* The web page that Loam runs in, which has the canvas and may make requests of the game. On a
 * desktop there is none, and these do nothing. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

bool os_page_exists(void);

typedef struct {
    int width, height;  /* in the device's pixels; 0 if the page gave no canvas */
    double pixel_ratio; /* how many of those make one of the page's */
} OsPageCanvas;

/* It changes only between frames. */
OsPageCanvas os_page_canvas(void);

typedef struct {
    const uint32_t *pixels; /* as RGBA bytes, not multiplied by their alpha */
    int width, height;
    struct {
        int x, y, width, height;
    } place;   /* on the canvas: the browser does the enlarging */
    bool over; /* it is blended over what is there; otherwise the rest of the canvas turns black */
} OsPagePicture;

void os_page_draw(const OsPagePicture *picture);

/* Has `answer` called for each of the page's requests, which come between frames. Both texts are
 * JSON, and the answer is from `malloc`. NULL cancels that. */
void os_page_serve(char *(*answer)(void *context, const char *request), void *context);
