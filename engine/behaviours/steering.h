/* Steering: the velocity that takes a body along one segment of a path. A jump is steered all the
 * way, and ends exactly at the height of its ledge, so that every path that a search finds can be
 * followed. Animals and the component "route" both move by it. */
#pragma once

#include "physics/components.h"

/* In tiles: a body this near to a waypoint is at it. */
#define STEERING_EPSILON 1e-4

/* In tiles a second: how fast a walker rises and sinks in water, and scrambles up a bank. */
#define SWIM_SPEED 3.0

typedef struct {
    Vec2 at, from, to;   /* of the middle of the body's feet */
    double speed, slack; /* how far it can be off the middle of its cells, and still within them */
    double gravity;
    Vec2 leap; /* the velocity that carries a walker over the hole, if the segment has one */
    bool on_ground;
} Segment;

void steer_walking(const Segment *segment, Velocity *velocity);

/* Moves in a straight line, but slides at full speed along anything that the body touches. */
Velocity steer_straight(const Segment *segment, const Body *body);

/* Whether the body is at the segment's end, or has passed the end of a level one. */
bool segment_is_done(const Segment *segment);

/* Whether the body has been pushed away from the segment, or has fallen from it. */
bool segment_is_lost(const Segment *segment);
