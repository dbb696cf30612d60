/* Finds the entities in a box. It looks at them all, until it has been asked so often that a grid
 * would have been cheaper. The grid lasts for as long as its owner reports every box that changes.
 */
#pragma once

#include "physics/broadphase.h"
#include "sim/world.h"

typedef struct {
    Box box;
    Filter filter;
    bool boxless_too; /* those with a position, but no size, body or solid */
} Search;

/* All zeroes is a new one. */
typedef struct {
    size_t scanned; /* rows, since the grid was last let go */
    size_t room;    /* for entries, before it is made afresh; 0 while there is no grid */
    Broadphase grid;
    Entities entries; /* by proxy. One that moves gets another, and its old one stays behind */
    Entities moved;
    Indices candidates;
} SpatialQuery;

/* Lists them by slot. */
void spatial_query_find(SpatialQuery *spatial_query, const World *world, Search search,
                        Entities *found);
void spatial_query_free(SpatialQuery *spatial_query);

/* For when anything may have moved. */
static inline void spatial_query_forget(SpatialQuery *spatial_query) {
    spatial_query->scanned = spatial_query->room = 0;
}

/* For an entity that is new, or whose box may be about to change. */
static inline void spatial_query_note(SpatialQuery *spatial_query, Entity entity) {
    Entities *moved = &spatial_query->moved;
    if (!spatial_query->room || (moved->count && moved->items[moved->count - 1] == entity))
        return;
    array_push(moved, entity);
    if (spatial_query->entries.count + moved->count > spatial_query->room)
        spatial_query_forget(spatial_query);
}
