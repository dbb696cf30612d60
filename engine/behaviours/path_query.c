#include "behaviours/path_query.h"

#include "physics/raycast.h"
#include "sim/entities.h"

#include <math.h>

const char *const GAIT_NAMES[] = {"auto", "walk", "fly", "swim", NULL};

/* Solid entities are looked up a square block of cells at a time, as the search comes to it. */
enum { BLOCK_SIDE = 16 };

#define OPEN_WORLD_RANGE 200.0

/* A point keeps this far from walls, so that it cannot slip between two that meet at a corner. */
#define POINT_MARGIN 0.01

/* In tiles: the longest straight line that smoothing tries, which bounds its cost for each corner.
 */
#define SMOOTHING_REACH 64.0

typedef struct {
    Navigator *navigator;
    const World *world;
    SpatialQuery *spatial_query;
    const PathQuery *query;
    PathAgent agent;
} Planner;

Moves mobility_moves(const World *world, const Mobility *mobility, Entity mover) {
    const Gravity *gravity = ecs_get(&world->ecs, mover, world->ids.gravity);
    bool pulled = world->gravity > 0 && (!mover || (gravity && gravity->scale > 0));
    return mobility->moves == GAIT_SWIM                                               ? MOVES_SWIM
           : mobility->moves == GAIT_WALK || (mobility->moves == GAIT_AUTO && pulled) ? MOVES_WALK
                                                                                      : MOVES_FLY;
}

static bool holds_fixed_solids(const World *world, const Table *table) {
    return table->count && table_has(table, world->ids.solid) &&
           !table_has(table, world->ids.velocity);
}

/* Lists in `navigator->solids` the entities in a box that stay put, and that would stop the mover.
 */
static const Entities *find_obstacles(const Planner *planner, Box box) {
    const World *world = planner->world;
    Entities *solids = &planner->navigator->solids;
    const Component *component = component_at(world->registry, world->ids.solid);
    Entry with = {value_integer(1), value_reference(&component->common.definition->reference),
                  NULL};
    spatial_query_find(planner->spatial_query, world,
                       (Search){box, .filter.with = value_table(&with, 1)}, solids);
    size_t kept = 0;
    array_each (entity, solids) {
        const Solid *solid = ecs_get(&world->ecs, *entity, world->ids.solid);
        const Component *stops = solid->stops ? solid->stops->data : NULL;
        if (holds_fixed_solids(world, ecs_slot(&world->ecs, *entity)->table) && !solid->one_way &&
            *entity != planner->query->mover && *entity != planner->query->target &&
            (!stops || ecs_get(&world->ecs, planner->query->mover, stops->id)))
            solids->items[kept++] = *entity;
    }
    solids->count = kept;
    return solids;
}

static void survey_block(const Planner *planner, Box block) {
    const Entities *solids = find_obstacles(planner, block);
    array_each (entity, solids) {
        Box box;
        world_box(planner->world, *entity, &box);
        box = box_grown(box, -TOLERANCE);
        for (int32_t x = cell_floor(max_double(box.low.x, block.low.x));
             x < min_double(box.high.x, block.high.x); x++)
            for (int32_t y = cell_floor(max_double(box.low.y, block.low.y));
                 y < min_double(box.high.y, block.high.y); y++)
                int_map_put(&planner->navigator->blocked, cell_pack(x, y), true);
    }
}

static bool is_obstacle(void *context, int32_t x, int32_t y) {
    const Planner *planner = context;
    Navigator *navigator = planner->navigator;
    int32_t left = x & -BLOCK_SIDE, bottom = y & -BLOCK_SIDE;
    if (!int_map_get(&navigator->surveyed, cell_pack(left, bottom))) {
        int_map_put(&navigator->surveyed, cell_pack(left, bottom), true);
        survey_block(planner, box_at(vec2(left, bottom), vec2(BLOCK_SIDE, BLOCK_SIDE)));
    }
    return int_map_get(&navigator->blocked, cell_pack(x, y));
}

