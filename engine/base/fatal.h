/* Ends the program at once, when it cannot go on. A signal's handler may do so. */
#pragma once

/* Writes the message to standard error, and exits with status 1. */
_Noreturn void fatal_exit(const char *message);

/* Names the files that hold nothing yet, for `fatal_exit` to remove. The list ends with NULL, is
 * not copied, and takes the place of any other. */
void fatal_exit_removes(const char *const *paths);

/* Takes that back, if this is the list that it has. */
void fatal_exit_keeps(const char *const *paths);
