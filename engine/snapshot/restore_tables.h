/* Reads the entities that are awake from a snapshot's part "state", where they are stored a table
 * at a time and, within one, a field at a time. Each function reads all the tables. */
#pragma once

#include "sim/entity_record.h"

/* Reads the entities straight into the world. The packs must be those that they were saved with. */
void tables_restore(World *world, Reader *reader);

/* Reads the entities as records with no provenance, each valid until `visit` returns. `ecs` must
 * already have their slots. */
typedef void RecordVisitor(void *context, EntityRecord *record);
void tables_visit_saved(const Ecs *ecs, Reader *reader, RecordVisitor *visit, void *context);
