/* Opens and reads saves; save_write.c writes them. */
#include "base/fatal.h"
#include "base/file.h"
#include "base/hash.h"
#include "platform/path.h"
#include "store/save_file.h"

#include <errno.h>
#include <stdio.h>
#include <zstd.h>

/* Small pages waste little on parts of a few kilobytes, and none is read twice, so few are cached.
 */
#define SETTINGS                                                                                   \
    "PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL; "                                 \
    "PRAGMA page_size = 1024; PRAGMA cache_size = 256;"

/* A leading "./" keeps a name such as ":memory:" or "file:x" a plain name. */
static const char *plain_name(Arena *arena, const char *path) {
    return arena_format(arena, "%s%s", os_path_root_length(path) ? "" : "./", path);
}

static const char *last_fault(const Save *save) {
    int fault = sqlite3_system_errno(save->database);
    return strerror(fault ? os_errno_from_system(fault) : EIO);
}

bool save_fail(const Save *save, Error *error) {
    switch (sqlite3_errcode(save->database)) {
    case SQLITE_BUSY:
        return error_set(error, "%s: another program has this save open", save->path);
    case SQLITE_NOTADB:
        return error_set(error, "%s: this is not a Loam save", save->path);
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
        return error_set(error, "%s: this save is damaged (%s)", save->path,
                         sqlite3_errmsg(save->database));
    case SQLITE_CANTOPEN:
        return error_set(error, "%s: cannot open this save or create it: %s", save->path,
                         last_fault(save));
    case SQLITE_FULL:
        return error_set(error, "%s: the disk is full", save->path);
    case SQLITE_IOERR:
        return error_set(error, "%s: the disk is full or failing (%s)", save->path,
                         last_fault(save));
    default:
        return error_set(error, "%s: %s", save->path, sqlite3_errmsg(save->database));
    }
}

bool save_execute(Save *save, const char *sql, Error *error) {
    return sqlite3_exec(save->database, sql, NULL, NULL, NULL) == SQLITE_OK ||
           save_fail(save, error);
}

bool save_prepare(Save *save, const char *sql, sqlite3_stmt **statement, Error *error) {
    return sqlite3_prepare_v2(save->database, sql, -1, statement, NULL) == SQLITE_OK ||
           save_fail(save, error);
}

/* SQLite takes a file of one byte for an empty one, and would write over it. */
static bool is_one_byte(const Save *save) {
    return os_file_info(sqlite3_db_filename(save->database, "main")).size == 1;
}

/* Runs a query that gives one number. */
static bool read_number(Save *save, const char *sql, int64_t *number, Error *error) {
    sqlite3_stmt *row = NULL;
    bool read = save_prepare(save, sql, &row, error) &&
                (sqlite3_step(row) == SQLITE_ROW || save_fail(save, error));
    *number = sqlite3_column_int64(row, 0);
    sqlite3_finalize(row);
    return read;
}

/* The file's schema is never trusted: a view or a trigger in it could run without end. So it must
 * be exactly a save's before any table is read. */
static bool check_format(Save *save, Error *error) {
    int64_t application, format, objects, ours;
    if (!read_number(save, "PRAGMA application_id", &application, error) ||
        !read_number(save, "PRAGMA user_version", &format, error) ||
        !read_number(save, "SELECT count(*) FROM sqlite_schema", &objects, error) ||
        !read_number(save,
                     "SELECT count(DISTINCT name) FROM sqlite_schema WHERE sql IN ('" PARTS_TABLE
                     "', '" SEAL_TABLE "') OR name = 'sqlite_autoindex_parts_1' AND sql IS NULL",
                     &ours, error))
        return false;
    if (application == 0 && objects == 0 && !is_one_byte(save))
        return true;
    if (application != APPLICATION_ID)
        return error_set(error, "%s: this is not a Loam save", save->path);
    if (format > SNAPSHOT_FORMAT)
        return error_set(error,
                         "%s: this save has format %d, from a newer Loam; this one reads up "
                         "to %d",
                         save->path, (int)format, SNAPSHOT_FORMAT);
    if (format < 1 || objects != 3 || ours != 3)
        return error_set(error, "%s: this save is damaged (its tables are not a save's)",
                         save->path);
    save->format = (int)format;
    return true;
}

