/* The kinds "event" and "handler". */
#pragma once

#include "content/order.h"
#include "sim/world.h"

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

/* Runs the handlers of an event. NULL, as for one that a pack has disabled, does nothing. */
void event_emit(World *world, const Event *event, Value data);
