/* A save is one SQLite file holding a snapshot's parts, each compressed with zstd. Those that have
 * changed are written in one transaction, so it is always either the old save or the new one. It
 * stays locked while it is open, and a file that is refused is left as it was. */
#pragma once

#include "sim/snapshot.h"

enum { SAVE_FORMAT = 1 };

typedef struct Save Save;

/* Opens the file, or creates it. With no path the save lives in memory. */
Save *save_open(const char *path, Error *error);
void save_close(Save *save);

/* Whether the file begins as a save does. Don't ask of one that this program has open, as closing
 * the file again would let go of its lock. */
bool save_is_one(const char *path);

/* Whether no program has it open. It may be damaged. */
bool save_is_free(const char *path, Error *error);

/* Checks every part, but leaves the shelved ones packed, and out of memory. A save that was never
 * written gives a snapshot with no parts. */
bool save_read(Save *save, Snapshot *snapshot, Error *error);

/* It may be called on any thread, while no other uses the save. */
bool save_write(Save *save, const Snapshot *snapshot, Error *error);
