/* What must hold of any step, in scenes too tangled to have an obvious answer: crowds of bodies
 * that stop each other, moving platforms, and bodies that start inside things. */
#include "physics/sweep.h"
#include "scene.h"

#include <math.h>

enum { SEEDS = 1000, STEPS = 3 };

/* Scenes of rare kinds: bodies that are pushed from both sides and yet have room, and a queue that
 * meets a body head on. */
static const int RARE_SEEDS[] = {6581, 11347, 13463, 11307};

enum { SCENES = SEEDS + COUNT(RARE_SEEDS) };

static int seed_of(int scene) {
    return scene < SEEDS ? scene : RARE_SEEDS[scene - SEEDS];
}

typedef Scene (*Maker)(Random *random);

static Scene populated(Random *random, Solidity least) {
    Scene scene = scene_random(random, 15);
    int speed = roll(random, 0, 1) ? 12 : 150;
    for (int tries = 0; tries < 24; tries++) {
        Thing thing = thing_random(random);
        thing.body = roll(random, 0, 5) > 0;
        thing.solidity = (Solidity)roll(random, (int)least, SOLIDITY_FULL);
        if (thing.body)
            thing_launch(&thing, random, speed);
        scene_add_if_free(&scene, thing);
    }
    return scene;
}

/* All stop each other, so none is pushed. */
static Scene crowd(Random *random) {
    return populated(random, SOLIDITY_FULL);
}

/* Solids push the bodies that cannot stop them, and may crush them. */
static Scene jostle(Random *random) {
    Scene scene = populated(random, SOLIDITY_NONE);
    for (int i = 0; i < scene.count; i++)
        if (!scene.things[i].body)
            thing_launch(&scene.things[i], random, 25);
    return scene;
}

/* One body, put anywhere in a map that may be nearly all rock, but has a cave that it fits. */
static Scene buried_body(Random *random) {
    Scene scene = scene_random(random, 100);
    int x = roll(random, 0, SCENE_WIDTH - 2), y = roll(random, 0, SCENE_HEIGHT - 2);
    for (int i = 0; i < 4; i++)
        scene.cells[y + i / 2][x + i % 2] = SOLIDITY_NONE;
    scene.things[scene.count++] = thing_random(random);
    scene.things[0].body = true;
    return scene;
}

static Scene buried_runner(Random *random) {
    Scene scene = buried_body(random);
    scene.things[0].move[AXIS_X] = roll(random, 0, 1) ? 1 : -1;
    return scene;
}

static void expect_clear_of_tiles(const Stage *stage, const Scene *scene, int thing, int seed) {
    Box box = stage_box(stage, thing);
    expect(box.low.x > -SLACK && box.high.x < SCENE_WIDTH * UNIT + SLACK && box.low.y > -SLACK &&
               box.high.y < SCENE_HEIGHT * UNIT + SLACK,
           "seed %d: thing %d", seed, thing);
    for (int y = 0; y < SCENE_HEIGHT; y++)
        for (int x = 0; x < SCENE_WIDTH; x++)
            expect(
                scene->cells[y][x] != SOLIDITY_FULL ||
                    !box_overlaps(box, box_at(vec2(x * UNIT, y * UNIT), vec2(UNIT, UNIT)), SLACK),
                "seed %d: thing %d in cell %d, %d", seed, thing, x, y);
}

static bool stops(const Scene *scene, int solid, int body) {
    return solid != body && scene->things[body].body &&
           scene->things[solid].solidity == SOLIDITY_FULL;
}

static bool is_between_two(const Stage *stage, int body) {
    unsigned sides = stage_sides(stage, body);
    return (sides & 3) == 3 || sides >> SIDE_BOTTOM == 3;
}

static bool in_line(Box a, Box b, Axis across) {
    return min_double(a.high.on[across], b.high.on[across]) -
               max_double(a.low.on[across], b.low.on[across]) >
           SLACK;
}

static bool swapped(const Box *before, const Box *after, int a, int b, Axis axis) {
    return (before[a].low.on[axis] < before[b].low.on[axis]) !=
           (after[a].low.on[axis] < after[b].low.on[axis]);
}

static void step_with_boxes(Stage *stage, const Scene *scene, Box *before, Box *after) {
    for (int i = 0; i < scene->count; i++)
        before[i] = stage_box(stage, i);
    stage_step(stage, scene);
    for (int i = 0; i < scene->count; i++)
        after[i] = stage_box(stage, i);
}

