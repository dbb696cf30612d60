/* An entity as plain data, in which everything goes by its name. Dormant entities are stored so,
 * and a merge reads all entities so. */
#pragma once

#include "sim/world.h"

typedef struct {
    Entity entity;
    const char *assemblage; /* empty if it has none */
    Value components;       /* from their names to tables of all their fields */
    SavedProvenance provenance;
} EntityRecord;

/* A living entity's, as a record has them. They borrow from it. */
Value entity_components(const World *world, Entity entity, Arena *arena);

/* Appends a living entity's record, and takes it out of the world. Its slot is kept for it. */
void entity_suspend(World *world, Entity entity, Bytes *records);

EntityRecord entity_record_read(Reader *records, Arena *arena);

/* Brings it back, under the packs that it was written with. */
void entity_resume(World *world, const EntityRecord *record);
