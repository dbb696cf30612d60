/* All that is in a world, by name. Unlike the hash, it does not depend on the order of rows. */
#pragma once

#include "sim/world.h"

typedef struct {
    Entity entity;
    const char *assemblage;
    Value components;
    bool dormant;
} DumpedEntity;

typedef struct {
    ARRAY(DumpedEntity) entities; /* by handle, with the root */
    Value rest; /* the timers, the cells of each chunk, the ecosystems and so on */
    Arena arena;
} WorldDump;

/* It borrows nothing from the world or its packs. */
WorldDump world_dump(World *world);

/* The same with no `rest`, which is much quicker. */
WorldDump world_dump_entities(const World *world);
void world_dump_free(WorldDump *dump);

/* NULL if it is neither awake nor dormant. */
const DumpedEntity *world_dump_find(const WorldDump *dump, Entity entity);

/* These fail the test with the path of the first difference. */
void expect_same_value(const char *path, Value before, Value after);
void expect_same_dump(const WorldDump *before, const WorldDump *after);
