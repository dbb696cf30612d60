/* A window on the desktop, with the SDL renderer that suits the machine. All zeroes is none. */
#pragma once

#include "render/backend/display.h"

#include <SDL.h>

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer; /* the caller's to destroy, before the window is closed */
    bool software, has_video;
    bool fullscreen;     /* as it was last asked to be, or found to be */
    bool filled_monitor; /* when it was last looked at */
    SDL_Rect windowed;   /* where it was before the window manager made it full screen */
} SdlWindow;

/* If it has no renderer, SDL_GetError says why. Close it whether or not this succeeds. */
bool sdl_window_open(SdlWindow *window, DisplayOptions options, Error *error);
void sdl_window_close(SdlWindow *window);

/* As `display_sync_fullscreen`. */
bool sdl_window_sync_fullscreen(SdlWindow *window, bool wanted);
