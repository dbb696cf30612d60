/* Shapes against tests of each pixel's centre. */
#include "render/shapes.h"

#include "support.h"

#include <math.h>

enum { SIDE = 40, POINTS = 7 };

/* How many quads cover each pixel. */
typedef struct {
    int at[SIDE][SIDE];
} Coverage;

static Coverage coverage_of(Primitive shape) {
    DrawList list = {.screen = {SIDE, SIDE, 1, 1}};
    draw_shape(&list, SCREEN_GRID, &shape);
    Coverage coverage = {0};
    array_each (quad, &list.quads)
        for (int y = (int)quad->rect.y; y < SIDE && (float)y < quad->rect.y + quad->rect.h; y++)
            for (int x = (int)quad->rect.x; x < SIDE && (float)x < quad->rect.x + quad->rect.w; x++)
                coverage.at[y][x]++;
    array_free(&list.quads);
    return coverage;
}

static void scatter(Random *random, Vec2 *points, size_t count, double beyond) {
    for (size_t i = 0; i < count; i++)
        for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
            points[i].on[axis] = random_between(random, -beyond, SIDE + beyond);
}

/* By adding up the angles that the edges span. */
static bool is_wound_round(const Vec2 *points, size_t count, Vec2 at) {
    double turned = 0;
    for (size_t i = 0; i < count; i++) {
        Vec2 a = points[i], b = points[(i + 1) % count];
        a = vec2(a.x - at.x, a.y - at.y);
        b = vec2(b.x - at.x, b.y - at.y);
        turned += atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
    }
    return fabs(turned) > 1;
}

static double distance_to_segment(Vec2 a, Vec2 b, Vec2 at) {
    double dx = b.x - a.x, dy = b.y - a.y;
    double share = clamp(((at.x - a.x) * dx + (at.y - a.y) * dy) / (dx * dx + dy * dy), 0, 1);
    return hypot(a.x + dx * share - at.x, a.y + dy * share - at.y);
}

static bool model_covers(const Primitive *shape, Vec2 at) {
    const Vec2 *points = shape->points;
    if (shape->kind == SHAPE_CIRCLE) {
        double distance = hypot(at.x - points->x, at.y - points->y);
        return distance < shape->radius &&
               (shape->filled || distance > shape->radius - shape->width);
    }
    if (shape->filled)
        return is_wound_round(points, shape->count, at);
    for (size_t i = 0; i < shape->count; i++)
        if (distance_to_segment(points[i], points[(i + 1) % shape->count], at) < shape->width / 2)
            return true;
    return false;
}

TEST(circles_and_polygons_cover_each_pixel_inside_them_once) {
    for (int seed = 0; seed < 200; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Vec2 points[POINTS];
        scatter(&random, points, POINTS, 15);
        Primitive shape = {seed % 4 < 2 ? SHAPE_POLYGON : SHAPE_CIRCLE, points, .filled = seed % 2};
        shape.count = shape.kind == SHAPE_CIRCLE ? 1 : (size_t)roll(&random, 3, POINTS);
        shape.radius = random_between(&random, 0, 30);
        shape.width = random_between(&random, 1.01, 8);
        Coverage coverage = coverage_of(shape);
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++)
                expect(coverage.at[y][x] == model_covers(&shape, vec2(x + 0.5, y + 0.5)),
                       "seed %d, pixel %d, %d", seed, x, y);
    }
}

TEST(a_thin_line_joins_its_ends_with_one_pixel_a_step_in_either_direction) {
    for (int seed = 0; seed < 300; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Vec2 ends[3];
        scatter(&random, ends, 2, 0);
        ends[2] = ends[0];
        Coverage there = coverage_of((Primitive){SHAPE_LINE, ends, 2, .width = 1});
        Coverage back = coverage_of((Primitive){SHAPE_LINE, ends + 1, 2, .width = 1});
        expect(memcmp(&there, &back, sizeof there) == 0, "seed %d", seed);
        Vec2 a = vec2(floor(ends[0].x), floor(ends[0].y));
        Vec2 b = vec2(floor(ends[1].x), floor(ends[1].y));
        int pixels = 0;
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++) {
                pixels += there.at[y][x];
                expect(!there.at[y][x] || distance_to_segment(a, b, vec2(x, y)) <= 0.5, "seed %d",
                       seed);
            }
        expect(pixels == 1 + max_double(fabs(a.x - b.x), fabs(a.y - b.y)), "seed %d", seed);
        expect(there.at[(int)a.y][(int)a.x] && there.at[(int)b.y][(int)b.x], "seed %d", seed);
    }
}

TEST(a_vast_shape_costs_only_what_is_on_the_screen) {
    const Vec2 corners[] = {vec2(-1e300, -1e300), vec2(1e300, -1e300), vec2(0, 1e300)};
    const Vec2 centre = vec2(0, 0), ends[] = {vec2(-1e300, 3), vec2(1e300, 3)};
    const Primitive shapes[] = {{SHAPE_POLYGON, corners, 3, .filled = true},
                                {SHAPE_CIRCLE, &centre, 1, 1e300, .filled = true},
                                {SHAPE_LINE, ends, 2, .width = 1}};
    for (size_t i = 0; i < COUNT(shapes); i++) {
        DrawList list = {.screen = {SIDE, SIDE, 1, 1}};
        draw_shape(&list, SCREEN_GRID, &shapes[i]);
        assert_int_equal(list.quads.count, 1);
        assert_true(list.quads.items->rect.w >= SIDE);
        array_free(&list.quads);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(circles_and_polygons_cover_each_pixel_inside_them_once),
        cmocka_unit_test(a_thin_line_joins_its_ends_with_one_pixel_a_step_in_either_direction),
        cmocka_unit_test(a_vast_shape_costs_only_what_is_on_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
