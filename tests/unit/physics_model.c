/* Physics against a model that moves things a tenth of a tile at a time, in whole numbers. */
#include "scene.h"

#include <math.h>

enum { CELLS = SCENE_WIDTH * SCENE_HEIGHT, EDGES = CELLS + THING_LIMIT, TARGETS = EDGES + 4 };

static const int32_t ORIGINS[] = {0, -5, 1000000000, -1000000000};

/* What one thing touched: cells, then things, then edges. */
typedef struct {
    bool touched[TARGETS];
    unsigned sides;
} Outcome;

static Thing target_at(const Scene *scene, int target) {
    if (target < CELLS)
        return scene_cell(scene, target % SCENE_WIDTH, target / SCENE_WIDTH);
    return scene->things[target - CELLS];
}

static bool is_there(const Scene *scene, int target) {
    return target >= CELLS || target_at(scene, target).solidity != SOLIDITY_NONE;
}

static bool is_past(const Thing *thing, Side side) {
    Axis axis = (Axis)(side / 2);
    int room = (axis == AXIS_X ? SCENE_WIDTH : SCENE_HEIGHT) * UNIT;
    return side % 2 ? thing->at[axis] + thing->size[axis] > room : thing->at[axis] < 0;
}

static Outcome engine_outcome(const Stage *stage, const Scene *scene, int thing) {
    Outcome outcome = {.sides = stage_sides(stage, thing)};
    Entity self = stage->entities[thing];
    array_each (contact, stage->contacts) {
        if (contact->type == CONTACT_ENTITY)
            for (int i = 0; i < scene->count; i++)
                outcome.touched[CELLS + i] |=
                    (contact->first == self && contact->second == stage->entities[i]) ||
                    (contact->second == self && contact->first == stage->entities[i]);
        else if (contact->first == self && contact->type == CONTACT_EDGE)
            outcome.touched[EDGES + contact->second] = true;
        else if (contact->first == self)
            outcome.touched[(cell_unpack(contact->second, AXIS_Y) - stage->origin) * SCENE_WIDTH +
                            cell_unpack(contact->second, AXIS_X) - stage->origin] = true;
    }
    return outcome;
}

static void expect_same(Outcome got, Outcome wanted, uint64_t seed) {
    expect(got.sides == wanted.sides, "seed %d: sides %x and %x", (int)seed, got.sides,
           wanted.sides);
    for (int target = 0; target < TARGETS; target++)
        expect(got.touched[target] == wanted.touched[target], "seed %d: target %d should be %d",
               (int)seed, target, wanted.touched[target]);
}

/* Tries to move thing 0 by one unit, where nothing else moves. */
static bool creep(Scene *scene, Side side, Outcome *outcome) {
    Thing *body = &scene->things[0], next = *body;
    next.at[side / 2] += side % 2 ? 1 : -1;
    bool blocked = outcome->touched[EDGES + side] = is_past(&next, side);
    bool entered[TARGETS] = {0};
    for (int target = 0; target < CELLS + scene->count; target++) {
        if (target == CELLS || !is_there(scene, target))
            continue;
        Thing other = target_at(scene, target);
        entered[target] = things_overlap(&next, &other);
        bool stops = other.solidity == SOLIDITY_FULL ||
                     (other.solidity == SOLIDITY_ONE_WAY && side == SIDE_BOTTOM);
        if (stops && entered[target] && !things_overlap(body, &other))
            blocked = outcome->touched[target] = true;
    }
    if (blocked)
        return false;
    *body = next;
    for (int target = 0; target < TARGETS; target++)
        outcome->touched[target] |= entered[target];
    return true;
}

static Outcome model_step(Scene *scene) {
    Outcome outcome = {0};
    for (int target = 0; target < CELLS + scene->count; target++) {
        Thing other = target_at(scene, target);
        outcome.touched[target] =
            target != CELLS && is_there(scene, target) && things_overlap(&scene->things[0], &other);
    }
    for (int axis = AXIS_Y; axis >= AXIS_X; axis--) {
        int move = scene->things[0].move[axis];
        Side side = (Side)(axis * 2 + (move > 0));
        for (int left = abs(move); left > 0 && !(outcome.sides >> side & 1); left--)
            outcome.sides |= (unsigned)!creep(scene, side, &outcome) << side;
    }
    return outcome;
}

