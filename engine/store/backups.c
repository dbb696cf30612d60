#include "store/backups.h"

#include "base/file.h"
#include "platform/clock.h"

#include <errno.h>
#include <stdio.h>

#define TIME_FORMAT "%Y-%m-%d_%H%M%SZ"

static const struct {
    const char *word, *description;
    size_t most; /* how many are kept; routine backups are kept by age instead */
} KINDS[BACKUP_KINDS] = {
    [BACKUP_ROUTINE] = {"routine", "", 0},
    [BACKUP_BEFORE_PACKS] = {"before-packs", ", before its mods changed", 3},
    [BACKUP_BEFORE_UPGRADE] = {"before-upgrade", ", as an older Loam left it", 1},
    [BACKUP_BEFORE_RESTORE] = {"before-restore", ", before a backup took its place", 2},
    [BACKUP_DAMAGED] = {"damaged", "", 0},
};

/* In seconds. Besides the newest, the oldest routine backup under each of these ages is kept, so
 * that it survives into the next age class; and so is the newest of those that are older still. */
static const double AGES[] = {60 * 60, 24 * 60 * 60, 7 * 24 * 60 * 60};

static const char *folder_of(const char *save_path, Arena *arena) {
    return arena_format(arena, "%s.backups", save_path);
}

/* The name is TIME.SERIAL.KIND.save. */
static bool parse_name(const char *name, Backup *backup) {
    struct tm time = {0};
    int length = 0;
    sscanf(name, "%4d-%2d-%2d_%2d%2d%2dZ.%n", &time.tm_year, &time.tm_mon, &time.tm_mday,
           &time.tm_hour, &time.tm_min, &time.tm_sec, &length);
    if (!length)
        return false;
    time.tm_year -= 1900;
    time.tm_mon -= 1;
    backup->time = os_time_from_utc(time);
    char *end, tail[32];
    backup->serial = (unsigned)strtoul(name + length, &end, 10);
    for (backup->kind = 0; backup->kind < BACKUP_KINDS; backup->kind++) {
        snprintf(tail, sizeof tail, ".%s.save", KINDS[backup->kind].word);
        if (strcmp(end, tail) == 0)
            return true;
    }
    return false;
}

/* Newest first. It goes by serial number, since the clock may have been set back. */
static int compare_backups(const void *a, const void *b) {
    const Backup *one = a, *other = b;
    return one->serial != other->serial ? COMPARE(other->serial, one->serial)
                                        : strcmp(other->path, one->path);
}

typedef struct {
    Backups backups;
    const char *folder;
    bool damaged_too;
} BackupSearch;

static void add_if_backup(void *context, const char *name) {
    BackupSearch *search = context;
    Backup backup;
    if (!parse_name(name, &backup) || (backup.kind == BACKUP_DAMAGED && !search->damaged_too))
        return;
    backup.path = arena_format(&search->backups.arena, "%s/%s", search->folder, name);
    array_push(&search->backups, backup);
}

static Backups list(const char *save_path, bool damaged_too) {
    BackupSearch search = {.damaged_too = damaged_too};
    search.folder = folder_of(save_path, &search.backups.arena);
    os_folder_list(search.folder, add_if_backup, &search);
    array_sort(&search.backups, compare_backups);
    return search.backups;
}

Backups backups_list(const char *save_path) {
    return list(save_path, false);
}

void backups_free(Backups *backups) {
    arena_free(&backups->arena);
    array_free(backups);
}

const char *backup_occasion(const Backup *backup) {
    return KINDS[backup->kind].description;
}

const char *backup_describe(const Backup *backup, Arena *arena) {
    struct tm local = os_local_time(backup->time);
    char when[64];
    strftime(when, sizeof when, "%Y-%m-%d %H:%M", &local);
    return arena_format(arena, "%s%s", when, backup_occasion(backup));
}

const Backup *backups_newest_intact(const Backups *backups) {
    array_each (backup, backups)
        if (save_read_file(backup->path, NULL, &(Error){0}))
            return backup;
    return NULL;
}

static size_t age_class(const Backup *backup, time_t now) {
    size_t age = 0;
    while (age < COUNT(AGES) && difftime(now, backup->time) >= AGES[age])
        age++;
    return age;
}

