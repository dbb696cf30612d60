#include "physics/raycast.h"

#include <math.h>

/* A ray may be this far under a slope's surface, by rounding, and still count as on it. */
#define SLOPE_TOLERANCE 1e-9

typedef struct {
    Vec2 from, delta;
    int32_t step[2]; /* the signs of `delta` */
    bool is_sight;   /* it passes through the tiles that are `see_through` */
} Ray;

static Ray ray_between(Vec2 from, Vec2 to) {
    return (Ray){from,
                 vec2(to.x - from.x, to.y - from.y),
                 {COMPARE(to.x, from.x), COMPARE(to.y, from.y)},
                 false};
}

static Vec2 point_at(const Ray *ray, double fraction) {
    return vec2(ray->from.x + ray->delta.x * fraction, ray->from.y + ray->delta.y * fraction);
}

static double fraction_at(const Ray *ray, Axis axis, double coordinate) {
    return (coordinate - ray->from.on[axis]) / ray->delta.on[axis];
}

/* Puts the hit on the face at `coordinate` exactly, which `point_at` may miss by rounding. */
static void set_face(const Ray *ray, Axis axis, double coordinate, RayHit *hit) {
    hit->at = point_at(ray, hit->fraction);
    hit->at.on[axis] = coordinate;
    hit->normal = vec2(0, 0);
    hit->normal.on[axis] = -ray->step[axis];
}

/* The fractions between which the ray's whole line is in a box, and the axis that it enters by. */
typedef struct {
    double enter, leave;
    Axis axis;
} Span;

static Span span_in(const Ray *ray, Box box) {
    Span span = {-INFINITY, INFINITY, AXIS_X};
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
        if (!ray->step[axis]) {
            if (ray->from.on[axis] < box.low.on[axis] || ray->from.on[axis] >= box.high.on[axis])
                span.leave = -INFINITY;
            continue;
        }
        double low = fraction_at(ray, axis, box.low.on[axis]);
        double high = fraction_at(ray, axis, box.high.on[axis]);
        span.axis = min_double(low, high) > span.enter ? axis : span.axis;
        span.enter = max_double(span.enter, min_double(low, high));
        span.leave = min_double(span.leave, max_double(low, high));
    }
    return span;
}

bool raycast_box(Box box, Vec2 from, Vec2 to, RayHit *hit) {
    Ray ray = ray_between(from, to);
    Span span = span_in(&ray, box);
    if (span.enter < 0 || span.enter > 1 || span.enter >= span.leave)
        return false;
    *hit = (RayHit){.fraction = span.enter};
    set_face(&ray, span.axis, (ray.step[span.axis] > 0 ? box.low : box.high).on[span.axis], hit);
    return true;
}

static double height_over_slope(Slope slope, const int32_t cell[2], Vec2 at) {
    return at.y - (cell[AXIS_Y] + slope.left + (slope.right - slope.left) * (at.x - cell[AXIS_X]));
}

/* `hit` is where the ray enters the cell, and `leave` where it leaves it. */
static bool hits_slope(const Ray *ray, Slope slope, double leave, RayHit *hit) {
    double first = height_over_slope(slope, hit->cell, hit->at);
    double last = height_over_slope(slope, hit->cell, point_at(ray, leave));
    if (first < -SLOPE_TOLERANCE)
        return true;
    if (last > 0 || first - last < SLOPE_TOLERANCE)
        return false;
    double fall = slope.left - slope.right, length = sqrt(fall * fall + 1);
    hit->fraction += (leave - hit->fraction) * max_double(first, 0) / (first - last);
    hit->at = point_at(ray, hit->fraction);
    hit->normal = vec2(fall / length, 1 / length);
    return true;
}

static Solidity solidity_to(const TileMap *map, const Ray *ray, TileId id) {
    return ray->is_sight && id && tilemap_tile(map, id)->see_through ? SOLIDITY_NONE
                                                                     : map->solidity[id];
}

