#include "physics/slope.h"

#include <math.h>

bool slopes_near(const TileMap *map, Vec2 at, Vec2 size, double reached) {
    Box path = box_union(box_at(at, size), box_at(vec2(reached, at.y), size));
    CellRange cells = cells_under(map, box_grown(path, GROUND_TOLERANCE));
    for (int32_t y = cells.low[AXIS_Y]; y < cells.high[AXIS_Y]; y++)
        for (int32_t x = cells.low[AXIS_X]; x < cells.high[AXIS_X]; x++)
            if (tilemap_solidity(map, x, y) == SOLIDITY_SLOPE)
                return true;
    return false;
}

Sweep slopes_fall(const TileMap *map, Vec2 at, Vec2 size, double target) {
    CellRange cells = cells_under(map, box_at(at, size));
    int32_t edge = map->bounds.low[AXIS_Y];
    for (int32_t y = cells.low[AXIS_Y]; y >= edge && target + TOLERANCE < y + 1.0; y--) {
        double ground = -INFINITY;
        for (int32_t x = cells.low[AXIS_X]; x < cells.high[AXIS_X]; x++) {
            if (tilemap_solidity(map, x, y) == SOLIDITY_NONE)
                continue;
            double top = cell_top(map, x, y, at.x, at.x + size.x);
            if (top - at.y <= GROUND_TOLERANCE)
                ground = max_double(ground, top);
        }
        if (target + TOLERANCE < ground)
            return (Sweep){ground, true};
    }
    double floor = at.y + TOLERANCE < edge ? at.y : edge;
    return target + TOLERANCE < floor ? (Sweep){floor, true} : (Sweep){target, false};
}

/* A part of a move in which the box stays over the same columns. Within it, the top of each cell
 * under the box is a straight line, which rises or falls by a tile at most. */
typedef struct {
    Vec2 from, size;
    double to;
    int32_t left, right; /* the columns; `right` is exclusive */
} Stretch;

typedef struct {
    bool walled;
    double ground_before, ground_after;
    double highest;   /* the greatest y that the ceiling allows the box */
    double clearance; /* the fraction of the stretch that the box can go before passing `highest` */
} StretchScan;

static StretchScan scan_stretch(const TileMap *map, Stretch stretch, double highest) {
    Vec2 from = stretch.from, size = stretch.size;
    StretchScan found = {false, map->box.low.y, map->box.low.y,
                         min_double(highest, map->box.high.y - size.y), 1};

    /* From the top down, so that the ceiling is known before the ground is. */
    int32_t top = cell_floor(min_double(from.y + size.y, map->box.high.y)) + 1;
    for (int32_t y = top, bottom = cell_floor(from.y) - 2; y >= bottom; y--)
        for (int32_t x = stretch.left; x < stretch.right; x++) {
            Solidity solidity = tilemap_solidity(map, x, y);
            if (solidity == SOLIDITY_NONE)
                continue;
            double before = cell_top(map, x, y, from.x, from.x + size.x);
            if (before - from.y <= GROUND_TOLERANCE) {
                double after = cell_top(map, x, y, stretch.to, stretch.to + size.x);
                found.ground_before = max_double(found.ground_before, before);
                found.ground_after = max_double(found.ground_after, after);
                if (after > before && after - found.highest > TOLERANCE)
                    found.clearance =
                        min_double(found.clearance,
                                   max_double((found.highest - before) / (after - before), 0));
            } else if (solidity != SOLIDITY_ONE_WAY) {
                found.walled |= from.y + size.y - TOLERANCE > y;
                found.highest = min_double(found.highest, y - size.y);
            }
        }
    return found;
}

static void cross_stretch(const TileMap *map, const SlopeMover *mover, Stretch stretch,
                          SlopeMove *move) {
    StretchScan ahead = scan_stretch(map, stretch, mover->highest);
    Vec2 from = stretch.from;
    move->blocked = ahead.walled || ahead.clearance < 1;
    if (ahead.walled)
        return;
    if (move->blocked) {
        stretch.to = from.x + (stretch.to - from.x) * ahead.clearance;
        ahead.ground_after = max_double(ahead.highest, from.y);
    }
    bool rests = from.y - ahead.ground_before <= GROUND_TOLERANCE;
    bool lifted = ahead.ground_after - from.y > TOLERANCE;
    move->supported =
        lifted || (move->supported && rests && from.y - ahead.ground_after <= GROUND_TOLERANCE);
    bool follows = ahead.ground_after > from.y || (rests && mover->snaps_to_ground);
    move->end = vec2(stretch.to, follows ? ahead.ground_after : from.y);
    move->peak = max_double(move->peak, move->end.y);
}

SlopeMove slopes_move(const TileMap *map, SlopeMover mover, double target, SlopePoints *trail) {
    SlopeMove move = {.end = mover.at, .peak = mover.at.y};
    CellRange cells = cells_under(map, box_at(mover.at, mover.size));
    int32_t left = cells.low[AXIS_X], right = cells.high[AXIS_X];
    bool forward = target > mover.at.x;
    double sign = forward ? 1 : -1, width = mover.size.x;
    while (target != mover.at.x) {
        /* Where the box's front reaches the next column, and where its back leaves the last. */
        double enter = forward ? right - width : left;
        double leave = forward ? left + 1.0 : right - 1.0 - width;
        double next = (enter - leave) * sign <= TOLERANCE ? enter : leave;
        bool last = (target - next) * sign <= TOLERANCE;
        cross_stretch(map, &mover,
                      (Stretch){move.end, mover.size, last ? target : next, left, right}, &move);
        if (last || move.blocked)
            break;
        if (trail)
            array_push(trail, (SlopePoint){.at = move.end});
        bool enters = next == enter, leaves = fabs(leave - next) <= TOLERANCE;
        left += forward ? leaves : -enters;
        right += forward ? enters : -leaves;
        move.blocked = left < map->bounds.low[AXIS_X] || right > map->bounds.high[AXIS_X];
        if (move.blocked)
            break;
    }
    return move;
}
