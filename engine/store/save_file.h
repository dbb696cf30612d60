/* The internals of a save, private to store/. The column `shelved` says that a part belongs to the
 * snapshot's blob store. The "seal" is one checksum over the checksums of all the parts. */
#pragma once

#include "store/save.h"

#include <sqlite3.h>

#define APPLICATION_ID 0x4c6f616d /* "Loam" */
#define PART_LIMIT ((size_t)1 << 30)

#define PARTS_TABLE                                                                                \
    "CREATE TABLE parts (name TEXT PRIMARY KEY, shelved INTEGER, hash INTEGER, checksum INTEGER, " \
    "data BLOB)"
#define SEAL_TABLE "CREATE TABLE seal (seal INTEGER)"
#define SELECT_PARTS "SELECT name, shelved, hash, checksum, data FROM parts"

/* What is known of a part without its bytes. */
typedef struct {
    char name[PART_NAME_SIZE];
    bool shelved;
    uint64_t hash;     /* of its contents */
    uint64_t checksum; /* of the above, and its packed bytes */
    size_t source;     /* while it is being written, its index in the snapshot or blob store */
} PartInfo;

typedef ARRAY(PartInfo) Contents; /* by name */

struct Save {
    sqlite3 *database;
    char *path;
    int format;           /* 0 while it is blank */
    bool created;         /* this program created the file, and holds its lock */
    const char *files[3]; /* if so, for fatal_exit_removes */
    Contents contents;    /* as last read or written */
};

/* These give false, with SQLite's last failure as the error. */
bool save_fail(const Save *save, Error *error);
bool save_execute(Save *save, const char *sql, Error *error);
bool save_prepare(Save *save, const char *sql, sqlite3_stmt **statement, Error *error);

uint64_t part_info_checksum(const PartInfo *listing, const Bytes *packed);
int compare_part_infos(const void *a, const void *b);

/* NULL if there is none of that name. */
const PartInfo *contents_find(const Contents *contents, const char *name);

/* Computes the seal, which reveals a part that is missing or that belongs to another snapshot. */
int64_t contents_seal(const Contents *contents);

/* Reads a part from a row of SELECT_PARTS. False if the part is damaged, and it is then left out of
 * the snapshot, which may be NULL. */
bool save_read_part(sqlite3_stmt *row, PartInfo *listing, Snapshot *snapshot);

/* Whether the stored seal matches `save->contents`. */
bool save_is_sealed(Save *save);
