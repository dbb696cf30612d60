/* Converts a snapshot of format 1 to the current format. Format 1 lacks a baseline, which the merge
 * then guesses; its missing content is laid out otherwise; and its chunks do not say which cells
 * play changed. */
#pragma once

#include "snapshot/snapshot.h"

/* False if the snapshot is damaged. Either way, the caller frees `upgraded`. */
bool upgrade_snapshot(const Snapshot *old, Snapshot *upgraded);
