/* A display on a web page's canvas. The software renderer draws one pixel to a screen unit, and the
 * browser enlarges that, which costs little with a GPU or without one. */
#pragma once

#include "render/backend/sdl_window.h"
#include "render/backend/software.h"

/* Opens a window that is only for SDL's events, whose coordinates span the canvas at any size. Call
 * `sdl_window_close` whether or not this succeeds. */
bool page_display_open(SdlWindow *window, Error *error);

/* Both use `canvas` as their working space. */
void page_display_draw(Canvas *canvas, const DrawList *list, SDL_Rect viewport);
void page_display_overlay(Canvas *canvas, const DrawList *list);
