/* The file of what a game's packs keep with `ui.remember`. Trouble with it is said, in the terminal
 * and in the window, and never stops the game. */
#pragma once

#include "runtime/window.h"

/* Until it is opened it touches no file. */
typedef struct {
    bool open;
    Held *filed;  /* the values, as they were last read or written */
    Held *tried;  /* the same, though the writing failed */
    double quiet; /* no sooner than this is it written again */
} Remembered;

void remembered_open(Remembered *file, Window *window);

/* Call each frame. It writes what has changed, but not more often than every few seconds. */
void remembered_update(Remembered *file, Window *window);
void remembered_close(Remembered *file, Window *window);
