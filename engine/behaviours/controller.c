/* Running and jumping by the actions "left", "right" and "jump"; or, from above, walking by "left",
 * "right", "up" and "down". Everything that makes the feel more forgiving is off until a game sets
 * it. */
#include "behaviours/controller.h"

#include "behaviours/behaviours.h"
#include "physics/probe.h"
#include "sim/processor.h"

#include <math.h>

typedef struct {
    const Reference *left, *right, *up, *down, *jump;
} MoveActions;

typedef struct {
    bool pressed, held;
} JumpButton;

/* From the side a stick is all or nothing, as jumps are laid out for one speed. */
static Vec2 steering_of(const Controller *controller, const PlayerInput *player,
                        const MoveActions *actions) {
    if (controller->mode == CONTROLLER_SIDE_ON)
        return vec2(actions_has(&player->held, actions->right) -
                        actions_has(&player->held, actions->left),
                    0);
    return vec2(action_strength(player, actions->right) - action_strength(player, actions->left),
                action_strength(player, actions->up) - action_strength(player, actions->down));
}

static void run(const Controller *controller, Velocity *velocity) {
    double target = controller->move_x * controller->speed + controller->momentum;
    double step = controller->acceleration * TICK_SECONDS;
    velocity->x = step > 0 ? clamp(target, velocity->x - step, velocity->x + step) : target;
}

/* Speed and acceleration are limited as vectors, so that diagonals are no faster. */
static void walk(const Controller *controller, Velocity *velocity) {
    double x = controller->move_x, y = controller->move_y;
    double pace = controller->speed / max_double(sqrt(x * x + y * y), 1);
    double dx = x * pace - velocity->x, dy = y * pace - velocity->y;
    double change = sqrt(dx * dx + dy * dy), step = controller->acceleration * TICK_SECONDS;
    if (step > 0 && change > step)
        *velocity = (Velocity){velocity->x + dx * step / change, velocity->y + dy * step / change};
    else
        *velocity = (Velocity){x * pace, y * pace};
}

/* A stunned entity slows evenly, and comes to rest as the stun ends. */
static void reel(Controller *controller, Velocity *velocity) {
    double left = controller->stun - TICK_SECONDS;
    left = left > TIME_SLACK ? left : 0;
    velocity->x *= left / controller->stun;
    if (controller->mode == CONTROLLER_TOP_DOWN)
        velocity->y *= left / controller->stun;
    controller->stun = left;
    controller->momentum = controller->wish_left = controller->grace_left = 0;
    controller->jumped = controller->rising = false;
}

/* Counts down a time window, which restarts if `renewed` is set. Returns whether the window is
 * still open. */
static bool update_window(double *left, bool renewed, double seconds) {
    *left = renewed ? seconds + TICK_SECONDS : max_double(*left - TICK_SECONDS, 0);
    return *left > TICK_SECONDS - TIME_SLACK;
}

static void jump(Controller *controller, Velocity *velocity, bool on_ground, JumpButton button) {
    bool buffered = update_window(&controller->wish_left, button.pressed, controller->early_jump);
    bool grounded = update_window(&controller->grace_left, on_ground, controller->late_jump);
    controller->jumped = buffered && grounded && controller->jump > 0;
    if (controller->jumped) {
        velocity->y =
            controller->jump + max_double(controller->lift_y, 0) * controller->lift_momentum;
        controller->wish_left = controller->grace_left = 0;
        controller->rising = true;
    } else if (controller->rising && (velocity->y <= 0 || !button.held)) {
        if (velocity->y > 0)
            velocity->y *= controller->short_jump;
        controller->rising = false;
    }
}

/* Remembers the velocity of the lift underfoot. A lift that has just stopped counts for as long as
 * a ledge that has just been left. */