TEST(no_body_in_a_crowd_enters_or_passes_a_solid) {
    for (int nth = 0; nth < SCENES; nth++) {
        int seed = seed_of(nth);
        Random random = random_seeded((uint64_t)seed);
        Scene scene = crowd(&random);
        Stage stage = stage_new(&scene, seed % 2 * 1000000000);
        for (int step = 0; step < STEPS; step++) {
            Box before[THING_LIMIT], after[THING_LIMIT];
            step_with_boxes(&stage, &scene, before, after);
            for (int a = 0; a < scene.count; a++) {
                if (scene.things[a].body)
                    expect_clear_of_tiles(&stage, &scene, a, seed);
                for (int b = 0; b < scene.count; b++) {
                    bool through = (in_line(before[a], before[b], AXIS_X) &&
                                    swapped(before, after, a, b, AXIS_Y)) ||
                                   (in_line(after[a], after[b], AXIS_Y) &&
                                    swapped(before, after, a, b, AXIS_X));
                    expect(!stops(&scene, b, a) ||
                               !(through || box_overlaps(after[a], after[b], SLACK)),
                           "seed %d, step %d: %d and %d", seed, step, a, b);
                }
            }
        }
        stage_free(&stage);
    }
}

TEST(a_body_in_a_crowd_falls_short_only_when_something_stops_it) {
    for (int nth = 0; nth < SCENES; nth++) {
        int seed = seed_of(nth);
        Random random = random_seeded((uint64_t)seed);
        Scene scene = crowd(&random);
        Stage stage = stage_new(&scene, seed % 2 * 1000000000);
        Box before[THING_LIMIT], after[THING_LIMIT];
        step_with_boxes(&stage, &scene, before, after);
        for (int i = 0; i < scene.count; i++)
            for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
                int move = scene.things[i].move[axis];
                double made =
                    (after[i].low.on[axis] - before[i].low.on[axis]) * (move < 0 ? -1 : 1);
                unsigned ahead = 1U << (axis * 2 + (move > 0));
                unsigned sides = stage_sides(&stage, i) & 3U << axis * 2;
                expect(made > -SLACK && made < abs(move) + SLACK, "seed %d: thing %d", seed, i);
                expect(sides == (made < abs(move) - SLACK ? ahead : 0), "seed %d: thing %d", seed,
                       i);
            }
        stage_free(&stage);
    }
}

TEST(a_body_ends_inside_a_solid_only_when_crushed_between_two_things) {
    for (int nth = 0; nth < SCENES; nth++) {
        int seed = seed_of(nth);
        Random random = random_seeded((uint64_t)seed);
        Scene scene = jostle(&random);
        Stage stage = stage_new(&scene, seed % 2 * 1000000000);
        for (int step = 0; step < STEPS; step++) {
            stage_step(&stage, &scene);
            for (int a = 0; a < scene.count; a++) {
                expect(!stage_is_crushed(&stage, a) || is_between_two(&stage, a),
                       "seed %d, step %d: thing %d", seed, step, a);
                for (int b = 0; b < scene.count; b++)
                    expect(!stops(&scene, b, a) || stage_is_crushed(&stage, a) ||
                               !box_overlaps(stage_box(&stage, a), stage_box(&stage, b), SLACK),
                           "seed %d, step %d: %d and %d", seed, step, a, b);
            }
        }
        stage_free(&stage);
    }
}

TEST(no_platform_pushes_a_body_into_tiles) {
    for (int nth = 0; nth < SCENES; nth++) {
        int seed = seed_of(nth);
        Random random = random_seeded((uint64_t)seed);
        Scene scene = jostle(&random);
        Stage stage = stage_new(&scene, seed % 2 * 1000000000);
        for (int step = 0; step < STEPS; step++) {
            stage_step(&stage, &scene);
            for (int i = 0; i < scene.count; i++)
                if (scene.things[i].body)
                    expect_clear_of_tiles(&stage, &scene, i, seed);
        }
        stage_free(&stage);
    }
}

TEST(a_buried_body_is_moved_out_and_gains_no_speed) {
    for (int nth = 0; nth < SCENES; nth++) {
        int seed = seed_of(nth);
        Random random = random_seeded((uint64_t)seed);
        Scene scene = buried_body(&random);
        Stage stage = stage_new(&scene, seed % 2 * 1000000000);
        stage_step(&stage, &scene);
        expect_clear_of_tiles(&stage, &scene, 0, seed);
        Vec2 velocity = stage_velocity(&stage, 0);
        expect(velocity.x == 0 && velocity.y == 0, "seed %d", seed);
        stage_free(&stage);
    }
}

typedef enum { MIRRORED, FAR_AWAY, REVERSED } Twist;

static Scene reversed(const Scene *scene) {
    Scene other = *scene;
    for (int i = 0; i < scene->count; i++)
        other.things[i] = scene->things[scene->count - 1 - i];
    return other;
}

static void expect_twin(const Stage *stage, int thing, const Stage *twin, int match, Twist twist,
                        int seed) {
    Vec2 at = stage_box(stage, thing).low;
    Box box = stage_box(twin, match);
    unsigned sides = stage_sides(twin, match);
    if (twist == MIRRORED) {
        box.low.x = SCENE_WIDTH * UNIT - box.high.x;
        sides = (sides & ~3U) | (sides & 1) << 1 | (sides >> 1 & 1);
    }
    expect(fabs(at.x - box.low.x) < SLACK && fabs(at.y - box.low.y) < SLACK,
           "seed %d: thing %d at %.8g, %.8g and %.8g, %.8g", seed, thing, at.x, at.y, box.low.x,
           box.low.y);
    expect(sides == stage_sides(stage, thing), "seed %d: thing %d", seed, thing);
}

