/* Finds and applies the ways to recover a damaged save: restoring a backup, or salvaging its intact
 * parts. The dialog and the command line both use this. */
#pragma once

#include "store/salvage.h"

typedef struct {
    const char *path;
    Backups backups;
    const Backup *backup; /* the newest intact backup, or NULL */
    Salvage salvage;
    bool salvageable;
    Arena arena;
} Recovery;

/* Finds the options for a save, without changing any file. The result borrows `path`. */
Recovery recovery_find(const char *path);
void recovery_free(Recovery *recovery);

/* Describes each option and what it would lose. With `commands`, adds the command to run for
 * each. */
const char *recovery_describe(Recovery *recovery, bool commands);

/* Like `backup_describe`, for a dialog to translate. */
const char *recovery_describe_backup(const Backup *backup, Arena *arena);

/* Both keep the file that they replace, and put its new path in `kept->text`. */
bool recovery_restore(const char *path, unsigned serial, Error *kept, Error *error);
bool recovery_salvage(const char *path, Error *kept, Error *error);
