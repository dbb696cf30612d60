/* A window that shows a session with a tool layer over it, and handles its input and sound. The
 * caller runs each frame: `window_begin_frame`, any ticks, `session_frame`, `window_draw` and
 * `window_end_frame`. */
#pragma once

#include "input/seats.h"
#include "runtime/tool_layer.h"

typedef struct {
    Session *session;
    Mixer *mixer;
    ToolLayer tool_layer;
    bool spectating; /* the game gets no input from this window */

    Display *display;
    Controls controls;
    Actions touch; /* what the first player works by a page's touch controls */
    struct {
        Presses any, players[PLAYER_LIMIT];
    } for_menus; /* presses not yet passed to the UI */
    /* Frames until text input goes off; it lingers in case a text field has just gained the
     * focus. */
    int typing_frames;
    bool unfocused; /* the window had the keyboard focus, and lost it */
    bool minimised;
    Settings settings_read;
    double began, seconds; /* when this frame began; how long the last took */
    bool closing;          /* the user has asked to close the window */
} Window;

/* Set `session`, `mixer` and `tool_layer.tool` first. */
bool window_open(Window *window, const Options *options, const char *title, Error *error);
void window_close(Window *window);

/* Writes the settings file if the player has changed a setting. That is also done whenever a screen
 * opens or closes, and by `window_close`. */
void window_save_settings(Window *window);

/* Waits until the next frame is due, and handles the pending events. */
void window_begin_frame(Window *window);

/* Turns the state of the devices into the UI's actions and the session's input.
 * `window_begin_frame` calls this. */
void window_take_actions(Window *window);

/* Input from a touch screen, between frames. An action's strength is from 0 to 1. */
void window_touch(Window *window, const Reference *action, double strength);
void window_type(Window *window, const char *text);

/* Whether a game is being played in a window that is unfocused or minimised, and so should
 * pause. */
static inline bool window_is_in_background(const Window *window) {
    return !window->spectating && (window->unfocused || window->minimised);
}

/* Plays the sounds and rumbles that the world has queued as cues, and clears the queue. */
void window_play_cues(Window *window);

/* Runs the tool's frame, and draws the tool layer over the session's last frame. Take any
 * screenshot between this and `window_end_frame`. */
void window_draw(Window *window);
void window_paint(Window *window); /* draws without running the tool */
void window_end_frame(Window *window);
