/* Moves a box through the tile map along one axis. Units are tiles; y is up. */
#pragma once

#include "physics/components.h"
#include "tiles/tilemap.h"

typedef struct {
    double reached; /* where its low side ends */
    bool blocked;   /* by tiles or by the map's edge, which it then rests against */
} Sweep;

/* Visits every line of cells on the way to `target`, so no speed can skip a wall. */
Sweep sweep_tiles(const TileMap *map, Vec2 at, Vec2 size, Axis axis, double target);

/* Whether a box overlaps a fully solid tile or lies partly outside the map. */
bool sweep_is_inside(const TileMap *map, Box box);

/* The cells that a box overlaps, within the map. */
static inline CellRange cells_under(const TileMap *map, Box box) {
    CellRange cells;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        int32_t low = cell_floor(box.low.on[axis] + TOLERANCE);
        int32_t high = cell_ceil(box.high.on[axis] - TOLERANCE);
        cells.low[axis] = low > map->bounds.low[axis] ? low : map->bounds.low[axis];
        cells.high[axis] = high < map->bounds.high[axis] ? high : map->bounds.high[axis];
    }
    return cells;
}

/* How solid a tile must be to stop a box that moves this way. */
static inline Solidity stopping_solidity(Axis axis, bool forward) {
    return axis == AXIS_Y && !forward ? SOLIDITY_ONE_WAY : SOLIDITY_FULL;
}
