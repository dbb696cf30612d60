#include "behaviours/route.h"

#include "behaviours/behaviours.h"
#include "behaviours/path_query.h"
#include "behaviours/steering.h"
#include "sim/entities.h"
#include "sim/processor.h"

#include <math.h>

/* How often a path is looked for again: to a target that has moved, and where there was none. The
 * entities take turns, so that a crowd does not search in one tick. */
enum { RETARGET_TICKS = 12, RETRY_TICKS = 30 };

/* In seconds: a body that gets no nearer to its waypoint for this long looks for another path. */
#define STALL_SECONDS 0.5

/* In tiles: how high a walker hops at the upright side of a slope. */
#define HOP_HEIGHT 1.2

typedef struct {
    Mobility mobility;
    Entity target;
    SharedValue *points;
    int64_t next;
    double speed, within, stun;
    bool loop, moving, arrived, blocked;

    SharedValue *path;
    int64_t waypoint;
    double goal_x, goal_y, nearest, stalled, wait;
} Route;

/* An entity that is following its route in this tick. */
typedef struct {
    const World *world;
    Entity entity;
    Route *route;
    Velocity *velocity;
    Body body;
    Vec2 at, size;
    Moves moves;
} Follower;

typedef struct {
    Navigator navigator;
    SpatialQuery spatial_query;
    Waypoints found;
} Scratch;

static double number_in(Value value) {
    return value.type == VALUE_NUMBER    ? value.number
           : value.type == VALUE_INTEGER ? (double)value.integer
                                         : 0;
}

/* 0 if it has no path. */
static int64_t waypoint_count(const Route *route) {
    return value_if_table(shared_value_get(route->path)).count / 2;
}

static void drop_path(Route *route) {
    shared_value_release(route->path);
    route->path = NULL;
}

static void head_elsewhere(void *data) {
    Route *route = data;
    drop_path(route);
    route->arrived = route->blocked = false;
    route->wait = 0;
}

static void start_over(void *data) {
    ((Route *)data)->next = 1;
    head_elsewhere(data);
}

static Value next_point(const Route *route) {
    const Entry *point = value_find(shared_value_get(route->points), value_integer(route->next));
    return point ? value_if_table(point->value) : value_nil();
}

/* Where the follower's corner should get to. It aims its middle at a target's, or with gravity its
 * feet at the target's feet. */
static bool find_goal(const Follower *follower, Vec2 *goal) {
    Value point = next_point(follower->route);
    *goal = vec2(number_in(value_get(point, "x")), number_in(value_get(point, "y")));
    Box box;
    if (!world_box(follower->world, follower->route->target, &box))
        return point.type == VALUE_TABLE;
    *goal = vec2((box.low.x + box.high.x - follower->size.x) / 2,
                 follower->moves == MOVES_WALK ? box.low.y
                                               : (box.low.y + box.high.y - follower->size.y) / 2);
    return true;
}

static bool is_afloat(const Follower *follower) {
    return tilemap_liquid_at(&follower->world->map,
                             cell_floor(follower->at.x + follower->size.x / 2),
                             cell_floor(follower->at.y + STEERING_EPSILON))
               .amount >= LIQUID_FULL / 2;
}

static bool needs_path(const Follower *follower, Vec2 goal) {
    const Route *route = follower->route;
    uint64_t turn = follower->world->tick + entity_slot(follower->entity);
    if (follower->moves == MOVES_WALK && !follower->body.on_ground && !is_afloat(follower))
        return false;
    if (route->blocked)
        return turn % RETRY_TICKS == 0;
    return !waypoint_count(route) ||
           (turn % RETARGET_TICKS == 0 && (goal.x != route->goal_x || goal.y != route->goal_y));
}

static void aim_at_waypoint(Route *route, int64_t waypoint) {
    route->waypoint = waypoint;
    route->nearest = -1;
    route->stalled = 0;
}

