/* Finds the blocks that their joints can no longer bear.
 *
 * A cell counts as its front block, or else its back one. It is strong if there are blocks all the
 * way down to the map's floor or to a weightless one, and otherwise weak. A check grows a frame
 * from a weak block, and after each step weighs the weak blocks in it that join that one against
 * the joints that leave them. */
#pragma once

#include "base/int_map.h"
#include "tiles/tilemap.h"

/* A larger region holds. */
enum { COLLAPSE_LIMIT = 16384 };

typedef struct {
    int32_t x, y;
    MapLayer layer;
    TileId tile;
} Fallen;

/* All zeroes is one with nothing to check. */
typedef struct {
    Cells queued; /* the state: the cells that were edited since the last run */
    ARRAY(Fallen) fallen;

    IntMap strength, region, settled;
    Cells members, outside[3], seeds;
} Collapse;

void collapse_free(Collapse *collapse);

/* Checks round each queued cell, takes what falls out of the map and lists it in `fallen`, and
 * queues those cells for the next run. */
void collapse_run(Collapse *collapse, TileMap *map);

typedef struct {
    bool is_block, strong;
    double strain; /* the most weight for its joints' tension that a check finds; over 1 it falls */
} Support;

/* Changes nothing. */
Support collapse_support(Collapse *collapse, const TileMap *map, int32_t x, int32_t y);
