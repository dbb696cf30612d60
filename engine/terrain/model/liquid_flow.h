/* Moves liquid, in whole units, so that none is ever gained or lost. Only cells that have been
 * stirred are looked at, so what is still costs nothing.
 *
 * Liquid with room under it falls. The rest lies in bodies, and a body moves liquid from its
 * highest cells to the lowest that have room, so it levels out through any shape of pipe. Every
 * move lowers the liquid as a whole, and so it always comes to rest. */
#pragma once

#include "base/int_map.h"
#include "tiles/tilemap.h"

/* A larger body levels out a part at a time. */
enum { BODY_LIMIT = 16384 };

typedef struct {
    uint64_t cell;
    int64_t level; /* of its liquid's top, in units */
} Brim;

typedef ARRAY(Brim) Brims;

/* All zeroes is one with nothing stirred. */
typedef struct {
    /* The state. The parked have met a chunk that is not active, and wait for one to wake. */
    Cells awake, parked;

    Cells now, body;
    IntMap seen, brimmed;
    Brims sources, sinks;
} Flow;

void flow_free(Flow *flow);

/* Call when a cell's tile or its liquid has changed. */
void flow_wake(Flow *flow, const TileMap *map, int32_t x, int32_t y);

/* Call when a chunk has become active. */
void flow_unpark(Flow *flow, const TileMap *map);

void flow_run(Flow *flow, TileMap *map);
