#include "behaviours/behaviours.h"

#include "behaviours/controller.h"
#include "sim/entities.h"
#include "sim/processor.h"

typedef struct {
    double speed;
} Walker;

typedef struct {
    const Reference *assemblage;
    double period, speed, timer;
    bool fired;
} Spawner;

typedef struct {
    double seconds;
} Lifetime;

static void fall(const World *world, const Rows *rows) {
    const Gravity *gravity = rows->columns[0];
    Velocity *velocity = rows->columns[1];
    double pull = world->gravity * TICK_SECONDS;
    for (uint32_t row = 0, count = rows->count; row < count; row++)
        velocity[row].y -= pull * gravity[row].scale;
}

/* A walker that turns four or eight ways bounces back along each axis on which it is blocked. */
static void walk_any_way(double speed, Velocity *velocity, Facing *facing, Body body) {
    Vec2 step = direction_step(facing->direction);
    if (step.x < 0 ? body.on_left : body.on_right)
        step.x = -step.x;
    if (step.y < 0 ? body.on_ground : body.on_ceiling)
        step.y = -step.y;
    facing_turn(facing, step);
    Vec2 way = direction_vector(facing->direction);
    *velocity = (Velocity){way.x * speed, way.y * speed};
}

static void walk(const World *world, const Rows *rows) {
    (void)world;
    const Walker *walker = rows->columns[0];
    Velocity *velocity = rows->columns[1];
    Facing *facing = rows->columns[2];
    const Body *body = rows->columns[3];
    for (uint32_t row = 0, count = rows->count; row < count; row++) {
        if (facing && facing[row].ways > 2) {
            walk_any_way(walker[row].speed, &velocity[row], &facing[row],
                         body ? body[row] : (Body){0});
            continue;
        }
        bool left = facing ? direction_is_leftward(facing[row].direction) : velocity[row].x < 0;
        if (body)
            left = (left & !body[row].on_left) | (!left & body[row].on_right);
        velocity[row].x = walker[row].speed * (1 - 2 * left);
        if (facing)
            facing[row].direction = (Direction)left;
    }
}

static void advance_spawner_timers(const World *world, const Rows *rows) {
    Spawner *spawners = rows->columns[0];
    for (uint32_t row = 0; row < rows->count; row++) {
        Spawner *spawner = &spawners[row];
        spawner->timer += TICK_SECONDS;
        spawner->fired = spawner->timer >= spawner->period - TIME_SLACK;
        if (spawner->fired) {
            spawner->timer = min_double(spawner->timer - spawner->period, TICK_SECONDS);
            rows_list(world, rows, row);
        }
    }
}

static void *find(World *world, Entity entity, const char *component) {
    return ecs_get(&world->ecs, entity, component_named(world->registry, component)->id);
}

/* The low coordinate that puts a box of this size against the side of `from` that `step` points to,
 * or level with its middle. */
static double beside(Box from, Vec2 size, Axis axis, Vec2 step) {
    if (step.on[axis] == 0)
        return (from.low.on[axis] + from.high.on[axis] - size.on[axis]) / 2;
    return step.on[axis] < 0 ? from.low.on[axis] - size.on[axis] : from.high.on[axis];
}

static void emit(World *world, Entity source) {
    const Spawner *found = find(world, source, "spawner");
    const Facing *aim = find(world, source, "facing");
    Box from, box;
    if (!found || !found->assemblage || !world_box(world, source, &from))
        return;
    Spawner spawner = *found;
    Direction direction = aim ? aim->direction : DIRECTION_RIGHT;
    Entity entity = world_create(world, spawner.assemblage->data, vec2(0, 0), value_nil());
    if (!world_box(world, entity, &box))
        return;
    Vec2 step = direction_step(direction), way = direction_vector(direction);
    *(Position *)ecs_get(&world->ecs, entity, world->ids.position) =
        (Position){beside(from, box.high, AXIS_X, step), beside(from, box.high, AXIS_Y, step)};
    Facing *facing = find(world, entity, "facing");
    if (facing)
        facing->direction = direction;
    if (spawner.speed != 0) {
        Velocity *velocity =
            ecs_add(&world->ecs, entity, component_at(world->registry, world->ids.velocity));
        velocity->x = step.x != 0 ? way.x * spawner.speed : velocity->x;
        velocity->y = step.y != 0 ? way.y * spawner.speed : velocity->y;
    }
    world_run_on_add(world, entity);
}

