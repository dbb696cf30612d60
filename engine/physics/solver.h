/* Helpers shared by solve.c and push.c, which resolve collisions between entities along one axis.
 * They work on Links (see step.h). */
#pragma once

#include "physics/step.h"

enum { ROUND_LIMIT = 32 };

/* The solver's state for one axis of the step. */
typedef struct {
    Physics *physics;
    Collider *colliders;
    SolverState *slides;
    Axis axis;
    bool sorted;
    bool forward; /* the direction in which pushes are being propagated */
} Solver;

static inline double *end_of(const Solver *solver, uint32_t index) {
    return &solver->colliders[index].end.on[solver->axis];
}

static inline double length_of(const Solver *solver, uint32_t index) {
    return solver->colliders[index].size.on[solver->axis];
}

static inline double gap(const Solver *solver, const Link *link, double low, double high) {
    return high - (low + length_of(solver, link->low));
}

static inline double end_gap(const Solver *solver, const Link *link) {
    return gap(solver, link, *end_of(solver, link->low), *end_of(solver, link->high));
}

/* Applies a rule to every link until nothing changes. Long chains of links are rare; when one turns
 * up, sorted passes in alternating directions settle it in two or three. */
static inline void settle(Solver *solver, bool (*rule)(Solver *, const Link *)) {
    Physics *physics = solver->physics;
    size_t count = physics->links.count;
    bool changed = true;
    for (size_t pass = 0; changed && pass <= count + 2; pass++) {
        if (pass == 3 && !solver->sorted) {
            array_sort(&physics->links, compare_links);
            solver->sorted = true;
        }
        changed = false;
        for (size_t i = 0; i < count; i++)
            changed |= rule(solver, &physics->links.items[pass % 2 ? count - 1 - i : i]);
    }
}

static inline void each_linked(Solver *solver, void (*visit)(Solver *, uint32_t)) {
    array_each (link, &solver->physics->links) {
        visit(solver, link->low);
        visit(solver, link->high);
    }
}

/* Moves a collider's end back to `flush`, but not behind where it started. `sign` is its direction
 * of travel. Returns whether the end changed. */
static inline bool hold_back(Solver *solver, uint32_t index, double flush, double sign) {
    double from = solver->slides[index].from, *end = end_of(solver, index);
    double held = (flush - from) * sign < 0 ? from : flush;
    if ((*end - held) * sign <= 0)
        return false;
    *end = held;
    return true;
}

static inline bool block(Solver *solver, const Link *link) {
    if (end_gap(solver, link) >= -TOLERANCE)
        return false;
    double length = length_of(solver, link->low);
    return (link->stops_low &&
            hold_back(solver, link->low, *end_of(solver, link->high) - length, 1)) ||
           (link->stops_high &&
            hold_back(solver, link->high, *end_of(solver, link->low) + length, -1));
}

static inline bool any_overlap(const Solver *solver) {
    array_each (link, &solver->physics->links)
        if (end_gap(solver, link) < -TOLERANCE)
            return true;
    return false;
}

/* Moves each linked collider from its `from` toward its `goal`, until another collider stops it. */
void stop_each_other(Solver *solver);

/* Moves bodies out of the way of the solids that run into them, as far as there is room. */
void push_each_other(Solver *solver);
