/* A save's backups are whole copies of it, in the folder beside it that has its name and
 * ".backups". Each is named for when and why it was made. A few of each kind are kept. */
#pragma once

#include "store/save.h"

#include <time.h>

typedef enum {
    BACKUP_ROUTINE,
    BACKUP_BEFORE_PACKS,   /* the first write under other packs */
    BACKUP_BEFORE_UPGRADE, /* to a newer format */
    BACKUP_BEFORE_RESTORE,
    BACKUP_DAMAGED, /* a file that a restore replaced. It is never removed, nor listed */
    BACKUP_KINDS
} BackupKind;

typedef struct {
    const char *path;
    BackupKind kind;
    time_t time;
    unsigned serial;
} Backup;

typedef struct {
    Backup *items; /* the newest first */
    size_t count, capacity;
    Arena arena;
} Backups;

Backups backups_list(const char *save_path);
void backups_free(Backups *backups);

/* Such as "2026-03-14 18:05, before its mods changed", in local time. */
const char *backup_describe(const Backup *backup, Arena *arena);

/* NULL if none is whole. */
const Backup *backups_newest_whole(const Backups *backups);

/* Makes one, and removes those that are no longer wanted. It may be called on any thread, while no
 * other uses the save. */
bool backup_make(Save *save, BackupKind kind, Error *error);

/* Puts a copy of the whole save `from` in place of the file at `path`, which no program may have
 * open. That file is first copied among the backups, and `kept` is told where, unless there was
 * none.
 */
bool backup_restore(const char *path, const char *from, Error *kept, Error *error);

/* Where a file that is on its way to being a backup or a save can be written. It makes the folder.
 */
const char *backups_draft(const char *save_path, Arena *arena, Error *error);
