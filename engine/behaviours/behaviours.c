#include "behaviours/behaviours.h"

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

static void walk(const World *world, const Rows *rows) {
    (void)world;
    const Walker *walker = rows->columns[0];
    Velocity *velocity = rows->columns[1];
    Facing *facing = rows->columns[2];
    const Body *body = rows->columns[3];
    for (uint32_t row = 0, count = rows->count; row < count; row++) {
        bool left = facing ? facing[row].direction == DIRECTION_LEFT : velocity[row].x < 0;
        if (body)
            left = (left & !body[row].on_left) | (!left & body[row].on_right);
        velocity[row].x = walker[row].speed * (1 - 2 * left);
        if (facing)
            facing[row].direction = (Direction)left;
    }
}

static void face(const World *world, const Rows *rows) {
    (void)world;
    Facing *facing = rows->columns[0];
    const Velocity *velocity = rows->columns[1];
    for (uint32_t row = 0, count = rows->count; row < count; row++)
        if (velocity[row].x != 0)
            facing[row].direction = (Direction)(velocity[row].x < 0);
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

static void emit(World *world, Entity source) {
    const Spawner *found = find(world, source, "spawner");
    const Facing *aim = find(world, source, "facing");
    Box from, box;
    if (!found || !found->assemblage || !world_box(world, source, &from))
        return;
    Spawner spawner = *found;
    bool left = aim && aim->direction == DIRECTION_LEFT;
    Entity entity = world_create(world, spawner.assemblage->data, vec2(0, 0), value_nil());
    if (!world_box(world, entity, &box))
        return;
    *(Position *)ecs_get(&world->ecs, entity, world->ids.position) = (Position){
        left ? from.low.x - box.high.x : from.high.x, (from.low.y + from.high.y - box.high.y) / 2};
    Facing *facing = find(world, entity, "facing");
    if (facing)
        facing->direction = (Direction)left;
    if (spawner.speed != 0) {
        Velocity *velocity =
            ecs_add(&world->ecs, entity, component_at(world->registry, world->ids.velocity));
        velocity->x = left ? -spawner.speed : spawner.speed;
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

static const Field FACING[] = {
    {FIELD(Facing, direction, FIELD_ENUM), .values = (const char *const[]){"right", "left", NULL},
     .doc = "The way that the entity faces."},
};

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
     .doc = "The horizontal speed that spawned entities start with."},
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
    {"facing",
     "Whether an entity faces left or right. It follows the sign of the velocity, and mirrors the "
     "sprite.",
     .schema = {SCHEMA(Facing, FACING)}},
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

/* Facing comes before the packs' processors, so that one of those can turn a walker round. */
static const ProcessorSpec PROCESSORS[] = {
    {"walker", "Sets the velocity of walkers.",
     .components = {"walker", "velocity", "facing", "body"}, .required = 2, .rows = walk,
     .writes = {"velocity", "facing"}},
    {"facing", "Turns entities to face the way that they move.",
     .components = {"facing", "velocity"}, .required = 2, .rows = face, .writes = {"facing"}},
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
    for (size_t i = 0; i < COUNT(PROCESSORS); i++)
        processor_define(registry, &PROCESSORS[i]);
}
