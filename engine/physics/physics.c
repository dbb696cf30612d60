#include "physics/step.h"

#include <math.h>

/* Proxies are this much larger than their colliders' paths, so that touching boxes are paired. */
#define SKIN 0x1p-10

/* Bodies' proxies grow by up to this much more, as room to be carried or pushed. A push beyond the
 * margin costs a retry. */
#define CARRY_MARGIN 0.25

/* Twice the width of any map: a longer move would end in the same place, and this cannot
 * overflow. */
#define MOVE_LIMIT 0x1p32

/* Lower for an endless map, where every chunk on the way would have to be generated. */
#define ENDLESS_MOVE_LIMIT 200

enum { RETRY_LIMIT = 16 };

/* A step uses threads from PARALLEL_THRESHOLD colliders up. FREE_MOVERS_PER_COLLIDER entities that
 * collide with nothing count as one collider. */
enum { SPAN_ROWS = 1024, PARALLEL_THRESHOLD = 3000, FREE_MOVERS_PER_COLLIDER = 50 };

Physics *physics_new(Ecs *ecs, const TileMap *map) {
    Physics *physics = memory_zeroed(1, sizeof *physics);
    *physics = (Physics){.ecs = ecs, .map = map, .ids = physics_ids(ecs->registry)};
    const Component *mask = component_named(ecs->registry, "mask");
    physics->mask = mask && mask->common.definition->native ? mask : NULL;
    for (size_t sides = 0; sides < COUNT(physics->bodies); sides++)
        physics->bodies[sides] = (Body){.on_left = has_side((uint8_t)sides, SIDE_LEFT),
                                        .on_right = has_side((uint8_t)sides, SIDE_RIGHT),
                                        .on_ground = has_side((uint8_t)sides, SIDE_BOTTOM),
                                        .on_ceiling = has_side((uint8_t)sides, SIDE_TOP),
                                        .crushed = sides & CRUSHED};
    return physics;
}

void physics_free(Physics *physics) {
    array_free(&physics->groups);
    array_free(&physics->spans);
    array_free(&physics->colliders);
    broadphase_free(&physics->broadphase);
    array_free(&physics->links);
    array_free(&physics->slides);
    array_free(&physics->stops);
    array_free(&physics->slope_steps);
    array_free(&physics->traps);
    array_free(&physics->slope_points);
    array_free(&physics->wedged);
    array_free(&physics->slope_bodies);
    array_free(&physics->stuck);
    array_free(&physics->found);
    array_free(&physics->contacts);
    array_each (share, &physics->shares)
        array_free(share);
    array_free(&physics->shares);
    free(physics);
}

/* The whole step for entities that collide with nothing. */
static void move_freely(Position *restrict position, const Velocity *restrict velocity,
                        uint32_t count, double dt) {
    for (size_t i = 0; i < count; i++) {
        position[i].x += velocity[i].x * dt;
        position[i].y += velocity[i].y * dt;
    }
}

static void find_groups(Physics *physics, const ContactFilter *interests) {
    physics->groups.count = 0;
    array_each (each, &physics->ecs->tables) {
        const Table *table = *each;
        Group group = {
            .table = table,
            .interest = interests[table->index],
            .position = table_column(table, physics->ids.position),
            .size = table_column(table, physics->ids.size),
            .velocity = table_column(table, physics->ids.velocity),
            .gravity = table_column(table, physics->ids.gravity),
            .body = table_column(table, physics->ids.body),
            .solid = table_column(table, physics->ids.solid),
            .masked = physics->mask && table_has(table, physics->mask->id),
        };
        ContactFilter interest = group.interest;
        group.moves_freely = !(group.body || group.solid || interest.who || interest.touches ||
                               interest.tiles || interest.edges);
        if (group.position && table->count && (group.velocity || !group.moves_freely))
            array_push(&physics->groups, group);
    }
}

/* Divides the groups into spans. Returns the total work, measured in colliders. */
static size_t cut_spans(Physics *physics) {
    uint32_t colliders = 0, free_movers = 0;
    physics->spans.count = 0;
    array_each (group, &physics->groups) {
        uint32_t rows = group->table->count;
        uint32_t most = group->moves_freely ? SPAN_ROWS * FREE_MOVERS_PER_COLLIDER : SPAN_ROWS;
        for (uint32_t row = 0; row < rows; row += most) {
            Span span = {group, row, rows - row < most ? rows - row : most, .collider = colliders};
            array_push(&physics->spans, span);
            *(group->moves_freely ? &free_movers : &colliders) += span.count;
        }
    }
    array_resize(&physics->colliders, colliders);
    array_resize(&physics->slides, colliders);
    array_resize(&physics->broadphase.proxies, colliders);
    return colliders + free_movers / FREE_MOVERS_PER_COLLIDER;
}

