/* Resolves movement along one axis for all colliders at once. No collider moves first: a queue of
 * walkers keeps its pace, two that meet share the gap, and a scene and its mirror image play out
 * alike. */
#include "physics/solver.h"

#include <math.h>

/* How far two colliders overlap on the axis perpendicular to `axis`. */
static double facing_width(const Collider *a, const Collider *b, Axis axis) {
    Axis across = axis_across(axis);
    double a_low = collider_corner(a, axis).on[across], b_low = collider_corner(b, axis).on[across];
    return min_double(a_low + a->size.on[across], b_low + b->size.on[across]) -
           max_double(a_low, b_low);
}

static void find_links(Solver *solver) {
    Physics *physics = solver->physics;
    Axis axis = solver->axis;
    physics->links.count = 0;
    for (uint32_t i = 0; i < physics->broadphase.pairs.count; i++) {
        prefetch_pair(physics, i);
        Pair pair = physics->broadphase.pairs.items[i];
        bool in_order =
            solver->colliders[pair.a].start.on[axis] < solver->colliders[pair.b].start.on[axis];
        Link link = {
            .low = in_order ? pair.a : pair.b, .high = in_order ? pair.b : pair.a, .pair = i};
        const Collider *low = &solver->colliders[link.low], *high = &solver->colliders[link.high];
        if (gap(solver, &link, low->start.on[axis], high->start.on[axis]) < -TOLERANCE ||
            !(facing_width(low, high, axis) > TOLERANCE ||
              (physics->slope_bodies.count && slope_steps_meet(physics, link.low, link.high))))
            continue;
        link.stops_low = collider_solidity(high, low) >= stopping_solidity(axis, true);
        link.stops_high = collider_solidity(low, high) >= stopping_solidity(axis, false);
        link.place = low->start.on[axis];
        if (link.stops_low || link.stops_high)
            array_push(&physics->links, link);
    }
}

static double platform_move(const Collider *collider, Axis axis) {
    return collider->wanted.on[axis] - collider->start.on[axis];
}

/* A body rides on a solid only if gravity holds it there. Otherwise a solid's top is a wall like
 * its other sides, as it must be in a view from above. */
static bool can_ride(const Solver *solver, const Collider *body) {
    const Gravity *gravity = body->group->gravity;
    return gravity && gravity[body->row].scale * solver->physics->gravity > 0;
}

/* A rider that presses on a sinking platform sinks with it, and so do those on top. */
static bool sink_rider(Solver *solver, const Link *link) {
    const Collider *low = &solver->colliders[link->low], *high = &solver->colliders[link->high];
    double move = low->is_body ? solver->slides[link->low].carried : platform_move(low, AXIS_Y);
    if (!link->stops_high || move >= solver->slides[link->high].carried ||
        collider_velocity(high).y >= 0 || !can_ride(solver, high) ||
        gap(solver, link, low->start.y, high->start.y) > TOLERANCE)
        return false;
    solver->slides[link->high].carried = move;
    return true;
}

/* The collider at the bottom of the stack that a body stands on. */
static uint32_t lowest_floor(SolverState *slides, uint32_t index) {
    uint32_t lowest = index;
    while (slides[lowest].floor != NO_COLLIDER)
        lowest = slides[lowest].floor;
    for (uint32_t next = 0; index != lowest; index = next) {
        next = slides[index].floor;
        slides[index].floor = lowest;
    }
    return lowest;
}

static void sweep_again(const Solver *solver, uint32_t index, Axis axis) {
    collider_sweep(solver->physics, index, axis, solver->colliders[index].wanted.on[axis]);
}

static void carry_riders(Solver *solver) {
    Physics *physics = solver->physics;
    if (solver->axis == AXIS_Y) {
        array_each (slide, &physics->slides)
            *slide = (SolverState){.floor = NO_COLLIDER};
        settle(solver, sink_rider);
    }
    for (uint32_t i = 0; i < physics->colliders.count; i++) {
        double move = solver->slides[i].carried;
        if (solver->axis == AXIS_X) {
            const Collider *base = &solver->colliders[lowest_floor(solver->slides, i)];
            move = base->is_body || base == &solver->colliders[i] ? 0 : platform_move(base, AXIS_X);
        }
        if (move == 0 || is_pinned(physics, i, solver->axis))
            continue;
        solver->colliders[i].wanted.on[solver->axis] += move;
        physics->displaced = true;
        if (solver->axis == AXIS_Y)
            sweep_again(solver, i, AXIS_Y);
        sweep_again(solver, i, AXIS_X);
    }
}

