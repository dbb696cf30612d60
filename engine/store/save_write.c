/* Writes the parts of a snapshot that a save does not have yet, in one transaction. */
#include "base/fatal.h"
#include "base/hash.h"
#include "store/save_file.h"

#include <stdio.h>
#include <zstd.h>

typedef struct {
    Save *save;
    const Snapshot *snapshot;
    sqlite3_stmt *insert, *delete, *seal;
    ZSTD_CCtx *compressor;
    Bytes blob, packed;
} Writer;

static Contents contents_of(const Snapshot *snapshot) {
    Contents contents = {0};
    for (size_t i = 0; i < snapshot->count; i++) {
        const SnapshotPart *part = &snapshot->items[i];
        PartInfo listing = {.hash = hash_bytes(0, part->bytes.items, part->bytes.count),
                            .source = i};
        memcpy(listing.name, part->name, sizeof listing.name);
        array_push(&contents, listing);
    }
    for (size_t i = 0; i < snapshot->blobs.parts.count; i++) {
        const BlobEntry *part = &snapshot->blobs.parts.items[i];
        PartInfo listing = {.shelved = true, .hash = part->hash, .source = i};
        memcpy(listing.name, part->name, sizeof listing.name);
        array_push(&contents, listing);
    }
    array_sort(&contents, compare_part_infos);
    return contents;
}

static bool step(Save *save, sqlite3_stmt *statement, Error *error) {
    bool done = sqlite3_step(statement) == SQLITE_DONE || save_fail(save, error);
    sqlite3_reset(statement);
    return done;
}

static bool write_part(Writer *writer, PartInfo *listing, Error *error) {
    const Snapshot *snapshot = writer->snapshot;
    const char *path = writer->save->path;
    if (listing->shelved &&
        !blob_entry_read(&snapshot->blobs.parts.items[listing->source], &writer->blob))
        return error_set(error, "%s: cannot read \"%s\" back from the scratch file", path,
                         listing->name);
    const Bytes *bytes = listing->shelved ? &writer->blob : &snapshot->items[listing->source].bytes;
    Bytes *packed = &writer->packed;
    array_resize(packed, ZSTD_compressBound(bytes->count));
    packed->count = ZSTD_compress2(writer->compressor, packed->items, packed->count, bytes->items,
                                   bytes->count);
    if (ZSTD_isError(packed->count) || bytes->count > PART_LIMIT)
        return error_set(error, "%s: the world is too large to save", path);
    listing->checksum = part_info_checksum(listing, packed);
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
        if (contents_find(contents, old->name))
            continue;
        sqlite3_bind_text(writer->delete, 1, old->name, -1, SQLITE_STATIC);
        if (!step(save, writer->delete, error))
            return false;
    }
    array_each (listing, contents) {
        const PartInfo *old = contents_find(&save->contents, listing->name);
        if (old && old->hash == listing->hash && old->shelved == listing->shelved)
            listing->checksum = old->checksum;
        else if (!write_part(writer, listing, error))
            return false;
    }
    sqlite3_bind_int64(writer->seal, 1, contents_seal(contents));
    return step(save, writer->seal, error);
}

static bool write_parts(Save *save, const Snapshot *snapshot, Contents *contents, Error *error) {
    Writer writer = {save, snapshot, .compressor = ZSTD_createCCtx()};
    bool written =
        save_prepare(save, "REPLACE INTO parts VALUES (?, ?, ?, ?, ?)", &writer.insert, error) &&
        save_prepare(save, "DELETE FROM parts WHERE name = ?", &writer.delete, error) &&
        save_prepare(save, "UPDATE seal SET seal = ?", &writer.seal, error) &&
        write_changes(&writer, contents, error);
    sqlite3_finalize(writer.insert);
    sqlite3_finalize(writer.delete);
    sqlite3_finalize(writer.seal);
    ZSTD_freeCCtx(writer.compressor);
    array_free(&writer.blob);
    array_free(&writer.packed);
    return written;
}

static bool recreate_tables(Save *save, int format, Error *error) {
    char sql[512];
    snprintf(sql, sizeof sql,
             "PRAGMA application_id = %d; PRAGMA user_version = %d;"
             "DROP TABLE IF EXISTS parts; DROP TABLE IF EXISTS seal;" PARTS_TABLE "; " SEAL_TABLE
             "; INSERT INTO seal VALUES (0)",
             APPLICATION_ID, format);
    return save_execute(save, sql, error);
}

bool save_write(Save *save, const Snapshot *snapshot, Error *error) {
    Contents contents = contents_of(snapshot);
    fatal_exit_cancel_removal(save->files);
    bool afresh = !save->contents.count || save->format != snapshot->format;
    if (afresh)
        save->contents.count = 0;
    if (save_execute(save, "BEGIN", error) &&
        (!afresh || recreate_tables(save, snapshot->format, error)) &&
        write_parts(save, snapshot, &contents, error) && save_execute(save, "COMMIT", error)) {
        array_free(&save->contents);
        save->contents = contents;
        save->format = snapshot->format;
        return true;
    }
    sqlite3_exec(save->database, "ROLLBACK", NULL, NULL, NULL);
    array_free(&contents);
    return error_set(error, "%s; the game was not saved, and the last save is as it was",
                     error->text);
}

bool save_holds(const Save *save, const Snapshot *snapshot, const char *part) {
    const PartInfo *listing = contents_find(&save->contents, part);
    Reader bytes = snapshot_part(snapshot, part);
    return listing && listing->hash == hash_bytes(0, bytes.next, bytes.left);
}
