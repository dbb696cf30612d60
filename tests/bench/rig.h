/* A real session of the engine. */
#pragma once

#include "app/session.h"
#include "bench.h"

enum { RIG_SEED = 1 };

typedef struct {
    Mixer *mixer;
    Session session;
    World *world;
    Entities entities;
    int runs;
    bool wrong;
} Rig;

Rig *rig_new(void); /* with the pack in pack/ */
Rig *rig_play(const char *target);

/* Gives `right`, unless something else went wrong on the way. */
bool rig_finish(Rig *rig, bool right);

const Assemblage *rig_assemblage(const Rig *rig, const char *name);
void *rig_get(const Rig *rig, Entity entity, const char *component);
double rig_time_ticks(Rig *rig, int ticks);
