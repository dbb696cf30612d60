#include "store/save.h"

#include "base/halt.h"
#include "base/hash.h"

#include <errno.h>
#include <sqlite3.h>
#include <stdio.h>
#include <sys/stat.h>
#include <zstd.h>

#define APPLICATION_ID 0x4c6f616d /* "Loam" */
#define PART_LIMIT ((size_t)1 << 30)

/* Small pages waste little on parts of a few kilobytes, and none is read twice, so few are cached.
 */
#define SETTINGS                                                                                   \
    "PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL; "                                 \
    "PRAGMA page_size = 1024; PRAGMA cache_size = 256;"

/* What is known of a part without its bytes. */
typedef struct {
    char name[PART_NAME_SIZE];
    bool shelved;
    uint64_t hash;     /* of its contents */
    uint64_t checksum; /* of the above, and its packed bytes */
    size_t source;     /* while it is being written, its place in the snapshot or on its shelf */
} Listing;

typedef ARRAY(Listing) Contents; /* by name */

struct Save {
    sqlite3 *database;
    char *path;
    bool blank;
    bool created;         /* and holds its lock */
    const char *files[3]; /* if so, for halt_discard */
    Contents contents;    /* as last read or written */
};

static const char *last_fault(const Save *save) {
    int fault = sqlite3_system_errno(save->database);
    return strerror(fault ? fault : EIO);
}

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
                  execute(save, SETTINGS "BEGIN EXCLUSIVE", error) && check_format(save, error) &&
                  execute(save, "ROLLBACK", error);
    arena_free(&arena);
    save->created = opened && absent;
    if (save->created) {
        save->files[0] = sqlite3_db_filename(save->database, "main");
        save->files[1] = sqlite3_filename_journal(save->files[0]);
        halt_discard(save->files);
    }
    if (opened)
        return save;
    save_close(save);
    return NULL;
}

bool save_is_one(const char *path) {
    enum { ID_OFFSET = 68, ID_SIZE = 4 };
    char header[ID_OFFSET + ID_SIZE];
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    bool read = fread(header, sizeof header, 1, file) == 1;
    fclose(file);
    return read && memcmp(header + ID_OFFSET, "Loam", ID_SIZE) == 0;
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
    halt_keep(save->files);
    if (save->created && save->blank)
        remove(save->path);
    sqlite3_close(save->database);
    array_free(&save->contents);
    free(save->path);
    free(save);
}

static uint64_t checksum_of(const Listing *listing, const Bytes *packed) {
    uint64_t hash = hash_mix(hash_mix(hash_name(listing->name), listing->shelved), listing->hash);
    return hash_bytes(hash, packed->items, packed->count);
}

/* It shows a part that is missing, or that belongs to another snapshot. */
static int64_t seal_of(const Contents *contents) {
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
    return ZSTD_decompress(bytes->items, size, packed->items, packed->count) == size;
}

static bool read_part(Save *save, sqlite3_stmt *row, Snapshot *snapshot, Error *error) {
    const char *name = (const char *)sqlite3_column_text(row, 0);
    Listing listing = {.shelved = sqlite3_column_int(row, 1),
                       .hash = (uint64_t)sqlite3_column_int64(row, 2),
                       .checksum = (uint64_t)sqlite3_column_int64(row, 3)};
    snprintf(listing.name, sizeof listing.name, "%s", name ? name : "");
    Bytes packed = {.items = (uint8_t *)sqlite3_column_blob(row, 4)};
    packed.count = (size_t)sqlite3_column_bytes(row, 4);
    bool sound = checksum_of(&listing, &packed) == listing.checksum;
    if (sound && listing.shelved) {
        shelf_put_packed(&snapshot->shelf, listing.name, listing.hash, &packed, unpack);
    } else if (sound) {
        SnapshotPart part = {0};
        memcpy(part.name, listing.name, sizeof part.name);
        sound = unpack(&packed, &part.bytes);
        array_push(snapshot, part);
    }
    array_push(&save->contents, listing);
    return sound || error_set(error, "%s: this save is damaged, in its part \"%s\"", save->path,
                              listing.name);
}

static bool read_parts(Save *save, Snapshot *snapshot, Error *error) {
    sqlite3_stmt *rows = NULL;
    bool read = prepare(save, "SELECT name, shelved, hash, checksum, data FROM parts ORDER BY name",
                        &rows, error);
    for (int status; read && (status = sqlite3_step(rows)) != SQLITE_DONE;)
        read = status == SQLITE_ROW ? read_part(save, rows, snapshot, error) : fail(save, error);
    sqlite3_finalize(rows);
    return read;
}

/* Damage to SQLite's own lists would do no harm until the next write, and then spread. */
static bool check_whole(Save *save, Error *error) {
    sqlite3_stmt *row = NULL;
    bool read = prepare(save,
                        "SELECT (SELECT seal FROM seal), "
                        "(SELECT integrity_check = 'ok' FROM pragma_integrity_check)",
                        &row, error) &&
                (sqlite3_step(row) == SQLITE_ROW || fail(save, error));
    bool whole = save->contents.count && sqlite3_column_int64(row, 0) == seal_of(&save->contents) &&
                 sqlite3_column_int(row, 1);
    sqlite3_finalize(row);
    return read && (whole || error_set(error, "%s: this save is damaged", save->path));
}

bool save_read(Save *save, Snapshot *snapshot, Error *error) {
    *snapshot = (Snapshot){0};
    save->contents.count = 0;
    if (save->blank || (read_parts(save, snapshot, error) && check_whole(save, error)))
        return true;
    save->contents.count = 0;
    snapshot_free(snapshot);
    return false;
}

typedef struct {
    Save *save;
    const Snapshot *snapshot;
    sqlite3_stmt *insert, *delete, *seal;
    ZSTD_CCtx *compressor;
    Bytes unshelved, packed;
} Writer;

