/* Path following: moves an animal's entity along its route, from cell to cell. A jump is steered
 * all the way, and ends exactly at the height of its ledge, so that every route that the search
 * finds can be followed. */
#include "life/module.h"

#include <math.h>

/* In tiles a second. */
#define GAP_JUMP_SPEED_X 7.0
#define GAP_JUMP_SPEED_Y 6.0
#define SWIM_SPEED 3.0

#define WAYPOINT_TIMEOUT 3.0
#define EPSILON 1e-4

/* Path smoothing for fliers and swimmers cuts the corners of up to this many cells at a time. */
enum { SMOOTHING_CELLS = 12 };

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
    return tilemap_liquid_at(&world->map, cell_floor(animal->at.x),
                             cell_floor(animal->at.y + EPSILON))
               .amount >= LIQUID_FULL / 2;
}

bool steering_start_cell(const World *world, const Organism *animal, PathNode *cell) {
    PathAgent agent = path_agent_of(animal);
    double left = animal->at.x - agent.width / 2.0;
    int32_t x = cell_floor(left + 0.5), y = cell_floor(animal->at.y + EPSILON);
    bool level = animal->at.y - y < EPSILON;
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

/* Whether the agent fits in every cell of the rectangle between `a` and `b`. */
static bool is_open(const World *world, const PathAgent *agent, PathNode a, PathNode b) {
    for (int32_t x = a.x < b.x ? a.x : b.x; x <= a.x || x <= b.x; x++)
        for (int32_t y = a.y < b.y ? a.y : b.y; y <= a.y || y <= b.y; y++)
            if (!path_fits(&world->map, agent, x, y) ||
                ((y > a.y || y > b.y) && tilemap_solidity(&world->map, x, y - 1)))
                return false;
    return true;
}

void steering_set_route(const World *world, const Organism *animal, AiState *ai, size_t end) {
    const PathNode *reached = wildlife_of(world)->pathfinder.reached.items;
    PathAgent agent = path_agent_of(animal);
    ARRAY(PathNode) back = {0};
    array_push(&back, reached[end]);
    for (size_t at = end; at > 0;) {
        PathNode last = reached[at];
        at = last.from;
        for (int cut = 1; agent.moves != MOVES_WALK && cut < SMOOTHING_CELLS && at > 0 &&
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
    shared_value_release(ai->route);
    ai->route = shared_value_new(builder_finish(&cells, &arena));
    ai->next = back.count > 1;
    ai->patience = WAYPOINT_TIMEOUT;
    arena_free(&arena);
    array_free(&back);
}

/* Where the middle of the animal's feet should be at waypoint `index` of its route. */
static Vec2 waypoint(const AiState *ai, int64_t index, const PathAgent *agent) {
    const Entry *cell = &ai->route->value.entries[2 * index];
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
} Segment;

static void walk(const Segment *segment, Velocity *velocity) {
    double rise = segment->to.y - segment->at.y, floor = segment->to.y;
    if (rise > EPSILON) {
        double edge = segment->from.x +
                      clamp(segment->to.x - segment->from.x, -segment->slack, segment->slack);
        velocity->x = toward(edge - segment->at.x, segment->speed);
        floor = segment->from.y;
        if (fabs(segment->at.x - segment->from.x) <= segment->slack + EPSILON)
            velocity->y =
                toward(rise, sqrt(2 * max_double(segment->gravity, 0) * rise) + SWIM_SPEED);
    } else {
        bool leap = fabs(segment->to.x - segment->from.x) > 1.5;
        velocity->x = toward(segment->to.x - segment->at.x,
                             max_double(segment->speed, leap * GAP_JUMP_SPEED_X));
        if (leap && segment->on_ground && fabs(segment->to.x - segment->at.x) > 1.5)
            velocity->y = GAP_JUMP_SPEED_Y;
    }

    /* One that has slipped off the very edge of its ledge, or floats below a bank, scrambles up. */
    double slipped = min_double(segment->from.y, segment->to.y) - segment->at.y;
    if (slipped > EPSILON)
        velocity->y = max_double(velocity->y, toward(slipped, SWIM_SPEED));

    /* The animal presses a little on the floor, so that physics finds it there. */
    if (!segment->on_ground)
        velocity->y = max_double(velocity->y, min_double(floor - segment->at.y, 0) / TICK_SECONDS);
}

/* Moves in a straight line, but slides at full speed along anything that the animal touches. */
static Velocity fly_or_swim(const Segment *segment, const Body *body) {
    double dx = segment->to.x - segment->at.x, dy = segment->to.y - segment->at.y,
           far = sqrt(dx * dx + dy * dy);
    if (body->on_left || body->on_right || body->on_ceiling || body->on_ground)
        return (Velocity){toward(dx, segment->speed), toward(dy, segment->speed)};
    double share = toward(far, segment->speed) / far;
    return (Velocity){dx * share, dy * share};
}

static bool has_strayed(const Segment *segment) {
    return fabs(segment->at.x - segment->from.x) > fabs(segment->to.x - segment->from.x) + 2 ||
           segment->at.y < min_double(segment->from.y, segment->to.y) - 1;
}

static void stand(const World *world, const Organism *animal, Velocity *velocity) {
    bool afloat = is_afloat(world, animal);
    velocity->x = 0;
    if (animal->species->moves == MOVES_FLY)
        velocity->y = afloat * SWIM_SPEED;
    else if (afloat)
        velocity->y = 0;
}

void steering_run(World *world, const Organism *animal, AiState *ai, double pace) {
    Velocity *velocity = ecs_get(&world->ecs, animal->body, world->ids.velocity);
    const Body *body = ecs_get(&world->ecs, animal->body, world->ids.body);
    if (!velocity || !body)
        return;
    PathAgent agent = path_agent_of(animal);
    bool wades = agent.moves == MOVES_WALK && is_afloat(world, animal);
    Segment segment = {animal->at,
                       .speed = animal->laws[LAW_SPEED] * pace *
                                (wades ? animal->laws[LAW_SWIMMING] : 1),
                       .slack = (agent.width - animal->laws[LAW_WIDTH]) / 2,
                       .gravity = world->gravity, .on_ground = body->on_ground};
    for (; ai_has_route(ai); ai->next++, ai->patience = WAYPOINT_TIMEOUT) {
        segment.to = waypoint(ai, ai->next, &agent);
        segment.from = waypoint(ai, ai->next - (ai->next > 0), &agent);
        bool beyond = segment.to.y == segment.from.y &&
                      (segment.at.x - segment.to.x) * (segment.to.x - segment.from.x) > 0;
        if ((fabs(segment.to.x - segment.at.x) > EPSILON && !beyond) ||
            fabs(segment.to.y - segment.at.y) > EPSILON)
            break;
    }
    ai->patience -=
        TICK_SECONDS *
        min_double(segment.speed / (agent.moves == MOVES_WALK ? 1 : SMOOTHING_CELLS), 1);
    if (ai_has_route(ai) && (ai->patience < 0 || has_strayed(&segment))) {
        steering_stop(ai);
        ai->rethink = 0;
    }
    if (!ai_has_route(ai)) {
        stand(world, animal, velocity);
    } else if (agent.moves == MOVES_WALK) {
        walk(&segment, velocity);
        velocity->y = wades ? max_double(velocity->y, -SWIM_SPEED) : velocity->y;
    } else {
        *velocity = fly_or_swim(&segment, body);
    }
    if (agent.moves == MOVES_WALK)
        velocity->y = max_double(velocity->y, -animal->laws[LAW_FALL_SPEED]);
}