Save *save_open(const char *path, Error *error) {
    Save *save = memory_zeroed(1, sizeof *save);
    save->path = memory_string(path ? path : "the save in memory");
    Arena arena = {0};
    const char *name = path ? plain_name(&arena, path) : ":memory:";
    bool absent = path && !os_name_is_taken(path);
    bool read_only = path && file_is_read_only(path);
    int flags = read_only ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    bool opened = (sqlite3_open_v2(name, &save->database, flags, NULL) == SQLITE_OK ||
                   save_fail(save, error)) &&
                  save_execute(save, read_only ? "BEGIN" : SETTINGS "BEGIN EXCLUSIVE", error) &&
                  check_format(save, error) && save_execute(save, "ROLLBACK", error);
    arena_free(&arena);
    save->created = opened && absent;
    if (save->created) {
        save->files[0] = sqlite3_db_filename(save->database, "main");
        save->files[1] = sqlite3_filename_journal(save->files[0]);
        fatal_exit_removes(save->files);
    }
    if (opened)
        return save;
    save_close(save);
    return NULL;
}

const char *save_path(const Save *save) {
    return save->path;
}

int save_format(const Save *save) {
    return save->format;
}

bool is_save_file(const char *path) {
    enum { ID_OFFSET = 68, ID_SIZE = 4 };
    char header[ID_OFFSET + ID_SIZE];
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    bool read = fread(header, sizeof header, 1, file) == 1;
    fclose(file);
    return read && memcmp(header + ID_OFFSET, "Loam", ID_SIZE) == 0;
}

bool save_is_unlocked(const char *path, Error *error) {
    sqlite3 *database = NULL;
    Arena arena = {0};
    sqlite3_open_v2(plain_name(&arena, path), &database, SQLITE_OPEN_READWRITE, NULL);
    arena_free(&arena);
    bool busy = sqlite3_exec(database, "BEGIN EXCLUSIVE", NULL, NULL, NULL) == SQLITE_BUSY;
    sqlite3_close(database);
    return !busy || error_set(error, "%s: another program has this save open", path);
}

void save_close(Save *save) {
    if (!save)
        return;
    fatal_exit_cancel_removal(save->files);

    /* A blank save goes while it is still locked, so that no other program has begun to use it.
     * Windows refuses to remove an open file, which protects such a program just as well. */
    bool remove_later = save->created && !save->format && remove(save->path) != 0;
    sqlite3_close(save->database);
    if (remove_later)
        remove(save->path);
    array_free(&save->contents);
    free(save->path);
    free(save);
}

uint64_t part_info_checksum(const PartInfo *listing, const Bytes *packed) {
    uint64_t hash = hash_mix(hash_mix(hash_name(listing->name), listing->shelved), listing->hash);
    return hash_bytes(hash, packed->items, packed->count);
}

int compare_part_infos(const void *a, const void *b) {
    return strcmp(((const PartInfo *)a)->name, ((const PartInfo *)b)->name);
}

const PartInfo *contents_find(const Contents *contents, const char *name) {
    PartInfo like = {0};
    snprintf(like.name, sizeof like.name, "%s", name);
    return contents->count
               ? bsearch(&like, contents->items, contents->count, sizeof like, compare_part_infos)
               : NULL;
}

int64_t contents_seal(const Contents *contents) {
    uint64_t seal = 0;
    array_each (listing, contents)
        seal = hash_mix(seal, listing->checksum);
    return (int64_t)seal;
}

