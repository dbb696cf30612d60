/* The loop that a window's frames run in. Some systems, such as browsers, do not let a program have
 * a loop of its own, so every frame is one call. */
#pragma once

#include <stdbool.h>

/* Calls `frame` until that gives false. In a browser it never returns: after the last frame the
 * program ends as if by `exit`, which calls the function of `os_on_sudden_exit`. */
void os_main_loop(bool (*frame)(void *context), void *context);
