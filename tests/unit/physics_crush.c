/* Crushers: solids that are driven through a closed room, whatever is in their way. */
#include "physics/sweep.h"
#include "scene.h"

#include <math.h>

enum { SEEDS = 600, STEPS = 40 };

/* Rooms of rare kinds: a body that is a rounding error into the wall, two that share a gap as they
 * are crushed, and a stack that is pushed uphill into the ceiling. */
static const int RARE_SEEDS[] = {1326, 1987, 7433};

/* The cells inside the room. Its walls are one tile thick, and there is open space beyond each. */
enum { LEFT = 3, RIGHT = 9, BOTTOM = 3, TOP = 6, WALLS = 4 };

static const Box ROOM = {{{LEFT * UNIT, BOTTOM *UNIT}}, {{RIGHT * UNIT, TOP *UNIT}}};

static const int32_t ORIGINS[] = {0, -5, 1000000000, -1000000000};

/* Its walls are tiles, or else the first things of the scene. */
static Scene room(bool of_tiles) {
    const int walls[WALLS][4] = {{LEFT - 1, BOTTOM - 1, 1, TOP - BOTTOM + 2},
                                 {RIGHT, BOTTOM - 1, 1, TOP - BOTTOM + 2},
                                 {LEFT, BOTTOM - 1, RIGHT - LEFT, 1},
                                 {LEFT, TOP, RIGHT - LEFT, 1}};
    Scene scene = {0};
    for (int i = 0; i < WALLS; i++) {
        int x = walls[i][0], y = walls[i][1], w = walls[i][2], h = walls[i][3];
        for (int cell = 0; of_tiles && cell < w * h; cell++)
            scene.cells[y + cell / w][x + cell % w] = SOLIDITY_FULL;
        if (!of_tiles)
            scene.things[scene.count++] =
                (Thing){{x * UNIT, y * UNIT}, {w * UNIT, h * UNIT}, .solidity = SOLIDITY_FULL};
    }
    return scene;
}

/* It starts just outside the room, and heads for the opposite side. */
static Thing crusher(Random *random, Side from) {
    Axis axis = (Axis)(from / 2), across = axis_across(axis);
    Thing thing = {.solidity = SOLIDITY_FULL};
    thing.size[axis] = roll(random, 1, 3 * UNIT);
    thing.at[axis] = from % 2 ? (int)ROOM.high.on[axis] : (int)ROOM.low.on[axis] - thing.size[axis];
    thing.move[axis] = roll(random, 1, roll(random, 0, 3) ? 4 : 30) * (from % 2 ? -1 : 1);
    thing.at[across] = (int)ROOM.low.on[across];
    thing.size[across] = (int)ROOM.high.on[across] - thing.at[across];
    return thing;
}

/* Somewhere in the room, no lower than `floor`. */
static Thing victim(Random *random, int floor) {
    Thing thing = {.size = {roll(random, 2, UNIT), roll(random, 2, UNIT)}, .body = true};
    thing.at[AXIS_X] = roll(random, LEFT * UNIT, RIGHT * UNIT - thing.size[AXIS_X]);
    thing.at[AXIS_Y] = roll(random, floor * UNIT, TOP * UNIT - thing.size[AXIS_Y]);
    return thing;
}

static bool is_in_room(Box box) {
    Box room = box_grown(ROOM, SLACK);
    return box.low.x > room.low.x && box.high.x < room.high.x && box.low.y > room.low.y &&
           box.high.y < room.high.y;
}

