/* Runs a tick's processors. Consecutive processors whose reads and writes do not conflict form a
 * stage, and a stage with enough work is split into batches for the thread pool. The result is
 * always that of running them in order, and scripts are only ever called from the caller's
 * thread. */
#pragma once

#include "sim/world.h"

typedef struct Schedule Schedule;

Schedule *schedule_new(const Registry *registry);
void schedule_free(Schedule *schedule);

void schedule_run(World *world);

/* The index of the first processor after the stage that contains the processor at index `place`. */
size_t schedule_stage_end(const Schedule *schedule, size_t place);
