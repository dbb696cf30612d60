/* Moves a box through the tile map along one axis. Units are tiles; y is up. */
#pragma once

#include "physics/components.h"
#include "tiles/tilemap.h"

/* For functions that run for every body in every tick, where passing boxes through memory would be
 * half the cost. */
#define HOT static inline ALWAYS_INLINE

typedef struct {
    double reached; /* the coordinate at which the box's low side ends */
    bool blocked;   /* by tiles or by the map's edge, which it then rests against */
} Sweep;

/* The result of a sweep along y and then along x. */
typedef struct {
    Sweep up, across;
    bool buried; /* the box started inside a tile, or outside the map */
    bool sloped; /* the box met a slope, so `across` is only how far it could go on the level */
} SweepResult;

/* The cells that a box overlaps, within the map. */
CellRange cells_under(const TileMap *map, Box box);

/* How solid a tile must be to stop a box that moves this way. */
static inline Solidity stopping_solidity(Axis axis, bool forward) {
    return axis == AXIS_Y && !forward ? SOLIDITY_ONE_WAY : SOLIDITY_FULL;
}

/* Visits every line of cells on the way to `target`, so no speed can skip a wall. Along x, a slope
 * is a wall. */
Sweep sweep_tiles(const TileMap *map, Vec2 at, Vec2 size, Axis axis, double target);

/* Whether a box overlaps a fully solid tile or a slope, or lies partly outside the map. */
bool sweep_is_buried(const TileMap *map, Box box);

/* Whether a slope is in, under or at either end of a level move to `reached`. */
bool slopes_near(const TileMap *map, Vec2 at, Vec2 size, double reached);

SweepResult sweep_both(const TileMap *map, Vec2 at, Vec2 size, Vec2 target);

/* The same as `sweep_both`, with a fast path for the usual case: a small body that rests on a floor
 * or is in the air, and enters no new row or column of cells. */
HOT SweepResult sweep_both_fast(const TileMap *map, Vec2 at, Vec2 size, Vec2 target) {
    Vec2 origin = map->box.low;
    double x = at.x - origin.x, y = at.y - origin.y;
    if (map->stream || size.x > 1 || size.y > 1 ||
        !(x > 0 && y >= 1 && x + 1 < map->width && y + 1 < map->height))
        return sweep_both(map, at, size, target);

    /* Whether the box covers one cell or two defeats branch prediction. Reading all its corners,
     * which may be in the same cell, costs less than a misprediction. */
    int32_t left = (int32_t)(x + TOLERANCE), right = (int32_t)(x + size.x - TOLERANCE);
    int32_t bottom = (int32_t)(y + TOLERANCE), top = (int32_t)(y + size.y - TOLERANCE);
    const TileId *a = tilemap_front(map, (uint32_t)left, (uint32_t)bottom),
                 *b = tilemap_front(map, (uint32_t)right, (uint32_t)bottom);
    int32_t above = (top - bottom) * CHUNK_WIDTH;
    const uint8_t *solidity = map->solidity;
    int inside = solidity[*a] | solidity[*b] | solidity[a[above]] | solidity[b[above]];
    int below = solidity[a[-CHUNK_WIDTH]] | solidity[b[-CHUNK_WIDTH]];
    if ((inside | below) & SOLIDITY_SLOPE)
        return sweep_both(map, at, size, target);
    SweepResult passage = {{target.y, false}, {target.x, false}, inside >= SOLIDITY_FULL, false};
    double floor = origin.y + bottom, wall = origin.x + left;
    bool falls = target.y + TOLERANCE < floor;
    if (falls && below) {
        passage.up = (Sweep){floor, true};
    } else if (falls || target.y + size.y - TOLERANCE > origin.y + top + 1) {
        if (map->has_slopes)
            return sweep_both(map, at, size, target);
        passage.up = sweep_tiles(map, at, size, AXIS_Y, target.y);
    }
    if (target.x + TOLERANCE < wall || target.x + size.x - TOLERANCE > origin.x + right + 1) {
        Vec2 turn = vec2(at.x, passage.up.reached);
        passage.across = sweep_tiles(map, turn, size, AXIS_X, target.x);
        passage.sloped = map->has_slopes && slopes_near(map, turn, size, passage.across.reached);
    }
    return passage;
}
