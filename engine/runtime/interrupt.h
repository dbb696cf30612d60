/* Ctrl+C and its kin, for the subcommands that have something to finish before they exit. */
#pragma once

#include <stdbool.h>

void interrupts_catch(void);
bool interrupted(void);

/* Has this called if a library ends the program with `exit`. NULL takes that back. */
void on_sudden_exit(void (*run)(void *context), void *context);
