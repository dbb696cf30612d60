/* A save is one SQLite file holding a snapshot's parts, each compressed with zstd. The parts that
 * have changed are written in one transaction, so the file is always either the old save or the new
 * one. It stays locked while it is open, and a file that is refused is left as it was. */
#pragma once

#include "snapshot/snapshot.h"

typedef struct Save Save;

/* Opens the file, or creates it. With no path the save lives in memory. */
Save *save_open(const char *path, Error *error);
void save_close(Save *save);

const char *save_path(const Save *save);

/* The snapshot format of the file's contents, or 0 if it was never written. */
int save_format(const Save *save);

/* Whether the file begins as a save does. Don't call it on a save that this program has open, as
 * closing the file again would let go of its lock. */
bool is_save_file(const char *path);

/* Whether no program has the save open. It works on a damaged save too. */
bool save_is_unlocked(const char *path, Error *error);

/* Checks every part, but leaves the blob store's parts compressed and out of memory. A save that
 * was never written gives a snapshot with no parts. With no snapshot to fill, it only checks. */
bool save_read(Save *save, Snapshot *snapshot, Error *error);

/* The same, for a file that must exist and hold a world. It is closed again. */
bool save_read_file(const char *path, Snapshot *snapshot, Error *error);

/* The rest may be called on any thread, while no other uses the save. */

bool save_write(Save *save, const Snapshot *snapshot, Error *error);

/* Whether the save's copy of that part is the same as the snapshot's. */
bool save_holds(const Save *save, const Snapshot *snapshot, const char *part);

/* Copies the save to a new file, and checks the copy. */
bool save_copy(Save *save, const char *path, Error *error);
