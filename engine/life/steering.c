/* Path following: moves an animal's entity along its route, from cell to cell. */
#include "behaviours/steering.h"
#include "life/module.h"

/* In tiles a second. */
#define GAP_JUMP_SPEED_X 7.0
#define GAP_JUMP_SPEED_Y 6.0

#define WAYPOINT_TIMEOUT 3.0

/* Path smoothing for fliers and swimmers cuts the corners of up to this many cells at a time. */
enum { SMOOTHING_CELLS = 12 };

PathAgent path_agent_of(const Organism *animal) {
    const double *laws = animal->laws;
    int32_t jump = cell_floor(laws[LAW_JUMP]);
    return (PathAgent){.moves = animal->species->moves,
                       .width = cell_ceil(laws[LAW_WIDTH]),
                       .height = cell_ceil(laws[LAW_HEIGHT]),
                       .jump = jump,
                       .drop = jump,
                       .leap = jump > 0,
                       .home = animal->home,
                       .range = laws[LAW_HOME_RANGE]};
}

static bool is_afloat(const World *world, const Organism *animal) {
    return tilemap_liquid_at(&world->map, cell_floor(animal->at.x),
                             cell_floor(animal->at.y + STEERING_EPSILON))
               .amount >= LIQUID_FULL / 2;
}

bool steering_start_cell(const World *world, const Organism *animal, PathNode *cell) {
    PathAgent agent = path_agent_of(animal);
    double left = animal->at.x - agent.width / 2.0;
    int32_t x = cell_floor(left + 0.5), y = cell_floor(animal->at.y + STEERING_EPSILON);
    bool level = animal->at.y - y < STEERING_EPSILON;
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
                       .gravity = world->gravity,
                       .leap = vec2(GAP_JUMP_SPEED_X, GAP_JUMP_SPEED_Y),
                       .on_ground = body->on_ground};
    for (; ai_has_route(ai); ai->next++, ai->patience = WAYPOINT_TIMEOUT) {
        segment.to = waypoint(ai, ai->next, &agent);
        segment.from = waypoint(ai, ai->next - (ai->next > 0), &agent);
        if (!segment_is_done(&segment))
            break;
    }
    ai->patience -=
        TICK_SECONDS *
        min_double(segment.speed / (agent.moves == MOVES_WALK ? 1 : SMOOTHING_CELLS), 1);
    if (ai_has_route(ai) && (ai->patience < 0 || segment_is_lost(&segment))) {
        steering_stop(ai);
        ai->rethink = 0;
    }
    if (!ai_has_route(ai)) {
        stand(world, animal, velocity);
    } else if (agent.moves == MOVES_WALK) {
        steer_walking(&segment, velocity);
        velocity->y = wades ? max_double(velocity->y, -SWIM_SPEED) : velocity->y;
    } else {
        *velocity = steer_straight(&segment, body);
    }
    if (agent.moves == MOVES_WALK)
        velocity->y = max_double(velocity->y, -animal->laws[LAW_FALL_SPEED]);
}
