#include "store/save.h"

#include <sqlite3.h>
#include <stdio.h>
#include <sys/stat.h>
#include <zstd.h>

#define APPLICATION_ID 0x4c6f616d /* "Loam" */
#define PART_LIMIT ((size_t)1 << 30)

struct Save {
    sqlite3 *database;
    char *path;
    bool blank;
    bool created; /* and holds its lock */
};

static bool fail(const Save *save, Error *error) {
    switch (sqlite3_errcode(save->database)) {
    case SQLITE_BUSY:
        return error_set(error, "%s: another program has this save open", save->path);
    case SQLITE_NOTADB:
        return error_set(error, "%s: this is not a Loam save", save->path);
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
        return error_set(error, "%s: this save is damaged (%s)", save->path,
                         sqlite3_errmsg(save->database));
    default:
        return error_set(error, "%s: %s", save->path, sqlite3_errmsg(save->database));
    }
}

static bool execute(Save *save, const char *sql, Error *error) {
    return sqlite3_exec(save->database, sql, NULL, NULL, NULL) == SQLITE_OK || fail(save, error);
}

static bool prepare(Save *save, const char *sql, sqlite3_stmt **statement, Error *error) {
    return sqlite3_prepare_v2(save->database, sql, -1, statement, NULL) == SQLITE_OK ||
           fail(save, error);
}

/* SQLite takes a file of one byte for an empty one, and would write over it. */
static bool is_one_byte(const Save *save) {
    struct stat file;
    return stat(sqlite3_db_filename(save->database, "main"), &file) == 0 && file.st_size == 1;
}

static bool check_format(Save *save, Error *error) {
    sqlite3_stmt *statement = NULL;
    bool read = prepare(save,
                        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
                        "FROM pragma_application_id, pragma_user_version",
                        &statement, error) &&
                (sqlite3_step(statement) == SQLITE_ROW || fail(save, error));
    int application = sqlite3_column_int(statement, 0), format = sqlite3_column_int(statement, 1);
    save->blank = application == 0 && sqlite3_column_int(statement, 2) == 0 && !is_one_byte(save);
    sqlite3_finalize(statement);
    if (!read || save->blank)
        return read;
    if (application != APPLICATION_ID)
        return error_set(error, "%s: this is not a Loam save", save->path);
    if (format > SAVE_FORMAT)
        return error_set(error,
                         "%s: this save has format %d, from a newer Loam; this one reads up "
                         "to %d",
                         save->path, format, SAVE_FORMAT);
    return true;
}

Save *save_open(const char *path, Error *error) {
    Save *save = memory_zeroed(1, sizeof *save);
    save->path = memory_string(path ? path : "the save in memory");

    /* A leading "./" keeps a name such as ":memory:" or "file:x" a plain name. */
    Arena arena = {0};
    const char *name =
        path ? arena_format(&arena, "%s%s", *path == '/' ? "" : "./", path) : ":memory:";
    bool absent = path && lstat(path, &(struct stat){0}) != 0;
    bool opened = (sqlite3_open(name, &save->database) == SQLITE_OK || fail(save, error)) &&
                  execute(save, "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE", error) &&
                  check_format(save, error) && execute(save, "ROLLBACK", error);
    arena_free(&arena);
    save->created = opened && absent;
    if (opened)
        return save;
    save_close(save);
    return NULL;
}

bool save_is_free(const char *path, Error *error) {
    sqlite3 *database = NULL;
    sqlite3_open_v2(path, &database, SQLITE_OPEN_READWRITE, NULL);
    bool busy = sqlite3_exec(database, "BEGIN EXCLUSIVE", NULL, NULL, NULL) == SQLITE_BUSY;
    sqlite3_close(database);
    return !busy || error_set(error, "%s: another program has this save open", path);
}

void save_close(Save *save) {
    if (!save)
        return;
    if (save->created && save->blank)
        remove(save->path);
    sqlite3_close(save->database);
    free(save->path);
    free(save);
}

static bool read_part(sqlite3_stmt *row, SnapshotPart *part) {
    const unsigned char *name = sqlite3_column_text(row, 0);
    const void *packed = sqlite3_column_blob(row, 1);
    size_t packed_size = (size_t)sqlite3_column_bytes(row, 1);
    unsigned long long size = ZSTD_getFrameContentSize(packed, packed_size);
    if (!name || size > PART_LIMIT)
        return false;
    snprintf(part->name, sizeof part->name, "%s", name);
    array_resize(&part->bytes, (size_t)size);
    return ZSTD_decompress(part->bytes.items, size, packed, packed_size) == size;
}

bool save_read(Save *save, Snapshot *snapshot, Error *error) {
    *snapshot = (Snapshot){0};
    sqlite3_stmt *rows = NULL;
    if (save->blank)
        return true;
    if (!prepare(save, "SELECT name, data FROM parts", &rows, error))
        return false;
    int status = SQLITE_ROW;
    bool sound = true;
    while (sound && (status = sqlite3_step(rows)) == SQLITE_ROW) {
        SnapshotPart part = {0};
        sound = read_part(rows, &part);
        array_push(snapshot, part);
    }
    bool read = sound && status != SQLITE_DONE ? fail(save, error)
                : sound && snapshot->count
                    ? true
                    : error_set(error, "%s: this save is damaged", save->path);
    sqlite3_finalize(rows);
    if (!read)
        snapshot_free(snapshot);
    return read;
}

static bool write_parts(Save *save, const Snapshot *snapshot, Error *error) {
    sqlite3_stmt *insert = NULL;
    bool written = prepare(save, "INSERT INTO parts VALUES (?, ?)", &insert, error);
    ZSTD_CCtx *compressor = ZSTD_createCCtx();
    ZSTD_CCtx_setParameter(compressor, ZSTD_c_checksumFlag, 1);
    Bytes packed = {0};
    for (size_t i = 0; written && i < snapshot->count; i++) {
        const SnapshotPart *part = &snapshot->items[i];
        array_resize(&packed, ZSTD_compressBound(part->bytes.count));
        size_t size = ZSTD_compress2(compressor, packed.items, packed.count, part->bytes.items,
                                     part->bytes.count);
        if (ZSTD_isError(size) || part->bytes.count > PART_LIMIT) {
            written = error_set(error, "%s: the world is too large to save", save->path);
            break;
        }
        sqlite3_bind_text(insert, 1, part->name, -1, SQLITE_STATIC);
        sqlite3_bind_blob64(insert, 2, packed.items, size, SQLITE_STATIC);
        written = sqlite3_step(insert) == SQLITE_DONE || fail(save, error);
        sqlite3_reset(insert);
    }
    sqlite3_finalize(insert);
    array_free(&packed);
    ZSTD_freeCCtx(compressor);
    return written;
}

bool save_write(Save *save, const Snapshot *snapshot, Error *error) {
    char begin[256];
    snprintf(begin, sizeof begin,
             "BEGIN; PRAGMA application_id = %d; PRAGMA user_version = %d;"
             "CREATE TABLE IF NOT EXISTS parts (name TEXT PRIMARY KEY, data BLOB NOT NULL);"
             "DELETE FROM parts",
             APPLICATION_ID, SAVE_FORMAT);
    if (execute(save, begin, error) && write_parts(save, snapshot, error) &&
        execute(save, "COMMIT", error)) {
        save->blank = false;
        return true;
    }
    sqlite3_exec(save->database, "ROLLBACK", NULL, NULL, NULL);
    return false;
}
