/* Notices when the files of some packs change. It looks at them again and again, which works on
 * every file system and however an editor goes about saving. */
#pragma once

#include "schema/value.h"

/* A summary of the files as they were at one moment. */
typedef struct {
    uint64_t hash;
    size_t non_empty; /* the number that have anything in them */
    int64_t newest;   /* the last change to any, in nanoseconds */
} FileSummary;

/* All zeroes is one that watches nothing. */
typedef struct {
    ARRAY(char *) roots;
    int64_t began;
    FileSummary loaded, seen;
    double seen_since, next_scan;
} FileWatcher;

void file_watcher_free(FileWatcher *watcher);

/* Call these around each load. `roots` is a list of files and folders, added to the earlier ones.
 */
void file_watcher_begin_load(FileWatcher *watcher);
void file_watcher_end_load(FileWatcher *watcher, Value roots);

/* Whether they differ from what was loaded, and have stopped changing. Call it often. */
bool file_watcher_changed(FileWatcher *watcher);
