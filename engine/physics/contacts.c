/* Finds a step's contacts: things that overlap at its end, that passed through each other on the
 * way, or of which one stopped the other. A body's path goes along y and then x, or over slopes;
 * any other entity's path is a straight line. */
#include "physics/swept_box.h"

enum { TASK_PAIRS = 512 };

/* The position of `a` relative to `b` at a given time. */
static Vec2 offset_at(const Collider *a, const Collider *b, double time) {
    Vec2 from = place_at(b, time), to = place_at(a, time);
    return vec2(to.x - from.x, to.y - from.y);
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
    double times[] = {min_double(a_turn, b_turn), max_double(a_turn, b_turn), 1};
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

static bool has_trail(const Physics *physics, uint32_t index) {
    const SlopeStep *climb = slope_step_of(physics, index);
    return climb && climb->count;
}

static bool pair_crosses(const Physics *physics, Pair pair, Contact *contact) {
    const Collider *a = &physics->colliders.items[pair.a], *b = &physics->colliders.items[pair.b];
    bool plain = !a->group->masked && !b->group->masked && !has_trail(physics, pair.a) &&
                 !has_trail(physics, pair.b);
    return plain ? paths_cross(a, b, 0, contact) : shapes_cross(physics, pair, contact);
}

static void touch_pair(const Physics *physics, Contacts *found, Pair pair, uint8_t stop) {
    const Collider *a = &physics->colliders.items[pair.a], *b = &physics->colliders.items[pair.b];
    ContactFilter first = a->group->interest, second = b->group->interest;
    if (!((first.who & second.touches) | (second.who & first.touches)))
        return;
    Contact contact = {CONTACT_ENTITY, .time = 1};

    /* If one stops the other, the solver has already recorded whether they met on the way. */
    bool solid =
        collider_solidity(a, b) == SOLIDITY_FULL || collider_solidity(b, a) == SOLIDITY_FULL;
    if (stop)
        contact.normal = normal_from((Side)(stop - 1));
    else if (solid ? !box_overlaps(box_at(a->end, a->size), box_at(b->end, b->size), TOLERANCE) ||
                         !paths_cross(a, b, 1, &contact)
                   : !pair_crosses(physics, pair, &contact))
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
    path.low.y = min_double(a, b);
    path.high.y = max_double(a, b) + collider->size.y;
    return path;
}

static bool crosses_cell(const TileMap *map, const Collider *collider, int32_t x, int32_t y,
                         Contact *contact) {
    if (tilemap_solidity(map, x, y) == SOLIDITY_SLOPE)
        return slope_is_crossed(tilemap_tile(map, tilemap_get(map, LAYER_FRONT, x, y))->heights,
                                collider->size, vec2(collider->start.x - x, collider->start.y - y),
                                vec2(collider->end.x - x, collider->end.y - y), contact);
    Collider cell = {.start = vec2(x, y), .end = vec2(x, y), .size = vec2(1, 1)};
    return paths_cross(collider, &cell, 0, contact);
}

/* `least` is how solid a cell must be to count. */
static void touch_cells_along(const Physics *physics, Contacts *found, const Collider *collider,
                              Vec2 from, Vec2 to, Solidity least) {
    const TileMap *map = physics->map;
    Box path = box_union(box_at(from, collider->size), box_at(to, collider->size));
    CellRange all = cells_under(map, path);
    for (int32_t x = all.low[AXIS_X]; x < all.high[AXIS_X]; x++) {
        CellRange column = cells_under(map, path_near_column(collider, path, x));
        for (int32_t y = column.low[AXIS_Y]; y < column.high[AXIS_Y]; y++) {
            Solidity solidity = tilemap_solidity(map, x, y);

            /* A body with a plain y-then-x path met no slope. */
            if (solidity < least || (solidity == SOLIDITY_SLOPE && collider->is_body))
                continue;
            Contact contact = contact_for(physics, collider, CONTACT_TILE);
            contact.second = cell_pack(x, y);
            if (crosses_cell(map, collider, x, y, &contact))
                array_push(found, contact);
        }
    }
}

/* The cells that stopped a body lie just beyond the side on which it was stopped. */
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

static void touch_leg(const Physics *physics, Contacts *found, Collider leg, SlopePoint from,
                      SlopePoint to, Solidity least) {
    size_t first = found->count;
    leg.start = from.at;
    leg.end = to.at;
    leg.is_body = false;
    touch_cells_along(physics, found, &leg, from.at, to.at, least);
    for (size_t i = first; i < found->count; i++) {
        Contact *each = &found->items[i];
        each->time = between(from.time, to.time, each->time);
        each->parting &= from.time == 0;
    }
}

/* The tiles that stopped a body are those that it would enter if it went a little further. */
static void touch_beyond(const Physics *physics, Contacts *found, const Collider *body, Vec2 at,
                         Side side) {
    if (!has_side(body->walled, side))
        return;
    SlopePoint further = {at, 1};
    further.at.on[side / 2] += (side % 2 ? 2 : -2) * GROUND_TOLERANCE;
    touch_leg(physics, found, *body, (SlopePoint){at, 1}, further,
              stopping_solidity((Axis)(side / 2), side % 2));
}

static void touch_trail(const Physics *physics, Contacts *found, const Collider *body,
                        const SlopeStep *climb) {
    const SlopePoint *trail = physics->slope_points.items + climb->first;
    touch_beyond(physics, found, body, body->end, SIDE_LEFT);
    touch_beyond(physics, found, body, body->end, SIDE_RIGHT);
    touch_beyond(physics, found, body, trail[1].at, SIDE_TOP);
    for (size_t i = 1; i < climb->count; i++) {
        touch_beyond(physics, found, body, trail[i].at, SIDE_BOTTOM);
        touch_leg(physics, found, *body, trail[i - 1], trail[i], SOLIDITY_ONE_WAY);
    }
}

static void touch_tiles(const Physics *physics, Contacts *found, uint32_t index) {
    const Collider *collider = &physics->colliders.items[index];
    if (has_trail(physics, index)) {
        touch_trail(physics, found, collider, slope_step_of(physics, index));
        return;
    }
    for (Side side = SIDE_LEFT; side <= SIDE_TOP; side++)
        if (has_side(collider->walled, side))
            touch_wall(physics, found, collider, side);
    Vec2 turn = collider->is_body ? vec2(collider->start.x, collider->end.y) : collider->end;
    touch_cells_along(physics, found, collider, collider->start, turn, SOLIDITY_ONE_WAY);
    if (collider->is_body)
        touch_cells_along(physics, found, collider, turn, collider->end, SOLIDITY_ONE_WAY);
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

/* The first tasks each take a range of pairs; the rest each take a span's tile and edge
 * contacts. */
static void run_contact_task(void *context, size_t task, size_t worker) {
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
        touch_tiles(physics, &found, span->collider + i);
    for (uint32_t i = 0; span && span->group->interest.edges && i < span->count; i++)
        touch_edges(physics, &found, &physics->colliders.items[span->collider + i]);
    physics->shares.items[task] = found;
}

void find_contacts(Physics *physics) {
    size_t tasks =
        pair_tasks(physics) + (tilemap_has_edges(physics->map) ? physics->spans.count : 0);
    while (physics->shares.count < tasks)
        array_push(&physics->shares, (Contacts){0});
    thread_pool_each(tile_pool(physics), tasks, run_contact_task, physics);
    physics->contacts.count = 0;
    for (size_t task = 0; task < tasks; task++)
        array_each (contact, &physics->shares.items[task])
            array_push(&physics->contacts, *contact);
}
