/* The loop that a window's frames run in. Some systems, such as browsers, do not let a program have
 * a loop of its own, so every frame is one call. */
#pragma once

#include <stdbool.h>

/* Calls `frame` until that gives false. */
void os_main_loop(bool (*frame)(void *context), void *context);