/* Whether a box that moves by `delta` meets a tile, a column of cells at a time. */
static bool sweeps_tiles(const Planner *planner, Box box, Vec2 delta) {
    const TileMap *map = &planner->world->map;
    PathAgent one_cell = {planner->agent.moves, .width = 1, .height = 1};
    for (int32_t x = cell_floor(box.low.x + min_double(delta.x, 0));
         x < box.high.x + max_double(delta.x, 0); x++) {
        double enters = delta.x != 0 ? clamp((x - box.high.x) / delta.x, 0, 1) : 0;
        double leaves = delta.x != 0 ? clamp((x + 1 - box.low.x) / delta.x, 0, 1) : 1;
        for (int32_t y = cell_floor(box.low.y + min_double(enters * delta.y, leaves * delta.y));
             y < box.high.y + max_double(enters * delta.y, leaves * delta.y); y++)
            if (!path_fits(map, &one_cell, x, y) || (delta.y < 0 && tilemap_solidity(map, x, y)))
                return true;
    }
    return false;
}

/* Whether the body can go from one place to another in a straight line. */
static bool is_clear(const Planner *planner, Vec2 from, Vec2 to) {
    Vec2 size = planner->query->size, delta = vec2(to.x - from.x, to.y - from.y);
    double margin = size.x > 0 && size.y > 0 ? -TOLERANCE : POINT_MARGIN;
    Box body = box_grown(box_at(from, size), margin);
    if (sweeps_tiles(planner, body, delta))
        return false;
    if (!planner->agent.is_obstacle)
        return true;
    const Entities *solids =
        find_obstacles(planner, box_union(body, box_grown(box_at(to, size), margin)));
    array_each (entity, solids) {
        Box box;
        world_box(planner->world, *entity, &box);
        box.low = vec2(box.low.x - size.x, box.low.y - size.y);
        if (raycast_box(box_grown(box, margin), from, to, &(RayHit){0}))
            return false;
    }
    return true;
}

/* Where the body's corner is when the body is in the middle of its cells, or on their floor. */
static Vec2 place_in(const Planner *planner, PathNode cell) {
    const PathAgent *agent = &planner->agent;
    Vec2 size = planner->query->size;
    return vec2(cell.x + (agent->width - size.x) / 2,
                cell.y + (agent->moves == MOVES_WALK ? 0 : (agent->height - size.y) / 2));
}

static bool fits_at(const Planner *planner, Vec2 at) {
    Vec2 size = planner->query->size;
    Box body = box_at(vec2(at.x + TOLERANCE, at.y + TOLERANCE),
                      vec2(max_double(size.x - 2 * TOLERANCE, 2 * TOLERANCE),
                           max_double(size.y - 2 * TOLERANCE, 2 * TOLERANCE)));
    return !sweeps_tiles(planner, body, vec2(0, 0)) &&
           !(planner->agent.is_obstacle && find_obstacles(planner, body)->count);
}

/* Whether a full tile or an obstacle is between two points. */
static bool is_hidden(const Planner *planner, Vec2 from, Vec2 to) {
    const TileMap *map = &planner->world->map;
    RayHit hit;
    if (raycast_tiles(map, from, to, &hit) &&
        tilemap_solidity(map, hit.cell[AXIS_X], hit.cell[AXIS_Y]) == SOLIDITY_FULL)
        return true;
    Box around = box_grown(box_union((Box){from, from}, (Box){to, to}), POINT_MARGIN), box;
    const Entities *solids =
        planner->agent.is_obstacle ? find_obstacles(planner, around) : &(Entities){0};
    array_each (entity, solids)
        if (world_box(planner->world, *entity, &box) && raycast_box(box, from, to, &hit))
            return true;
    return false;
}

/* Of the cells around a place, the nearest that the body fits in, and that no wall hides from it.
 */
