/* Fits slopes into a step that moves along one axis at a time. Before the move along x, a body is
 * lifted to the highest point of its path, with whatever stands on it. Afterwards it is lowered to
 * the ground where it ended. So the solver only ever sees level moves. */
#include "physics/step.h"

#include <math.h>

static SlopeMove move_over_slopes(const Physics *physics, uint32_t index, double target,
                                  SlopePoints *trail) {
    const Collider *body = &physics->colliders.items[index];
    const SlopeStep *climb = &physics->slope_steps.items[index];
    SlopeMover mover = {vec2(body->start.x, climb->base), body->size, climb->highest,
                        climb->snaps_to_ground};
    return slopes_move(physics->map, mover, target, trail);
}

Sweep slope_step_across(const Physics *physics, uint32_t index, double target) {
    SlopeMove move = move_over_slopes(physics, index, target, NULL);
    return (Sweep){move.end.x, move.blocked};
}

static double height_on_way(const Physics *physics, uint32_t index, double share) {
    const Collider *collider = &physics->colliders.items[index];
    double x = collider->start.x + (collider->end.x - collider->start.x) * share;
    return slope_step_of(physics, index) ? move_over_slopes(physics, index, x, NULL).end.y
                                         : collider->end.y;
}

bool slope_steps_meet(const Physics *physics, uint32_t left, uint32_t right) {
    if (!slope_step_of(physics, left) && !slope_step_of(physics, right))
        return false;
    const Collider *a = &physics->colliders.items[left], *b = &physics->colliders.items[right];
    double gap = max_double(b->start.x - (a->start.x + a->size.x), 0);
    double closing = (a->end.x - a->start.x) - (b->end.x - b->start.x);
    if (closing - gap <= TOLERANCE)
        return false;
    double above =
        height_on_way(physics, left, gap / closing) - height_on_way(physics, right, gap / closing);
    return above < b->size.y - GROUND_TOLERANCE && -above < a->size.y - GROUND_TOLERANCE;
}

static void add_climber(Physics *physics, uint32_t index) {
    const Collider *body = &physics->colliders.items[index];
    while (physics->slope_steps.count <= index)
        array_push(&physics->slope_steps, (SlopeStep){0});
    if (physics->slope_steps.items[index].active)
        return;
    physics->slope_steps.items[index] =
        (SlopeStep){.active = true,
                    .snaps_to_ground = has_side(body->walled | body->stopped, SIDE_BOTTOM),
                    .rest = body->end.y,
                    .base = body->end.y,
                    .highest = is_pinned(physics, index, AXIS_Y) ? body->end.y : INFINITY};
    array_push(&physics->slope_bodies, index);
}

/* Whether any body may go where its own sweep did not: carried, pushed, or held at another height.
 */
static bool any_may_be_displaced(const Physics *physics) {
    if (physics->has_platforms || physics->links.count)
        return true;
    array_each (pair, &physics->broadphase.pairs) {
        const Collider *a = &physics->colliders.items[pair->a],
                       *b = &physics->colliders.items[pair->b];
        if (a->is_body && b->is_body && collider_solidity(a, b) != collider_solidity(b, a))
            return true;
    }
    return false;
}

/* Lists the bodies near a slope, and those that a solid may stop at, carry to or push onto one. */
static void find_climbers(Physics *physics) {
    const Collider *colliders = physics->colliders.items;
    array_each (span, &physics->spans)
        for (uint32_t i = span->collider; span->any_sloped && i < span->collider + span->count; i++)
            if (slopes_near(physics->map, collider_corner(&colliders[i], AXIS_X), colliders[i].size,
                            colliders[i].end.x))
                add_climber(physics, i);
    if (!physics->slope_bodies.count && !any_may_be_displaced(physics))
        return;
    array_each (pair, &physics->broadphase.pairs) {
        if (collider_solidity(&colliders[pair->a], &colliders[pair->b]))
            add_climber(physics, pair->b);
        if (collider_solidity(&colliders[pair->b], &colliders[pair->a]))
            add_climber(physics, pair->a);
    }
    array_each (index, &physics->wedged) {
        add_climber(physics, *index);
        SlopeStep *climb = &physics->slope_steps.items[*index];
        climb->level = true;
        climb->snaps_to_ground = false;
        climb->highest = climb->rest;
    }
}

