/* Interpolation: where moving entities are drawn between two ticks.
 *
 * Each quad is rounded to the screen's pixels separately, so two entities that travel together
 * would step to the next pixel in different frames, and jitter against each other. To prevent that,
 * platforms and the camera's target are anchors. Whatever has moved exactly as far as an anchor
 * along an axis is shifted by that anchor's rounding error, and so steps when the anchor does. */
#pragma once

#include "base/int_map.h"
#include "sim/world.h"

#include <math.h>

/* A move further than this in one tick is a teleport, and is not interpolated. */
#define TELEPORT_TILES 3

typedef struct {
    Entity entity;
    Vec2 at;
} PreviousPosition;

/* A zeroed struct is ready to use. */
typedef struct {
    ARRAY(PreviousPosition) before; /* positions before the last tick, by slot */
    ARRAY(double) shifts;           /* the anchors' rounding errors, in tiles */
    IntMap anchors; /* from an axis and a distance moved, to an index in `shifts` plus 1 */
    Box range;      /* bounds of those distances, so that most sprites need no look-up */
} Interpolation;

void interpolation_free(Interpolation *motion);

/* Records where the cameras are, and all that is drawn. Call it before each tick. */
void interpolation_record(Interpolation *motion, const World *world);

/* Call once for each frame. `pixels` is the number of screen pixels per tile. */
void interpolation_find_anchors(Interpolation *motion, const World *world, Entity followed,
                                double blend, double pixels);

/* The rounding error of the anchor that has moved this far along the axis, or 0 if none has. */
double interpolation_anchor_shift(const Interpolation *motion, Axis axis, double distance);

/* The offset to add to the position of an entity that moved this far in the last tick. */
static inline double interpolation_shift(const Interpolation *motion, Axis axis, double distance) {
    bool in_range = distance > motion->range.low.on[axis] && distance < motion->range.high.on[axis];
    return in_range ? interpolation_anchor_shift(motion, axis, distance) : 0;
}

/* How far the entity moved in the last tick; zero if it is new, or went further than `reach`. */
static inline Vec2 interpolation_moved(const Interpolation *motion, Entity entity, Position now,
                                       double reach) {
    uint32_t slot = entity_slot(entity);
    if (slot >= motion->before.count || motion->before.items[slot].entity != entity)
        return vec2(0, 0);
    Vec2 was = motion->before.items[slot].at, moved = vec2(now.x - was.x, now.y - was.y);
    return fabs(moved.x) <= reach && fabs(moved.y) <= reach ? moved : vec2(0, 0);
}

static inline Vec2 interpolation_blend(Position now, Vec2 moved, double blend) {
    return vec2(now.x - moved.x * (1 - blend), now.y - moved.y * (1 - blend));
}

/* Where to draw an entity's corner. */
static inline Vec2 interpolation_place(const Interpolation *motion, Entity entity, Position now,
                                       double blend) {
    Vec2 moved = interpolation_moved(motion, entity, now, TELEPORT_TILES);
    Vec2 at = interpolation_blend(now, moved, blend);
    if (!motion->shifts.count)
        return at;
    return vec2(at.x + interpolation_shift(motion, AXIS_X, moved.x),
                at.y + interpolation_shift(motion, AXIS_Y, moved.y));
}