static void age(const World *world, const Rows *rows) {
    Lifetime *lifetime = rows->columns[0];
    for (uint32_t row = 0; row < rows->count; row++) {
        lifetime[row].seconds = max_double(lifetime[row].seconds - TICK_SECONDS, 0);
        if (lifetime[row].seconds <= TIME_SLACK)
            rows_list(world, rows, row);
    }
}

static const Field WALKER[] = {
    {FIELD(Walker, speed, FIELD_NUMBER), .initial = NUMBER(2), AT_LEAST(0), .unit = "tiles/s",
     .doc = "How fast the entity walks."},
};

static const Field SPAWNER[] = {
    {FIELD(Spawner, assemblage, FIELD_REFERENCE), .kind = "assemblage",
     .doc = "The assemblage to spawn."},
    {FIELD(Spawner, period, FIELD_NUMBER), .initial = NUMBER(1), AT_LEAST(0.01), .unit = "s",
     .doc = "The time between spawns, and before the first. There is at most one spawn a tick."},
    {FIELD(Spawner, speed, FIELD_NUMBER), AT_LEAST(0), .unit = "tiles/s",
     .doc = "The speed that spawned entities start with, the way that the spawner faces."},
    {FIELD(Spawner, timer, FIELD_NUMBER), .unit = "s",
     .doc = "The time since the last spawn. Set it to stagger spawners."},
    {FIELD(Spawner, fired, FIELD_BOOLEAN), .output = true,
     .doc = "Whether the spawner fired this tick."},
};

static const Field LIFETIME[] = {
    {FIELD(Lifetime, seconds, FIELD_NUMBER), .initial = NUMBER(1), AT_LEAST(0), .unit = "s",
     .doc = "The time left until the entity is destroyed."},
};

static const ComponentSpec COMPONENTS[] = {
    {"walker",
     "Makes an entity walk the way it faces, and turn when blocked. The entity needs a velocity "
     "and a body.",
     .schema = {SCHEMA(Walker, WALKER)}},
    {"spawner", "Spawns an entity each period, on the side that the spawner faces.",
     .schema = {SCHEMA(Spawner, SPAWNER)}},
    {"lifetime", "Destroys an entity after a time.", .schema = {SCHEMA(Lifetime, LIFETIME)}},
};

static const ProcessorSpec GRAVITY = {"gravity",
                                      "Applies gravity to velocities.",
                                      .components = {"gravity", "velocity"},
                                      .required = 2,
                                      .rows = fall,
                                      .writes = {"velocity"}};

static const ProcessorSpec WALKING = {"walker",
                                      "Sets the velocity of walkers.",
                                      .components = {"walker", "velocity", "facing", "body"},
                                      .required = 2,
                                      .rows = walk,
                                      .writes = {"velocity", "facing"}};

static const ProcessorSpec PROCESSORS[] = {
    {"lifetime", "Destroys the entities whose lifetime has run out.", .components = {"lifetime"},
     .required = 1, .rows = age, .writes = {"lifetime"}, .then = world_destroy},
    {"spawner", "Advances the spawners' timers, and spawns their entities.",
     .components = {"spawner"}, .required = 1, .rows = advance_spawner_timers,
     .writes = {"spawner"}, .then = emit},
};

void behaviours_register(Registry *registry) {
    for (size_t i = 0; i < COUNT(COMPONENTS); i++)
        component_define(registry, &COMPONENTS[i]);
    processor_define(registry, &GRAVITY);
    controller_register(registry);
    processor_define(registry, &WALKING);
    facing_register(registry); /* before the packs' processors, so that they can turn a walker */
    for (size_t i = 0; i < COUNT(PROCESSORS); i++)
        processor_define(registry, &PROCESSORS[i]);
}
