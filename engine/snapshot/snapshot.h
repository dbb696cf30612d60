/* All of a world's state as bytes, taken between ticks. Things are written by name, never by id, so
 * a snapshot can be restored under packs that have since changed. */
#pragma once

#include "sim/world.h"

enum { SNAPSHOT_FORMAT = 2 };

typedef struct {
    char name[PART_NAME_SIZE];
    Bytes bytes;
} SnapshotPart;

/* An array of the parts that every restore reads, and a blob store, whose parts are read only when
 * play needs them. No name is in both. A snapshot stays valid whatever happens to its world. */
typedef struct {
    SnapshotPart *items;
    size_t count, capacity;
    BlobStore blobs;
    int format;
} Snapshot;

Snapshot snapshot_take(World *world);
void snapshot_free(Snapshot *snapshot);

/* Leaves out what goes on to the next world: the entities' slots, the modules that survive a load,
 * and the other remembered worlds. */
Snapshot snapshot_take_room(World *world);

/* A reader over the named part. Its `failed` is set if there is no such part. */
Reader snapshot_part(const Snapshot *snapshot, const char *name);

/* Adds a part that holds one value; and reads one, which borrows from the snapshot. */
void snapshot_put_value(Snapshot *snapshot, const char *name, Value value);
Value snapshot_value(const Snapshot *snapshot, const char *name, Arena *arena);

/* Hashes the state, the modules' state, the map and the blob store. A remembered world counts by
 * the hash that it was left with, which its module holds. */
uint64_t world_hash(World *world);

/* The names that were defined when the snapshot was taken, for `placeholders_define`. It borrows
 * from the snapshot. */
Value snapshot_known_names(const Snapshot *snapshot, Arena *arena);

/* How the snapshot's names differ from today's. It borrows from the snapshot and the arena. */
Renames snapshot_renames(const Snapshot *snapshot, const Registry *registry, Arena *arena);

/* What is added to a restored room before any script sees it. */
typedef struct {
    void (*arrive)(World *world, void *context);
    void (*migrate)(World *world, void *context); /* in place of `migrations_run` */
    void *context;
} RestoreHooks;

typedef struct {
    ScriptHost host;
    const RestoreHooks *hooks; /* may be NULL */
    const Renames *renames;    /* may be NULL */
    LandPolicy land;
    bool needs_file;  /* refuse the snapshot if its world file is gone */
    Value world_file; /* a checked table to replace the one that the world was built from; or nil */
} RestoreOptions;

/* Under the packs that it was taken with, this gives the same world, and runs no script. Under
 * others it merges: see merge.h. Call `placeholders_define` on the registry first. Gives NULL if
 * the snapshot is damaged, or if its game or its terrain is gone. */
World *snapshot_restore(const Snapshot *snapshot, const Registry *registry, RestoreOptions how,
                        Error *error);

/* Restores a room's snapshot into a world that `world_empty` has emptied, sparing the room's
 * entities. The world keeps its own host. If this fails, the world must be emptied again. */
bool snapshot_restore_into(World *world, const Snapshot *snapshot, RestoreOptions how,
                           Error *error);
