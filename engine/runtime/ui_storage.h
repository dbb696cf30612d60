/* Reads and writes the file of values that packs store with `ui.remember`. Errors are reported in
 * the terminal and in the window, and never stop the game. */
#pragma once

#include "runtime/window.h"

/* No file is touched before `ui_storage_open`. */
typedef struct {
    bool open;
    SharedValue *on_disk;   /* the values, as they were last read or written */
    SharedValue *attempted; /* the same, but including a write that failed */
    double next_write;      /* the earliest time for the next write */
} UiStorage;

void ui_storage_open(UiStorage *file, Window *window);

/* Call each frame. Writes any changes, at most once every few seconds. */
void ui_storage_update(UiStorage *file, Window *window);

/* Both write any changes at once. */
void ui_storage_flush(UiStorage *file, Window *window);
void ui_storage_close(UiStorage *file, Window *window);
