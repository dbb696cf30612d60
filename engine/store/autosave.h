/* Writes a snapshot to a save, and backs the save up, on a thread of its own while the world plays
 * on. All zeroes is one that is writing nothing. */
#pragma once

#include "base/thread_pool.h"
#include "store/save.h"

#include <stdatomic.h>
#include <time.h>

typedef struct {
    Job job; /* first, so that it leads back here */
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

/* It takes the snapshot over. The last must have been finished. Until this one is, leave the save
 * alone. A routine backup is made now and then, and always if the save is `closing`. */
void autosave_begin(Autosave *autosave, Save *save, Snapshot snapshot, bool closing);

/* Whether to finish it now would be to wait. */
bool autosave_is_busy(const Autosave *autosave);

/* Waits for the write, if there is one. False if it failed, and the save is as it was before. */
bool autosave_finish(Autosave *autosave, Error *error);

/* It can then be used for another save. */
void autosave_free(Autosave *autosave);