/* Two colliders that stop each other and move toward each other both stop where they meet. */
static void share_gaps(Solver *solver) {
    SolverState *slides = solver->slides;
    array_each (link, &solver->physics->links) {
        SolverState *low = &slides[link->low], *high = &slides[link->high];
        double ahead = low->goal - low->from, back = high->goal - high->from;
        link->head_on = link->stops_low && link->stops_high && ahead > 0 && back < 0 &&
                        gap(solver, link, low->goal, high->goal) < -TOLERANCE;
        if (!link->head_on)
            continue;
        double share = gap(solver, link, low->from, high->from) / (ahead - back);
        double meeting = high->from + back * share;
        double *low_end = end_of(solver, link->low), *high_end = end_of(solver, link->high);
        *low_end = min_double(*low_end, meeting - length_of(solver, link->low));
        *high_end = max_double(*high_end, meeting);
    }
}

/* A body that is about to push may yet be stopped itself, so where it ends is not known until the
 * others have settled. */
static bool block_unless_pushed(Solver *solver, const Link *link) {
    uint32_t obstacle = link->stops_low ? link->high : link->low;
    const Collider *collider = &solver->colliders[obstacle];
    double move = solver->slides[obstacle].allowed - collider->start.on[solver->axis];
    bool pushing = link->stops_low != link->stops_high && collider->is_body &&
                   (link->stops_low ? -move : move) > TOLERANCE;
    return !pushing && block(solver, link);
}

static void init_slide(Solver *solver, uint32_t index) {
    SolverState *slide = &solver->slides[index];
    slide->from = solver->colliders[index].start.on[solver->axis];
    slide->goal = slide->allowed = *end_of(solver, index);
    slide->pushed[0] = slide->pushed[1] = false;
}

/* A collider that made no progress in a round is stopped for good, and claims no more of any
 * gap. */
static void give_up_if_stopped(Solver *solver, uint32_t index) {
    SolverState *slide = &solver->slides[index];
    if (fabs(*end_of(solver, index) - slide->from) <= TOLERANCE)
        slide->goal = *end_of(solver, index);
}

static void resume(Solver *solver, uint32_t index) {
    solver->slides[index].from = *end_of(solver, index);
}

static void head_for_goal(Solver *solver, uint32_t index) {
    *end_of(solver, index) = solver->slides[index].goal;
}

static bool block_unless_head_on(Solver *solver, const Link *link) {
    bool head_on = *end_of(solver, link->low) - solver->slides[link->low].from > TOLERANCE &&
                   solver->slides[link->high].from - *end_of(solver, link->high) > TOLERANCE;
    return !head_on && block_unless_pushed(solver, link);
}

static void shorten_goal(Solver *solver, uint32_t index) {
    solver->slides[index].goal = *end_of(solver, index);
}

/* Whether a collider stopped at a head-on meeting point that the other never reached, and so can go
 * further. */
static bool any_stopped_short(const Solver *solver) {
    array_each (link, &solver->physics->links)
        if (link->head_on && end_gap(solver, link) > TOLERANCE)
            return true;
    return false;
}

void stop_each_other(Solver *solver) {
    for (int round = 1;; round++) {
        share_gaps(solver);
        settle(solver, block_unless_pushed);
        if (round == ROUND_LIMIT || !any_stopped_short(solver))
            return;
        each_linked(solver, give_up_if_stopped);
        each_linked(solver, resume);
        each_linked(solver, head_for_goal);

        /* A goal beyond the collider ahead in a queue would claim a share of a gap in every round,
         * and the gap would shrink without ever closing. */
        settle(solver, block_unless_head_on);
        each_linked(solver, shorten_goal);
    }
}

/* Clears `walled` for a body that something nearer stopped before it reached the tiles. */
static void clear_unreached_wall(Solver *solver, uint32_t index) {
    Collider *collider = &solver->colliders[index];
    if (!collider->is_body || *end_of(solver, index) == solver->slides[index].allowed)
        return;
    double end = *end_of(solver, index);
    uint8_t walled = collider->walled;
    Side low = side_of(solver->axis, false), high = side_of(solver->axis, true);
    double probe = end + (has_side(walled, high) ? 4 : has_side(walled, low) ? -4 : 0) * TOLERANCE;
    Vec2 at = collider_corner(collider, solver->axis);
    at.on[solver->axis] = end;
    Sweep sweep = slope_step_of(solver->physics, index)
                      ? slope_step_across(solver->physics, index, probe)
                      : sweep_tiles(solver->physics->map, at, collider->size, solver->axis, probe);
    if (!sweep.blocked)
        collider->walled &= (uint8_t) ~(3U << low);
}

