/* Saved content that the loaded packs do not define, as when a mod is missing. It is kept here by
 * name, is saved again, and goes back into the world once the packs define it. It does not affect
 * play meanwhile, and so is not hashed. A living entity's missing components and fields are kept in
 * its Provenance instead. */
#pragma once

#include "base/bytes.h"
#include "schema/value.h"
#include "tiles/chunk.h"

typedef struct World World;

/* Each member is a sequence of encoded records. A zeroed MissingContent is empty. */
typedef struct {
    Bytes timers;     /* whose events are missing */
    Bytes entities;   /* whose assemblages or placements are missing; their slots stay reserved */
    Bytes tombstones; /* the keys of missing placements whose entities play had destroyed */
    Bytes cells;      /* that play changed, and that are now outside the map */
} MissingContent;

void missing_content_free(MissingContent *missing);
void missing_content_encode(const MissingContent *missing, Bytes *bytes);
void missing_content_decode(MissingContent *missing, Reader *reader);

/* For `world.load`: discards all missing content, except what belongs to the root's components that
 * are carried over. */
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

/* A cell that play changed, and that the map no longer reaches. */
typedef struct {
    MapLayer layer;
    int32_t x, y;
    const char *tile; /* empty for none */
} MissingCell;

void missing_cell_encode(MissingCell cell, Bytes *bytes);
MissingCell missing_cell_read(Reader *reader);
