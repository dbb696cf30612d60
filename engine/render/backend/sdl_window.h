/* A desktop window, with the SDL renderer that suits the machine. A zeroed struct is no window. */
#pragma once

#include "render/backend/display.h"

#include <SDL.h>

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer; /* the caller must destroy this before closing the window */
    bool software, has_video;
    bool fullscreen;     /* the state last requested, or last detected */
    bool filled_monitor; /* at the last check */
    SDL_Rect windowed;   /* the bounds before the window manager made it full screen */
} SdlWindow;

/* If `renderer` is left NULL, SDL_GetError says why. Call `sdl_window_close` whether or not this
 * succeeds. */
bool sdl_window_open(SdlWindow *window, DisplayOptions options, Error *error);
void sdl_window_close(SdlWindow *window);

/* See `display_sync_fullscreen`. */
bool sdl_window_sync_fullscreen(SdlWindow *window, bool wanted);
