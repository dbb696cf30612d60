/* Swept-box geometry, for finding contacts. One box is treated as still and the other as a moving
 * point. The "zone" is their Minkowski difference: the positions of the point at which the boxes
 * overlap. */
#pragma once

#include "physics/step.h"

#include <math.h>

static inline Vec2 normal_from(Side side) {
    Vec2 normal = vec2(0, 0);
    normal.on[side / 2] = side % 2 ? -1 : 1;
    return normal;
}

/* The time, from 0 to 1, at which a body's path turns from y to x, at constant speed. */
static inline double turning_time(const Collider *collider) {
    double across = fabs(collider->end.x - collider->start.x);
    double up = fabs(collider->end.y - collider->start.y);
    return collider->is_body && across > 0 ? up / (across + up) : 0;
}

static inline double between(double from, double to, double share) {
    return share >= 1 ? to : from + (to - from) * max_double(share, 0);
}

static inline Vec2 place_at(const Collider *collider, double time) {
    double turn = turning_time(collider);
    bool bent = turn > 0 && turn < 1;
    return vec2(
        between(collider->start.x, collider->end.x, bent ? (time - turn) / (1 - turn) : time),
        between(collider->start.y, collider->end.y, bent ? time / turn : time));
}

static inline bool contains(Box zone, Vec2 point) {
    return box_overlaps(zone, (Box){point, point}, 0);
}

/* Whether a straight move passes through a zone. If the move begins outside, also gives the
 * fraction of the move at which it enters, and the normal of that side. */
static inline bool enters(Box zone, Vec2 from, Vec2 to, double *share, Vec2 *normal) {
    double first = 0, last = 1;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        double start = from.on[axis], move = to.on[axis] - start;
        if (move == 0) {
            if (start <= zone.low.on[axis] || start >= zone.high.on[axis])
                return false;
            continue;
        }
        double in = ((move > 0 ? zone.low : zone.high).on[axis] - start) / move;
        last = min_double(last, ((move > 0 ? zone.high : zone.low).on[axis] - start) / move);
        if (in >= first) {
            first = in;
            *normal = normal_from(side_of(axis, move > 0));
        }
    }
    *share = first;
    return first < last;
}

/* The direction of the shortest way out of a zone. */
static inline Vec2 way_out(Box zone, Vec2 point) {
    double left = point.x - zone.low.x, right = zone.high.x - point.x;
    double down = point.y - zone.low.y, up = zone.high.y - point.y;
    if (min_double(left, right) < min_double(down, up))
        return vec2(COMPARE(left, right), 0);
    return vec2(0, up <= down ? 1 : -1);
}

/* Whether two colliders overlap at any moment of the step, using their pixel masks and their paths
 * over slopes. If so, fills in the contact's time, normal and `parting`. */
bool shapes_cross(const Physics *physics, Pair pair, Contact *contact);

/* The same test for a box and a slope tile. The box's corner moves in a straight line, given
 * relative to the cell's corner. */
bool slope_is_crossed(Slope slope, Vec2 size, Vec2 from, Vec2 to, Contact *contact);
