/* Brings a snapshot of format 1 to today's. It lacks a baseline, which the merge then guesses; its
 * missing content is laid out otherwise; and its chunks do not say which cells play changed. */
#pragma once

#include "snapshot/snapshot.h"

/* False if it is damaged. Either way, `upgraded` is to be freed. */
bool upgrade_snapshot(const Snapshot *old, Snapshot *upgraded);
