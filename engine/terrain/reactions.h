/* The kind "reaction": what happens where two liquids touch. */
#pragma once

#include "sim/world.h"

typedef struct {
    Common common;
    const Reference *liquid, *meets, *tile;
    const Callback *run;
} Reaction;

void reactions_register(Registry *registry);

/* `meetings` has pairs of neighbouring cells, as `Flow.meetings` does. */
void reactions_run(World *world, const Cells *meetings);
