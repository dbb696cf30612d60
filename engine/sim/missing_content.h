/* What a world holds that the loaded packs have no place for, as when a mod is missing. It waits
 * here by name, is saved again, and goes back into the world when it has a place. It has no bearing
 * on play meanwhile, and so is not hashed. What belongs to a living entity is in its Provenance. */
#pragma once

#include "base/bytes.h"
#include "schema/value.h"

typedef struct World World;

/* Each is a run of encoded records. All zeroes is an empty one. */
typedef struct {
    Bytes timers;     /* whose events are missing */
    Bytes entities;   /* whose assemblages or placements are; their slots are kept for them */
    Bytes tombstones; /* the keys of missing placements whose entities play had destroyed */
    Bytes cells;      /* that play changed, and that the map no longer reaches */
} MissingContent;

void missing_content_free(MissingContent *missing);
void missing_content_encode(const MissingContent *missing, Bytes *bytes);
void missing_content_decode(MissingContent *missing, Reader *reader);

/* For `world.load`: forgets all but what belongs to the root's components that are carried over. */
void missing_content_leave_world(World *world);

typedef struct {
    uint64_t due, serial;
    const char *event;
    Value data;
} SavedTimer;

void saved_timer_encode(SavedTimer timer, Bytes *bytes);
SavedTimer saved_timer_read(Reader *reader, Arena *arena);

typedef struct {
    uint64_t entity;
    const char *assemblage;
    uint64_t placement;
    Reader changes;
} MissingEntity;

void missing_entity_encode(MissingEntity missing, Bytes *bytes);
MissingEntity missing_entity_read(Reader *reader);
