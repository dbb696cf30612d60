/* Timers, which emit events later. They are a heap in the World. */
#pragma once

#include "sim/world.h"

enum { TIMER_LIMIT = 1000000 };

/* The number of whole ticks that last at least that long. */
uint64_t ticks_in(double seconds);

/* Starts a timer. Its event is emitted at the start of a later tick, even if the world is paused.
 * Gives its id, or 0 if there are too many timers. */
uint64_t timers_start(World *world, double seconds, const Reference *event, Value data);

/* NULL unless the timer is waiting. */
const Timer *timers_find(World *world, uint64_t id);

/* False unless the timer was waiting. */
bool timers_cancel(World *world, uint64_t id);

void timers_delay(World *world, uint64_t ticks);

/* Takes ownership of the timer's data. */
void timers_add(World *world, Timer timer);
void timers_run(World *world);
void timers_clear(World *world);
