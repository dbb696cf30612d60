/* Liquid flow. Liquid moves in whole units, so that none is gained or lost but at springs, drains
 * and seas. Only cells that have been woken are processed, so still liquid costs nothing.
 *
 * Liquid with room under it falls. The rest forms connected bodies. Each body moves liquid from its
 * highest cells to the lowest that have room, so it levels out through any shape of pipe. Every
 * move lowers the liquid as a whole, so it always comes to rest.
 *
 * A sea is too large to level, and is mostly in inactive chunks. So its level is fixed: it gives
 * without end to what is lower, and swallows what is higher. A body ends where it meets one. */
#pragma once

#include "base/int_map.h"
#include "tiles/tilemap.h"

/* A body of more cells than this levels out a part at a time. A step also stops once it has visited
 * this many cells, and the next step goes on from there. */
enum { BODY_LIMIT = 16384 };

/* Liquid that moved a cell every tick would be too fast to see. */
enum { TICKS_PER_FLOW_STEP = 2 };

/* In tiles a second. */
#define CURRENT_LIMIT 8.0

typedef struct {
    uint64_t cell;
    int64_t level; /* the height of the cell's liquid surface, in units of liquid */
    bool is_sea;
} LiquidLevel;

typedef ARRAY(LiquidLevel) LiquidLevels;

/* What one body moved sideways in the last step. */
typedef struct {
    CellRange cells;
    int32_t amount; /* negative if leftward */
} Current;

/* A zeroed struct has no cells awake. */
typedef struct {
    /* The lasting state. `due` is what is left of the cells that were awake when the step began.
     * Parked cells have met an inactive chunk, and wait for a chunk to become active. */
    Cells awake, due, parked;
    ARRAY(Current) currents;

    /* Output of a step: the cells in which a liquid touches another. */
    Cells meetings;
    size_t visited;

    Cells body, pouring;
    IntMap seen, listed_sinks;
    LiquidLevels sources, sinks;
} Flow;

void flow_free(Flow *flow);

/* Call when a cell's tile or its liquid has changed. */
void flow_wake(Flow *flow, const TileMap *map, int32_t x, int32_t y);

/* Starts the springs and waterfalls of a chunk that has become active. */
void flow_wake_sources(Flow *flow, const TileMap *map, uint32_t index);

/* Call when a chunk has become active. */
void flow_unpark(Flow *flow, const TileMap *map);

void flow_run(Flow *flow, TileMap *map);

/* liquid_bodies.c */

/* Levels the body that a still cell is part of, by one step. */
void flow_level_body(Flow *flow, TileMap *map, uint8_t kind, uint64_t first);

/* The liquid's velocity in a cell, in tiles a second. */
Vec2 flow_current(const Flow *flow, const TileMap *map, int32_t x, int32_t y,
                  double steps_a_second);
