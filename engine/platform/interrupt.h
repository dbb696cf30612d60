/* Requests from outside to end the program: Ctrl+C, a logout, a closed pipe. */
#pragma once

#include <stdbool.h>

/* From now on such a request only sets a flag, so that the program can finish its work first. */
void os_interrupts_catch(void);
bool os_interrupted(void);

/* Has a function called if a library ends the program with `exit`. NULL cancels that. */
void os_on_sudden_exit(void (*run)(void *context), void *context);