static void feel_lift(Controller *controller, const Probe *probe, bool on_ground) {
    Vec2 lift = on_ground ? probe_platform_velocity(probe) : vec2(0, 0);
    bool moving = lift.x != 0 || lift.y != 0;
    bool remembered = update_window(&controller->lift_left, moving, controller->late_jump);
    if (moving || !remembered) {
        controller->lift_x = lift.x;
        controller->lift_y = lift.y;
    }
}

/* A lift's sideways speed stays with the entity until it lands, or meets a wall. While the entity
 * stands on a lift, physics carries it instead, so its velocity is relative to the lift. */
static void lose_momentum(Controller *controller, Velocity *velocity, Body body) {
    if (body.on_ground && controller->lift_x != 0)
        velocity->x -= controller->momentum;
    if (body.on_ground || (controller->momentum < 0 ? body.on_left : body.on_right))
        controller->momentum = 0;
}

static void take_momentum(Controller *controller, Velocity *velocity) {
    double gained = controller->lift_x * controller->lift_momentum;
    controller->momentum += gained;
    controller->lift_x = 0;
    velocity->x += gained;
}

static void run_and_jump(Controller *controller, Velocity *velocity, Body body, JumpButton button) {
    lose_momentum(controller, velocity, body);
    run(controller, velocity);
    jump(controller, velocity, body.on_ground, button);
    if (controller->jumped || !body.on_ground)
        take_momentum(controller, velocity);
}

static void control(const World *world, const Rows *rows) {
    const Registry *registry = world->registry;
    MoveActions actions = {action_named(registry, "left"), action_named(registry, "right"),
                           action_named(registry, "up"), action_named(registry, "down"),
                           action_named(registry, "jump")};
    const Body *bodies = rows->columns[2];
    for (uint32_t row = 0; row < rows->count; row++) {
        Controller *controller = (Controller *)rows->columns[0] + row;
        Velocity *velocity = (Velocity *)rows->columns[1] + row;
        Body body = bodies ? bodies[row] : (Body){0};
        JumpButton button = {0};
        if (controller->player > 0) {
            const PlayerInput *player = &world->players[controller->player - 1];
            Vec2 steering = steering_of(controller, player, &actions);
            controller->move_x = steering.x;
            controller->move_y = steering.y;
            button = (JumpButton){actions_has(&player->pressed, actions.jump),
                                  actions_has(&player->held, actions.jump)};
        }
        Probe probe;
        if (controller->lift_momentum > 0 &&
            probe_start(&probe, &world->ecs, &world->map, world->ids, rows->table,
                        rows->first + row))
            feel_lift(controller, &probe, body.on_ground);
        if (controller->stun > 0)
            reel(controller, velocity);
        else if (controller->mode == CONTROLLER_TOP_DOWN)
            walk(controller, velocity);
        else
            run_and_jump(controller, velocity, body, button);
    }
}

/* Or the entity would walk on for ever, when a cutscene takes it from its player. */
static void stop_steering(void *base) {
    Controller *controller = base;
    controller->move_x = controller->move_y = 0;
}

