/* The kind "process": a rule for what grows or burns, which goes on while its chunk is inactive.
 * Nothing runs meanwhile. The chunk notes when it was left, in the blob "idle/INDEX", and its tiles
 * and entities are given all the time that they missed when it is next active. */
#pragma once

#include "content/order.h"
#include "sim/world.h"

typedef struct {
    Ordered ordered;
    Value query, without, tiles;
    SharedValue *tiles_with;
    const Callback *each, *each_tile;
    ARRAY(bool) takes; /* by tile id */
} Process;

/* In ticks. It stands still while the world is paused. */
typedef struct {
    uint64_t now;
    uint64_t owed; /* by `world.pass_time`, to be added at the next tick */
} ProcessClock;

void processes_register(Registry *registry);

/* Call it when a chunk stops being active, or is changed while it is inactive. */
void processes_note_idle(World *world, uint32_t index);