/* How far the fastest platform goes on either axis. */
static double fastest_platform(const Physics *physics) {
    double fastest = 0;
    array_each (group, &physics->groups)
        if (group->solid && group->velocity && !group->body)
            for (uint32_t row = 0; row < group->table->count; row++)
                fastest = max_double(fastest, max_double(fabs(group->velocity[row].x),
                                                         fabs(group->velocity[row].y)));
    return fastest * physics->dt;
}

/* Finds where a collider wants to go, and how far it would get with only tiles in its way. Returns
 * whether it is near a slope, in which case its move along x is worked out later. */
HOT bool start_move(const TileMap *map, Collider *collider, Vec2 start, Vec2 size, Vec2 move) {
    double most = map->stream ? ENDLESS_MOVE_LIMIT : MOVE_LIMIT;
    Vec2 wanted = vec2(start.x + clamp(move.x, -most, most), start.y + clamp(move.y, -most, most));
    SweepResult way = collider->is_body
                          ? sweep_both_fast(map, start, size, wanted)
                          : (SweepResult){{wanted.y, false}, {wanted.x, false}, false, false};
    collider->start = start;
    collider->size = size;
    collider->wanted = wanted;
    collider->end = vec2(way.across.reached, way.up.reached);
    collider->buried = way.buried;
    collider->walled = (uint8_t)(way.up.blocked << side_of(AXIS_Y, wanted.y > start.y) |
                                 way.across.blocked << side_of(AXIS_X, wanted.x > start.x));
    collider->stopped = 0;
    return way.sloped;
}

static inline Vec2 move_of(const Collider *collider, double dt) {
    Vec2 velocity = collider_velocity(collider);
    return vec2(velocity.x * dt, velocity.y * dt);
}

static inline Box path_box(const Collider *collider, Vec2 to, double margin) {
    Box path = box_union(box_at(collider->start, collider->size), box_at(to, collider->size));
    return box_grown(path, margin);
}

/* Grows a path's box: slopes may take a body as far up or down as it goes across, and a pixel mask
 * may overhang the collision box. */
static Box cover_shape(const Physics *physics, const Collider *collider, Box path, bool sloped) {
    if (sloped) {
        double across =
            min_double(fabs(collider->wanted.x - collider->start.x), physics->map->height);
        path.low.y -= across;
        path.high.y += across;
    }
    Box mask = collider_mask(physics, collider).box;
    return box_union(path, (Box){vec2(path.low.x + mask.low.x, path.low.y + mask.low.y),
                                 vec2(path.high.x + mask.high.x - collider->size.x,
                                      path.high.y + mask.high.y - collider->size.y)});
}

static void build_colliders(void *context, size_t index, size_t worker) {
    (void)worker;
    Physics *physics = context;
    Span *span = &physics->spans.items[index];
    const Group *group = span->group;
    if (group->moves_freely) {
        move_freely(group->position + span->row, group->velocity + span->row, span->count,
                    physics->dt);
        return;
    }
    Collider *colliders = physics->colliders.items + span->collider;
    Proxy *proxies = physics->broadphase.proxies.items + span->collider;
    uint32_t wants = group->interest.who | (group->body ? PROXY_SOLID : 0);
    uint32_t offers = group->interest.touches | (group->solid ? PROXY_SOLID : 0);
    double margin = group->body ? physics->margin : SKIN;
    bool any_buried = false, any_sloped = false, masked = group->masked;
    for (uint32_t i = 0, row = span->row, count = span->count; i < count; i++, row++) {
        Collider *collider = &colliders[i];
        collider->group = group;
        collider->row = row;
        collider->is_body = group->body != NULL;
        bool sloped =
            start_move(physics->map, collider, vec2(group->position[row].x, group->position[row].y),
                       size_or_default(group->size ? &group->size[row] : NULL),
                       move_of(collider, physics->dt));
        any_buried |= collider->buried;
        proxies[i] = (Proxy){path_box(collider, collider->wanted, margin), wants, offers};
        if (sloped || masked) {
            any_sloped |= sloped;
            proxies[i].box = cover_shape(physics, collider, proxies[i].box, sloped);
        }
    }
    span->any_sloped = any_sloped;
    span->any_buried = any_buried;
}

