/* Interrupts the calling thread at intervals of its own processor time, whatever it is doing. A
 * busy or sleeping machine does not make the interruptions come sooner. */
#pragma once

#include <signal.h>

/* A number that both a beat and the code that it interrupts may read and write. */
typedef volatile sig_atomic_t OsWatchedInt;

typedef struct OsWatchdog OsWatchdog;

/* `beat` may interrupt any function, as a signal handler does, so it must allocate nothing. Gives
 * NULL if the system has no timer to spare. */
OsWatchdog *os_watchdog_start(int beats_per_second, void (*beat)(void *context), void *context);

/* On the thread that started it. It may be NULL. */
void os_watchdog_stop(OsWatchdog *watchdog);
