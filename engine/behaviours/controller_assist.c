/* A controller's `corner_correction` and `gap_slip`. Both look for an opening beside a body that is
 * about to be stopped, and line the body up with it just before the physics step. */
#include "behaviours/controller.h"
#include "physics/probe.h"
#include "physics/sweep.h"
#include "sim/processor.h"

#include <math.h>

/* How far a body is put into an opening, in tiles, so that its move along the wall cannot take it
 * past. */
#define INSET 0x1p-8

/* An opening is a gap, and not just a corner, if it is less than this much wider than the body. */
#define GAP_SLACK 1.0

/* A body that moves further than this in a tick, in tiles, gets no help. */
#define MOVE_LIMIT 4.0

/* From above, steering is straight at a wall while its part along the wall is under this share. */
#define STRAIGHT 0.45

/* A move along one axis that something stops. */
typedef struct {
    Probe body;
    Axis axis;
    double reach; /* how far the body can go */
    double entry; /* a little further: a body that gets this far has entered an opening */
} Bump;

static bool find_bump(const Probe *body, Axis axis, double move, Bump *bump) {
    if (move == 0)
        return false;
    double reach = probe_reach(body, axis, move);
    *bump = (Bump){*body, axis, reach, reach + copysign(INSET, move)};
    return reach != move;
}

static bool can_move(const Probe *body, Axis axis, double distance) {
    return distance == 0 || fabs(probe_reach(body, axis, distance) - distance) <= TOLERANCE;
}

static bool is_narrow(const Probe *body, Axis axis) {
    return probe_reach(body, axis, GAP_SLACK) - probe_reach(body, axis, -GAP_SLACK) <
           GAP_SLACK - TOLERANCE;
}

/* Finds the shortest shift along the wall, from `low` to `high`, after which the body could go on.
 */
static bool find_opening(const Bump *bump, double low, double high, bool gaps_only, double *found) {
    Axis along = axis_across(bump->axis);
    Shifts shifts = probe_alignments(&bump->body, along, low, high);
    bool open = false;
    for (size_t i = 0; i < shifts.count && !open; i++) {
        Probe shifted = bump->body;
        shifted.at.on[along] += *found = shifts.items[i];
        open = can_move(&bump->body, along, *found) && can_move(&shifted, bump->axis, bump->entry);
        shifted.at.on[bump->axis] += bump->entry;
        open = open && (!gaps_only || is_narrow(&shifted, along));
    }
    array_free(&shifts);
    return open;
}

static Vec2 shifted(const Bump *bump, double shift) {
    Vec2 at = bump->body.at;
    at.on[axis_across(bump->axis)] += shift;
    return at;
}

static Vec2 entered(const Bump *bump, double shift) {
    Vec2 at = shifted(bump, shift);
    at.on[bump->axis] += bump->entry;
    return at;
}

/* A jump that clips a ceiling is moved aside, but never back against its own motion. A body in the
 * air that clips a ledge is lifted on to it. Returns where the body should be. */
static Vec2 assist_side_on(const Controller *controller, const Probe *body, Vec2 move,
                           bool on_ground) {
    double corner = controller->corner_correction, slip = controller->gap_slip, shift;
    Bump bump;
    if (corner > 0 && move.y > 0 && find_bump(body, AXIS_Y, move.y, &bump) &&
        find_opening(&bump, move.x > 0 ? 0 : -corner, move.x < 0 ? 0 : corner, false, &shift))
        return shifted(&bump, shift);
    if (on_ground || controller->move_x * move.x <= 0 || !find_bump(body, AXIS_X, move.x, &bump) ||
        (body->map->has_slopes &&
         slopes_near(body->map, body->at, body->size, body->at.x + move.x)))
        return body->at;
    if (corner > 0 && move.y <= 0 && find_opening(&bump, 0, corner, false, &shift))
        return entered(&bump, shift);
    if (slip > 0 && find_opening(&bump, min_double(move.y, 0) - slip, max_double(move.y, 0) + slip,
                                 true, &shift))
        return entered(&bump, shift);
    return body->at;
}

/* A body that walks straight at a wall slides along it to an opening, at its walking pace. One that
 * is already sliding along the wall turns into a gap that it would pass. */
static Vec2 assist_top_down(const Controller *controller, const Probe *body, Vec2 move) {
    double corner = controller->corner_correction, slip = controller->gap_slip, shift;
    Vec2 steering = vec2(controller->move_x, controller->move_y);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        Axis along = axis_across(axis);
        Bump bump;
        if (steering.on[axis] * move.on[axis] <= 0 || !find_bump(body, axis, move.on[axis], &bump))
            continue;
        double slide = move.on[along], push = fabs(steering.on[axis]);
        if (slip > 0 && slide != 0 &&
            find_opening(&bump, min_double(slide, 0), max_double(slide, 0), true, &shift))
            return entered(&bump, shift);
        if (fabs(steering.on[along]) < STRAIGHT * push &&
            (find_opening(&bump, -corner, corner, false, &shift) ||
             find_opening(&bump, -slip, slip, true, &shift))) {
            double pace = controller->speed * push * TICK_SECONDS;
            return fabs(shift) <= pace ? entered(&bump, shift)
                                       : shifted(&bump, copysign(pace, shift));
        }
    }
    return body->at;
}

static void assist(const World *world, const Rows *rows) {
    const Controller *controllers = rows->columns[0];
    const Velocity *velocity = rows->columns[1];
    const Body *body = rows->columns[2];
    Position *position = rows->columns[3];
    for (uint32_t row = 0; row < rows->count; row++) {
        const Controller *controller = &controllers[row];
        Vec2 move = vec2(velocity[row].x * TICK_SECONDS, velocity[row].y * TICK_SECONDS);
        Probe probe;
        if ((controller->corner_correction == 0 && controller->gap_slip == 0) ||
            controller->stun > 0 || fabs(move.x) > MOVE_LIMIT || fabs(move.y) > MOVE_LIMIT ||
            !probe_start(&probe, &world->ecs, &world->map, world->ids, rows->table,
                         rows->first + row))
            continue;
        Vec2 at = controller->mode == CONTROLLER_TOP_DOWN
                      ? assist_top_down(controller, &probe, move)
                      : assist_side_on(controller, &probe, move, body[row].on_ground);
        position[row] = (Position){at.x, at.y};
    }
}

/* It is late so that it sees the velocity that the packs' processors leave. It looks at other
 * entities, so it lists no `writes`, and runs alone. */
static const ProcessorSpec PROCESSOR = {
    "controller_assist",
    "Moves controlled bodies round corners and into gaps, just before physics.",
    .late = true,
    .components = {"controller", "velocity", "body", "position"},
    .required = 4,
    .rows = assist};

void controller_assist_register(Registry *registry) {
    processor_define(registry, &PROCESSOR);
}
