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
} Locator;

/* Lists them by slot. */
void locator_find(Locator *locator, const World *world, Search search, Entities *found);
void locator_free(Locator *locator);

/* For when anything may have moved. */
static inline void locator_forget(Locator *locator) {
    locator->scanned = locator->room = 0;
}

/* For an entity that is new, or whose box may be about to change. */
static inline void locator_note(Locator *locator, Entity entity) {
    Entities *moved = &locator->moved;
    if (!locator->room || (moved->count && moved->items[moved->count - 1] == entity))
        return;
    array_push(moved, entity);
    if (locator->entries.count + moved->count > locator->room)
        locator_forget(locator);
}
