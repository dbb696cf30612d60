/* Where moving things are drawn between two ticks.
 *
 * Each quad is rounded to the screen's pixels by itself, so two things that travel together would
 * step to the next pixel in different frames, and flick against each other. To stop that, platforms
 * and what the camera follows are anchors: whatever has moved just as far as an anchor, along an
 * axis, is shifted by that anchor's rounding error, and so steps when it does. */
#pragma once

#include "base/int_map.h"
#include "sim/world.h"

#include <math.h>

/* Further than this in one tick is a jump to a new place, which is not smeared across frames. */
#define TELEPORT_TILES 3

typedef struct {
    Entity entity;
    Vec2 at;
} PreviousPosition;

/* All zeroes is a new one. */
typedef struct {
    ARRAY(PreviousPosition) before; /* the last tick, by slot */
    ARRAY(double) shifts;           /* the anchors' rounding errors, in tiles */
    IntMap anchors; /* from an axis and a distance moved to a shift, counting from 1 */
    Box range;      /* holds those distances, so that most sprites need no look-up */
} Interpolation;

void interpolation_free(Interpolation *motion);

/* Notes where the sprites, figures and cameras are. Call it before each tick. */
void interpolation_record(Interpolation *motion, const World *world);

/* Call it for each frame. `pixels` is how many the screen has to a tile. */
void interpolation_find_anchors(Interpolation *motion, const World *world, Entity followed,
                                double blend, double pixels);

/* The rounding error of the anchor that has moved this far along the axis, or 0 if none has. */
double interpolation_anchor_shift(const Interpolation *motion, Axis axis, double distance);

/* What to add to the place of something that has moved this far in the last tick. */
static inline double interpolation_shift(const Interpolation *motion, Axis axis, double distance) {
    bool in_range = distance > motion->range.low.on[axis] && distance < motion->range.high.on[axis];
    return in_range ? interpolation_anchor_shift(motion, axis, distance) : 0;
}

/* How far it moved in the last tick: nothing if it is new, or went further than `reach`. */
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