static Scene body_among_scenery(Random *random) {
    Scene scene = scene_random(random, 35);
    while (scene.count == 0) {
        Thing body = thing_random(random);
        body.body = true;
        scene_add_if_free(&scene, body);
    }
    for (int left = roll(random, 0, 12); left > 0; left--) {
        Thing scenery = thing_random(random);
        scenery.solidity = (Solidity)roll(random, SOLIDITY_NONE, SOLIDITY_FULL);
        scene_add_if_free(&scene, scenery);
    }
    return scene;
}

TEST(a_body_stops_and_touches_as_if_it_moved_in_tiny_steps) {
    for (uint64_t seed = 0; seed < 2000; seed++) {
        Random random = random_seeded(seed);
        Scene scene = body_among_scenery(&random);
        Stage stage = stage_new(&scene, ORIGINS[seed % COUNT(ORIGINS)]);
        Thing *body = &scene.things[0];
        for (int step = 0; step < 6; step++) {
            thing_launch(body, &random, roll(&random, 0, 3) ? 15 : 100000);
            stage_step(&stage, &scene);
            Outcome wanted = model_step(&scene);
            for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
                int speed = wanted.sides >> axis * 2 & 3 ? 0 : body->move[axis];
                expect(fabs(stage_box(&stage, 0).low.on[axis] - body->at[axis]) < SLACK,
                       "seed %d, step %d", (int)seed, step);
                expect(fabs(stage_velocity(&stage, 0).on[axis] - speed) < SLACK, "seed %d",
                       (int)seed);
            }
            expect_same(engine_outcome(&stage, &scene, 0), wanted, seed);
        }
        stage_free(&stage);
    }
}

enum { DRIFT = 15 };

/* Two overlap for at least 1 / (2 DRIFT)² of a step if at all, so these moments cannot miss it. */
static bool cross_paths(const Thing *a, const Thing *b) {
    enum { MOMENTS = 8 * DRIFT * DRIFT };
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        if (abs(a->at[axis] - b->at[axis]) > 2 * UNIT + 2 * DRIFT)
            return false;
    for (int moment = 0; moment <= MOMENTS; moment++) {
        Thing now[] = {*a, *b};
        for (int i = 0; i < 4; i++) {
            Thing *thing = &now[i / 2];
            thing->at[i % 2] = thing->at[i % 2] * MOMENTS + thing->move[i % 2] * moment;
            thing->size[i % 2] *= MOMENTS;
        }
        if (things_overlap(&now[0], &now[1]))
            return true;
    }
    return false;
}

TEST(things_without_bodies_touch_all_that_their_paths_cross) {
    for (uint64_t seed = 0; seed < 120; seed++) {
        Random random = random_seeded(seed);
        Scene scene = scene_random(&random, 20);
        while (scene.count < 10) {
            Thing thing = thing_random(&random);
            thing_launch(&thing, &random, DRIFT);
            thing.solidity = (Solidity)roll(&random, SOLIDITY_NONE, SOLIDITY_FULL);
            scene_add_if_free(&scene, thing);
        }
        Stage stage = stage_new(&scene, ORIGINS[seed % COUNT(ORIGINS)]);
        stage_step(&stage, &scene);
        for (int i = 0; i < scene.count; i++) {
            Outcome wanted = {0};
            Thing thing = scene.things[i];
            for (int target = 0; target < CELLS + scene.count; target++) {
                Thing other = target_at(&scene, target);
                wanted.touched[target] =
                    target != CELLS + i && is_there(&scene, target) && cross_paths(&thing, &other);
            }
            for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
                thing.at[axis] += thing.move[axis];
            for (Side side = SIDE_LEFT; side <= SIDE_TOP; side++)
                wanted.touched[EDGES + side] = is_past(&thing, side);
            expect_same(engine_outcome(&stage, &scene, i), wanted, seed);
        }
        stage_free(&stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_stops_and_touches_as_if_it_moved_in_tiny_steps),
        cmocka_unit_test(things_without_bodies_touch_all_that_their_paths_cross),
    };

    /* Packs that define slopes take other ways through physics, even in a map that has none. */
    return cmocka_run_group_tests(tests, registry_set_up, registry_tear_down) +
           cmocka_run_group_tests(tests, registry_set_up_with_slopes, registry_tear_down);
}