static void plan(const Follower *follower, Vec2 goal, Scratch *scratch) {
    Route *route = follower->route;
    PathQuery query = {follower->at,  goal, follower->size, route->mobility, follower->entity,
                       route->target, true};
    drop_path(route);
    route->blocked = !path_find(&scratch->navigator, follower->world, &scratch->spatial_query,
                                &query, &scratch->found);
    if (route->blocked)
        return;
    Arena arena = {0};
    TableBuilder numbers = {0};
    array_each (place, &scratch->found) {
        builder_append(&numbers, value_number(place->x));
        builder_append(&numbers, value_number(place->y));
    }
    route->path = shared_value_new(builder_finish(&numbers, &arena));
    route->goal_x = goal.x;
    route->goal_y = goal.y;
    aim_at_waypoint(route, 1);
    arena_free(&arena);
}

static Vec2 waypoint_at(const Route *route, int64_t index) {
    const Entry *numbers = &route->path->value.entries[2 * index];
    return vec2(number_in(numbers[0].value), number_in(numbers[1].value));
}

/* The search takes a slope for a step, but a body simply walks along it. */
static bool runs_along_slope(const Follower *follower, const Segment *segment) {
    const TileMap *map = &follower->world->map;
    if (!map->has_slopes || follower->moves != MOVES_WALK ||
        !(fabs(segment->to.x - segment->from.x) <= 1.5 &&
          fabs(segment->to.y - segment->from.y) <= 1))
        return false;
    int32_t left = cell_floor(min_double(segment->from.x, segment->to.x) + TOLERANCE);
    int32_t low = cell_floor(min_double(segment->from.y, segment->to.y));
    for (int32_t x = left; x < max_double(segment->from.x, segment->to.x) + follower->size.x; x++)
        for (int32_t y = low - 1; y <= low + 1; y++)
            if (tilemap_solidity(map, x, y) == SOLIDITY_SLOPE)
                return true;
    return false;
}

static Segment current_segment(const Follower *follower, bool *sloped) {
    const Route *route = follower->route;
    const World *world = follower->world;
    const Gravity *gravity = ecs_get(&world->ecs, follower->entity, world->ids.gravity);
    Segment segment = {follower->at,
                       waypoint_at(route, route->waypoint - 1),
                       waypoint_at(route, route->waypoint),
                       route->speed,
                       .slack = (ceil(follower->size.x - TOLERANCE) - follower->size.x) / 2,
                       .gravity = max_double(world->gravity * (gravity ? gravity->scale : 0), 1),
                       .on_ground = follower->body.on_ground};
    double span = fabs(segment.to.x - segment.from.x);
    segment.leap.y = sqrt(2 * segment.gravity * LEAP_HEIGHT_PER_CELL * max_double(span - 1, 0.5));
    segment.leap.x = span * segment.gravity / (2 * segment.leap.y);
    *sloped = runs_along_slope(follower, &segment);
    if (*sloped)
        segment.from.y = segment.to.y = segment.at.y;
    return segment;
}

/* Whether what is left of the path is no longer than the route's `within`. */
static bool is_near_end(const Follower *follower) {
    const Route *route = follower->route;
    Vec2 from = follower->at;
    double left = route->within;
    for (int64_t i = route->waypoint; i < waypoint_count(route) && left >= 0; i++) {
        left -= sqrt(distance_squared(from, waypoint_at(route, i)));
        from = waypoint_at(route, i);
    }
    return left >= 0;
}

static void steer(const Follower *follower, const Segment *segment, bool sloped) {
    Route *route = follower->route;
    Velocity *velocity = follower->velocity;
    const Body *body = &follower->body;
    if (follower->moves != MOVES_WALK)
        *velocity = steer_straight(segment, body);
    else if (!sloped)
        steer_walking(segment, velocity);
    else
        velocity->x = copysign(route->speed, segment->to.x - segment->at.x);
    if (sloped && body->on_ground && (body->on_left || body->on_right))
        velocity->y = sqrt(2 * segment->gravity * HOP_HEIGHT);
    route->moving = true;

    double distance = distance_squared(segment->at, segment->to);
    bool gains = route->nearest < 0 || distance < route->nearest;
    route->nearest = gains ? distance : route->nearest;
    route->stalled = gains ? 0 : route->stalled + TICK_SECONDS;
    if (route->stalled > STALL_SECONDS || segment_is_lost(segment))
        drop_path(route);
}