/* Grows each proxy to cover the path that its collider took. Returns whether any had to grow. */
static bool cover_paths(Physics *physics) {
    bool grew = false;
    Proxy *proxy = physics->broadphase.proxies.items;
    array_each (collider, &physics->colliders) {
        Box path = path_box(collider, collider->end, SKIN / 2), box = proxy->box;
        if (path.low.x < box.low.x || path.low.y < box.low.y || path.high.x > box.high.x ||
            path.high.y > box.high.y) {
            proxy->box = box_union(
                box, cover_shape(physics, collider,
                                 path_box(collider, collider->end, physics->margin), false));
            grew = true;
        }
        proxy++;
    }
    return grew;
}

static void restart_span(void *context, size_t index, size_t worker) {
    (void)worker;
    const Physics *physics = context;
    Span *span = &physics->spans.items[index];
    for (uint32_t i = 0; !span->group->moves_freely && i < span->count; i++) {
        Collider *collider = &physics->colliders.items[span->collider + i];
        Vec2 move = move_of(collider, physics->dt);
        for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
            if (is_pinned(physics, span->collider + i, axis))
                move.on[axis] = physics->traps.items[span->collider + i].escape.on[axis];
        span->any_sloped |=
            start_move(physics->map, collider, collider->start, collider->size, move);
    }
}

/* Recomputes the moves, proxies and pairs, after some starting positions have changed. */
static void restart_all(Physics *physics) {
    thread_pool_each(tile_pool(physics), physics->spans.count, restart_span, physics);
    Proxy *proxy = physics->broadphase.proxies.items;
    array_each (collider, &physics->colliders)
        proxy++->box =
            cover_shape(physics, collider, path_box(collider, collider->wanted, physics->margin),
                        collider->is_body && physics->map->has_slopes);
    broadphase_find_pairs(&physics->broadphase, physics->pool, 0);
}

static void write_back(void *context, size_t index, size_t worker) {
    (void)worker;
    const Physics *physics = context;
    const Span span = physics->spans.items[index];
    const Group group = *span.group;
    for (uint32_t i = 0; !group.moves_freely && i < span.count; i++) {
        const Collider *collider = &physics->colliders.items[span.collider + i];
        group.position[collider->row] = (Position){collider->end.x, collider->end.y};
        if (!collider->is_body)
            continue;
        Body body = physics->bodies[collider->walled | collider->stopped];
        group.body[collider->row] = body;
        if (!group.velocity)
            continue;
        Velocity *velocity = &group.velocity[collider->row];
        if ((body.on_left || body.on_right) && (velocity->x < 0 ? body.on_left : body.on_right))
            velocity->x = 0;
        if (velocity->y < 0 ? body.on_ground : body.on_ceiling)
            velocity->y = 0;
    }
}

const Contacts *physics_step(Physics *physics, const ContactFilter *interests, double dt,
                             double gravity, ThreadPool *pool) {
    physics->dt = dt;
    physics->gravity = gravity;
    find_groups(physics, interests);
    physics->pool = cut_spans(physics) >= PARALLEL_THRESHOLD ? pool : NULL;
    size_t spans = physics->spans.count;
    double carry = fastest_platform(physics);
    physics->margin = SKIN + min_double(carry, CARRY_MARGIN);
    physics->has_platforms = carry > 0;
    physics->traps.count = 0;
    thread_pool_each(tile_pool(physics), spans, build_colliders, physics);
    if (!broadphase_find_pairs(&physics->broadphase, physics->pool, PROXY_SOLID)) {
        separate_crowds(physics);
        restart_all(physics);
    }
    if (depenetrate_bodies(physics))
        restart_all(physics);
    size_t wedged = physics->wedged.count = 0;
    solve_motion(physics);

    /* A body that was pushed out of its proxy may have met something that it wasn't paired with. */
    for (int retry = 0; retry < RETRY_LIMIT && physics->displaced &&
                        (cover_paths(physics) || physics->wedged.count > wedged);
         retry++) {
        wedged = physics->wedged.count;
        thread_pool_each(tile_pool(physics), spans, restart_span, physics);
        broadphase_find_pairs(&physics->broadphase, physics->pool, 0);
        solve_motion(physics);
    }
    report_trapped(physics);
    find_contacts(physics);
    thread_pool_each(physics->pool, spans, write_back, physics);
    return &physics->contacts;
}
