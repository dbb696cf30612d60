/* Contact tests for the cases that plain swept boxes don't cover: pixel masks, bodies that went
 * over slopes, and slope tiles themselves. */
#include "physics/swept_box.h"

#include <math.h>

/* A cursor into a collider's path: the segment that it is on. */
typedef struct {
    const SlopePoint *next, *last;
} PathCursor;

static PathCursor path_cursor(const Physics *physics, uint32_t index, SlopePoint plain[3]) {
    const SlopeStep *climb = slope_step_of(physics, index);
    if (climb && climb->count) {
        const SlopePoint *trail = physics->slope_points.items + climb->first;
        return (PathCursor){trail + 1, trail + climb->count - 1};
    }
    const Collider *collider = &physics->colliders.items[index];
    double turn = turning_time(collider);
    plain[0] = (SlopePoint){collider->start, 0};
    plain[1] = (SlopePoint){place_at(collider, turn), turn};
    plain[2] = (SlopePoint){collider->end, 1};
    return (PathCursor){plain + 1, plain + 2};
}

/* The position at `time`. Successive calls must not go back in time. */
static Vec2 advance(PathCursor *cursor, double time) {
    while (cursor->next < cursor->last && cursor->next->time <= time)
        cursor->next++;
    SlopePoint from = cursor->next[-1], to = *cursor->next;
    double share = time >= to.time ? 1 : (time - from.time) / (to.time - from.time);
    return vec2(between(from.at.x, to.at.x, share), between(from.at.y, to.at.y, share));
}

static Vec2 difference(Vec2 a, Vec2 b) {
    return vec2(a.x - b.x, a.y - b.y);
}

/* The offsets of `a` at which it overlaps `b`. */
static Box zone_of(Box a, Box b) {
    return box_grown((Box){difference(b.low, a.high), difference(b.high, a.low)}, -TOLERANCE);
}

static Box swept(Box box, Vec2 from, Vec2 to) {
    return (Box){
        vec2(box.low.x + min_double(from.x, to.x), box.low.y + min_double(from.y, to.y)),
        vec2(box.high.x + max_double(from.x, to.x), box.high.y + max_double(from.y, to.y))};
}

/* The fraction of a straight move of `a` at which it first overlaps `b`, or infinity. If `a` began
 * outside `b`, also gives the normal. */
static double first_overlap(const Mask *a, const Mask *b, Vec2 from, Vec2 to, Vec2 *normal) {
    double first = INFINITY, share = 0;
    MaskRuns own = mask_runs(a, swept(b->box, vec2(-from.x, -from.y), vec2(-to.x, -to.y)));
    for (Box run; mask_runs_next(&own, &run);) {
        MaskRuns others = mask_runs(b, swept(run, from, to));
        for (Box other; mask_runs_next(&others, &other);) {
            Box zone = zone_of(run, other);
            Vec2 side = vec2(0, 0);
            if (contains(zone, from))
                return 0;

            /* In a tie the floor wins over the wall, so that a mirrored scene behaves the same. */
            if (enters(zone, from, to, &share, &side) &&
                (share < first || (share == first && side.y != 0))) {
                first = share;
                *normal = side;
            }
        }
    }
    return first;
}

static bool overlap_at(const Mask *a, const Mask *b, Vec2 offset) {
    return first_overlap(a, b, offset, offset, &(Vec2){0}) == 0;
}

bool shapes_cross(const Physics *physics, Pair pair, Contact *contact) {
    const Collider *a = &physics->colliders.items[pair.a], *b = &physics->colliders.items[pair.b];
    Mask first = collider_mask(physics, a), second = collider_mask(physics, b);
    Vec2 from = difference(a->start, b->start), end = difference(a->end, b->end);
    if (overlap_at(&first, &second, from)) {
        contact->parting = !overlap_at(&first, &second, end);
        contact->normal = way_out(zone_of(first.box, second.box), contact->parting ? from : end);
        contact->time = 0;
        return true;
    }
    SlopePoint plain[2][3];
    PathCursor own = path_cursor(physics, pair.a, plain[0]),
               other = path_cursor(physics, pair.b, plain[1]);
    for (double since = 0; since < 1;) {
        double until = min_double(own.next->time, other.next->time);
        Vec2 to = difference(advance(&own, until), advance(&other, until));
        double share = first_overlap(&first, &second, from, to, &contact->normal);
        if (share <= 1) {
            contact->time = between(since, until, share);
            return true;
        }
        from = to;
        since = until;
    }
    return false;
}

static Vec2 part_way(Vec2 from, Vec2 to, double share) {
    return vec2(between(from.x, to.x, share), between(from.y, to.y, share));
}

bool slope_is_crossed(Slope slope, Vec2 size, Vec2 from, Vec2 to, Contact *contact) {
    double rise = slope.right - slope.left, corner = rise > 0 ? size.x : 0;
    double before = slope.left + rise * (from.x + corner) - from.y - TOLERANCE;
    double after = slope.left + rise * (to.x + corner) - to.y - TOLERANCE;
    if (before <= 0 && after <= 0)
        return false;

    /* Only the part of the move in which the box's corner is under the slope's line counts. */
    double under = before > 0 ? 0 : before / (before - after), share = 0;
    double over = after > 0 ? 1 : before / (before - after);
    Box zone = zone_of(box_at(vec2(0, 0), size),
                       box_at(vec2(0, 0), vec2(1, max_double(slope.left, slope.right))));
    if (contains(zone, part_way(from, to, under))) {
        double length = sqrt(1 + rise * rise);
        contact->normal = vec2((slope.left - slope.right) / length, 1 / length);
        contact->parting = before > 0 && !(after > 0 && contains(zone, to));
    } else if (!enters(zone, part_way(from, to, under), part_way(from, to, over), &share,
                       &contact->normal)) {
        return false;
    }
    contact->time = between(under, over, share);
    return true;
}