/* Links each collider to those over it, from the ground up, before or after the move along x. */
static void find_stacks(Physics *physics, bool moved) {
    const Collider *colliders = physics->colliders.items;
    physics->links.count = 0;
    for (uint32_t i = 0; i < physics->broadphase.pairs.count; i++) {
        Pair pair = physics->broadphase.pairs.items[i];
        bool in_order = colliders[pair.a].end.y < colliders[pair.b].end.y;
        Link link = {
            .low = in_order ? pair.a : pair.b, .high = in_order ? pair.b : pair.a, .pair = i};
        const Collider *low = &colliders[link.low], *high = &colliders[link.high];
        double apart = moved ? high->end.x - low->end.x : high->start.x - low->start.x;
        link.stops_low = collider_solidity(high, low) == SOLIDITY_FULL;
        link.stops_high = collider_solidity(low, high) != SOLIDITY_NONE;
        link.place = low->end.y;
        if ((link.stops_low || link.stops_high) && low->size.x - apart > TOLERANCE &&
            high->size.x + apart > TOLERANCE &&
            high->end.y - low->end.y - low->size.y >= -GROUND_TOLERANCE)
            array_push(&physics->links, link);
    }
    array_sort(&physics->links, compare_links);
}

static double top_of(const Collider *collider) {
    return collider->end.y + collider->size.y;
}

/* Moves a body toward y = `target`, as far as the tiles at `x` allow. */
static void sweep_vertically(const Physics *physics, Collider *body, double x, double target) {
    body->end.y =
        sweep_tiles(physics->map, vec2(x, body->end.y), body->size, AXIS_Y, target).reached;
}

static void record_stop(Physics *physics, const Link *link) {
    bool a_is_low = physics->broadphase.pairs.items[link->pair].a == link->low;
    physics->stops.items[link->pair] = (uint8_t)(1 + side_of(AXIS_Y, a_is_low));
}

static void lift_riders(Physics *physics) {
    array_each (link, &physics->links) {
        const Collider *low = &physics->colliders.items[link->low];
        Collider *high = &physics->colliders.items[link->high];
        if (!link->stops_high || top_of(low) - high->end.y <= TOLERANCE)
            continue;
        SlopeStep *rider = &physics->slope_steps.items[link->high];
        high->end.y = rider->base;
        sweep_vertically(physics, high, high->start.x, top_of(low));
        rider->base = high->end.y;
    }
}

static void lower_under_solids(Physics *physics) {
    for (size_t i = physics->links.count; i-- > 0;) {
        const Link *link = &physics->links.items[i];
        Collider *low = &physics->colliders.items[link->low];
        const Collider *high = &physics->colliders.items[link->high];
        if (!link->stops_low)
            continue;
        SlopeStep *climb = &physics->slope_steps.items[link->low];

        /* The body may yet be pushed further uphill than it meant to go. */
        if (!high->is_body)
            climb->highest =
                min_double(climb->highest, max_double(high->end.y - low->size.y, climb->rest));
        if (top_of(low) - high->end.y <= TOLERANCE)
            continue;
        low->end.y = max_double(high->end.y - low->size.y, climb->rest);
        climb->highest = min_double(climb->highest, low->end.y);
        climb->base = min_double(climb->base, climb->highest);
        record_stop(physics, link);
    }
}

void slope_steps_lift(Physics *physics) {
    if (!physics->map->has_slopes)
        return;
    find_climbers(physics);
    if (!physics->slope_bodies.count)
        return;
    find_stacks(physics, false);
    array_each (index, &physics->slope_bodies) {
        Collider *body = &physics->colliders.items[*index];
        body->end.y = move_over_slopes(physics, *index, body->wanted.x, NULL).peak;
    }
    lift_riders(physics);
    lower_under_solids(physics);
    array_each (index, &physics->slope_bodies) {
        Collider *body = &physics->colliders.items[*index];
        collider_sweep(physics, *index, AXIS_X, body->wanted.x);
    }
}

static void find_ceilings(Physics *physics) {
    array_each (link, &physics->links) {
        const Collider *low = &physics->colliders.items[link->low];
        const Collider *high = &physics->colliders.items[link->high];
        if (!link->stops_low || high->is_body)
            continue;
        SlopeStep *climb = &physics->slope_steps.items[link->low];
        climb->ceiling = min_double(climb->ceiling, high->end.y - low->size.y);
    }
}

/* A body that stood on another body goes down with it. Then any body that has sunk into what is
 * under it is raised. */
