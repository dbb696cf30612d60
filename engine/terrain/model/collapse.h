/* Structural collapse: finds the blocks that are too heavy for their joints, and removes them.
 *
 * A cell counts as its front block, or else its back one. A block is strong if there are blocks all
 * the way down to the map's floor or to a weightless block, and weak otherwise. A check grows a
 * rectangle outward from a weak block. After each step it compares the weight of the connected weak
 * blocks inside the rectangle with the tension of the joints that hold them. */
#pragma once

#include "base/int_map.h"
#include "tiles/tilemap.h"

/* A region of more blocks than this never collapses. */
enum { COLLAPSE_LIMIT = 16384 };

typedef struct {
    int32_t x, y;
    MapLayer layer;
    TileId tile;
} Fallen;

/* A zeroed struct has nothing to check. */
typedef struct {
    Cells queued; /* the only lasting state: the cells edited since the last run */
    ARRAY(Fallen) fallen;

    IntMap strength, region, settled;
    Cells members, outside[3], seeds;
} Collapse;

void collapse_free(Collapse *collapse);

/* Checks around each queued cell. Blocks that fall are removed from the map and listed in `fallen`,
 * and their cells are queued for the next run. */
void collapse_run(Collapse *collapse, TileMap *map);

typedef struct {
    bool is_block, strong;
    double strain; /* the highest ratio of weight to tension that a check finds; over 1, it falls */
} Support;

/* Reports how well a cell is supported, without changing the map. */
Support collapse_support(Collapse *collapse, const TileMap *map, int32_t x, int32_t y);
