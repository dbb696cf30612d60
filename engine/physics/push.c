/* Lets solids push bodies along one axis. A solid is never held up by a body that cannot stop it,
 * so a body with no room left ends inside the solid. */
#include "physics/solver.h"

#include <math.h>

/* A solid pushes bodies that cannot stop it, and a pushed body passes the push on. */
static bool push(Solver *solver, const Link *link) {
    bool forward = solver->forward;
    if (!(forward ? link->stops_high : link->stops_low) || end_gap(solver, link) >= -TOLERANCE)
        return false;
    uint32_t pusher = forward ? link->low : link->high, pushed = forward ? link->high : link->low;
    if (is_pinned(solver->physics, pushed, solver->axis))
        return false;
    double sign = forward ? 1 : -1, before = *end_of(solver, pushed);
    double moved = *end_of(solver, pusher) - solver->colliders[pusher].start.on[solver->axis];
    if (moved * sign <= 0 ||
        (link->stops_low && link->stops_high && !solver->slides[pusher].pushed[forward]))
        return false;
    SolverState *slide = &solver->slides[pushed];
    double flush = *end_of(solver, pusher) + sign * length_of(solver, link->low);
    if (slide->pushed[forward] && (flush - slide->pushed_to[forward]) * sign <= 0)
        return false;
    slide->pushed[forward] = solver->physics->displaced = true;
    slide->pushed_to[forward] = flush;
    *end_of(solver, pushed) = collider_reach(solver->physics, pushed, solver->axis, flush).reached;
    return *end_of(solver, pushed) != before;
}

static void rewind_from(Solver *solver, uint32_t index) {
    solver->slides[index].from = solver->colliders[index].start.on[solver->axis];
}

static void note_unpushed(Solver *solver, uint32_t index) {
    solver->slides[index].unpushed = *end_of(solver, index);
}

static void undo_push(Solver *solver, uint32_t index) {
    *end_of(solver, index) = solver->slides[index].unpushed;
}

/* A body that is pushed both ways stays where it was, so that neither side has priority. */
static void apply_push(Solver *solver, uint32_t index) {
    const SolverState *slide = &solver->slides[index];
    if (slide->pushed[0] == slide->pushed[1])
        undo_push(solver, index);
    else
        collider_sweep(solver->physics, index, solver->axis, slide->pushed_to[slide->pushed[1]]);
}

static void stay_put(Solver *solver, uint32_t index) {
    SolverState *slide = &solver->slides[index];
    slide->unpushed = slide->from = slide->goal = slide->clear_at[0] = slide->clear_at[1] =
        *end_of(solver, index);
}

static void find_clear_places(Solver *solver) {
    array_each (link, &solver->physics->links) {
        if (end_gap(solver, link) >= -TOLERANCE)
            continue;
        double length = length_of(solver, link->low);
        double *back = &solver->slides[link->low].clear_at[0];
        double *ahead = &solver->slides[link->high].clear_at[1];
        if (link->stops_low)
            *back = min_double(*back, *end_of(solver, link->high) - length);
        if (link->stops_high)
            *ahead = max_double(*ahead, *end_of(solver, link->low) + length);
    }
}

/* Only a body that is overlapped from just one side can move clear. */
static void head_for_clear_place(Solver *solver, uint32_t index) {
    SolverState *slide = &solver->slides[index];
    bool forward = slide->clear_at[1] != slide->from;
    if (forward == (slide->clear_at[0] != slide->from) ||
        is_pinned(solver->physics, index, solver->axis))
        return;
    solver->physics->displaced = slide->pushed[forward] = true;
    slide->pushed_to[forward] = slide->clear_at[forward];
    collider_sweep(solver->physics, index, solver->axis, slide->clear_at[forward]);
    slide->goal = *end_of(solver, index);
}

static bool has_moved(const Solver *solver, uint32_t index) {
    return fabs(*end_of(solver, index) - solver->slides[index].unpushed) > TOLERANCE;
}

static bool any_moved(const Solver *solver) {
    array_each (link, &solver->physics->links)
        if (has_moved(solver, link->low) || has_moved(solver, link->high))
            return true;
    return false;
}

/* A body that was pushed both ways still has room if one of its pushers was stopped on the way. */
static void use_remaining_room(Solver *solver) {
    for (int round = 0; round < ROUND_LIMIT && any_overlap(solver); round++) {
        each_linked(solver, stay_put);
        find_clear_places(solver);
        each_linked(solver, head_for_clear_place);
        stop_each_other(solver);
        settle(solver, block);
        if (!any_moved(solver))
            return;
    }
}

void push_each_other(Solver *solver) {
    each_linked(solver, rewind_from);
    settle(solver, block);
    each_linked(solver, note_unpushed);
    solver->forward = false;
    settle(solver, push);
    each_linked(solver, undo_push);
    solver->forward = true;
    settle(solver, push);
    each_linked(solver, apply_push);
    settle(solver, block);
    use_remaining_room(solver);
}
