/* What the two halves of liquid flow ask of single cells. */
#pragma once

#include "terrain/model/liquid_flow.h"

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

/* How much more of a liquid a cell can take. A cell that holds a different liquid counts as a
 * wall. */
static inline int liquid_room(const TileMap *map, uint8_t kind, int32_t x, int32_t y) {
    if (!tilemap_cell(map, LAYER_FRONT, x, y) || tilemap_solidity(map, x, y) == SOLIDITY_FULL)
        return 0;
    LiquidCell wet = tilemap_liquid_at(map, x, y);
    return wet.kind && wet.kind != kind ? 0 : LIQUID_FULL - wet.amount;
}

/* The sea that a cell is open to: the cell is where the sea was generated, and is full from there
 * to the surface. So a room on the sea bed can be bailed out. NULL if there is none. */
static inline const SeaColumn *liquid_sea_at(const TileMap *map, uint8_t kind, int32_t x,
                                             int32_t y) {
    const SeaColumn *sea = tilemap_sea(map, x);
    if (!sea || sea->liquid != kind || y < sea->floor || y >= sea->level)
        return NULL;
    for (; y < sea->level; y++) {
        LiquidCell wet = tilemap_liquid_at(map, x, y);
        if (wet.kind != kind || wet.amount < LIQUID_FULL ||
            tilemap_solidity(map, x, y) == SOLIDITY_FULL)
            return NULL;
    }
    return sea;
}

/* Adds to a cell, or takes from it, and wakes what that may move. */
static inline void liquid_add(Flow *flow, TileMap *map, uint8_t kind, int32_t x, int32_t y,
                              int amount) {
    tilemap_set_liquid(map, x, y, kind, tilemap_liquid_at(map, x, y).amount + amount);
    flow_wake(flow, map, x, y);
}
