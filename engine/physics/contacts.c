/* Lists what touched during a step: what overlaps at its end, what passed through on the way, and
 * what stopped something. A body's path goes along y and then x; any other is a straight line. */
#include "physics/step.h"

#include <math.h>

enum { TASK_PAIRS = 512 };

static Vec2 normal_from(Side side) {
    Vec2 normal = vec2(0, 0);
    normal.on[side / 2] = side % 2 ? -1 : 1;
    return normal;
}

/* When a collider turns from y to x, if it keeps an even pace. */
static double turning_time(const Collider *collider) {
    double across = fabs(collider->end.x - collider->start.x);
    double up = fabs(collider->end.y - collider->start.y);
    return collider->is_body && across > 0 ? up / (across + up) : 0;
}

static double between(double from, double to, double share) {
    return share >= 1 ? to : from + (to - from) * greater(share, 0);
}

static Vec2 place_at(const Collider *collider, double time) {
    double turn = turning_time(collider);
    bool bent = turn > 0 && turn < 1;
    return vec2(
        between(collider->start.x, collider->end.x, bent ? (time - turn) / (1 - turn) : time),
        between(collider->start.y, collider->end.y, bent ? time / turn : time));
}

/* The corner of `a`, seen from that of `b`. */
static Vec2 offset_at(const Collider *a, const Collider *b, double time) {
    Vec2 from = place_at(b, time), to = place_at(a, time);
    return vec2(to.x - from.x, to.y - from.y);
}

static bool contains(Box zone, Vec2 point) {
    return box_overlaps(zone, (Box){point, point}, 0);
}

/* Whether a straight move passes through a zone. If it begins outside, also when and by what side.
 */
static bool enters(Box zone, Vec2 from, Vec2 to, double *share, Vec2 *normal) {
    double first = 0, last = 1;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        double start = from.on[axis], move = to.on[axis] - start;
        if (move == 0) {
            if (start <= zone.low.on[axis] || start >= zone.high.on[axis])
                return false;
            continue;
        }
        double in = ((move > 0 ? zone.low : zone.high).on[axis] - start) / move;
        last = lesser(last, ((move > 0 ? zone.high : zone.low).on[axis] - start) / move);
        if (in >= first) {
            first = in;
            *normal = normal_from(side_of(axis, move > 0));
        }
    }
    *share = first;
    return first < last;
}

/* The shortest way out of a zone. */
static Vec2 way_out(Box zone, Vec2 point) {
    double left = point.x - zone.low.x, right = zone.high.x - point.x;
    double down = point.y - zone.low.y, up = zone.high.y - point.y;
    if (lesser(left, right) < lesser(down, up))
        return vec2(COMPARE(left, right), 0);
    return vec2(0, up <= down ? 1 : -1);
}

/* Fills in the time and the normal if the two overlap at any moment from `since` on. */
static bool paths_cross(const Collider *a, const Collider *b, double since, Contact *contact) {
    Box zone = box_grown((Box){vec2(-a->size.x, -a->size.y), b->size}, -TOLERANCE);
    Vec2 from = offset_at(a, b, since), end = offset_at(a, b, 1);
    if (contains(zone, from)) {
        contact->parting = !contains(zone, end);
        contact->normal = way_out(zone, contact->parting ? from : end);
        contact->time = since;
        return true;
    }
    double a_turn = turning_time(a), b_turn = turning_time(b), share = 0;
    double times[] = {lesser(a_turn, b_turn), greater(a_turn, b_turn), 1};
    for (size_t i = 0; i < COUNT(times); i++) {
        if (times[i] <= since)
            continue;
        Vec2 to = offset_at(a, b, times[i]);
        if (enters(zone, from, to, &share, &contact->normal)) {
            contact->time = between(since, times[i], share);
            return true;
        }
        from = to;
        since = times[i];
    }
    return false;
}

static Contact contact_for(const Physics *physics, const Collider *collider, ContactType type) {
    return (Contact){.type = type,
                     .first = ecs_entity_at(physics->ecs, collider->group->table, collider->row),
                     .velocity = {collider_velocity(collider)},
                     .time = 1};
}

static void touch_pair(const Physics *physics, Contacts *found, Pair pair, uint8_t stop) {
    const Collider *a = &physics->colliders.items[pair.a], *b = &physics->colliders.items[pair.b];
    Interest first = a->group->interest, second = b->group->interest;
    if (!((first.who & second.touches) | (second.who & first.touches)))
        return;
    Contact contact = {CONTACT_ENTITY, .time = 1};

    /* Where one stops the other, the solver has already said whether they met on the way. */
    bool solid =
        collider_solidity(a, b) == SOLIDITY_FULL || collider_solidity(b, a) == SOLIDITY_FULL;
    if (stop)
        contact.normal = normal_from((Side)(stop - 1));
    else if (solid ? !box_overlaps(box_at(a->end, a->size), box_at(b->end, b->size), TOLERANCE) ||
                         !paths_cross(a, b, 1, &contact)
                   : !paths_cross(a, b, 0, &contact))
        return;
    contact.first = ecs_entity_at(physics->ecs, a->group->table, a->row);
    contact.second = ecs_entity_at(physics->ecs, b->group->table, b->row);
    contact.velocity[0] = collider_velocity(a);
    contact.velocity[1] = collider_velocity(b);
    array_push(found, contact);
}

