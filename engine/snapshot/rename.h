/* Applies renames (see content/renames.h) to what a merge reads from a snapshot, so that the merge
 * sees only today's names. Results are in the arena, or borrow from what they were made from. */
#pragma once

#include "content/renames.h"
#include "sim/component_renames.h"
#include "sim/entity_record.h"

Value rename_baseline(Renaming renaming, Value baseline);
void rename_record(Renaming renaming, EntityRecord *record);

/* The entities and cells that are set aside. Timers are renamed as they are read. */
void rename_missing_content(Renaming renaming, MissingContent *missing);
