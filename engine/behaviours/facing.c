#include "behaviours/facing.h"

#include "behaviours/controller.h"
#include "sim/processor.h"

#include <math.h>

#define SQRT_HALF 0.70710678118654752440

/* Hysteresis: the present way is kept until another is nearer by this much, as a difference of
 * cosines, so that a stick held between two ways does not flicker. */
#define STICKINESS 0.05

const char *const DIRECTION_NAMES[] = {"right",   "left",       "up",        "down", "up_right",
                                       "up_left", "down_right", "down_left", NULL};

Vec2 direction_step(Direction direction) {
    static const int STEPS[DIRECTION_COUNT][2] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                                  {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    return vec2(STEPS[direction][AXIS_X], STEPS[direction][AXIS_Y]);
}

Vec2 direction_vector(Direction direction) {
    Vec2 step = direction_step(direction);
    double scale = direction >= DIRECTION_UP_RIGHT ? SQRT_HALF : 1;
    return vec2(step.x * scale, step.y * scale);
}

static void turn_sideways(Facing *facing, double x) {
    if (x != 0)
        facing->direction = x < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
}

void facing_turn(Facing *facing, Vec2 heading) {
    if (facing->ways == 2) {
        turn_sideways(facing, heading.x);
        return;
    }
    double length = sqrt(heading.x * heading.x + heading.y * heading.y), best = 0;
    Direction present = facing->direction;
    for (Direction way = 0; length > 0 && way < facing->ways; way++) {
        Vec2 unit = direction_vector(way);
        double nearness =
            (unit.x * heading.x + unit.y * heading.y) / length + (way == present ? STICKINESS : 0);
        if (nearness > best) {
            best = nearness;
            facing->direction = way;
        }
    }
}

/* From above, an entity faces the way that it is steered, even into a wall. It never turns for a
 * knock-back, or for the momentum of a lift. */
static Vec2 heading_of(const Controller *controller, Velocity velocity) {
    bool steered = controller && (controller->mode == CONTROLLER_TOP_DOWN || controller->stun > 0 ||
                                  controller->momentum != 0);
    if (!steered)
        return vec2(velocity.x, velocity.y);
    return controller->stun > 0 ? vec2(0, 0) : vec2(controller->move_x, controller->move_y);
}

static void face(const World *world, const Rows *rows) {
    (void)world;
    Facing *facing = rows->columns[0];
    const Velocity *velocity = rows->columns[1];
    const Controller *controller = rows->columns[2];
    for (uint32_t row = 0, count = rows->count; row < count; row++) {
        if (facing[row].locked)
            continue;
        if (facing[row].ways == 2 && !controller)
            turn_sideways(&facing[row], velocity[row].x);
        else
            facing_turn(&facing[row],
                        heading_of(controller ? &controller[row] : NULL, velocity[row]));
    }
}

static const Field FIELDS[] = {
    {FIELD(Facing, direction, FIELD_ENUM), .values = DIRECTION_NAMES,
     .doc = "The way that the entity faces."},
    {FIELD(Facing, ways, FIELD_INTEGER), .initial = INTEGER(2), BETWEEN(2, 8),
     .values = (const char *const[]){"2", "4", "8", NULL},
     .doc = "How many ways the entity turns: 2 is left and right, 4 adds up and down, and 8 adds "
            "the diagonals."},
    {FIELD(Facing, locked, FIELD_BOOLEAN),
     .doc = "While this is true, moving does not turn the entity."},
};

static const ComponentSpec COMPONENT = {
    "facing",
    "The way that an entity faces. It follows the entity's movement, and turns or mirrors its "
    "sprite.",
    .schema = {SCHEMA(Facing, FIELDS)}};

static const ProcessorSpec PROCESSOR = {"facing",
                                        "Turns entities to face the way that they move.",
                                        .components = {"facing", "velocity", "controller"},
                                        .required = 2,
                                        .rows = face,
                                        .writes = {"facing"}};

void facing_register(Registry *registry) {
    component_define(registry, &COMPONENT);
    processor_define(registry, &PROCESSOR);
}
