/* Finds the pairs of boxes that overlap and matter to each other, through a hashed grid that is
 * built afresh each time, so it has no history that a snapshot would need. */
#pragma once

#include "base/geometry.h"
#include "base/memory.h"
#include "base/thread_pool.h"

/* Two proxies pair up if either wants a bit that the other offers. */
typedef struct {
    Box box;
    uint32_t wants, offers;
} Proxy;

typedef struct {
    uint32_t a, b; /* indices of proxies */
} Pair;

typedef ARRAY(uint32_t) Indices;

/* The slab of cells that one thread sees to. */
typedef struct {
    ARRAY(struct GridBucket) buckets;
    ARRAY(struct GridNode) nodes;
    ARRAY(struct GridPair) pairs;
    Indices giants;
    int64_t from, to; /* along the axis; the second is left out */
    bool crowded;
} BroadphaseGrid;

typedef struct {
    ARRAY(Proxy) proxies; /* filled by the caller */
    ARRAY(Pair) pairs;

    BroadphaseGrid grids[THREAD_LIMIT];
    size_t grid_count;
    Axis axis;       /* across which they are cut */
    ARRAY(Box) runs; /* the bounds of each run of proxies, so that a grid can skip those far off */
    Indices giants;  /* proxies that cover too many cells to be in the grid */
    Vec2 cells_per_tile;
    uint32_t exclusive;
} Broadphase;

/* Each pair is listed once, in an order that does not depend on the pool, which may be NULL. Gives
 * up, and false, if it finds a crowd in one place that all want and offer a bit of `exclusive`. */
bool broadphase_find_pairs(Broadphase *broadphase, ThreadPool *pool, uint32_t exclusive);

/* Forgets where the proxies are, until each is moved. */
void broadphase_empty(Broadphase *broadphase);

/* After finding pairs: lists the proxies that overlap a box and offer what is wanted. One may be
 * listed more than once. */
void broadphase_query(const Broadphase *broadphase, Box box, uint32_t wants, Indices *found);

/* Lets later queries find a proxy in a new place. The pairs stay as they were. */
void broadphase_move(Broadphase *broadphase, uint32_t proxy, Box box);

void broadphase_free(Broadphase *broadphase);
