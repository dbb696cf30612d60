/* Moves a body along a route, from cell to cell. A jump is steered all the way, and ends exactly at
 * the height of its ledge, so that whatever the search found possible is done. */
#include "life/module.h"

#include <math.h>

/* A stroll is at this share of its speed. A hole is leapt at these speeds, in tiles a second. */
#define AMBLE 0.45
#define LEAP_ACROSS 7.0
#define LEAP_UP 6.0
#define PADDLE 3.0

#define PATIENCE_SECONDS 3.0
#define CLOSE 1e-4

/* One that flies or swims cuts the corners of this many cells of its way at a time. */
enum { GLIDE = 12 };

PathAgent path_agent_of(const Organism *animal) {
    const double *laws = animal->laws;
    return (PathAgent){animal->species->moves,
                       cell_ceil(laws[LAW_WIDTH]),
                       cell_ceil(laws[LAW_HEIGHT]),
                       cell_floor(laws[LAW_JUMP]),
                       animal->home,
                       laws[LAW_HOME_RANGE]};
}

static bool is_afloat(const World *world, const Organism *animal) {
    return tilemap_wetness(&world->map, cell_floor(animal->at.x), cell_floor(animal->at.y + CLOSE))
               .amount >= LIQUID_FULL / 2;
}

bool steering_start_cell(const World *world, const Organism *animal, PathNode *cell) {
    PathAgent agent = path_agent_of(animal);
    double left = animal->at.x - agent.width / 2.0;
    int32_t x = cell_floor(left + 0.5), y = cell_floor(animal->at.y + CLOSE);
    bool level = animal->at.y - y < CLOSE;
    if (agent.moves == MOVES_WALK && !level && !is_afloat(world, animal))
        return false;
    for (int32_t row = y; row <= y + !level; row++)
        for (int other = 0; other < 2; other++) {
            *cell = (PathNode){.x = x + other * (left < x ? -1 : 1), .y = row};
            if (path_rests(&world->map, &agent, cell->x, cell->y))
                return true;
        }
    return false;
}

/* Whether it fits in every cell of the rectangle between two. */
static bool is_open(const World *world, const PathAgent *agent, PathNode a, PathNode b) {
    for (int32_t x = a.x < b.x ? a.x : b.x; x <= a.x || x <= b.x; x++)
        for (int32_t y = a.y < b.y ? a.y : b.y; y <= a.y || y <= b.y; y++)
            if (!path_fits(&world->map, agent, x, y) ||
                ((y > a.y || y > b.y) && tilemap_solidity(&world->map, x, y - 1)))
                return false;
    return true;
}

void steering_set_route(const World *world, const Organism *animal, AiState *errand, size_t end) {
    const PathNode *reached = wildlife_of(world)->pathfinder.reached.items;
    PathAgent agent = path_agent_of(animal);
    ARRAY(PathNode) back = {0};
    array_push(&back, reached[end]);
    for (size_t at = end; at > 0;) {
        PathNode last = reached[at];
        at = last.from;
        for (int cut = 1; agent.moves != MOVES_WALK && cut < GLIDE && at > 0 &&
                          is_open(world, &agent, reached[reached[at].from], last);
             cut++)
            at = reached[at].from;
        array_push(&back, reached[at]);
    }
    Arena arena = {0};
    TableBuilder cells = {0};
    for (size_t i = back.count; i-- > 0;) {
        builder_append(&cells, value_integer(back.items[i].x));
        builder_append(&cells, value_integer(back.items[i].y));
    }
    shared_value_release(errand->route);
    errand->route = shared_value_new(builder_finish(&cells, &arena));
    errand->next = back.count > 1;
    errand->patience = PATIENCE_SECONDS;
    arena_free(&arena);
    array_free(&back);
}

/* Where the middle of its feet is to be at that cell of its route. */
static Vec2 waypoint(const AiState *errand, int64_t index, const PathAgent *agent) {
    const Entry *cell = &errand->route->value.entries[2 * index];
    return vec2(clamp((double)cell[0].value.integer, -CELL_LIMIT, CELL_LIMIT) + agent->width / 2.0,
                clamp((double)cell[1].value.integer, -CELL_LIMIT, CELL_LIMIT));
}

static double toward(double distance, double speed) {
    return clamp(distance / TICK_SECONDS, -speed, speed);
}

