/* Frees bodies that begin a step inside a tile or a solid, or outside the map. The search hops from
 * obstacle to obstacle in each direction, and may turn once, to get out of corners. It passes
 * through tiles only for a body that is already inside one. */
#include "physics/step.h"

#include <math.h>

/* The most hops along one line, and the most cells in one search, which would otherwise never
 * finish for a huge body. */
enum { HOP_LIMIT = 1024, CELLS_SEARCHED_LIMIT = 1 << 22 };

/* Within how many hops the search may turn: NEAR_TURNS at first, and FAR_TURNS if that finds no
 * room. */
enum { NEAR_TURNS = 2, FAR_TURNS = 32 };

typedef struct {
    Physics *physics;
    uint32_t index;
    Collider *body;
    Vec2 best;
    double best_distance;
    int turning_hops;
    int64_t cells_searched;
    /* Any search may cross bodies, and solids that it starts in. */
    bool crosses_tiles, crosses_solids;
} Search;

/* Finds the nearest far side among the obstacles that the body would overlap at `at`. Returns false
 * if it overlaps nothing. */
static bool nearest_far_side(Search *search, Vec2 at, Axis axis, double sign, double *side) {
    Physics *physics = search->physics;
    Box box = box_at(at, search->body->size);
    double nearest = INFINITY; /* times the sign */
    CellRange cells = cells_under(physics->map, box);
    search->cells_searched += (int64_t)(cells.high[AXIS_X] - cells.low[AXIS_X]) *
                              (cells.high[AXIS_Y] - cells.low[AXIS_Y]);
    for (int32_t y = cells.low[AXIS_Y]; y < cells.high[AXIS_Y]; y++)
        for (int32_t x = cells.low[AXIS_X]; x < cells.high[AXIS_X]; x++)
            if (cell_encloses(physics->map, x, y, box))
                nearest =
                    min_double(nearest, axis == AXIS_Y && sign > 0
                                            ? cell_top(physics->map, x, y, box.low.x, box.high.x)
                                            : ((axis == AXIS_X ? x : y) + (sign > 0)) * sign);
    broadphase_query(&physics->broadphase, box, PROXY_SOLID, &physics->found);
    array_each (index, &physics->found) {
        const Collider *other = &physics->colliders.items[*index];
        if (*index != search->index && collider_is_inside(search->body, box, other))
            nearest = min_double(
                nearest, (other->start.on[axis] + (sign > 0 ? other->size.on[axis] : 0)) * sign);
    }
    *side = nearest * sign;
    return nearest < INFINITY;
}

static Vec2 within_map(const TileMap *map, Vec2 at, Vec2 size) {
    if (!tilemap_has_edges(map))
        return at;
    Box room = tilemap_box(map);
    return vec2(clamp(at.x, room.low.x, room.high.x - size.x),
                clamp(at.y, room.low.y, room.high.y - size.y));
}

static bool may_hop(Search *search, Vec2 from, Vec2 to, Axis axis) {
    Physics *physics = search->physics;
    const Collider *body = search->body;
    if (search->crosses_tiles)
        return true;
    if (sweep_tiles(physics->map, from, body->size, axis, to.on[axis]).blocked ||
        sweep_is_buried(physics->map, box_at(to, body->size)))
        return false;
    if (search->crosses_solids)
        return true;
    Box path = box_union(box_at(from, body->size), box_at(to, body->size));
    broadphase_query(&physics->broadphase, path, PROXY_SOLID, &physics->found);
    array_each (index, &physics->found) {
        const Collider *other = &physics->colliders.items[*index];
        if (!other->is_body && collider_is_inside(body, path, other) &&
            !collider_is_inside(body, box_at(body->start, body->size), other))
            return false;
    }
    return true;
}

static void search_from(Search *search, Vec2 from, int turns);

static void search_line(Search *search, Vec2 at, Axis axis, double sign, int turns) {
    Vec2 size = search->body->size, start = search->body->start;
    for (int hop = 0; hop < HOP_LIMIT && search->cells_searched < CELLS_SEARCHED_LIMIT; hop++) {
        double dx = at.x - start.x, dy = at.y - start.y, side = 0;
        double distance = sqrt(dx * dx + dy * dy);
        double inside = within_map(search->physics->map, at, size).on[axis];
        if (distance >= search->best_distance - TOLERANCE || fabs(inside - at.on[axis]) > TOLERANCE)
            return;
        if (!nearest_far_side(search, at, axis, sign, &side)) {
            search->best = at;
            search->best_distance = distance;
            return;
        }
        if (turns > 0 && hop > 0 && hop <= search->turning_hops)
            search_from(search, at, turns - 1);
        Vec2 from = at;
        at.on[axis] = sign > 0 ? side : side - size.on[axis];
        if (!may_hop(search, from, at, axis))
            return;
    }
}

