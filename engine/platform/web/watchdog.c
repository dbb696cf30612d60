/* Nothing can interrupt a page's code. Instead Lua's loops burn fuel (see lua.patch), and the clock
 * is read whenever that runs out. A page can read only real time, and not the processor's. */
#include "platform/watchdog.h"

#include <emscripten.h>
#include <stdint.h>
#include <stdlib.h>

/* Reading the clock costs as much as some twenty turns of the quickest loop. */
enum { MOST_FUEL = 512 };

#define SLOW_MILLISECONDS 10.0

struct OsWatchdog {
    double period, due; /* in milliseconds */
    void (*beat)(void *context);
    void *context;
    OsWatchdog *next;
};

static OsWatchdog *watchdogs;

int luai_fuel = 1;

/* A loop whose turns are slow gets little fuel. However long has passed there is at most one beat,
 * so a page that was frozen, or a machine that slept, is not taken for an endless loop. */
void luai_refuel(void) {
    static int ration = 1;
    static double refuelled;
    double now = emscripten_get_now();
    ration = now - refuelled > SLOW_MILLISECONDS ? 1 : ration < MOST_FUEL ? 2 * ration : ration;
    refuelled = now;
    luai_fuel = ration;
    for (OsWatchdog *watchdog = watchdogs; watchdog; watchdog = watchdog->next)
        if (now >= watchdog->due) {
            watchdog->due = now + watchdog->period;
            watchdog->beat(watchdog->context);
        }
}

/* The linker sends the allocator's calls of `sbrk` here. A few turns of a loop can fill the memory,
 * so a heap that grows ends the ration. */
void *__real_sbrk(intptr_t growth);

void *__wrap_sbrk(intptr_t growth) {
    if (growth > 0)
        luai_fuel = 1;
    return __real_sbrk(growth);
}

OsWatchdog *os_watchdog_start(int beats_per_second, void (*beat)(void *context), void *context) {
    OsWatchdog *watchdog = malloc(sizeof *watchdog);
    if (!watchdog)
        return NULL;
    *watchdog = (OsWatchdog){1000.0 / beats_per_second, 0, beat, context, watchdogs};
    return watchdogs = watchdog;
}

void os_watchdog_stop(OsWatchdog *watchdog) {
    for (OsWatchdog **link = &watchdogs; *link; link = &(*link)->next)
        if (*link == watchdog) {
            *link = watchdog->next;
            break;
        }
    free(watchdog);
}
