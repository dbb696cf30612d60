/* Handles crushed bodies: those that a solid has been driven into. The nearest free place may be on
 * the far side of the crusher, so such a body is not moved there. It is pinned along the axis of
 * the crush until the solid leaves it or room opens, and may still slide out along the other
 * axis. */
#include "physics/step.h"

#include <math.h>

/* A body with less room than this on one side rests against something there. */
#define RESTING_GAP 0x1p-10

static bool was_crushed_along(const Collider *collider, Axis axis) {
    const Body *body = &collider->group->body[collider->row];
    return body->crushed && !collider->buried &&
           (axis == AXIS_X ? body->on_left && body->on_right : body->on_ground && body->on_ceiling);
}

bool was_crushed(const Collider *collider) {
    return was_crushed_along(collider, AXIS_X) || was_crushed_along(collider, AXIS_Y);
}

/* Whether a body starts against a tile, or against a solid that it is not in. */
static bool is_backed(Physics *physics, uint32_t index, Axis axis, bool forward) {
    const Collider *body = &physics->colliders.items[index];
    Vec2 to = body->start;
    to.on[axis] += forward ? RESTING_GAP : -RESTING_GAP;
    Box box = box_at(body->start, body->size), probe = box_at(to, body->size);
    if (sweep_tiles(physics->map, body->start, body->size, axis, to.on[axis]).blocked ||
        sweep_is_buried(physics->map, probe))
        return true;
    broadphase_query(&physics->broadphase, probe, PROXY_SOLID, &physics->found);
    array_each (each, &physics->found) {
        const Collider *other = &physics->colliders.items[*each];
        Box solid = box_at(other->start, other->size);
        if (box_overlaps(probe, solid, TOLERANCE) && !box_overlaps(box, solid, TOLERANCE) &&
            collider_solidity(other, body) >= stopping_solidity(axis, forward))
            return true;
    }
    return false;
}

/* The move that takes a body out of every solid that it is in, by their nearer sides, and keeps it
 * ahead of them through the step. Returns 0 if the solids need opposite moves, or if the move would
 * cross one of them. */
static double escape_along(Physics *physics, uint32_t index, Axis axis) {
    const Collider *body = &physics->colliders.items[index];
    Box box = box_at(body->start, body->size);
    double move = 0;
    broadphase_query(&physics->broadphase, box, PROXY_SOLID, &physics->found);
    array_each (each, &physics->found) {
        const Collider *other = &physics->colliders.items[*each];
        if (*each == index || !collider_is_inside(body, box, other))
            continue;
        double ahead = other->start.on[axis] + other->size.on[axis] - box.low.on[axis];
        double back = box.high.on[axis] - other->start.on[axis];
        double out = ahead < back ? ahead : -back;
        double advance = collider_velocity(other).on[axis] * physics->dt;
        if (fabs(ahead - back) <= TOLERANCE || out * move < 0 || out * advance < 0)
            return 0;
        move = fabs(out + advance) > fabs(move) ? out + advance : move;
    }

    /* If the move leads away from something that the body rests against, the body was crushed
     * against that, and the crusher has gone more than halfway through the body. */
    return move == 0 || is_backed(physics, index, axis, move < 0) ? 0 : move;
}

void trap_body(Physics *physics, uint32_t index) {
    CrushState trap = {.active = true};
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        trap.pinned[axis] = was_crushed_along(&physics->colliders.items[index], axis);
        trap.escape.on[axis] = trap.pinned[axis] ? escape_along(physics, index, axis) : 0;
    }
    while (physics->traps.count <= index)
        array_push(&physics->traps, (CrushState){0});
    physics->traps.items[index] = trap;
}

void report_trapped(Physics *physics) {
    for (uint32_t i = 0; i < physics->traps.count; i++) {
        Collider *body = &physics->colliders.items[i];
        body->stopped |= physics->traps.items[i].active ? CRUSHED : 0;
        for (Side side = SIDE_LEFT; side <= SIDE_TOP; side++) {
            Axis axis = (Axis)(side / 2);
            if (!is_pinned(physics, i, axis))
                continue;
            double beyond = body->end.on[axis] + (side % 2 ? 2 : -2) * GROUND_TOLERANCE;
            bool walled = sweep_tiles(physics->map, body->end, body->size, axis, beyond).blocked;
            body->stopped |= (uint8_t)(1U << side);
            body->walled |= (uint8_t)(walled << side);
        }
    }
}