TEST(no_crusher_drives_a_body_out_of_a_closed_room) {
    int crushes = 0;
    for (int nth = 0; nth < SEEDS + (int)COUNT(RARE_SEEDS); nth++) {
        int seed = nth < SEEDS ? nth : RARE_SEEDS[nth - SEEDS];
        Random random = random_seeded((uint64_t)seed);
        Scene scene = room(seed / 4 % 2);
        bool sloped = seed / 8 % 2;
        for (int left = roll(&random, 1, 3); left > 0; left--) {
            Thing thing = crusher(&random, (Side)roll(&random, SIDE_LEFT, SIDE_TOP));
            thing.move[thing.move[AXIS_X] ? AXIS_Y : AXIS_X] = seed % 3 ? 0 : roll(&random, -1, 1);
            scene.things[scene.count++] = thing;
        }
        int first = scene.count;
        for (int left = roll(&random, 1, 8); left > 0; left--) {
            Thing thing = victim(&random, BOTTOM + sloped);
            thing.solidity = (Solidity)roll(&random, SOLIDITY_NONE, SOLIDITY_FULL);
            scene_add_if_free(&scene, thing);
        }
        Stage stage = stage_new(&scene, ORIGINS[seed % 4]);
        for (int x = LEFT; sloped && x < RIGHT; x++) {
            int left = roll(&random, 0, 2), right = roll(&random, left == 0, 2);
            tilemap_set(&stage.world->map, LAYER_FRONT, stage.origin + x, stage.origin + BOTTOM,
                        slope_tile(left, right));
        }
        for (int step = 0; step < STEPS; step++) {
            for (int i = first; i < scene.count; i++)
                thing_launch(&scene.things[i], &random, 3);
            stage_step(&stage, &scene);
            for (int i = first; i < scene.count; i++) {
                Box box = stage_box(&stage, i);
                Box in_tiles = {
                    vec2(stage.origin + box.low.x / UNIT, stage.origin + box.low.y / UNIT),
                    vec2(stage.origin + box.high.x / UNIT, stage.origin + box.high.y / UNIT)};
                expect(is_in_room(box) &&
                           !sweep_is_buried(&stage.world->map, box_grown(in_tiles, -TOLERANCE)),
                       "seed %d, step %d: thing %d", seed, step, i);
                for (int solid = 0; solid < first; solid++)
                    expect(stage_is_crushed(&stage, i) ||
                               !box_overlaps(box, stage_box(&stage, solid), SLACK),
                           "seed %d, step %d: %d in %d", seed, step, i, solid);
                crushes += stage_is_crushed(&stage, i);
            }
        }
        stage_free(&stage);
    }
    assert_true(crushes > SEEDS);
}

/* The crusher goes some way into the body, or right through it, and may then stop or turn back. */
TEST(a_body_waits_at_the_wall_and_is_crushed_while_the_crusher_is_in_it) {
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Scene scene = room(seed / 4 % 2);
        Side from = (Side)roll(&random, SIDE_LEFT, SIDE_TOP);
        Axis axis = (Axis)(from / 2);
        int sign = from % 2 ? -1 : 1, index = scene.count + 1;
        Thing *ram = &scene.things[scene.count++], *body = &scene.things[scene.count++];
        *ram = crusher(&random, from);
        *body = victim(&random, BOTTOM);
        int at = body->at[axis], ram_at = ram->at[axis], turn = roll(&random, 1, STEPS);
        int wall = sign > 0 ? (int)ROOM.high.on[axis] - body->size[axis] : (int)ROOM.low.on[axis];

        /* Far from the origin, the crusher's own rounding errors add up to more than SLACK. */
        Stage stage = stage_new(&scene, ORIGINS[seed % 2]);
        for (int step = 0, was_in = false; step < STEPS; step++) {
            ram->move[axis] *= step == turn ? roll(&random, -1, 0) : 1;
            ram_at += ram->move[axis];
            int flush = sign > 0 ? ram_at + ram->size[axis] : ram_at - body->size[axis];
            int depth = (flush - wall) * sign, through = ram->size[axis] + body->size[axis];
            at = (flush - at) * sign <= 0 ? at : depth > 0 ? wall : flush;

            /* A crushed body's own speed, here toward the crusher, gets it nowhere. */
            body->move[axis] = was_in ? -sign : 0;
            stage_step(&stage, &scene);
            Box box = stage_box(&stage, index);
            bool is_in = depth > 0 && depth < through;
            expect(fabs(box.low.on[axis] - at) < SLACK &&
                       fabs(box.low.on[!axis] - body->at[!axis]) < SLACK,
                   "seed %d, step %d", seed, step);
            expect(stage_is_crushed(&stage, index) == (depth > 0 || was_in), "seed %d, step %d",
                   seed, step);
            if (depth >= through)
                break;
            was_in = is_in;
        }
        stage_free(&stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_crusher_drives_a_body_out_of_a_closed_room),
        cmocka_unit_test(a_body_waits_at_the_wall_and_is_crushed_while_the_crusher_is_in_it),
    };
    return cmocka_run_group_tests(tests, registry_set_up_with_slopes, registry_tear_down);
}