static bool unpack(const Bytes *packed, Bytes *bytes) {
    unsigned long long size = ZSTD_getFrameContentSize(packed->items, packed->count);
    if (size > PART_LIMIT)
        return false;
    array_resize(bytes, (size_t)size);
    return ZSTD_decompress(bytes->items, bytes->count, packed->items, packed->count) == size;
}

bool save_read_part(sqlite3_stmt *row, PartInfo *listing, Snapshot *snapshot) {
    const char *name = (const char *)sqlite3_column_text(row, 0);
    *listing = (PartInfo){.shelved = sqlite3_column_int(row, 1),
                          .hash = (uint64_t)sqlite3_column_int64(row, 2),
                          .checksum = (uint64_t)sqlite3_column_int64(row, 3)};
    snprintf(listing->name, sizeof listing->name, "%s", name ? name : "");
    Bytes packed = {.items = (uint8_t *)sqlite3_column_blob(row, 4)};
    packed.count = (size_t)sqlite3_column_bytes(row, 4);
    if (part_info_checksum(listing, &packed) != listing->checksum)
        return false;
    if (snapshot && listing->shelved)
        blob_store_put_packed(&snapshot->blobs, listing->name, listing->hash, &packed, unpack);
    if (!snapshot || listing->shelved)
        return true;
    SnapshotPart part = {0};
    memcpy(part.name, listing->name, sizeof part.name);
    if (!unpack(&packed, &part.bytes)) {
        array_free(&part.bytes);
        return false;
    }
    array_push(snapshot, part);
    return true;
}

static bool read_parts(Save *save, Snapshot *snapshot, Error *error) {
    sqlite3_stmt *rows = NULL;
    bool read = save_prepare(save, SELECT_PARTS " ORDER BY name", &rows, error);
    for (int status; read && (status = sqlite3_step(rows)) != SQLITE_DONE;) {
        PartInfo listing = {0};
        read = status != SQLITE_ROW
                   ? save_fail(save, error)
                   : save_read_part(rows, &listing, snapshot) ||
                         error_set(error, "%s: this save is damaged, in its part \"%s\"",
                                   save->path, listing.name);
        array_push(&save->contents, listing);
    }
    sqlite3_finalize(rows);
    return read;
}

bool save_is_sealed(Save *save) {
    int64_t seal;
    return save->contents.count && read_number(save, "SELECT seal FROM seal", &seal, &(Error){0}) &&
           seal == contents_seal(&save->contents);
}

/* Damage to SQLite's internal structures would do no harm until the next write, and then spread. */
static bool check_pages(Save *save, Error *error) {
    int64_t whole;
    return read_number(save, "SELECT integrity_check = 'ok' FROM pragma_integrity_check", &whole,
                       error) &&
           (whole || error_set(error, "%s: this save is damaged", save->path));
}

bool save_read(Save *save, Snapshot *snapshot, Error *error) {
    if (snapshot)
        *snapshot = (Snapshot){.format = save->format};
    save->contents.count = 0;
    if (!save->format ||
        (check_pages(save, error) && read_parts(save, snapshot, error) &&
         (save_is_sealed(save) || error_set(error, "%s: this save is damaged", save->path))))
        return true;
    save->contents.count = 0;
    if (snapshot)
        snapshot_free(snapshot);
    return false;
}

bool save_read_file(const char *path, Snapshot *snapshot, Error *error) {
    Save *save = save_open(path, error);
    bool read = save && (save->format || error_set(error, "%s: this save is empty", path)) &&
                save_read(save, snapshot, error);
    save_close(save);
    return read;
}

bool save_copy(Save *save, const char *path, Error *error) {
    Save *copy = save_open(path, error);
    if (!copy)
        return false;
    sqlite3_backup *backup = sqlite3_backup_init(copy->database, "main", save->database, "main");
    bool copied = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
    sqlite3_backup_finish(backup);
    copied = (copied || save_fail(copy, error)) && check_format(copy, error) &&
             save_read(copy, NULL, error);
    save_close(copy);
    return copied;
}
