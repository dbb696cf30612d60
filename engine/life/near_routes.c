/* Finds the route that a behaviour calls for: to a target, away from one, or to a nest's work. */
#include "life/module.h"
#include "sim/entities.h"

#include <math.h>

enum { GOAL_LIMIT = 64 };

/* In tiles: how far an animal looks for a way to its leader, or to where a script sends it. */
#define FREE_RANGE 80.0

/* An attacker runs to where its victim will be after this long, and so does not stop short. */
#define LEAD_SECONDS 0.75

static Box spot_box(Vec2 at) {
    return box_at(vec2(at.x - 0.1, at.y + 0.1), vec2(0.2, 0.3));
}

/* A flier goes to the top of a plant, and any other animal to its foot. */
bool near_target_box(const World *world, const Organism *animal, const Behavior *behavior,
                     Target target, Box *box) {
    *box = spot_box(target.at);
    if (target.entity && !world_box(world, target.entity, box))
        return false;
    if (behavior->target < TARGET_PREY && animal->species->moves == MOVES_FLY)
        box->low.y = max_double(box->low.y, box->high.y - 1);
    else if (behavior->target < TARGET_PREY)
        box->high.y = min_double(box->high.y, box->low.y + 1);
    return true;
}

typedef struct {
    World *world;
    const Organism *animal;
    PathAgent agent;
    PathNode start;
    Pathfinder *finder;
} Router;

static Router router_for(World *world, const Organism *animal, PathNode start) {
    return (Router){world, animal, path_agent_of(animal), start, &wildlife_of(world)->pathfinder};
}

/* Lets the search leave the home range. */
static void free_from_home(Router *router, double range) {
    router->agent.home = router->animal->at;
    router->agent.range = range;
}

static void take_route(const Router *router, size_t end) {
    steering_set_route(router->world, router->animal,
                       ai_state_of(router->world, router->animal->body), end);
}

/* Returns the index of the goal that it reached, or -1. */
static int route_to_any(const Router *router, const Box *goals, size_t count) {
    int found = path_search(router->finder, &router->world->map, &router->agent, router->start.x,
                            router->start.y, goals, count);
    if (found >= 0)
        take_route(router, router->finder->reached.count - 1);
    return found;
}

/* Of the cells that the last search reached, the nearest to a place, or else the furthest. */
static size_t extreme_cell(const Router *router, Vec2 place, bool furthest) {
    size_t best = 0;
    double most = -INFINITY;
    for (size_t i = 0; i < router->finder->reached.count; i++) {
        PathNode cell = router->finder->reached.items[i];
        double distance = distance_squared(vec2(cell.x + router->agent.width / 2.0, cell.y), place);
        if ((furthest ? distance : -distance) > most) {
            most = furthest ? distance : -distance;
            best = i;
        }
    }
    return best;
}

/* False if the animal is cornered. */
static bool route_away(Router *router, const Behavior *behavior, Vec2 from) {
    free_from_home(router, behavior->within + 1);
    route_to_any(router, NULL, 0);
    size_t end = extreme_cell(router, from, true);
    if (end)
        take_route(router, end);
    return end > 0;
}

/* A room or a cell that the animal cannot get to, it deals with from the entrance. */
static bool route_to_nest(Router *router, const Nest *nest, const Behavior *behavior, Vec2 at) {
    router->agent.range += nest->plan->reach + nest->plan->depth;
    Box goals[] = {box_grown(spot_box(at), behavior->within), box_grown(spot_box(nest->at), 1.5)};
    return route_to_any(router, goals, 1) >= 0 || route_to_any(router, goals + 1, 1) >= 0;
}

/* How far a target that is moving away will have gone in `seconds`. */
static double lead_of(const Router *router, const Target *target, double seconds) {
    const World *world = router->world;
    const Velocity *velocity = ecs_get(&world->ecs, target->entity, world->ids.velocity);
    return velocity && velocity->x * (target->at.x - router->animal->at.x) > 0
               ? velocity->x * seconds
               : 0;
}

