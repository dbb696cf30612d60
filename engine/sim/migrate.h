/* Carries a running world over to definitions that have been edited. */
#pragma once

#include "sim/snapshot.h"

typedef struct {
    const Registry *registry;
    ScriptHost host;
    Missing missing;
    Value plan; /* a checked table to replace the one that the world was built from; or nil */
} Migration;

/* A new world in which every handle still holds. What the edit changed is changed, unless it was
 * overridden or play has changed it. Gives NULL if it is refused; `old` is never touched. */
World *world_migrate(const World *old, Migration migration, Error *error);
