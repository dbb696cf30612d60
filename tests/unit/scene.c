#include "scene.h"

Scene scene_random(Random *random, int percent) {
    Scene scene = {0};
    percent = roll(random, 0, percent);
    for (int y = 0; y < SCENE_HEIGHT; y++)
        for (int x = 0; x < SCENE_WIDTH; x++)
            if (roll(random, 0, 99) < percent)
                scene.cells[y][x] = roll(random, 0, 3) ? SOLIDITY_FULL : SOLIDITY_ONE_WAY;
    return scene;
}

Thing thing_random(Random *random) {
    Thing thing = {0};
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        thing.size[axis] = roll(random, 0, 2) ? roll(random, 1, 2 * UNIT) : UNIT;
        int room = (axis == AXIS_X ? SCENE_WIDTH : SCENE_HEIGHT) * UNIT - thing.size[axis];
        thing.at[axis] = roll(random, 0, room);
        if (roll(random, 0, 2) == 0)
            thing.at[axis] -= thing.at[axis] % UNIT;
    }
    return thing;
}

void thing_launch(Thing *thing, Random *random, int speed) {
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        thing->move[axis] = roll(random, 0, 3) ? roll(random, -speed, speed) : 0;
}

bool things_overlap(const Thing *a, const Thing *b) {
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        if (a->at[axis] + a->size[axis] <= b->at[axis] ||
            b->at[axis] + b->size[axis] <= a->at[axis])
            return false;
    return true;
}

Thing scene_cell(const Scene *scene, int x, int y) {
    return (Thing){
        .at = {x * UNIT, y * UNIT}, .size = {UNIT, UNIT}, .solidity = scene->cells[y][x]};
}

static bool is_stuck_in(const Thing *thing, const Thing *other) {
    return thing->body && other->solidity == SOLIDITY_FULL && things_overlap(thing, other);
}

void scene_add_if_free(Scene *scene, Thing thing) {
    for (int cell = 0; cell < SCENE_WIDTH * SCENE_HEIGHT; cell++) {
        Thing tile = scene_cell(scene, cell % SCENE_WIDTH, cell / SCENE_WIDTH);
        if (is_stuck_in(&thing, &tile))
            return;
    }
    for (int i = 0; i < scene->count; i++)
        if (is_stuck_in(&thing, &scene->things[i]) || is_stuck_in(&scene->things[i], &thing))
            return;
    if (scene->count < THING_LIMIT)
        scene->things[scene->count++] = thing;
}

Scene scene_mirrored(const Scene *scene) {
    Scene mirror = *scene;
    for (int y = 0; y < SCENE_HEIGHT; y++)
        for (int x = 0; x < SCENE_WIDTH; x++)
            mirror.cells[y][x] = scene->cells[y][SCENE_WIDTH - 1 - x];
    for (Thing *thing = mirror.things; thing != mirror.things + mirror.count; thing++) {
        thing->at[AXIS_X] = SCENE_WIDTH * UNIT - thing->at[AXIS_X] - thing->size[AXIS_X];
        thing->move[AXIS_X] = -thing->move[AXIS_X];
    }
    return mirror;
}

static double in_tiles(int units) {
    return (double)units / UNIT;
}

static Entity place(World *world, const Thing *thing, int32_t origin) {
    Ecs *ecs = &world->ecs;
    Entity entity = ecs_spawn(ecs, NULL);
    *(Position *)ecs_add(ecs, entity, component_at(registry, world->ids.position)) =
        (Position){origin + in_tiles(thing->at[AXIS_X]), origin + in_tiles(thing->at[AXIS_Y])};
    *(Size *)ecs_add(ecs, entity, component_at(registry, world->ids.size)) =
        (Size){in_tiles(thing->size[AXIS_X]), in_tiles(thing->size[AXIS_Y])};
    ecs_add(ecs, entity, component_at(registry, world->ids.velocity));
    if (thing->body) {
        ecs_add(ecs, entity, component_at(registry, world->ids.body));
        *(Gravity *)ecs_add(ecs, entity, component_at(registry, world->ids.gravity)) = (Gravity){1};
    }
    if (thing->solidity != SOLIDITY_NONE)
        *(Solid *)ecs_add(ecs, entity, component_at(registry, world->ids.solid)) =
            (Solid){.one_way = thing->solidity == SOLIDITY_ONE_WAY};
    return entity;
}

Stage stage_new(const Scene *scene, int32_t origin) {
    Stage stage = {.world = world_new(registry, NO_SCRIPTS), .origin = origin};
    TileId tiles[] = {[SOLIDITY_ONE_WAY] = tile_id(reference_to("tile", "ledge")),
                      [SOLIDITY_FULL] = tile_id(reference_to("tile", "rock"))};
    stage.world->gravity = 1; /* so that bodies ride on platforms */
    TileMap *map = &stage.world->map;
    tilemap_reset(map, origin, origin, SCENE_WIDTH, SCENE_HEIGHT);
    for (int y = 0; y < SCENE_HEIGHT; y++)
        for (int x = 0; x < SCENE_WIDTH; x++)
            tilemap_set(map, LAYER_FRONT, origin + x, origin + y, tiles[scene->cells[y][x]]);
    for (int i = 0; i < scene->count; i++)
        stage.entities[i] = place(stage.world, &scene->things[i], origin);
    return stage;
}

void stage_free(Stage *stage) {
    world_free(stage->world);
}

void stage_step(Stage *stage, const Scene *scene) {
    World *world = stage->world;
    ContactFilter interests[16];
    assert_true(world->ecs.tables.count <= COUNT(interests));
    for (size_t i = 0; i < COUNT(interests); i++)
        interests[i] = (ContactFilter){.who = 1, .touches = 1, .tiles = true, .edges = true};
    for (int i = 0; i < scene->count; i++)
        *(Velocity *)ecs_get(&world->ecs, stage->entities[i], world->ids.velocity) = (Velocity){
            in_tiles(scene->things[i].move[AXIS_X]), in_tiles(scene->things[i].move[AXIS_Y])};
    stage->contacts = physics_step(world->physics, interests, 1, world->gravity, NULL);
}

Box stage_box(const Stage *stage, int thing) {
    const World *world = stage->world;
    const Position *at = ecs_get(&world->ecs, stage->entities[thing], world->ids.position);
    const Size *size = ecs_get(&world->ecs, stage->entities[thing], world->ids.size);
    return box_at(vec2((at->x - stage->origin) * UNIT, (at->y - stage->origin) * UNIT),
                  vec2(size->w * UNIT, size->h * UNIT));
}

Vec2 stage_velocity(const Stage *stage, int thing) {
    const World *world = stage->world;
    const Velocity *velocity = ecs_get(&world->ecs, stage->entities[thing], world->ids.velocity);
    return vec2(velocity->x * UNIT, velocity->y * UNIT);
}

unsigned stage_sides(const Stage *stage, int thing) {
    const Body *body = ecs_get(&stage->world->ecs, stage->entities[thing], stage->world->ids.body);
    return body ? (unsigned)(body->on_left << SIDE_LEFT | body->on_right << SIDE_RIGHT |
                             body->on_ground << SIDE_BOTTOM | body->on_ceiling << SIDE_TOP)
                : 0;
}

bool stage_is_crushed(const Stage *stage, int thing) {
    const Body *body = ecs_get(&stage->world->ecs, stage->entities[thing], stage->world->ids.body);
    return body && body->crushed;
}
