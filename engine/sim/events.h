/* The kinds "event" and "handler", and the timers that emit events later. */
#pragma once

#include "content/order.h"
#include "sim/world.h"

enum { TIMER_LIMIT = 1000000 };

typedef struct {
    Ordered ordered;
    const Reference *event;
    const Callback *run;
} Handler;

typedef struct {
    Common common;
    ARRAY(const Callback *) handlers; /* in their order */
} Event;

void events_register(Registry *registry);

/* Starts a timer. Its event is emitted at the start of a later tick, even if the world is paused.
 * False if there are too many timers. */
bool timers_start(World *world, double seconds, const Reference *event, Value data);

/* Takes ownership of the timer's data. */
void timers_add(World *world, Timer timer);
void timers_run(World *world);
void timers_clear(World *world);
