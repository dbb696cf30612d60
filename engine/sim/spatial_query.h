/* Finds the entities in a box. It scans every entity, until it has been queried so often that
 * building a grid would have been cheaper. The grid stays valid for as long as the caller reports
 * every box that changes. */
#pragma once

#include "physics/broadphase.h"
#include "sim/world.h"

typedef struct {
    Box box;
    Filter filter;
    bool boxless_too; /* include entities with a position, but no size, body or solid */
} Search;

/* Zero it to initialize it. */
typedef struct {
    size_t scanned; /* rows scanned since the grid was last discarded */
    size_t room;    /* the most entries before the grid is discarded; 0 while there is no grid */
    Broadphase grid;
    Entities entries; /* by proxy. An entity that moves gets a new entry, and its old one stays */
    Entities moved;
    Indices candidates;
} SpatialQuery;

/* Fills `found` with the matching entities, sorted by slot. */
void spatial_query_find(SpatialQuery *spatial_query, const World *world, Search search,
                        Entities *found);
void spatial_query_free(SpatialQuery *spatial_query);

/* Discards the grid. Call it when anything may have moved. */
static inline void spatial_query_invalidate(SpatialQuery *spatial_query) {
    spatial_query->scanned = spatial_query->room = 0;
}

/* Call it for an entity that is new, or whose box may be about to change. */
static inline void spatial_query_mark_moved(SpatialQuery *spatial_query, Entity entity) {
    Entities *moved = &spatial_query->moved;
    if (!spatial_query->room || (moved->count && moved->items[moved->count - 1] == entity))
        return;
    array_push(moved, entity);
    if (spatial_query->entries.count + moved->count > spatial_query->room)
        spatial_query_invalidate(spatial_query);
}