static int compare_listings(const void *a, const void *b) {
    return strcmp(((const Listing *)a)->name, ((const Listing *)b)->name);
}

static const Listing *listed(const Contents *contents, const Listing *like) {
    return contents->count
               ? bsearch(like, contents->items, contents->count, sizeof *like, compare_listings)
               : NULL;
}

static Contents contents_of(const Snapshot *snapshot) {
    Contents contents = {0};
    for (size_t i = 0; i < snapshot->count; i++) {
        const SnapshotPart *part = &snapshot->items[i];
        Listing listing = {.hash = hash_bytes(0, part->bytes.items, part->bytes.count),
                           .source = i};
        memcpy(listing.name, part->name, sizeof listing.name);
        array_push(&contents, listing);
    }
    for (size_t i = 0; i < snapshot->shelf.parts.count; i++) {
        const Shelved *part = &snapshot->shelf.parts.items[i];
        Listing listing = {.shelved = true, .hash = part->hash, .source = i};
        memcpy(listing.name, part->name, sizeof listing.name);
        array_push(&contents, listing);
    }
    array_sort(&contents, compare_listings);
    return contents;
}

static bool step(Save *save, sqlite3_stmt *statement, Error *error) {
    bool done = sqlite3_step(statement) == SQLITE_DONE || fail(save, error);
    sqlite3_reset(statement);
    return done;
}

static bool write_part(Writer *writer, Listing *listing, Error *error) {
    const Snapshot *snapshot = writer->snapshot;
    const char *path = writer->save->path;
    if (listing->shelved &&
        !shelved_read(&snapshot->shelf.parts.items[listing->source], &writer->unshelved))
        return error_set(error, "%s: cannot read \"%s\" back from the scratch file", path,
                         listing->name);
    const Bytes *bytes =
        listing->shelved ? &writer->unshelved : &snapshot->items[listing->source].bytes;
    Bytes *packed = &writer->packed;
    array_resize(packed, ZSTD_compressBound(bytes->count));
    packed->count = ZSTD_compress2(writer->compressor, packed->items, packed->count, bytes->items,
                                   bytes->count);
    if (ZSTD_isError(packed->count) || bytes->count > PART_LIMIT)
        return error_set(error, "%s: the world is too large to save", path);
    listing->checksum = checksum_of(listing, packed);
    sqlite3_bind_text(writer->insert, 1, listing->name, -1, SQLITE_STATIC);
    sqlite3_bind_int(writer->insert, 2, listing->shelved);
    sqlite3_bind_int64(writer->insert, 3, (int64_t)listing->hash);
    sqlite3_bind_int64(writer->insert, 4, (int64_t)listing->checksum);
    sqlite3_bind_blob64(writer->insert, 5, packed->items, packed->count, SQLITE_STATIC);
    return step(writer->save, writer->insert, error);
}

static bool write_changes(Writer *writer, Contents *contents, Error *error) {
    Save *save = writer->save;
    array_each (old, &save->contents) {
        if (listed(contents, old))
            continue;
        sqlite3_bind_text(writer->delete, 1, old->name, -1, SQLITE_STATIC);
        if (!step(save, writer->delete, error))
            return false;
    }
    array_each (listing, contents) {
        const Listing *old = listed(&save->contents, listing);
        if (old && old->hash == listing->hash && old->shelved == listing->shelved)
            listing->checksum = old->checksum;
        else if (!write_part(writer, listing, error))
            return false;
    }
    sqlite3_bind_int64(writer->seal, 1, seal_of(contents));
    return step(save, writer->seal, error);
}

static bool write_parts(Save *save, const Snapshot *snapshot, Contents *contents, Error *error) {
    Writer writer = {save, snapshot, .compressor = ZSTD_createCCtx()};
    bool written =
        prepare(save, "REPLACE INTO parts VALUES (?, ?, ?, ?, ?)", &writer.insert, error) &&
        prepare(save, "DELETE FROM parts WHERE name = ?", &writer.delete, error) &&
        prepare(save, "UPDATE seal SET seal = ?", &writer.seal, error) &&
        write_changes(&writer, contents, error);
    sqlite3_finalize(writer.insert);
    sqlite3_finalize(writer.delete);
    sqlite3_finalize(writer.seal);
    ZSTD_freeCCtx(writer.compressor);
    array_free(&writer.unshelved);
    array_free(&writer.packed);
    return written;
}

static bool start_afresh(Save *save, Error *error) {
    char sql[512];
    snprintf(sql, sizeof sql,
             "PRAGMA application_id = %d; PRAGMA user_version = %d;"
             "DROP TABLE IF EXISTS parts; DROP TABLE IF EXISTS seal;"
             "CREATE TABLE parts (name TEXT PRIMARY KEY, shelved INTEGER, hash INTEGER, "
             "checksum INTEGER, data BLOB);"
             "CREATE TABLE seal (seal INTEGER); INSERT INTO seal VALUES (0)",
             APPLICATION_ID, SAVE_FORMAT);
    return execute(save, sql, error);
}

bool save_write(Save *save, const Snapshot *snapshot, Error *error) {
    Contents contents = contents_of(snapshot);
    halt_keep(save->files);
    if (execute(save, "BEGIN", error) && (save->contents.count || start_afresh(save, error)) &&
        write_parts(save, snapshot, &contents, error) && execute(save, "COMMIT", error)) {
        array_free(&save->contents);
        save->contents = contents;
        save->blank = false;
        return true;
    }
    sqlite3_exec(save->database, "ROLLBACK", NULL, NULL, NULL);
    array_free(&contents);
    return error_set(error, "%s; the game was not saved, and the last save is as it was",
                     error->text);
}
