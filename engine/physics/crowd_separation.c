/* Spreads out a crowd of overlapping solid bodies. Pairing them all, and freeing each by the
 * shortest way, would take quadratic time; instead each takes the next free place on a spiral
 * around where it was. */
#include "physics/step.h"

#include <math.h>

enum { SPIRALS = 256, PLACES_PER_COLLIDER = 16 };

/* The nth point of a square spiral from the origin. */
static Vec2 spiral_point(size_t nth) {
    if (nth == 0)
        return vec2(0, 0);
    size_t ring = ((size_t)sqrt((double)nth) + 1) / 2,
           along = nth - (2 * ring - 1) * (2 * ring - 1);
    double out = (double)ring, step = (double)(along % (2 * ring)) - out;
    Vec2 sides[] = {vec2(step, out), vec2(out, -step), vec2(-step, -out), vec2(-out, step)};
    return sides[along / (2 * ring)];
}

static bool is_free(Physics *physics, const Collider *body, Vec2 at) {
    Box box = box_at(at, body->size);
    if (sweep_is_buried(physics->map, box))
        return false;
    broadphase_query(&physics->broadphase, box, PROXY_SOLID, &physics->found);
    array_each (index, &physics->found)
        if (collider_is_inside(body, box, &physics->colliders.items[*index]))
            return false;
    return true;
}

/* Bodies from one cell share a spiral, so no place on it is tried twice. A body that finds no room
 * stays where it is, and is left out of the grid. */
static bool find_place(Physics *physics, Collider *body, size_t tried[SPIRALS]) {
    if (was_crushed(body) || is_free(physics, body, body->start))
        return true;
    uint32_t cell = (uint32_t)cell_floor(body->start.x) + 17U * (uint32_t)cell_floor(body->start.y);
    for (size_t *nth = &tried[cell % SPIRALS];
         *nth < PLACES_PER_COLLIDER * physics->colliders.count;) {
        Vec2 point = spiral_point((*nth)++);
        Vec2 at =
            vec2(body->start.x + point.x * body->size.x, body->start.y + point.y * body->size.y);
        if (is_free(physics, body, at)) {
            body->start = at;
            return true;
        }
    }
    return false;
}

void separate_crowds(Physics *physics) {
    size_t tried[SPIRALS] = {0};
    broadphase_empty(&physics->broadphase);
    for (int bodies = 0; bodies <= 1; bodies++)
        for (uint32_t i = 0; i < physics->colliders.count; i++) {
            Collider *each = &physics->colliders.items[i];
            if (each->group->solid && each->is_body == bodies &&
                (!bodies || find_place(physics, each, tried)))
                broadphase_move(&physics->broadphase, i, box_at(each->start, each->size));
        }
}
