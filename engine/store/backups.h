/* Backups of a save. Each is a full copy, in the folder SAVE.backups beside the save, and is named
 * for when and why it was made. A few of each kind are kept. */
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

/* The part of that which follows the time, such as ", before its mods changed"; or "". */
const char *backup_occasion(const Backup *backup);

/* The newest backup that is undamaged, or NULL. */
const Backup *backups_newest_intact(const Backups *backups);

/* Makes a backup, and removes the old ones that are no longer wanted. It may be called on any
 * thread, while no other uses the save. */
bool backup_make(Save *save, BackupKind kind, Error *error);

/* Replaces the file at `path`, which no program may have open, with a copy of the undamaged save
 * `from`. The old file, if any, is first copied to the backups folder, and `kept` receives the path
 * of that copy. */
bool backup_restore(const char *path, const char *from, Error *kept, Error *error);

/* A temporary path at which to write a backup or a save before it is moved into place. Creates the
 * backups folder. */
const char *backups_temp_path(const char *save_path, Arena *arena, Error *error);