static void lower_riders(Physics *physics) {
    Collider *colliders = physics->colliders.items;
    array_each (link, &physics->links) {
        const SlopeStep *under = slope_step_of(physics, link->low),
                        *over = slope_step_of(physics, link->high);
        Collider *low = &colliders[link->low], *high = &colliders[link->high];
        if (link->stops_high && under && over->snaps_to_ground &&
            high->end.y - top_of(low) > TOLERANCE &&
            over->rest - under->rest - low->size.y <= GROUND_TOLERANCE) {
            sweep_vertically(physics, high, high->end.x, top_of(low));
            physics->displaced = true;
        }
    }
    array_each (link, &physics->links) {
        Collider *low = &colliders[link->low], *high = &colliders[link->high];
        if (link->stops_high && top_of(low) - high->end.y > TOLERANCE) {
            double ceiling =
                max_double(physics->slope_steps.items[link->high].ceiling, high->end.y);
            sweep_vertically(physics, high, high->end.x, min_double(top_of(low), ceiling));
            high->stopped |= 1U << SIDE_BOTTOM;
            record_stop(physics, link);
            physics->displaced = true;
            if (top_of(low) - high->end.y > GROUND_TOLERANCE &&
                !physics->slope_steps.items[link->high].level)
                array_push(&physics->wedged, link->high);
        }
    }
}

/* A body that was pushed uphill into a solid that cannot give way must move on the level
 * instead. */
static void wedge_under_solids(Physics *physics) {
    array_each (link, &physics->links) {
        const Collider *low = &physics->colliders.items[link->low];
        const Collider *high = &physics->colliders.items[link->high];
        if (link->stops_low && top_of(low) - high->end.y > TOLERANCE &&
            (!link->stops_high || physics->slope_steps.items[link->high].level) &&
            !physics->slope_steps.items[link->low].level)
            array_push(&physics->wedged, link->low);
    }
}

static double segment_length(const SlopePoint *to) {
    return fabs(to->at.x - to[-1].at.x) + fabs(to->at.y - to[-1].at.y);
}

/* Ends a body's trail at its final position, and assigns the points times for a constant speed. */
static void finish_trail(Physics *physics, uint32_t index) {
    const SlopeStep *climb = &physics->slope_steps.items[index];
    if (!climb->count)
        return;
    SlopePoint *trail = physics->slope_points.items + climb->first;
    trail[climb->count - 1].at = physics->colliders.items[index].end;
    for (size_t i = 1; i < climb->count; i++)
        trail[i].time = trail[i - 1].time + segment_length(&trail[i]);
    double length = trail[climb->count - 1].time;
    for (size_t i = 1; i < climb->count; i++)
        trail[i].time = length > 0 ? trail[i].time / length : 1;
}

static void lower(Physics *physics, uint32_t index) {
    Collider *body = &physics->colliders.items[index];
    SlopeStep *climb = &physics->slope_steps.items[index];
    Vec2 turn = vec2(body->start.x, climb->rest);
    climb->ceiling = is_pinned(physics, index, AXIS_Y) ? climb->rest : INFINITY;
    climb->first = physics->slope_points.count;
    array_push(&physics->slope_points, (SlopePoint){.at = body->start});
    array_push(&physics->slope_points, (SlopePoint){.at = turn});
    SlopeMove move = move_over_slopes(physics, index, body->end.x, &physics->slope_points);
    array_push(&physics->slope_points, (SlopePoint){.at = move.end});
    body->end.y = move.end.y;
    body->walled |= (uint8_t)(move.supported << SIDE_BOTTOM);
    if (climb->base > climb->rest)
        sweep_vertically(physics, body, body->end.x, min_double(climb->rest, move.end.y));
    physics->displaced |= body->end.y != climb->rest || climb->base > climb->rest;
    if (body->end.y == climb->rest && !slopes_near(physics->map, turn, body->size, body->end.x))
        physics->slope_points.count = climb->first;
    climb->count = physics->slope_points.count - climb->first;
}

void slope_steps_lower(Physics *physics) {
    if (!physics->slope_bodies.count)
        return;
    find_stacks(physics, true);
    array_each (index, &physics->slope_bodies)
        lower(physics, *index);
    find_ceilings(physics);
    lower_riders(physics);
    wedge_under_solids(physics);
    array_each (index, &physics->slope_bodies)
        finish_trail(physics, *index);
}
