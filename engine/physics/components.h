/* The components that physics reads and writes. */
#pragma once

#include "base/geometry.h"
#include "ecs/ecs.h"

/* Boxes that overlap by no more than this count as touching, not overlapping. A box placed against
 * a wall can overlap it by rounding, as (wall - w) + w can exceed wall. */
#define TOLERANCE 0x1p-20

typedef struct {
    double w, h;
} Size;

typedef struct {
    double x, y;
} Velocity;

typedef struct {
    double scale;
} Gravity;

typedef struct {
    _Alignas(8) bool on_left;
    bool on_right, on_ground, on_ceiling, crushed;
} Body;

typedef struct {
    const Reference *stops;
    bool one_way;
} Solid;

typedef struct {
    ComponentId position, size, velocity, gravity, body, solid;
} PhysicsIds;

void physics_register(Registry *registry);
PhysicsIds physics_ids(const Registry *registry);

/* An entity with no size counts as 1 by 1. */
static inline Vec2 size_or_default(const Size *size) {
    return size ? vec2(size->w, size->h) : vec2(1, 1);
}
