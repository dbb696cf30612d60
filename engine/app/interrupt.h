/* Ctrl+C and its kin, for the subcommands that have something to finish before they exit. */
#pragma once

#include <stdbool.h>

void interrupts_catch(void);
bool interrupted(void);
