/* Another program, which the benchmark talks to in lines of text. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

typedef struct {
    pid_t id;
    FILE *input, *output; /* its own; what it says on either stream is output */
} Guest;

/* The words end with NULL. */
Guest guest_start(const char *const *words);

/* Passes lines on to stderr until one starts with the prefix, and gives the rest of that; or NULL
 * at the end. What it gives lasts until the next call. */
const char *guest_await(Guest *guest, const char *prefix);

/* Starts an X server that shows nothing, for the guests that are started after it. */
Guest guest_start_display(void);

/* Asks it to end, and then finishes it. */
bool guest_stop(Guest *guest);

/* Closes its input, and gives whether it then ended well. */
bool guest_finish(Guest *guest);
