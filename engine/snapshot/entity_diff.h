/* Compares a saved entity with its template, to find what play has changed in it. */
#pragma once

#include "sim/entity_changes.h"
#include "snapshot/baseline.h"

/* Replaces `changes` with one for each component that the entity has, has lost to play, or had set
 * aside. The changes point into the record. */
void changes_find(const EntityRecord *record, const Template *template, Arena *arena,
                  Changes *changes);
