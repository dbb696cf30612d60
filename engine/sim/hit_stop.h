/* Hit-stop: the world stands still for some ticks, and what the players press meanwhile is
 * delivered when it moves again. */
#pragma once

#include "sim/world.h"

enum { HIT_STOP_SECONDS_LIMIT = 60 };

extern const WorldModule HIT_STOP_MODULE;

/* Freezes the next ticks, unless a longer stop is running. */
void hit_stop_start(World *world, uint64_t ticks);

/* For the rest of this tick only the processors that run while paused do, and the timers lose the
 * tick. */
void world_freeze(World *world);
