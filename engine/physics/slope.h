/* Moves boxes over sloped tiles. A box stays upright, and rests on a slope by its uphill corner, so
 * it is never inside a tile. The height of the ground then depends only on where the box is along
 * x. */
#pragma once

#include "physics/sweep.h"

/* Ground this near to a box's underside counts as level with it. This allows for rounding in both
 * heights. */
#define GROUND_TOLERANCE (4 * TOLERANCE)

/* The highest point of a cell's tile under a box from `left` to `right`. */
static inline double cell_top(const TileMap *map, int32_t x, int32_t y, double left, double right) {
    TileId id = tilemap_get(map, LAYER_FRONT, x, y);
    if (map->solidity[id] != SOLIDITY_SLOPE)
        return y + 1.0;
    Slope slope = tilemap_tile(map, id)->heights;
    double uphill = clamp((slope.right > slope.left ? right : left) - x, 0, 1);
    return y + (slope.left + (slope.right - slope.left) * uphill);
}

/* Whether a box that overlaps a cell is inside the solid part of its tile. One-way tiles don't
 * count. */
static inline bool cell_encloses(const TileMap *map, int32_t x, int32_t y, Box box) {
    Solidity solidity = tilemap_solidity(map, x, y);
    return solidity == SOLIDITY_SLOPE
               ? cell_top(map, x, y, box.low.x, box.high.x) - box.low.y > GROUND_TOLERANCE
               : solidity == SOLIDITY_FULL;
}

/* A sweep downward, in a map that may have slopes. */
Sweep slopes_fall(const TileMap *map, Vec2 at, Vec2 size, double target);

/* A box that is to move along x. */
typedef struct {
    Vec2 at, size;
    double highest;       /* the box may not be lifted above this y */
    bool snaps_to_ground; /* the box sticks to ground that slopes down */
} SlopeMover;

typedef struct {
    Vec2 end;
    double peak;    /* the highest y on the way */
    bool blocked;   /* by a wall, or where the ground comes too near to a ceiling */
    bool supported; /* the box ends on a slope that was lifting it */
} SlopeMove;

typedef struct {
    Vec2 at;
    double time; /* from 0 to 1 */
} SlopePoint;

typedef ARRAY(SlopePoint) SlopePoints;

/* Moves the box over the ground toward x = `target`, through every column on the way. Unless
 * `trail` is NULL, the points where the path bends are appended to it, with no times. */
SlopeMove slopes_move(const TileMap *map, SlopeMover mover, double target, SlopePoints *trail);