static bool nearest_cell(const Planner *planner, Vec2 at, PathNode *nearest) {
    const PathAgent *agent = &planner->agent;
    const TileMap *map = &planner->world->map;
    Vec2 size = planner->query->size, inset = place_in(planner, (PathNode){0});
    bool walks = agent->moves == MOVES_WALK;
    Vec2 eye =
        vec2(size.x / 2, walks ? max_double(size.y - POINT_MARGIN, POINT_MARGIN) : size.y / 2);
    int32_t x = cell_floor(at.x - inset.x + 0.5);
    int32_t y = cell_floor(walks ? at.y + TOLERANCE : at.y - inset.y + 0.5);
    int32_t across = (agent->width + 1) / 2, up = walks ? 1 : (agent->height + 1) / 2;
    double least = INFINITY;
    for (int32_t ring = 0; ring < 2 && least == INFINITY; ring++)
        for (int32_t row = y - (walks ? 0 : ring * up); row <= y + ring * up; row++)
            for (int32_t column = x - across; column <= x + across; column++) {
                PathNode cell = {.x = column, .y = row};
                Vec2 place = place_in(planner, cell);
                double distance = distance_squared(at, place);

                /* A walker at a ledge stands on whichever of the cells under it has a floor. */
                bool overlaps = fabs(place.x - at.x) < (agent->width + size.x) / 2 - TOLERANCE;
                distance += walks && !(overlaps && path_rests(map, agent, column, row))
                                ? 4 * across * across
                                : 0;
                if (distance >= least || (!ring && !walks && column != x) ||
                    !path_fits(map, agent, column, row) ||
                    is_hidden(planner, vec2(at.x + eye.x, at.y + eye.y),
                              vec2(place.x + eye.x, place.y + eye.y)))
                    continue;
                least = distance;
                *nearest = cell;
            }
    return least < INFINITY;
}

/* The cell that a place stands for. For a walker in the air, that is where it would land. */
static bool cell_for(const Planner *planner, Vec2 at, PathNode *cell) {
    const TileMap *map = &planner->world->map;
    if (!nearest_cell(planner, at, cell))
        return false;
    while (!path_rests(map, &planner->agent, cell->x, cell->y))
        if (--cell->y < at.y - min_double(planner->agent.range, MAP_SIDE_LIMIT))
            return false;
    return true;
}

/* Lists the found path backward. Only a walker needs the cells between the corners. */
static void trace_back(const Planner *planner, const PathNode *last, Waypoints *places) {
    const PathNode *reached = planner->navigator->finder.reached.items;
    for (const PathNode *node = last, *after = NULL;; after = node, node = &reached[node->from]) {
        const PathNode *before = &reached[node->from];
        if (!after || planner->agent.moves == MOVES_WALK ||
            after->x - node->x != node->x - before->x || after->y - node->y != node->y - before->y)
            array_push(places, place_in(planner, *node));
        if (node == reached)
            return;
    }
}

/* String pulling: drops each corner that a straight line can cut. */
static void smooth(const Planner *planner, const Waypoints *backward, Waypoints *path) {
    for (size_t i = backward->count; i-- > 0;) {
        Vec2 anchor = path->items[path->count - 1];
        bool cut =
            i > 0 &&
            distance_squared(anchor, backward->items[i - 1]) < SMOOTHING_REACH * SMOOTHING_REACH &&
            is_clear(planner, anchor, backward->items[i - 1]);
        if (!cut && distance_squared(anchor, backward->items[i]) > 0)
            array_push(path, backward->items[i]);
    }
}

/* A walker goes to the middle of its first cell only to jump or drop from there, and likewise stops
 * at the goal's own x where the floor is level. */