static double floor_speed(const Solver *solver, uint32_t index) {
    const Collider *collider = &solver->colliders[index];
    return collider->is_body ? 0 : fabs(platform_move(collider, AXIS_X));
}

/* Of several floors, the one under most of a body carries it, or in a tie the slowest. A body that
 * also stands on tiles is not carried. */
static void stand_on(Solver *solver, const Link *link) {
    SolverState *rider = &solver->slides[link->high];
    const Collider *high = &solver->colliders[link->high];
    double foothold = facing_width(&solver->colliders[link->low], high, AXIS_Y);
    bool better = rider->floor == NO_COLLIDER || fabs(foothold - rider->foothold) > TOLERANCE
                      ? foothold > rider->foothold
                      : floor_speed(solver, link->low) < floor_speed(solver, rider->floor);
    if (better && !has_side(high->walled, SIDE_BOTTOM)) {
        rider->floor = link->low;
        rider->foothold = foothold;
    }
}

/* How far a collider tried to go in one direction, by itself or pushed. A pinned body presses on
 * whatever is beside it. */
static double furthest(const Solver *solver, uint32_t index, bool forward) {
    if (is_pinned(solver->physics, index, solver->axis))
        return forward ? INFINITY : -INFINITY;
    const SolverState *slide = &solver->slides[index];
    double wanted = solver->colliders[index].wanted.on[solver->axis];
    double other = slide->pushed[forward] ? slide->pushed_to[forward] : *end_of(solver, index);
    return forward ? max_double(wanted, other) : min_double(wanted, other);
}

static void record_stops(Solver *solver) {
    Physics *physics = solver->physics;
    Axis axis = solver->axis;
    array_each (link, &physics->links) {
        clear_unreached_wall(solver, link->low);
        clear_unreached_wall(solver, link->high);
        if (end_gap(solver, link) > TOLERANCE)
            continue;
        Collider *low = &solver->colliders[link->low], *high = &solver->colliders[link->high];
        bool low_stopped = link->stops_low && gap(solver, link, furthest(solver, link->low, true),
                                                  high->end.on[axis]) < -TOLERANCE;
        bool high_stopped =
            link->stops_high &&
            gap(solver, link, low->end.on[axis], furthest(solver, link->high, false)) < -TOLERANCE;
        low->stopped |= (uint8_t)(low_stopped << side_of(axis, true));
        high->stopped |= (uint8_t)(high_stopped << side_of(axis, false));
        if (end_gap(solver, link) < -TOLERANCE) {
            low->stopped |= collider_solidity(high, low) == SOLIDITY_FULL ? CRUSHED : 0;
            high->stopped |= collider_solidity(low, high) == SOLIDITY_FULL ? CRUSHED : 0;
        }
        if (high_stopped && axis == AXIS_Y && physics->has_platforms && can_ride(solver, high))
            stand_on(solver, link);
        bool a_is_low = physics->broadphase.pairs.items[link->pair].a == link->low;
        if (low_stopped || high_stopped)
            physics->stops.items[link->pair] = (uint8_t)(1 + side_of(axis, a_is_low));
    }
}

static void resweep_x_at_new_height(Solver *solver, uint32_t index) {
    if (*end_of(solver, index) != solver->slides[index].allowed)
        sweep_again(solver, index, AXIS_X);
}

HOT void solve_axis(Physics *physics, Axis axis) {
    Solver solver = {physics, physics->colliders.items, physics->slides.items, .axis = axis};
    find_links(&solver);
    if (physics->has_platforms)
        carry_riders(&solver);
    each_linked(&solver, init_slide);
    stop_each_other(&solver);
    if (any_overlap(&solver))
        push_each_other(&solver);
    record_stops(&solver);
    if (axis == AXIS_Y)
        each_linked(&solver, resweep_x_at_new_height);
}

void solve_motion(Physics *physics) {
    array_resize(&physics->stops, physics->broadphase.pairs.count);
    memset(physics->stops.items, 0, physics->stops.count);
    physics->displaced = false;
    physics->slope_steps.count = physics->slope_bodies.count = physics->slope_points.count = 0;
    solve_axis(physics, AXIS_Y);
    slope_steps_lift(physics);
    solve_axis(physics, AXIS_X);
    slope_steps_lower(physics);
}
