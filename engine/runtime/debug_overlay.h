/* The C side of the tool that lies over every running game: the debugger, the console and the
 * notices. It sets the pace of the ticks, too. */
#pragma once

#include "runtime/window.h"

typedef struct {
    Window window;
    double accumulator; /* seconds of play that no tick has covered yet */
    bool playtest;      /* it was started from the editor, and the tool says "leave" to go back */
    bool reported;      /* the script's failure has been printed */

    /* While the debugger is open. */
    ARRAY(double)
    processor_seconds; /* the seconds that each processor has taken since the last frame */
    double processor_began;
    int ticks;
} Overlay;

/* It must stay where it is until it is closed. */
bool overlay_open(Overlay *overlay, Session *session, Mixer *mixer, const Options *options,
                  bool spectating, Error *error);
void overlay_close(Overlay *overlay);

/* Begins a frame, runs what was typed in the console, and gives the number of ticks that are due.
 */
int overlay_begin_frame(Overlay *overlay);

/* Shows a Question's dialog in this frame, which takes the menus' actions from the game. */
void overlay_ask(Overlay *overlay, Value question);

/* Whether the player answered it in the last frame. */
bool overlay_answer(const Overlay *overlay, int *answer);

/* Call right before each tick, to have it timed for the debugger. */
void overlay_before_tick(Overlay *overlay, World *world);

/* How far the clock is from the last tick to the next, for `session_frame`. */
double overlay_blend(const Overlay *overlay);

/* In place of `window_draw`. */
void overlay_draw(Overlay *overlay);
