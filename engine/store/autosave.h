/* Writes a snapshot to a save, and backs the save up, on a thread of its own while the world plays
 * on. A zeroed Autosave is idle. */
#pragma once

#include "base/thread_pool.h"
#include "store/save.h"

#include <stdatomic.h>
#include <time.h>

typedef struct {
    Job job; /* first, so that its pointer casts to this struct */
    ThreadPool *pool;
    Save *save; /* NULL unless a write has begun, and is yet to be finished */
    Snapshot snapshot;
    bool closing;
    atomic_bool busy;
    bool written;
    Error error;
    Error warning; /* of a backup that failed, for the caller to take; or empty */

    /* Since the save was opened. */
    time_t backed_up; /* when the last routine backup was made, or 0 */
    bool backed_up_before_packs;
} Autosave;

/* Starts a write, and takes ownership of the snapshot. Call `autosave_finish` before starting
 * another or using the save. A routine backup is made now and then, and always if the save is
 * `closing`. */
void autosave_begin(Autosave *autosave, Save *save, Snapshot snapshot, bool closing);

/* Whether `autosave_finish` would block. */
bool autosave_is_busy(const Autosave *autosave);

/* Waits for the write, if there is one. False if it failed, and the save is as it was before. */
bool autosave_finish(Autosave *autosave, Error *error);

/* The Autosave can then be used for another save. */
void autosave_free(Autosave *autosave);