static void fit_walk(const Planner *planner, const Waypoints *backward, Waypoints *path) {
    const PathQuery *query = planner->query;
    Vec2 end = vec2(query->to.x, backward->items[0].y);
    bool exact = fabs(end.x - backward->items[0].x) <= 0.5 && fits_at(planner, end);
    path->items[0].y = backward->items[backward->count - 1].y;
    for (size_t i = backward->count; i-- > 0;) {
        Vec2 before = path->items[path->count - 1], place = backward->items[i];
        Vec2 after = i > 0 ? backward->items[i - 1] : end;
        bool at_an_end = i == backward->count - 1 || (i == 0 && exact);
        bool level = before.y == place.y && after.y == place.y && fabs(after.x - before.x) <= 1.5;
        if (!(at_an_end && level && (i > 0 || exact)) && distance_squared(before, place) > 0)
            array_push(path, place);
    }
    if (exact && distance_squared(path->items[path->count - 1], end) > 0)
        array_push(path, end);
}

static Planner planner_for(Navigator *navigator, const World *world, SpatialQuery *spatial_query,
                           const PathQuery *query) {
    const Mobility *mobility = &query->mobility;
    bool bounded = tilemap_has_edges(&world->map) && !world->map.stream;
    PathAgent agent = {.moves = mobility_moves(world, mobility, query->mover),
                       .width = cell_ceil(max_double(query->size.x - TOLERANCE, TOLERANCE)),
                       .height = cell_ceil(max_double(query->size.y - TOLERANCE, TOLERANCE)),
                       .jump = (int32_t)mobility->jump,
                       .drop = (int32_t)mobility->drop,
                       .leap = (int32_t)mobility->leap,
                       .home = vec2(query->from.x + query->size.x / 2, query->from.y),
                       .range = mobility->range > 0 ? mobility->range
                                : bounded           ? INFINITY
                                                    : OPEN_WORLD_RANGE};
    array_each (table, &world->ecs.tables)
        agent.is_obstacle = holds_fixed_solids(world, *table) ? is_obstacle : agent.is_obstacle;
    int_map_clear(&navigator->surveyed);
    int_map_clear(&navigator->blocked);
    return (Planner){navigator, world, spatial_query, query, agent};
}

static bool is_within_reach(Vec2 at) {
    return fabs(at.x) < ENDLESS_REACH && fabs(at.y) < ENDLESS_REACH;
}

bool path_find(Navigator *navigator, const World *world, SpatialQuery *spatial_query,
               const PathQuery *query, Waypoints *path) {
    Planner planner = planner_for(navigator, world, spatial_query, query);
    planner.agent.context = &planner;
    const PathAgent *agent = &planner.agent;
    path->count = 0;
    if (!is_within_reach(query->from) || !is_within_reach(query->to) ||
        agent->width > PATH_BODY_LIMIT || agent->height > PATH_BODY_LIMIT ||
        distance_squared(query->from, query->to) > agent->range * agent->range)
        return false;
    bool goal_fits = fits_at(&planner, query->to);
    if (!goal_fits && !query->approximate)
        return false;
    array_push(path, query->from);
    if (agent->moves != MOVES_WALK && goal_fits && is_clear(&planner, query->from, query->to)) {
        array_push(path, query->to);
        return true;
    }
    PathNode start, goal;
    const PathNode *last =
        cell_for(&planner, query->from, &start) && cell_for(&planner, query->to, &goal)
            ? path_search_shortest(&navigator->finder, &world->map, agent, start, goal)
            : NULL;
    if (!last)
        return false;
    Waypoints *backward = &navigator->corners;
    backward->count = 0;
    if (agent->moves != MOVES_WALK && goal_fits)
        array_push(backward, query->to);
    trace_back(&planner, last, backward);
    (agent->moves == MOVES_WALK ? fit_walk : smooth)(&planner, backward, path);
    return true;
}

void navigator_free(Navigator *navigator) {
    pathfinder_free(&navigator->finder);
    int_map_free(&navigator->surveyed);
    int_map_free(&navigator->blocked);
    array_free(&navigator->solids);
    array_free(&navigator->corners);
}
