/* A window on a session, with a tool over it. Whoever opens one runs its frames: begin, some ticks,
 * `session_frame`, show. */
#pragma once

#include "runtime/tool_layer.h"

typedef struct {
    Session *session;
    Mixer *mixer;
    ToolLayer tool_layer;
    bool spectating; /* the game gets no input from it */

    Display *display;
    Controls controls;
    Presses for_menus; /* those that no frame has been given yet */
    int typing_frames; /* for which text input stays on, in case a field has just been entered */
    bool unfocused;    /* it has had the keys, and lost them */
    bool minimised;
    Settings settings_read;
    double began, seconds; /* when this frame did; how long the last one took */
    bool closing;          /* the user has asked for that */
} Window;

/* Set the session, the mixer and the desk's tool first. */
bool window_open(Window *window, const Options *options, const char *title, Error *error);
void window_close(Window *window);

/* If the player has changed them. Closing does this too. */
void window_save_settings(Window *window);

/* Waits until a frame is due, and takes the events. */
void window_begin_frame(Window *window);

/* Whether it is a game that its player has left for another window, and that is to wait. */
static inline bool window_is_in_background(const Window *window) {
    return !window->spectating && (window->unfocused || window->minimised);
}

/* Plays the world's cues, and clears them. */
void window_play_cues(Window *window);

/* Runs the tool, and draws it over the session's last frame. A screenshot may come before the
 * frame's end. */
void window_draw(Window *window);
void window_paint(Window *window); /* the drawing alone */
void window_end_frame(Window *window);