static void expect_no_difference(Maker make, Twist twist, int steps) {
    for (int nth = 0; nth < SCENES; nth++) {
        int seed = seed_of(nth);
        Random random = random_seeded((uint64_t)seed);
        Scene scene = make(&random);
        Scene other = twist == MIRRORED   ? scene_mirrored(&scene)
                      : twist == REVERSED ? reversed(&scene)
                                          : scene;
        Stage stage = stage_new(&scene, 0);
        Stage twin = stage_new(&other, twist != FAR_AWAY ? 0 : seed % 2 ? 1000000000 : -1000000000);
        for (int step = 0; step < steps; step++) {
            stage_step(&stage, &scene);
            stage_step(&twin, &other);
            for (int i = 0; i < scene.count; i++)
                expect_twin(&stage, i, &twin, twist == REVERSED ? scene.count - 1 - i : i, twist,
                            seed);
        }
        stage_free(&stage);
        stage_free(&twin);
    }
}

TEST(a_crowd_and_its_mirror_image_move_alike) {
    expect_no_difference(crowd, MIRRORED, STEPS);
}

TEST(a_crowd_moves_alike_far_from_the_origin) {
    expect_no_difference(crowd, FAR_AWAY, STEPS);
}

TEST(a_crowd_moves_alike_whoever_was_spawned_first) {
    expect_no_difference(crowd, REVERSED, STEPS);
}

TEST(platforms_and_their_mirror_image_push_alike) {
    expect_no_difference(jostle, MIRRORED, STEPS);
}

TEST(platforms_push_alike_far_from_the_origin) {
    expect_no_difference(jostle, FAR_AWAY, STEPS);
}

TEST(platforms_push_alike_whoever_was_spawned_first) {
    expect_no_difference(jostle, REVERSED, 1);
}

TEST(a_buried_body_and_its_mirror_image_get_out_alike) {
    expect_no_difference(buried_runner, MIRRORED, 1);
}

TEST(a_buried_body_gets_out_alike_far_from_the_origin) {
    expect_no_difference(buried_runner, FAR_AWAY, 1);
}

TEST(the_short_cuts_of_a_sweep_change_nothing) {
    for (int seed = 0; seed < 300; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Scene scene = scene_random(&random, 30);
        Stage stage = stage_new(&scene, seed - 150);
        for (int i = 0; i < 200; i++) {
            Thing thing = thing_random(&random);
            thing_launch(&thing, &random, UNIT);
            Vec2 at, size, to;
            for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
                at.on[axis] = stage.origin + (double)thing.at[axis] / UNIT;
                size.on[axis] = (double)roll(&random, 1, UNIT) / UNIT;
                to.on[axis] = at.on[axis] + (double)thing.move[axis] / UNIT;
            }
            SweepResult a = sweep_both_fast(&stage.world->map, at, size, to);
            SweepResult b = sweep_both(&stage.world->map, at, size, to);
            expect(a.buried == b.buried && a.up.blocked == b.up.blocked &&
                       a.up.reached == b.up.reached && a.across.blocked == b.across.blocked &&
                       a.across.reached == b.across.reached,
                   "seed %d, box %d", seed, i);
        }
        stage_free(&stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_short_cuts_of_a_sweep_change_nothing),
        cmocka_unit_test(no_body_in_a_crowd_enters_or_passes_a_solid),
        cmocka_unit_test(a_body_in_a_crowd_falls_short_only_when_something_stops_it),
        cmocka_unit_test(a_body_ends_inside_a_solid_only_when_crushed_between_two_things),
        cmocka_unit_test(no_platform_pushes_a_body_into_tiles),
        cmocka_unit_test(a_buried_body_is_moved_out_and_gains_no_speed),
        cmocka_unit_test(a_crowd_and_its_mirror_image_move_alike),
        cmocka_unit_test(a_crowd_moves_alike_far_from_the_origin),
        cmocka_unit_test(a_crowd_moves_alike_whoever_was_spawned_first),
        cmocka_unit_test(platforms_and_their_mirror_image_push_alike),
        cmocka_unit_test(platforms_push_alike_far_from_the_origin),
        cmocka_unit_test(platforms_push_alike_whoever_was_spawned_first),
        cmocka_unit_test(a_buried_body_and_its_mirror_image_get_out_alike),
        cmocka_unit_test(a_buried_body_gets_out_alike_far_from_the_origin),
    };
    return cmocka_run_group_tests(tests, registry_set_up, registry_tear_down);
}