static bool hits_cell(const TileMap *map, const Ray *ray, double leave, RayHit *hit) {
    TileId id = tilemap_get(map, LAYER_FRONT, hit->cell[AXIS_X], hit->cell[AXIS_Y]);
    Solidity solidity = solidity_to(map, ray, id);
    return solidity == SOLIDITY_SLOPE ? hits_slope(ray, tilemap_tile(map, id)->heights, leave, hit)
           : solidity == SOLIDITY_ONE_WAY ? hit->normal.y > 0
                                          : solidity == SOLIDITY_FULL;
}

/* Whether the cell that is `way` steps of the ray from the hit's, along one axis, is a full tile.
 */
static bool has_wall(const TileMap *map, const Ray *ray, const RayHit *hit, Axis axis, int way) {
    int32_t cell[2] = {hit->cell[AXIS_X], hit->cell[AXIS_Y]};
    cell[axis] += way * ray->step[axis];
    return solidity_to(map, ray, tilemap_get(map, LAYER_FRONT, cell[AXIS_X], cell[AXIS_Y])) ==
           SOLIDITY_FULL;
}

/* A ray that starts on a grid line starts in the cell that it points into, by that cell's face. */
static RayHit first_cell(const TileMap *map, const Ray *ray, double fraction) {
    RayHit hit = {.fraction = fraction, .at = point_at(ray, fraction)};
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        hit.cell[axis] =
            ray->step[axis] < 0 ? cell_ceil(hit.at.on[axis]) - 1 : cell_floor(hit.at.on[axis]);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        if (ray->step[axis] && hit.at.on[axis] == cell_floor(hit.at.on[axis]) &&
            !has_wall(map, ray, &hit, axis, -1))
            set_face(ray, axis, hit.at.on[axis], &hit);
    return hit;
}

static bool trace(const TileMap *map, Ray ray, RayHit *hit) {
    Span span = span_in(&ray, box_grown(tilemap_box(map), 1));
    double start = max_double(span.enter, 0), end = min_double(span.leave, 1);
    if (!(start <= end))
        return false;
    CellRange near = {{map->bounds.low[AXIS_X] - 2, map->bounds.low[AXIS_Y] - 2},
                      {map->bounds.high[AXIS_X] + 2, map->bounds.high[AXIS_Y] + 2}};
    for (*hit = first_cell(map, &ray, start);
         cell_range_holds(near, hit->cell[AXIS_X], hit->cell[AXIS_Y]);) {
        double line[2], next[2];
        for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
            line[axis] = hit->cell[axis] + (ray.step[axis] > 0);
            next[axis] = ray.step[axis] ? fraction_at(&ray, axis, line[axis]) : INFINITY;
        }
        Axis axis = next[AXIS_X] < next[AXIS_Y] ? AXIS_X : AXIS_Y;
        if (hits_cell(map, &ray, min_double(next[axis], end), hit))
            return true;
        if (next[axis] > end)
            return false;

        /* Through a corner, the ray skips the two cells beside it, unless both are walls. */
        if (next[AXIS_X] == next[AXIS_Y]) {
            axis = has_wall(map, &ray, hit, AXIS_X, 1) ? AXIS_X : AXIS_Y;
            if (axis == AXIS_Y || !has_wall(map, &ray, hit, AXIS_Y, 1))
                hit->cell[axis_across(axis)] += ray.step[axis_across(axis)];
        }
        hit->cell[axis] += ray.step[axis];
        hit->fraction = next[axis];
        set_face(&ray, axis, line[axis], hit);
    }
    return false;
}

bool raycast_tiles(const TileMap *map, Vec2 from, Vec2 to, RayHit *hit) {
    return trace(map, ray_between(from, to), hit);
}

bool has_line_of_sight(const TileMap *map, Vec2 from, Vec2 to) {
    Ray ray = ray_between(from, to);
    ray.is_sight = true;
    return !trace(map, ray, &(RayHit){0});
}