typedef struct {
    Vec2 at, from, to;
    double speed, slack; /* how far it can be off the middle of its cells, and still within them */
    double gravity;
    bool on_ground;
} Leg;

static void walk(const Leg *leg, Velocity *velocity) {
    double rise = leg->to.y - leg->at.y, floor = leg->to.y;
    if (rise > CLOSE) {
        double edge = leg->from.x + clamp(leg->to.x - leg->from.x, -leg->slack, leg->slack);
        velocity->x = toward(edge - leg->at.x, leg->speed);
        floor = leg->from.y;
        if (fabs(leg->at.x - leg->from.x) <= leg->slack + CLOSE)
            velocity->y = toward(rise, sqrt(2 * max_double(leg->gravity, 0) * rise) + PADDLE);
    } else {
        bool leap = fabs(leg->to.x - leg->from.x) > 1.5;
        velocity->x = toward(leg->to.x - leg->at.x, max_double(leg->speed, leap * LEAP_ACROSS));
        if (leap && leg->on_ground && fabs(leg->to.x - leg->at.x) > 1.5)
            velocity->y = LEAP_UP;
    }

    /* It presses a little on the floor, so that physics finds it there. */
    if (!leg->on_ground)
        velocity->y = max_double(velocity->y, min_double(floor - leg->at.y, 0) / TICK_SECONDS);
}

/* In a straight line; but where it brushes something, it slides along that at full speed. */
static Velocity glide(const Leg *leg, const Body *body) {
    double dx = leg->to.x - leg->at.x, dy = leg->to.y - leg->at.y, far = sqrt(dx * dx + dy * dy);
    if (body->on_left || body->on_right || body->on_ceiling || body->on_ground)
        return (Velocity){toward(dx, leg->speed), toward(dy, leg->speed)};
    double share = toward(far, leg->speed) / far;
    return (Velocity){dx * share, dy * share};
}

static bool has_strayed(const Leg *leg) {
    return fabs(leg->at.x - leg->from.x) > fabs(leg->to.x - leg->from.x) + 2 ||
           leg->at.y < min_double(leg->from.y, leg->to.y) - 1;
}

static void stand(const World *world, const Organism *animal, Velocity *velocity) {
    bool afloat = is_afloat(world, animal);
    velocity->x = 0;
    if (animal->species->moves == MOVES_FLY)
        velocity->y = afloat * PADDLE;
    else if (afloat)
        velocity->y = 0;
}

void steering_run(World *world, const Organism *animal, AiState *errand) {
    Velocity *velocity = ecs_get(&world->ecs, animal->body, world->ids.velocity);
    const Body *body = ecs_get(&world->ecs, animal->body, world->ids.body);
    if (!velocity || !body)
        return;
    PathAgent agent = path_agent_of(animal);
    Leg leg = {animal->at,
               .speed = animal->laws[LAW_SPEED] * (errand->purpose == AI_GOAL_STROLL ? AMBLE : 1),
               .slack = (agent.width - animal->laws[LAW_WIDTH]) / 2, .gravity = world->gravity,
               .on_ground = body->on_ground};
    for (; ai_has_route(errand); errand->next++, errand->patience = PATIENCE_SECONDS) {
        leg.to = waypoint(errand, errand->next, &agent);
        leg.from = waypoint(errand, errand->next - (errand->next > 0), &agent);
        bool beyond = leg.to.y == leg.from.y && (leg.at.x - leg.to.x) * (leg.to.x - leg.from.x) > 0;
        if ((fabs(leg.to.x - leg.at.x) > CLOSE && !beyond) || fabs(leg.to.y - leg.at.y) > CLOSE)
            break;
    }
    errand->patience -=
        TICK_SECONDS * min_double(leg.speed / (agent.moves == MOVES_WALK ? 1 : GLIDE), 1);
    if (ai_has_route(errand) && (errand->patience < 0 || has_strayed(&leg))) {
        errand->next = shared_value_get(errand->route).count;
        errand->rethink = 0;
    }
    if (!ai_has_route(errand)) {
        stand(world, animal, velocity);
    } else if (agent.moves == MOVES_WALK) {
        walk(&leg, velocity);
        velocity->y = is_afloat(world, animal) ? max_double(velocity->y, -PADDLE) : velocity->y;
    } else {
        *velocity = glide(&leg, body);
    }
}
