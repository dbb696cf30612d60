/* Detects changes to the files of packs, for hot reload. It polls, which works on every file system
 * and with any way that a text editor saves. */
#pragma once

#include "schema/value.h"

/* A summary of the files as they were at one moment. */
typedef struct {
    uint64_t hash;
    size_t non_empty; /* how many of the files are not empty */
    int64_t newest;   /* the time of the latest change, in nanoseconds */
} FileSummary;

/* A zeroed FileWatcher is valid, and watches nothing. */
typedef struct {
    ARRAY(char *) roots;
    int64_t began;
    FileSummary loaded, seen;
    double seen_since, next_scan;
    bool roots_hold_packs; /* so a zip in one of them is watched too */
} FileWatcher;

void file_watcher_free(FileWatcher *watcher);

/* Call these before and after each load of the packs. `roots` is a list of files and folders to
 * watch, in addition to those already watched. */
void file_watcher_begin_load(FileWatcher *watcher);
void file_watcher_end_load(FileWatcher *watcher, Value roots);

/* Whether the files differ from what was loaded, and have stopped changing. Call this often: it
 * limits its own rate of scanning. */
bool file_watcher_changed(FileWatcher *watcher);
