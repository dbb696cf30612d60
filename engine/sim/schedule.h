/* Runs a tick's processors. Neighbours that cannot notice each other make a stage, and a stage with
 * enough to do is cut into pieces for the pool. The result is always that of running them in order,
 * and scripts are only ever called from the caller's thread. */
#pragma once

#include "sim/world.h"

typedef struct Schedule Schedule;

Schedule *schedule_new(const Registry *registry);
void schedule_free(Schedule *schedule);

void schedule_run(World *world);

/* The place of the first processor after the stage of the one at `place`. */
size_t schedule_stage_end(const Schedule *schedule, size_t place);