/* Steers along the path. False once the follower is at its end. */
static bool follow_path(const Follower *follower) {
    Route *route = follower->route;
    for (; route->waypoint < waypoint_count(route); aim_at_waypoint(route, route->waypoint + 1)) {
        bool sloped;
        Segment segment = current_segment(follower, &sloped);
        if (segment_is_done(&segment))
            continue;
        if (is_near_end(follower) && (follower->moves != MOVES_WALK || segment.on_ground))
            return false;
        steer(follower, &segment, sloped);
        return true;
    }
    return false;
}

/* A follower that has stopped is left alone, so that other things can move it. */
static void stop(const Follower *follower) {
    if (follower->route->moving) {
        follower->velocity->x = 0;
        follower->velocity->y = follower->moves == MOVES_WALK ? follower->velocity->y : 0;
    }
    follower->route->moving = false;
}

static void reach_point(Route *route) {
    int64_t count = value_if_table(shared_value_get(route->points)).count;
    route->wait = max_double(number_in(value_get(next_point(route), "wait")), 0);
    route->next = route->loop && route->next >= count ? 1 : route->next + 1;
    route->arrived = route->next > count;
    drop_path(route);
}

/* Gives whether the follower is on the move. It heads for a further point in the tick in which it
 * reaches one, so that it does not stutter. */
static bool advance(const Follower *follower, Scratch *scratch) {
    Route *route = follower->route;
    Vec2 goal;
    for (int tries = 0; tries < 2 && route->wait <= 0 && find_goal(follower, &goal); tries++) {
        if (needs_path(follower, goal))
            plan(follower, goal, scratch);
        route->arrived = false;
        if (!waypoint_count(route))
            return route->moving && !route->blocked;
        if (follow_path(follower))
            return true;
        if (!route->target) {
            reach_point(route);
            continue;
        }

        /* It may be pushed from its target, which then counts as having moved. */
        route->arrived = true;
        route->goal_x = follower->at.x;
        route->goal_y = follower->at.y;
        break;
    }
    return false;
}

/* A stunned follower slows evenly, and comes to rest as the stun ends. */
static void reel(const Follower *follower) {
    Route *route = follower->route;
    double left = route->stun > TICK_SECONDS + TIME_SLACK ? route->stun - TICK_SECONDS : 0;
    follower->velocity->x *= left / route->stun;
    if (follower->moves != MOVES_WALK)
        follower->velocity->y *= left / route->stun;
    route->stun = left;
    route->moving = false;
    drop_path(route);
}

static void follow(const Follower *follower, Scratch *scratch) {
    Route *route = follower->route;
    const Ecs *ecs = &follower->world->ecs;
    if (route->target && !ecs_slot(ecs, route->target)) {
        route->target = 0;
        head_elsewhere(route);
    }
    route->wait = route->target ? 0 : max_double(route->wait - TICK_SECONDS - TIME_SLACK, 0);
    if (route->stun > 0)
        reel(follower);
    else if (!advance(follower, scratch))
        stop(follower);
}

static void follow_routes(World *world) {
    ComponentId id = component_named(world->registry, "route")->id;
    Scratch *scratch = NULL;
    array_each (each, &world->ecs.tables) {
        const Table *table = *each;
        Route *routes = table_column(table, id);
        const Position *positions = table_column(table, world->ids.position);
        Velocity *velocities = table_column(table, world->ids.velocity);
        const Size *sizes = table_column(table, world->ids.size);
        const Body *bodies = table_column(table, world->ids.body);
        for (uint32_t row = 0; routes && positions && velocities && row < table->count; row++) {
            scratch = scratch ? scratch : memory_zeroed(1, sizeof *scratch);
            Route *route = &routes[row];
            Entity entity = ecs_entity_at(&world->ecs, table, row);
            Follower follower = {world,
                                 entity,
                                 route,
                                 &velocities[row],
                                 bodies ? bodies[row] : (Body){0},
                                 vec2(positions[row].x, positions[row].y),
                                 size_or_default(sizes ? &sizes[row] : NULL),
                                 mobility_moves(world, &route->mobility, entity)};
            follow(&follower, scratch);
        }
    }
    if (!scratch)
        return;
    navigator_free(&scratch->navigator);
    spatial_query_free(&scratch->spatial_query);
    array_free(&scratch->found);
    free(scratch);
}