static const Field FIELDS[] = {
    {FIELD(Controller, player, FIELD_INTEGER), .initial = INTEGER(1), BETWEEN(0, PLAYER_LIMIT),
     .on_change = stop_steering,
     .doc = "The player who moves the entity. With 0 nobody does, and a script can set `move_x` "
            "and `move_y`."},
    {FIELD(Controller, mode, FIELD_ENUM),
     .values = (const char *const[]){"side_on", "top_down", NULL},
     .doc = "Whether the entity runs and jumps, or walks in any direction as seen from above."},
    {FIELD(Controller, speed, FIELD_NUMBER), .initial = NUMBER(8), AT_LEAST(0), .unit = "tiles/s",
     .doc = "The entity's top speed."},
    {FIELD(Controller, jump, FIELD_NUMBER), .initial = NUMBER(16), AT_LEAST(0), .unit = "tiles/s",
     .doc = "The entity's upward speed at the start of a jump."},
    {FIELD(Controller, acceleration, FIELD_NUMBER), AT_LEAST(0), .unit = "tiles/s²",
     .doc = "How fast the entity speeds up and slows down; 0 is instantly."},
    {FIELD(Controller, early_jump, FIELD_NUMBER), AT_LEAST(0), .unit = "s",
     .doc = "The jump buffer: a jump pressed this long before landing still counts."},
    {FIELD(Controller, late_jump, FIELD_NUMBER), AT_LEAST(0), .unit = "s",
     .doc = "Coyote time: a jump pressed this long after leaving a ledge still counts."},
    {FIELD(Controller, short_jump, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1),
     .doc =
         "Variable jump height: the fraction of upward speed that is kept when jump is released."},
    {FIELD(Controller, corner_correction, FIELD_NUMBER), BETWEEN(0, 1), .unit = "tiles",
     .doc = "An entity that would catch a corner by no more than this is moved round it."},
    {FIELD(Controller, gap_slip, FIELD_NUMBER), BETWEEN(0, 1), .unit = "tiles",
     .doc = "An entity that is pressed against a wall slips into a narrow gap that it passes, or "
            "that is this near."},
    {FIELD(Controller, lift_momentum, FIELD_NUMBER), BETWEEN(0, 4),
     .doc = "The share of a moving platform's velocity that the entity keeps on leaving it."},
    {FIELD(Controller, stun, FIELD_NUMBER), AT_LEAST(0), .unit = "s",
     .doc = "The time for which the entity ignores its player, and slides to a stop. Set it with "
            "the velocity for a knock-back."},
    {FIELD(Controller, move_x, FIELD_NUMBER), BETWEEN(-1, 1),
     .doc = "How hard the entity is steered to the right. Its player sets this each tick."},
    {FIELD(Controller, move_y, FIELD_NUMBER), BETWEEN(-1, 1),
     .doc = "How hard the entity is steered upward, when it is seen from above."},
    {FIELD(Controller, momentum, FIELD_NUMBER), .unit = "tiles/s",
     .doc = "The sideways speed that the entity has from a lift, until it lands or meets a wall."},
    {FIELD(Controller, jumped, FIELD_BOOLEAN), .output = true,
     .doc = "Whether the entity jumped this tick."},
    {FIELD(Controller, rising, FIELD_BOOLEAN), .output = true,
     .doc = "Whether the entity is rising in a jump that is still held."},
    {FIELD(Controller, wish_left, FIELD_NUMBER), .internal = true, .unit = "s",
     .doc = "The time left in the jump buffer, `early_jump`."},
    {FIELD(Controller, grace_left, FIELD_NUMBER), .internal = true, .unit = "s",
     .doc = "The coyote time that is left, of `late_jump`."},
    {FIELD(Controller, lift_x, FIELD_NUMBER), .internal = true, .unit = "tiles/s",
     .doc = "The sideways velocity of the last lift, until it becomes `momentum`."},
    {FIELD(Controller, lift_y, FIELD_NUMBER), .internal = true, .unit = "tiles/s",
     .doc = "The upward velocity of the last lift."},
    {FIELD(Controller, lift_left, FIELD_NUMBER), .internal = true, .unit = "s",
     .doc = "The time until the last lift is forgotten."},
};

static const ComponentSpec COMPONENT = {
    "controller",
    "Lets a player move an entity with the actions left, right and jump; or from above with left, "
    "right, up and down. The entity needs a velocity, and a body in order to jump.",
    .schema = {SCHEMA(Controller, FIELDS)}};

/* This processor looks at lifts, so it lists no `writes`, and runs alone. */
static const ProcessorSpec PROCESSOR = {"controller", "Turns the players' actions into velocity.",
                                        .components = {"controller", "velocity", "body"},
                                        .required = 2, .rows = control};

void controller_register(Registry *registry) {
    component_define(registry, &COMPONENT);
    processor_define(registry, &PROCESSOR);
}