static void prune(const char *save_path) {
    Backups backups = backups_list(save_path);
    time_t now = time(NULL);
    const Backup *by_age[COUNT(AGES) + 1] = {0};
    array_each (backup, &backups) {
        size_t age = age_class(backup, now);
        if (backup->kind == BACKUP_ROUTINE && (age < COUNT(AGES) || !by_age[age]))
            by_age[age] = backup;
    }
    size_t newer[BACKUP_KINDS] = {0};
    array_each (backup, &backups) {
        size_t rank = newer[backup->kind]++;
        if (rank > 0 && rank >= KINDS[backup->kind].most &&
            by_age[age_class(backup, now)] != backup)
            remove(backup->path);
    }
    backups_free(&backups);
}

static const char *next_path(const char *save_path, BackupKind kind, Arena *arena) {
    Backups all = list(save_path, true);
    unsigned serial = all.count ? all.items[0].serial + 1 : 1;
    backups_free(&all);
    struct tm utc = os_utc_time(time(NULL));
    char when[64];
    strftime(when, sizeof when, TIME_FORMAT, &utc);
    return arena_format(arena, "%s/%s.%u.%s.save", folder_of(save_path, arena), when, serial,
                        KINDS[kind].word);
}

const char *backups_temp_path(const char *save_path, Arena *arena, Error *error) {
    const char *folder = folder_of(save_path, arena);
    const char *draft = arena_format(arena, "%s/.draft", folder);
    if (!os_folder_make(folder)) {
        error_set(error, "%s: cannot make this folder: %s", folder, strerror(errno));
        return NULL;
    }

    /* A crash may have left these. */
    remove(draft);
    remove(arena_format(arena, "%s-journal", draft));
    remove(arena_format(arena, "%s/..draft.new", folder)); /* of file_replace */
    return draft;
}

bool backup_make(Save *save, BackupKind kind, Error *error) {
    Arena arena = {0};
    const char *draft = backups_temp_path(save_path(save), &arena, error);
    bool made = draft && save_copy(save, draft, error) &&
                (os_file_rename(draft, next_path(save_path(save), kind, &arena)) ||
                 error_set(error, "%s: cannot rename it: %s", draft, strerror(errno)));
    if (made)
        prune(save_path(save));
    else if (draft)
        remove(draft);
    arena_free(&arena);
    return made || error_set(error, "No backup was made: %s", error->text);
}

/* Copies the file that is about to be replaced to the backups folder. Its journal is moved there
 * too, as SQLite would otherwise apply it to the replacement. So is a journal whose file is
 * gone. */
static bool set_aside(const char *path, Error *kept, Arena *arena, Error *error) {
    const char *draft = backups_temp_path(path, arena, error);
    const char *journal = arena_format(arena, "%s-journal", path);
    if (!draft)
        return false;
    if (!os_file_exists(path)) {
        os_file_rename(journal,
                       arena_format(arena, "%s-journal", next_path(path, BACKUP_DAMAGED, arena)));
        return true;
    }
    bool whole = save_read_file(path, NULL, &(Error){0});
    const char *copy = next_path(path, whole ? BACKUP_BEFORE_RESTORE : BACKUP_DAMAGED, arena);
    Bytes bytes = {0};
    bool copied = file_read(path, &bytes, error) &&
                  file_replace(draft, bytes.items, bytes.count, error) &&
                  (os_file_rename(draft, copy) ||
                   error_set(error, "%s: cannot rename it: %s", draft, strerror(errno)));
    array_free(&bytes);
    if (copied) {
        os_file_rename(journal, arena_format(arena, "%s-journal", copy));
        error_set(kept, "%s", copy);
    }
    return copied;
}

bool backup_restore(const char *path, const char *from, Error *kept, Error *error) {
    Arena arena = {0};
    Bytes bytes = {0};
    *kept = (Error){0};
    bool restored = save_is_unlocked(path, error) &&
                    (!file_is_read_only(path) || error_set(error, "%s: it is read-only", path)) &&
                    save_read_file(from, NULL, error) && file_read(from, &bytes, error) &&
                    set_aside(path, kept, &arena, error) &&
                    file_replace(path, bytes.items, bytes.count, error);
    if (restored)
        prune(path);
    array_free(&bytes);
    arena_free(&arena);
    return restored;
}