static const Field POINT_FIELDS[] = {
    {.name = "x", .type = FIELD_NUMBER, .unit = "tiles", .doc = "Of the entity's corner."},
    {.name = "y", .type = FIELD_NUMBER, .unit = "tiles", .doc = "Of the entity's corner."},
    {.name = "wait",
     .type = FIELD_NUMBER,
     AT_LEAST(0),
     .unit = "s",
     .doc = "How long it stays there."},
};
static const Schema POINT_SCHEMA = {.fields = POINT_FIELDS, .count = COUNT(POINT_FIELDS)};
static const Field POINT = {.name = "", .type = FIELD_RECORD, .schema = &POINT_SCHEMA};

static const Field FIELDS[] = {
    {FIELD(Route, target, FIELD_ENTITY), .on_change = head_elsewhere,
     .doc = "An entity to chase. While it is set, the points wait. It is cleared when the entity "
            "goes."},
    {FIELD(Route, points, FIELD_TABLE), .element = &POINT, .on_change = start_over,
     .doc = "The places to go to in turn, such as a result of `world.path`. Setting them starts "
            "from the first."},
    {FIELD(Route, next, FIELD_INTEGER), .initial = INTEGER(1), BETWEEN(1, 1e9),
     .on_change = head_elsewhere, .doc = "The number of the point that the entity is heading for."},
    {FIELD(Route, loop, FIELD_BOOLEAN), .doc = "Whether the first point follows the last."},
    {FIELD(Route, speed, FIELD_NUMBER), .initial = NUMBER(3), AT_LEAST(0), .unit = "tiles/s",
     .doc = "How fast the entity goes."},
    {FIELD(Route, within, FIELD_NUMBER), AT_LEAST(0), .unit = "tiles",
     .doc = "How near to its goal, along the path, counts as there."},
    {FIELD(Route, stun, FIELD_NUMBER), AT_LEAST(0), .unit = "s",
     .doc =
         "For knock-back: while this counts down, the entity is not steered, and slows to rest."},
    MOBILITY_FIELDS,
    {FIELD(Route, moving, FIELD_BOOLEAN), .output = true,
     .doc = "Whether the route moved the entity this tick."},
    {FIELD(Route, arrived, FIELD_BOOLEAN), .output = true,
     .doc = "Whether the entity is at its target, or has reached its last point."},
    {FIELD(Route, blocked, FIELD_BOOLEAN), .output = true,
     .doc = "Whether there is no path. The entity stands, and looks again twice a second."},
    {FIELD(Route, path, FIELD_TABLE), .internal = true, .optional = true,
     .doc = "The x and y of each waypoint of the path, in turn."},
    {FIELD(Route, waypoint, FIELD_INTEGER), .internal = true, .initial = INTEGER(1),
     BETWEEN(1, 1e9), .doc = "The index of the waypoint that the entity is heading for."},
    {FIELD(Route, wait, FIELD_NUMBER), .internal = true, .unit = "s",
     .doc = "How much longer the entity stays at the point that it has reached."},
    {FIELD(Route, goal_x, FIELD_NUMBER), .internal = true, .doc = "The goal of the path."},
    {FIELD(Route, goal_y, FIELD_NUMBER), .internal = true, .doc = "The goal of the path."},
    {FIELD(Route, nearest, FIELD_NUMBER), .internal = true,
     .doc = "The square of the entity's least distance from the waypoint, or -1."},
    {FIELD(Route, stalled, FIELD_NUMBER), .internal = true, .unit = "s",
     .doc = "The time since the entity last got nearer to the waypoint."},
};

static const ComponentSpec COMPONENT = {
    "route",
    "Takes an entity to some points, or after another entity, around walls. The entity needs a "
    "velocity, and a body in order to walk.",
    .schema = {SCHEMA(Route, FIELDS)}};

static const ProcessorSpec PROCESSOR = {
    "route", "Sets the velocity of entities that follow routes.", .run = follow_routes};

void route_register(Registry *registry) {
    component_define(registry, &COMPONENT);
    processor_define(registry, &PROCESSOR);
}
