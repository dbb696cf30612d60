/* Nothing can interrupt a page's code. Instead Lua's loops burn fuel (see lua.patch), and the clock
 * is read whenever that runs out. A page can read only real time, so the processor's is estimated.
 */
#include "platform/watchdog.h"

#include <emscripten.h>
#include <stdint.h>
#include <stdlib.h>

/* Reading the clock costs as much as some twenty turns of the quickest loop. */
enum { MOST_FUEL = 512 };

/* In milliseconds: a ration that lasts longer than this is slow. */
#define SLOW 2.0

/* How much counts of a time in which the page may not have been running. */
#define DOUBTFUL_SHARE 0.125

struct OsWatchdog {
    double period, worked; /* in milliseconds; the second since the last beat */
    void (*beat)(void *context);
    void *context;
    OsWatchdog *next;
};

static OsWatchdog *watchdogs;

int luai_fuel = 1;

/* The ration doubles while it is burnt quickly. When a large one is slow, either a turn of the loop
 * was, or the processor was busy with something else. So only a share of that time counts, and the
 * next turns are timed one by one. However long has passed there is at most one beat, so that a
 * machine that slept is not taken for an endless loop. */
void luai_refuel(void) {
    static int ration = 1;
    static double refuelled;
    double now = emscripten_get_now(), elapsed = now - refuelled;
    double worked = elapsed > SLOW && ration > 1 ? elapsed * DOUBTFUL_SHARE : elapsed;
    refuelled = now;
    luai_fuel = ration = elapsed > SLOW ? 1 : ration < MOST_FUEL ? 2 * ration : ration;
    for (OsWatchdog *watchdog = watchdogs; watchdog; watchdog = watchdog->next) {
        watchdog->worked += worked;
        if (watchdog->worked >= watchdog->period) {
            watchdog->worked = 0;
            watchdog->beat(watchdog->context);
        }
    }
}

/* The linker sends the allocator's calls of `sbrk` here. A few turns of a loop can fill the memory,
 * so a heap that grows ends the ration. */
// NOLINTBEGIN(bugprone-reserved-identifier)
void *__real_sbrk(intptr_t growth);

void *__wrap_sbrk(intptr_t growth) {
    if (growth > 0)
        luai_fuel = 1;
    return __real_sbrk(growth);
}
// NOLINTEND(bugprone-reserved-identifier)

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