/* The part of a collider's path that could touch column `x`. */
static Box path_near_column(const Collider *collider, Box path, int32_t x) {
    double move = collider->end.x - collider->start.x;
    if (collider->is_body || move == 0)
        return path;
    double a = between(collider->start.y, collider->end.y,
                       (x - collider->size.x - collider->start.x) / move);
    double b = between(collider->start.y, collider->end.y, (x + 1.0 - collider->start.x) / move);
    path.low.y = lesser(a, b);
    path.high.y = greater(a, b) + collider->size.y;
    return path;
}

static void touch_cells_along(const Physics *physics, Contacts *found, const Collider *collider,
                              Vec2 from, Vec2 to) {
    const TileMap *map = physics->map;
    Box path = box_union(box_at(from, collider->size), box_at(to, collider->size));
    CellRange all = cells_under(map, path);
    for (int32_t x = all.low[AXIS_X]; x < all.high[AXIS_X]; x++) {
        CellRange column = cells_under(map, path_near_column(collider, path, x));
        for (int32_t y = column.low[AXIS_Y]; y < column.high[AXIS_Y]; y++) {
            if (tilemap_solidity(map, x, y) == SOLIDITY_NONE)
                continue;
            Collider cell = {.start = vec2(x, y), .end = vec2(x, y), .size = vec2(1, 1)};
            Contact contact = contact_for(physics, collider, CONTACT_TILE);
            contact.second = cell_pack(x, y);
            if (paths_cross(collider, &cell, 0, &contact))
                array_push(found, contact);
        }
    }
}

/* The cells that stopped a body lie just beyond that side of it. */
static void touch_wall(const Physics *physics, Contacts *found, const Collider *collider,
                       Side side) {
    Axis axis = (Axis)(side / 2);
    bool forward = side % 2;
    Box beyond = box_at(vec2(axis == AXIS_X ? collider->end.x : collider->start.x, collider->end.y),
                        collider->size);
    double middle = forward ? beyond.high.on[axis] + 0.5 : beyond.low.on[axis] - 0.5;
    beyond.low.on[axis] = middle - 0.25;
    beyond.high.on[axis] = middle + 0.25;
    CellRange cells = cells_under(physics->map, beyond);
    Contact contact = contact_for(physics, collider, CONTACT_TILE);
    contact.normal = normal_from(side);
    for (int32_t y = cells.low[AXIS_Y]; y < cells.high[AXIS_Y]; y++)
        for (int32_t x = cells.low[AXIS_X]; x < cells.high[AXIS_X]; x++)
            if (tilemap_solidity(physics->map, x, y) >= stopping_solidity(axis, forward)) {
                contact.second = cell_pack(x, y);
                array_push(found, contact);
            }
}

static void touch_tiles(const Physics *physics, Contacts *found, const Collider *collider) {
    for (Side side = SIDE_LEFT; side <= SIDE_TOP; side++)
        if (has_side(collider->walled, side))
            touch_wall(physics, found, collider, side);
    Vec2 turn = collider->is_body ? vec2(collider->start.x, collider->end.y) : collider->end;
    touch_cells_along(physics, found, collider, collider->start, turn);
    if (collider->is_body)
        touch_cells_along(physics, found, collider, turn, collider->end);
}

static void touch_edges(const Physics *physics, Contacts *found, const Collider *collider) {
    Box room = tilemap_box(physics->map), box = box_at(collider->end, collider->size);
    for (Side side = SIDE_LEFT; side <= SIDE_TOP; side++) {
        Axis axis = (Axis)(side / 2);
        double past = side % 2 ? box.high.on[axis] - room.high.on[axis]
                               : room.low.on[axis] - box.low.on[axis];
        if (past > (has_side(collider->walled, side) ? -TOLERANCE : TOLERANCE)) {
            Contact contact = contact_for(physics, collider, CONTACT_EDGE);
            contact.second = side;
            contact.normal = normal_from(side);
            array_push(found, contact);
        }
    }
}

static size_t pair_tasks(const Physics *physics) {
    return (physics->broadphase.pairs.count + TASK_PAIRS - 1) / TASK_PAIRS;
}

/* The first tasks take some pairs each, and the others a span. */
static void find_share(void *context, size_t task, size_t worker) {
    (void)worker;
    Physics *physics = context;
    Contacts found = physics->shares.items[task];
    found.count = 0;
    const Span *span =
        task < pair_tasks(physics) ? NULL : &physics->spans.items[task - pair_tasks(physics)];
    for (size_t i = task * TASK_PAIRS;
         i < physics->broadphase.pairs.count && i < (task + 1) * TASK_PAIRS; i++)
        touch_pair(physics, &found, physics->broadphase.pairs.items[i], physics->stops.items[i]);
    for (uint32_t i = 0; span && span->group->interest.tiles && i < span->count; i++)
        touch_tiles(physics, &found, &physics->colliders.items[span->collider + i]);
    for (uint32_t i = 0; span && span->group->interest.edges && i < span->count; i++)
        touch_edges(physics, &found, &physics->colliders.items[span->collider + i]);
    physics->shares.items[task] = found;
}

void find_contacts(Physics *physics) {
    size_t tasks =
        pair_tasks(physics) + (tilemap_has_edges(physics->map) ? physics->spans.count : 0);
    while (physics->shares.count < tasks)
        array_push(&physics->shares, (Contacts){0});
    pool_each(tile_pool(physics), tasks, find_share, physics);
    physics->contacts.count = 0;
    for (size_t task = 0; task < tasks; task++)
        array_each (contact, &physics->shares.items[task])
            array_push(&physics->contacts, *contact);
}
