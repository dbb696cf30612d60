/* Running and jumping by the actions "left", "right" and "jump". The allowances that make a jump
 * feel fair are all off until a game gives them numbers. */
#include "behaviours/behaviours.h"
#include "sim/processor.h"

typedef struct {
    double speed, jump;
    double acceleration, early_jump, late_jump, short_jump;
    double wish_left, grace_left;
    bool jumped, rising;
} Controller;

typedef struct {
    double direction;
    bool jump_pressed, jump_held;
} Intent;

static void run(const Controller *controller, Velocity *velocity, double direction) {
    double target = direction * controller->speed, step = controller->acceleration * TICK_SECONDS;
    velocity->x = step > 0 ? clamp(target, velocity->x - step, velocity->x + step) : target;
}

/* Counts down an allowance that `renewed` starts afresh. Says whether it still holds. */
static bool allow(double *left, bool renewed, double seconds) {
    *left = renewed ? seconds + TICK_SECONDS : max_double(*left - TICK_SECONDS, 0);
    return *left > TICK_SECONDS - TIME_SLACK;
}

static void jump(Controller *controller, Velocity *velocity, bool on_ground, Intent intent) {
    bool wished = allow(&controller->wish_left, intent.jump_pressed, controller->early_jump);
    bool footing = allow(&controller->grace_left, on_ground, controller->late_jump);
    controller->jumped = wished && footing && controller->jump > 0;
    if (controller->jumped) {
        velocity->y = controller->jump;
        controller->wish_left = controller->grace_left = 0;
        controller->rising = true;
    } else if (controller->rising && (velocity->y <= 0 || !intent.jump_held)) {
        if (velocity->y > 0)
            velocity->y *= controller->short_jump;
        controller->rising = false;
    }
}

static void control(const World *world, const Rows *rows) {
    Controller *controller = rows->columns[0];
    Velocity *velocity = rows->columns[1];
    const Body *body = rows->columns[2];
    const Reference *jump_action = action_named(world->registry, "jump");
    Intent intent = {
        .direction = actions_has(&world->held, action_named(world->registry, "right")) -
                     actions_has(&world->held, action_named(world->registry, "left")),
        .jump_pressed = actions_has(&world->pressed, jump_action),
        .jump_held = actions_has(&world->held, jump_action),
    };
    for (uint32_t row = 0; row < rows->count; row++) {
        run(&controller[row], &velocity[row], intent.direction);
        jump(&controller[row], &velocity[row], body && body[row].on_ground, intent);
    }
}

static const Field FIELDS[] = {
    {FIELD(Controller, speed, FIELD_NUMBER), .initial = NUMBER(8), AT_LEAST(0), .unit = "tiles/s",
     .doc = "Its top speed sideways."},
    {FIELD(Controller, jump, FIELD_NUMBER), .initial = NUMBER(16), AT_LEAST(0), .unit = "tiles/s",
     .doc = "Its upward speed as it leaves the ground."},
    {FIELD(Controller, acceleration, FIELD_NUMBER), AT_LEAST(0), .unit = "tiles/s²",
     .doc = "How fast it starts and stops; 0 is at once."},
    {FIELD(Controller, early_jump, FIELD_NUMBER), AT_LEAST(0), .unit = "s",
     .doc = "A jump pressed this long before landing still counts."},
    {FIELD(Controller, late_jump, FIELD_NUMBER), AT_LEAST(0), .unit = "s",
     .doc = "A jump pressed this long after leaving a ledge still counts."},
    {FIELD(Controller, short_jump, FIELD_NUMBER), .initial = NUMBER(1), BETWEEN(0, 1),
     .doc = "The share of its upward speed that it keeps when the jump is let go."},
    {FIELD(Controller, jumped, FIELD_BOOLEAN), .output = true, .doc = "It jumped this tick."},
    {FIELD(Controller, rising, FIELD_BOOLEAN), .output = true,
     .doc = "It is going up in a jump that is still held."},
    {FIELD(Controller, wish_left, FIELD_NUMBER), .internal = true, .unit = "s",
     .doc = "What is left of early_jump."},
    {FIELD(Controller, grace_left, FIELD_NUMBER), .internal = true, .unit = "s",
     .doc = "What is left of late_jump."},
};

static const ComponentSpec COMPONENT = {
    "controller",
    "Moved by the actions left, right and jump. It needs a velocity, and to jump a body.",
    .schema = {SCHEMA(Controller, FIELDS)}};

static const ProcessorSpec PROCESSOR = {"controller",
                                        "Turns the player's actions into velocity.",
                                        .components = {"controller", "velocity", "body"},
                                        .required = 2,
                                        .rows = control,
                                        .writes = {"controller", "velocity"}};

void controller_register(Registry *registry) {
    component_define(registry, &COMPONENT);
    processor_define(registry, &PROCESSOR);
}
