/* The C side of the overlay on every running game: the debugger, the console and the notices. The
 * overlay also decides how many ticks each frame runs, since the debugger controls the speed. */
#pragma once

#include "runtime/window.h"

typedef struct {
    Window window;
    double accumulator; /* seconds of play that no tick has simulated yet */
    bool playtest;      /* started from the editor; the tool returns "leave" to go back */
    bool reported;      /* the script's failure has been printed */

    /* Profiling, while the debugger is open. */
    ARRAY(double)
    processor_seconds; /* for each processor, since the last frame */
    double processor_began;
    int ticks;
} Overlay;

/* The Overlay must not move in memory until it is closed. */
bool overlay_open(Overlay *overlay, Session *session, Mixer *mixer, const Options *options,
                  bool spectating, Error *error);
void overlay_close(Overlay *overlay);

/* Begins a frame, runs what was typed in the console, and gives the number of ticks that are due.
 */
int overlay_begin_frame(Overlay *overlay);

/* Shows a Question's dialog in this frame. Menu actions then go to the dialog, not to the game. */
void overlay_ask(Overlay *overlay, Value question);

/* Whether the player answered the dialog in the last frame. */
bool overlay_answer(const Overlay *overlay, int *answer);

/* Call right before each tick, to have it timed for the debugger. */
void overlay_before_tick(Overlay *overlay, World *world);

/* The interpolation factor for `session_frame`: 0 at the last tick, and 1 at the next. */
double overlay_blend(const Overlay *overlay);

/* Call this instead of `window_draw`. */
void overlay_draw(Overlay *overlay);
