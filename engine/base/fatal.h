/* Ends the program at once, when it cannot go on. Safe to call from a signal handler. */
#pragma once

/* Writes the message to standard error, and exits with status 1. */
_Noreturn void fatal_exit(const char *message);

/* Registers newly created, still empty files for `fatal_exit` to remove. The list ends with NULL,
 * is not copied, and replaces any earlier list. */
void fatal_exit_removes(const char *const *paths);

/* Undoes `fatal_exit_removes`, if `paths` is the list that is registered. */
void fatal_exit_cancel_removal(const char *const *paths);
