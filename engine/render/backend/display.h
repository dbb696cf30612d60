/* The display turns draw lists into pixels, in a window, on a web page, or else in an image in
 * memory. */
#pragma once

#include "render/draw_list.h"

typedef struct Display Display;

/* RENDERER_AUTO uses the GPU if there is a real one, not a software emulation. */
typedef enum { RENDERER_AUTO, RENDERER_GPU, RENDERER_SOFTWARE } Renderer;

typedef struct {
    const char *title; /* NULL for no window */
    const char *font_path;
    const Image *icon;
    int width, height; /* for a window, 0 picks a size that suits the desktop */
    Renderer renderer;
    FixedScreen fixed;
} DisplayOptions;

Display *display_open(DisplayOptions options, Error *error);
void display_close(Display *display);

bool display_is_software(const Display *display);

/* Changes the `fixed` of the display's options. */
void display_fix_screen(Display *display, FixedScreen fixed);

/* The Screen for the window's current size. */
Screen display_screen(const Display *display);

/* A higher-resolution Screen for tools, whose text is as small as a terminal's. */
Screen display_fine_screen(const Display *display);

/* From the window's coordinates, as events give them, to screen units. */
Vec2 display_to_screen(const Display *display, Vec2 point);
Vec2 display_to_fine_screen(const Display *display, Vec2 point);

/* Where the Screen lies in the window, in the units of the fine screen. */
Rect display_screen_bounds(const Display *display);

/* Call each frame with the player's setting. Returns the setting, changed if the window manager has
 * taken the window into or out of full screen. */
bool display_sync_fullscreen(Display *display, bool wanted);
void display_set_title(Display *display, const char *title);

/* Call when the images have changed. */
void display_forget_images(Display *display);

/* Returns the number of draw calls that it took. */
size_t display_draw(Display *display, const DrawList *list);

/* Draws a list that was made for `display_fine_screen` over the current frame. */
void display_overlay(Display *display, const DrawList *list);

/* Call these after drawing. A screenshot must be taken before presenting. */
bool display_screenshot(Display *display, const char *path, Error *error);
void display_present(Display *display);

/* Draws a list at its own size, with no window, into a PNG file. */
bool display_write_png(const DrawList *list, const char *font_path, const char *path, Error *error);
