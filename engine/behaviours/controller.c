/* Running and jumping by the actions "left", "right" and "jump". Jump buffering, coyote time and
 * variable jump height are all off until a game sets them. */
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

/* Counts down a time window, which restarts if `renewed` is set. Returns whether the window is
 * still open. */
static bool update_window(double *left, bool renewed, double seconds) {
    *left = renewed ? seconds + TICK_SECONDS : max_double(*left - TICK_SECONDS, 0);
    return *left > TICK_SECONDS - TIME_SLACK;
}

static void jump(Controller *controller, Velocity *velocity, bool on_ground, Intent intent) {
    bool buffered =
        update_window(&controller->wish_left, intent.jump_pressed, controller->early_jump);
    bool grounded = update_window(&controller->grace_left, on_ground, controller->late_jump);
    controller->jumped = buffered && grounded && controller->jump > 0;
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
     .doc = "The entity's top running speed."},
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
    {FIELD(Controller, jumped, FIELD_BOOLEAN), .output = true,
     .doc = "Whether the entity jumped this tick."},
    {FIELD(Controller, rising, FIELD_BOOLEAN), .output = true,
     .doc = "Whether the entity is rising in a jump that is still held."},
    {FIELD(Controller, wish_left, FIELD_NUMBER), .internal = true, .unit = "s",
     .doc = "The time left in the jump buffer, `early_jump`."},
    {FIELD(Controller, grace_left, FIELD_NUMBER), .internal = true, .unit = "s",
     .doc = "The coyote time that is left, of `late_jump`."},
};

static const ComponentSpec COMPONENT = {
    "controller",
    "Lets the player move an entity with the actions left, right and jump. The entity needs a "
    "velocity, and a body in order to jump.",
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
