/* The file of what a game's packs keep with `ui.remember`. Trouble with it is said, in the terminal
 * and in the window, and never stops the game. */
#pragma once

#include "runtime/window.h"

/* Until it is opened it touches no file. */
typedef struct {
    bool open;
    SharedValue *on_disk;   /* the values, as they were last read or written */
    SharedValue *attempted; /* the same, though the writing failed */
    double next_write;      /* no sooner than this is it written again */
} UiStorage;

void ui_storage_open(UiStorage *file, Window *window);

/* Call each frame. It writes what has changed, but not more often than every few seconds. */
void ui_storage_update(UiStorage *file, Window *window);
void ui_storage_close(UiStorage *file, Window *window);
