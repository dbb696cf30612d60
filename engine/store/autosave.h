/* Writes a snapshot to a save on a thread of its own, while the world plays on. All zeroes is one
 * that is writing nothing. */
#pragma once

#include "base/pool.h"
#include "store/save.h"

#include <stdatomic.h>

typedef struct {
    Job job; /* first, so that it leads back here */
    Pool *pool;
    Save *save; /* NULL unless a write has begun, and is yet to be finished */
    Snapshot snapshot;
    atomic_bool busy;
    bool written;
    Error error;
} Autosave;

/* The last must have been finished. Until this one is, leave the save alone. */
void autosave_begin(Autosave *autosave, Save *save, const World *world);

/* Whether to finish it now would be to wait. */
bool autosave_is_busy(const Autosave *autosave);

/* Waits for the write, if there is one. False if it failed, and the save is as it was before. */
bool autosave_finish(Autosave *autosave, Error *error);

void autosave_free(Autosave *autosave);
