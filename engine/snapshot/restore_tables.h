/* Reads the entities that are awake from a snapshot's part "state", where they are stored a table
 * at a time and, within one, a field at a time. Each of these reads all the tables. */
#pragma once

#include "sim/entity_record.h"

/* Straight into the world, under the packs that they were written with. */
void tables_restore(World *world, Reader *reader);

/* As records with no provenance, each of which lasts until `visit` returns. `ecs` has their slots.
 */
typedef void RecordVisitor(void *context, EntityRecord *record);
void tables_visit_saved(const Ecs *ecs, Reader *reader, RecordVisitor *visit, void *context);
