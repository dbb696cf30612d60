/* A real session of the engine. */
#pragma once

#include "bench.h"
#include "runtime/session.h"

enum { RIG_SEED = 1 };

typedef struct {
    Mixer *mixer;
    Session session;
    World *world;
    Entities entities;
    int runs;
    bool wrong;
} TestRig;

/* On one thread, as the peers are. */
TestRig *rig_new(void); /* with the pack in pack/ */
TestRig *rig_play(const char *target);

/* On this many threads; 0 is one for each core, as a player has. */
TestRig *rig_new_on(size_t threads);
TestRig *rig_play_on(const char *target, size_t threads);
TestRig *rig_load(PackRequest request);

/* Gives `right`, unless something else went wrong on the way. */
bool rig_finish(TestRig *rig, bool right);

const Assemblage *rig_assemblage(const TestRig *rig, const char *name);
void *rig_get(const TestRig *rig, Entity entity, const char *component);
double rig_time_ticks(TestRig *rig, int ticks);
