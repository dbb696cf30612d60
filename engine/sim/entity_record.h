/* An entity serialized as plain data, with components and fields identified by name. Dormant
 * entities are stored in this form, and a merge reads all entities in it. */
#pragma once

#include "sim/world.h"

typedef struct {
    Entity entity;
    const char *assemblage; /* empty if it has none */
    Value components;       /* from their names to tables of all their fields */
    SavedProvenance provenance;
} EntityRecord;

/* A living entity's components, in the form of `EntityRecord.components`. The values may point into
 * the entity's data. */
Value entity_components(const World *world, Entity entity, Arena *arena);

/* Appends a living entity's record, and takes it out of the world. Its ECS slot stays reserved. */
void entity_suspend(World *world, Entity entity, Bytes *records);

EntityRecord entity_record_read(Reader *records, Arena *arena);

/* Gives the record's entity, which is alive, the record's components and provenance. */
void entity_record_apply(World *world, const EntityRecord *record);

/* Puts a suspended entity back in the world. The packs must be those that the record was written
 * with. */
void entity_resume(World *world, const EntityRecord *record);
