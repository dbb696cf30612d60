/* All of a world's state as bytes, taken between ticks. Things are written by name, never by id, so
 * a snapshot can be restored under packs that have since changed. */
#pragma once

#include "sim/world.h"

enum { SNAPSHOT_FORMAT = 2 };

typedef struct {
    char name[PART_NAME_SIZE];
    Bytes bytes;
} SnapshotPart;

/* An array of the parts that every restore reads, and the shelf, which is read only as play comes
 * to it. No name is in both. It owes nothing to the world that it was taken from. */
typedef struct {
    SnapshotPart *items;
    size_t count, capacity;
    BlobStore blobs;
    int format;
} Snapshot;

Snapshot snapshot_take(World *world);
void snapshot_free(Snapshot *snapshot);

/* One that has failed, if there is no such part. */
Reader snapshot_part(const Snapshot *snapshot, const char *name);

/* Adds a part that holds one value; and reads one, which borrows from the snapshot. */
void snapshot_put_value(Snapshot *snapshot, const char *name, Value value);
Value snapshot_value(const Snapshot *snapshot, const char *name, Arena *arena);

/* Covers the state, the land, the map and the shelf. */
uint64_t world_hash(World *world);

/* For `placeholders_define`. It borrows from the snapshot. */
Value snapshot_known_names(const Snapshot *snapshot, Arena *arena);

typedef struct {
    ScriptHost host;
    LandPolicy land;
    bool needs_file;  /* it is refused if its world's file is gone */
    Value world_file; /* a checked table to replace the one that the world was built from; or nil */
} RestoreOptions;

/* Under the packs that it was taken with, this gives the same world, and runs no script. Under
 * others it merges: see merge.h. The registry must have been given its stand-ins. Gives NULL if the
 * snapshot is damaged, or if its game or its terrain is gone. */
World *snapshot_restore(const Snapshot *snapshot, const Registry *registry, RestoreOptions how,
                        Error *error);
