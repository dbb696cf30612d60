/* All of a world's state as bytes, taken between ticks. Things are written by name, never by id, so
 * a snapshot can be restored under definitions that have since changed. */
#pragma once

#include "sim/world.h"

typedef struct {
    char name[PART_NAME_SIZE];
    Bytes bytes;
} SnapshotPart;

/* An array of the parts that every restore reads, and the shelf, which is read only as play comes
 * to it. No name is in both. It owes nothing to the world that it was taken from. */
typedef struct {
    SnapshotPart *items;
    size_t count, capacity;
    Shelf shelf;
} Snapshot;

Snapshot snapshot_take(const World *world);
void snapshot_free(Snapshot *snapshot);

/* Covers all of a snapshot but the marks, the attic and the names. */
uint64_t world_hash(World *world);

/* What to do about something in a snapshot that no pack defines any more. To keep it is to put it
 * in the attic; the registry must have been given stand-ins first, and the game, the world's file
 * and its terrain must still be there. */
typedef enum { MISSING_REFUSE, MISSING_DROP, MISSING_KEEP } Missing;

/* For `stand_ins_admit`. It borrows from the snapshot. */
Value snapshot_roll(const Snapshot *snapshot, Arena *arena);

/* Stores a value as the field can take it today: a number is brought into range, and whatever else
 * no longer fits gives way to the default. False if it was a name, and names nothing now. */
bool snapshot_store(const Registry *registry, const Field *field, Value value, void *data);

/* Runs no script. Gives NULL if the snapshot is damaged or refused. */
World *snapshot_restore(const Snapshot *snapshot, const Registry *registry, ScriptHost host,
                        Missing missing, Error *error);