/* Aims at where the targets will be in `seconds`. */
static const Target *route_to_nearest(Router *router, const Behavior *behavior,
                                      const Targets *targets, double seconds) {
    Box goals[GOAL_LIMIT];
    const Target *listed[GOAL_LIMIT];
    size_t count = 0;
    array_each (target, targets)
        if (count < GOAL_LIMIT &&
            near_target_box(router->world, router->animal, behavior, *target, &goals[count])) {
            double lead = lead_of(router, target, seconds);
            goals[count] = box_grown(goals[count], behavior->within);
            goals[count].low.x += lead;
            goals[count].high.x += lead;
            listed[count++] = target;
        }
    int found = count ? route_to_any(router, goals, count) : -1;
    return found >= 0 ? listed[found] : NULL;
}

static const Target *nearest_of(const Targets *targets) {
    const Target *nearest = targets->items;
    array_each (target, targets)
        nearest = target->distance < nearest->distance ? target : nearest;
    return nearest;
}

const Target *near_find_route(World *world, const Ecosystem *ecosystem, const Organism *animal,
                              const Behavior *behavior, const Targets *targets, PathNode start) {
    if (!targets->count)
        return NULL;
    Router router = router_for(world, animal, start);
    const Target *nearest = nearest_of(targets);
    if (behavior->act == ACT_REST || behavior->target == TARGET_NONE || behavior->run) {
        steering_stop(ai_state_of(world, animal->body));
        return nearest;
    }
    if (behavior->act == ACT_AVOID)
        return route_away(&router, behavior, nearest->at) ? nearest : NULL;
    if (nearest->nest) {
        const Nest *nest = &ecosystem->nests.items[nearest->nest - 1];
        bool works = behavior->act == ACT_DIG || behavior->act == ACT_BUILD;
        Vec2 at = works ? nest_next_work(nest, behavior->act) : nearest->at;
        return route_to_nest(&router, nest, behavior, at) ? nearest : NULL;
    }
    if (behavior->target == TARGET_LEADER)
        free_from_home(&router, FREE_RANGE);
    const Target *reached = route_to_nearest(&router, behavior, targets, 0);
    if (reached && behavior->act == ACT_BITE && lead_of(&router, reached, LEAD_SECONDS) != 0)
        route_to_nearest(&router, behavior, &(Targets){.items = (Target *)reached, .count = 1},
                         LEAD_SECONDS);
    if (reached)
        return reached;

    /* In a pen, say, an animal strolls where it can, and follows its leader as far as the fence. */
    if (behavior->target == TARGET_PLACE)
        take_route(&router, (size_t)random_up_to(&world->random, router.finder->reached.count - 1));
    else if (behavior->target == TARGET_LEADER)
        take_route(&router, extreme_cell(&router, nearest->at, false));
    return behavior->target == TARGET_PLACE || behavior->target == TARGET_LEADER ? nearest : NULL;
}

static bool can_reach(const Router *router, Box goal) {
    return path_search(router->finder, &router->world->map, &router->agent, router->start.x,
                       router->start.y, &goal, 1) >= 0;
}

bool near_squeeze_out(World *world, const Ecosystem *ecosystem, Organism *animal, PathNode start) {
    Router router = router_for(world, animal, start);
    if (router.agent.width * router.agent.height == 1 || !nest_holds(ecosystem, animal))
        return false;
    const Nest *nest = organism_nest(ecosystem, animal);
    free_from_home(&router, 2 * nest->plan->reach + nest->plan->depth);
    Router slim = router;
    slim.agent.width = slim.agent.height = 1;
    Box outside = box_at(vec2(nest->at.x - 3, nest->at.y + 0.1), vec2(6, 3));
    if (can_reach(&router, outside) || !can_reach(&slim, outside))
        return false;
    animal->at = nest->at;
    animal->at = find_spawn_place(world, animal, &(Enclosures){0});
    *(Position *)ecs_get(&world->ecs, animal->body, world->ids.position) =
        (Position){animal->at.x - animal->laws[LAW_WIDTH] / 2, animal->at.y};
    return true;
}

bool near_route_to(World *world, const Organism *animal, Vec2 place) {
    PathNode start;
    if (!ai_state_of(world, animal->body) || !steering_start_cell(world, animal, &start))
        return false;
    Router router = router_for(world, animal, start);
    free_from_home(&router, FREE_RANGE);
    Box goal = box_grown(spot_box(place), 0.3);
    return route_to_any(&router, &goal, 1) >= 0;
}
