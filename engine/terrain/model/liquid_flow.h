/* Liquid flow. Liquid moves in whole units, so that none is ever gained or lost. Only cells that
 * have been woken are processed, so still liquid costs nothing.
 *
 * Liquid with room under it falls. The rest forms connected bodies. Each body moves liquid from its
 * highest cells to the lowest that have room, so it levels out through any shape of pipe. Every
 * move lowers the liquid as a whole, so it always comes to rest. */
#pragma once

#include "base/int_map.h"
#include "tiles/tilemap.h"

/* A body of more cells than this levels out a part at a time. */
enum { BODY_LIMIT = 16384 };

typedef struct {
    uint64_t cell;
    int64_t level; /* the height of the cell's liquid surface, in units of liquid */
} LiquidLevel;

typedef ARRAY(LiquidLevel) LiquidLevels;

/* A zeroed struct has no cells awake. */
typedef struct {
    /* The lasting state. Parked cells have met an inactive chunk, and wait for a chunk to become
     * active. */
    Cells awake, parked;

    Cells now, body;
    IntMap seen, listed_sinks;
    LiquidLevels sources, sinks;
} Flow;

void flow_free(Flow *flow);

/* Call when a cell's tile or its liquid has changed. */
void flow_wake(Flow *flow, const TileMap *map, int32_t x, int32_t y);

/* Call when a chunk has become active. */
void flow_unpark(Flow *flow, const TileMap *map);

void flow_run(Flow *flow, TileMap *map);
