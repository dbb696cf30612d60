#include "physics/step.h"

/* Proxies are this much larger than their paths, so that boxes side by side are paired. */
#define SKIN 0x1p-10

/* Bodies get up to this much more, to be carried or pushed in. A push past it costs a retry. */
#define CARRY_MARGIN 0.25

/* Twice across any map: a longer move ends in the same place, and this one cannot overflow. */
#define MOVE_LIMIT 0x1p32

/* In an endless map, every chunk on the way would have to be generated. */
#define ENDLESS_MOVE_LIMIT 200

enum { RETRY_LIMIT = 16 };

Physics *physics_new(Ecs *ecs, const TileMap *map) {
    Physics *physics = memory_zeroed(1, sizeof *physics);
    *physics = (Physics){.ecs = ecs, .map = map, .ids = physics_ids(ecs->registry)};
    return physics;
}

void physics_free(Physics *physics) {
    array_free(&physics->groups);
    array_free(&physics->colliders);
    broadphase_free(&physics->broadphase);
    array_free(&physics->links);
    array_free(&physics->slides);
    array_free(&physics->stops);
    array_free(&physics->stuck);
    array_free(&physics->found);
    array_free(&physics->contacts);
    free(physics);
}

/* All that happens to things that nothing stops or notices. */
static void drift(Position *restrict position, const Velocity *restrict velocity, uint32_t count,
                  double dt) {
    for (size_t i = 0; i < count; i++) {
        position[i].x += velocity[i].x * dt;
        position[i].y += velocity[i].y * dt;
    }
}

static size_t find_groups(Physics *physics, const Interest *interests) {
    size_t count = 0;
    physics->groups.count = 0;
    array_each (each, &physics->ecs->tables) {
        const Table *table = *each;
        Group group = {
            .table = table,
            .interest = interests[table->index],
            .position = table_column(table, physics->ids.position),
            .size = table_column(table, physics->ids.size),
            .velocity = table_column(table, physics->ids.velocity),
            .body = table_column(table, physics->ids.body),
            .solid = table_column(table, physics->ids.solid),
        };
        Interest interest = group.interest;
        if (!group.position || table->count == 0)
            continue;
        if (group.body || group.solid || interest.who || interest.touches || interest.tiles ||
            interest.edges) {
            array_push(&physics->groups, group);
            count += table->count;
        } else if (group.velocity) {
            drift(group.position, group.velocity, table->count, physics->dt);
        }
    }
    return count;
}

/* How far the fastest platform goes on either axis. */
static double fastest_platform(const Physics *physics) {
    double fastest = 0;
    array_each (group, &physics->groups)
        if (group->solid && group->velocity && !group->body)
            for (uint32_t row = 0; row < group->table->count; row++)
                fastest = greater(fastest, greater(__builtin_fabs(group->velocity[row].x),
                                                   __builtin_fabs(group->velocity[row].y)));
    return fastest * physics->dt;
}

static inline void aim(const Physics *physics, Collider *collider, double dt) {
    double most = physics->map->stream ? ENDLESS_MOVE_LIMIT : MOVE_LIMIT;
    Vec2 velocity = collider_velocity(collider);
    collider->wanted = vec2(collider->start.x + clamp(velocity.x * dt, -most, most),
                            collider->start.y + clamp(velocity.y * dt, -most, most));
}

static inline Box path_box(const Collider *collider, Vec2 to, double margin) {
    Box path = box_union(box_at(collider->start, collider->size), box_at(to, collider->size));
    return box_grown(path, margin);
}

static void gather(Physics *physics, size_t count, double margin) {
    array_resize(&physics->colliders, count);
    array_resize(&physics->slides, count);
    array_resize(&physics->broadphase.proxies, count);
    Collider *collider = physics->colliders.items;
    Proxy *proxy = physics->broadphase.proxies.items;
    double dt = physics->dt;
    array_each (group, &physics->groups) {
        uint32_t wants = group->interest.who | (group->body ? PROXY_SOLID : 0);
        uint32_t offers = group->interest.touches | (group->solid ? PROXY_SOLID : 0);
        for (uint32_t row = 0; row < group->table->count; row++, collider++, proxy++) {
            collider->start = vec2(group->position[row].x, group->position[row].y);
            collider->size = size_or_default(group->size ? &group->size[row] : NULL);
            collider->group = group;
            collider->row = row;
            collider->is_body = group->body != NULL;
            aim(physics, collider, dt);
            *proxy = (Proxy){path_box(collider, collider->wanted, group->body ? margin : SKIN),
                             wants, offers};
        }
    }
}

/* Makes each proxy cover its collider's path to `end`, or else to `wanted`. */
static bool cover_paths(Physics *physics, bool to_end, double margin) {
    bool grew = false;
    Proxy *proxy = physics->broadphase.proxies.items;
    array_each (collider, &physics->colliders) {
        Vec2 to = to_end ? collider->end : collider->wanted;
        Box path = path_box(collider, to, SKIN / 2), box = proxy->box;
        if (!to_end || path.low.x < box.low.x || path.low.y < box.low.y ||
            path.high.x > box.high.x || path.high.y > box.high.y) {
            proxy->box = box_union(box, path_box(collider, to, margin));
            grew = true;
        }
        proxy++;
    }
    return grew;
}

static void start_again(Physics *physics) {
    array_each (collider, &physics->colliders)
        aim(physics, collider, physics->dt);
}

static void write_back(Physics *physics) {
    array_each (collider, &physics->colliders) {
        const Group *group = collider->group;
        group->position[collider->row] = (Position){collider->end.x, collider->end.y};
        if (!collider->is_body)
            continue;
        uint8_t sides = collider->walled | collider->stopped;
        Body body = {.on_left = has_side(sides, SIDE_LEFT),
                     .on_right = has_side(sides, SIDE_RIGHT),
                     .on_ground = has_side(sides, SIDE_BOTTOM),
                     .on_ceiling = has_side(sides, SIDE_TOP)};
        group->body[collider->row] = body;
        if (!group->velocity)
            continue;
        Velocity *velocity = &group->velocity[collider->row];
        if ((body.on_left || body.on_right) && (velocity->x < 0 ? body.on_left : body.on_right))
            velocity->x = 0;
        if (velocity->y < 0 ? body.on_ground : body.on_ceiling)
            velocity->y = 0;
    }
}

const Contacts *physics_step(Physics *physics, const Interest *interests, double dt) {
    physics->dt = dt;
    size_t count = find_groups(physics, interests);
    double carry = fastest_platform(physics), margin = SKIN + lesser(carry, CARRY_MARGIN);
    physics->has_platforms = carry > 0;
    gather(physics, count, margin);
    broadphase_find_pairs(&physics->broadphase);
    if (unstick_bodies(physics)) {
        start_again(physics);
        cover_paths(physics, false, margin);
        broadphase_find_pairs(&physics->broadphase);
    }
    solve_motion(physics);

    /* What was pushed out of its proxy may have met something that it wasn't paired with. */
    for (int retry = 0;
         retry < RETRY_LIMIT && physics->displaced && cover_paths(physics, true, margin); retry++) {
        start_again(physics);
        broadphase_find_pairs(&physics->broadphase);
        solve_motion(physics);
    }
    find_contacts(physics);
    write_back(physics);
    return &physics->contacts;
}
