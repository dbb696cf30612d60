/* The component "facing", and the eight directions that an entity can face. */
#pragma once

#include "sim/world.h"

/* An entity that turns two ways uses the first two of these, and one that turns four ways the first
 * four. */
typedef enum {
    DIRECTION_RIGHT,
    DIRECTION_LEFT,
    DIRECTION_UP,
    DIRECTION_DOWN,
    DIRECTION_UP_RIGHT,
    DIRECTION_UP_LEFT,
    DIRECTION_DOWN_RIGHT,
    DIRECTION_DOWN_LEFT,
    DIRECTION_COUNT
} Direction;

/* "right", "left", "up", "down", "up_right" and so on. The list ends with NULL. */
extern const char *const DIRECTION_NAMES[];

typedef struct {
    Direction direction;
    bool locked;
    int64_t ways;
} Facing;

/* -1, 0 or 1 on each axis. y is up. */
Vec2 direction_step(Direction direction);

/* The same way, with a length of 1. */
Vec2 direction_vector(Direction direction);

/* Whether a picture that is drawn facing right should be mirrored. */
static inline bool direction_is_leftward(Direction direction) {
    return direction == DIRECTION_LEFT || direction == DIRECTION_UP_LEFT ||
           direction == DIRECTION_DOWN_LEFT;
}

/* Turns to the nearest of the entity's ways to `heading`, even if it is locked. A heading between
 * two ways keeps the present one, and so does a heading of zero. */
void facing_turn(Facing *facing, Vec2 heading);

/* Registers the component and the processor. `behaviours_register` calls it. */
void facing_register(Registry *registry);
