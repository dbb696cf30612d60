/* The broad phase: finds the pairs of boxes that overlap and can interact. It uses a spatial hash
 * grid that is rebuilt each time, so it has no state that a snapshot would need to save. */
#pragma once

#include "base/geometry.h"
#include "base/memory.h"
#include "base/thread_pool.h"

/* A box with its collision filter. Two proxies pair up if either `wants` a bit that the other
 * `offers`. */
typedef struct {
    Box box;
    uint32_t wants, offers;
} Proxy;

typedef struct {
    uint32_t a, b; /* indices of proxies */
} Pair;

typedef ARRAY(uint32_t) Indices;

/* One thread's part of the grid: a slab of cells. */
typedef struct {
    ARRAY(struct GridBucket) buckets;
    ARRAY(struct GridNode) nodes;
    ARRAY(struct GridPair) pairs;
    Indices oversized;
    int64_t from, to; /* the slab's range of cells along the axis; `to` is exclusive */
    bool crowded;
} BroadphaseGrid;

typedef struct {
    ARRAY(Proxy) proxies; /* filled by the caller */
    ARRAY(Pair) pairs;

    BroadphaseGrid grids[THREAD_LIMIT];
    size_t grid_count;
    Axis axis;         /* the axis along which the grid is divided into slabs */
    ARRAY(Box) runs;   /* bounds of each run of consecutive proxies, so a slab can skip far ones */
    Indices oversized; /* proxies that cover too many cells to be in the grid */
    Vec2 cells_per_tile;
    uint32_t exclusive;
} Broadphase;

/* Lists each pair once, in an order that does not depend on the pool, which may be NULL. Gives up
 * and returns false if it finds a crowd of overlapping proxies that all want and offer a bit of
 * `exclusive`. */
bool broadphase_find_pairs(Broadphase *broadphase, ThreadPool *pool, uint32_t exclusive);

/* Empties the grid. Each proxy is put back by `broadphase_move`. */
void broadphase_empty(Broadphase *broadphase);

/* Lists the proxies that overlap `box` and offer a bit of `wants`, possibly with duplicates. Call
 * it after finding pairs. */
void broadphase_query(const Broadphase *broadphase, Box box, uint32_t wants, Indices *found);

/* Lets later queries find a proxy in a new place. The pairs stay as they were. */
void broadphase_move(Broadphase *broadphase, uint32_t proxy, Box box);

void broadphase_free(Broadphase *broadphase);