/* Ties prefer up, then the direction that the body came from. */
static void search_from(Search *search, Vec2 from, int turns) {
    double back = collider_velocity(search->body).x > 0 ? -1 : 1;
    search_line(search, from, AXIS_Y, 1, turns);
    search_line(search, from, AXIS_X, back, turns);
    search_line(search, from, AXIS_X, -back, turns);
    search_line(search, from, AXIS_Y, -1, turns);
}

/* Whether all the solids that a body is inside are static: not moving, and not bodies. */
static bool is_in_static_solids(Physics *physics, uint32_t index) {
    const Collider *body = &physics->colliders.items[index];
    Box box = box_at(body->start, body->size);
    broadphase_query(&physics->broadphase, box, PROXY_SOLID, &physics->found);
    array_each (each, &physics->found) {
        const Collider *other = &physics->colliders.items[*each];
        Vec2 velocity = collider_velocity(other);
        if (*each != index && collider_is_inside(body, box, other) &&
            (other->is_body || velocity.x != 0 || velocity.y != 0))
            return false;
    }
    return true;
}

static void move_to_free_place(Physics *physics, uint32_t index) {
    Collider *body = &physics->colliders.items[index];
    body->start = within_map(physics->map, body->start, body->size);
    Search search = {physics,
                     index,
                     body,
                     body->start,
                     INFINITY,
                     NEAR_TURNS,
                     .crosses_tiles =
                         sweep_is_buried(physics->map, box_at(body->start, body->size))};
    search_from(&search, body->start, 1);
    search.turning_hops = FAR_TURNS;
    if (search.best_distance == INFINITY)
        search_from(&search, body->start, 1);

    /* A body in the middle of a wall built of solids can only get out through them. */
    search.crosses_solids = true;
    if (search.best_distance == INFINITY && !search.crosses_tiles &&
        is_in_static_solids(physics, index))
        search_from(&search, body->start, 1);
    if (search.best_distance == INFINITY)
        trap_body(physics, index);
    body->start = search.best;
}

/* Returns whether the body's move must be computed again. */
static bool depenetrate(Physics *physics, uint32_t index) {
    const Collider *body = &physics->colliders.items[index];
    if (was_crushed(body)) {
        trap_body(physics, index);
        return true;
    }
    Vec2 was = body->start;
    move_to_free_place(physics, index);
    if (body->start.x == was.x && body->start.y == was.y)
        return false;
    broadphase_move(&physics->broadphase, index, box_at(body->start, body->size));
    return true;
}

static int compare_indices(const void *a, const void *b) {
    return COMPARE(*(const uint32_t *)b, *(const uint32_t *)a);
}

bool depenetrate_bodies(Physics *physics) {
    const Collider *colliders = physics->colliders.items;
    physics->stuck.count = 0;
    array_each (span, &physics->spans)
        for (uint32_t i = span->collider; span->any_buried && i < span->collider + span->count; i++)
            if (colliders[i].buried)
                array_push(&physics->stuck, i);
    array_each (pair, &physics->broadphase.pairs) {
        prefetch_pair(physics, (size_t)(pair - physics->broadphase.pairs.items));
        const Collider *a = &colliders[pair->a], *b = &colliders[pair->b];
        if (collider_is_inside(a, box_at(a->start, a->size), b))
            array_push(&physics->stuck, pair->a);
        if (collider_is_inside(b, box_at(b->start, b->size), a))
            array_push(&physics->stuck, pair->b);
    }

    /* Highest index first: of two solid bodies in one place, the newer one moves. */
    array_sort(&physics->stuck, compare_indices);
    bool moved = false;
    for (size_t i = 0; i < physics->stuck.count; i++)
        if (i == 0 || physics->stuck.items[i] != physics->stuck.items[i - 1])
            moved |= depenetrate(physics, physics->stuck.items[i]);
    return moved;
}
