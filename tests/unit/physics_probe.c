/* A probe's answers, against a model that moves a tenth of a tile at a time; and the controller's
 * help, which must never put a body inside anything. */
#include "behaviours/controller.h"
#include "physics/probe.h"
#include "scene.h"
#include "sim/processor.h"

#include <math.h>

enum { SEEDS = 400 };

/* Thing 0 is a body, and the others are solids at rest. */
static Scene random_scene(Random *random) {
    Scene scene = scene_random(random, 35);
    for (int tries = 0; tries < 200 && scene.count < 5; tries++) {
        Thing thing = thing_random(random);
        thing.body = scene.count == 0;
        thing.solidity = thing.body           ? SOLIDITY_NONE
                         : roll(random, 0, 3) ? SOLIDITY_FULL
                                              : SOLIDITY_ONE_WAY;
        scene_add_if_free(&scene, thing);
    }
    return scene;
}

static bool stops(const Thing *obstacle, const Thing *from, const Thing *to) {
    bool lands = to->at[AXIS_Y] < from->at[AXIS_Y] && !things_overlap(from, obstacle);
    return things_overlap(to, obstacle) && (obstacle->solidity == SOLIDITY_FULL ||
                                            (obstacle->solidity == SOLIDITY_ONE_WAY && lands));
}

static bool can_step(const Scene *scene, const Thing *from, const Thing *to) {
    bool clear = to->at[AXIS_X] >= 0 && to->at[AXIS_X] + to->size[AXIS_X] <= SCENE_WIDTH * UNIT &&
                 to->at[AXIS_Y] >= 0 && to->at[AXIS_Y] + to->size[AXIS_Y] <= SCENE_HEIGHT * UNIT;
    for (int i = 0; i < SCENE_WIDTH * SCENE_HEIGHT; i++) {
        Thing cell = scene_cell(scene, i % SCENE_WIDTH, i / SCENE_WIDTH);
        clear = clear && !stops(&cell, from, to);
    }
    for (int i = 1; i < scene->count; i++)
        clear = clear && !stops(&scene->things[i], from, to);
    return clear;
}

static int model_reach(const Scene *scene, Axis axis, int distance) {
    Thing from = scene->things[0], to = from;
    int step = distance > 0 ? 1 : -1, gone = 0;
    for (to.at[axis] += step; gone != distance && can_step(scene, &from, &to);
         to.at[axis] += step) {
        from = to;
        gone += step;
    }
    return gone;
}

static Probe probe_of(const Stage *stage) {
    World *world = stage->world;
    const Slot *slot = ecs_slot(&world->ecs, stage->entities[0]);
    Probe probe;
    assert_true(probe_start(&probe, &world->ecs, &world->map, world->ids, slot->table, slot->row));
    return probe;
}

TEST(a_probe_reaches_as_far_as_the_body_could_go) {
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Scene scene = random_scene(&random);
        Stage stage = stage_new(&scene, 0);
        Probe probe = probe_of(&stage);
        for (int i = 0; i < 4; i++) {
            Axis axis = (Axis)(i / 2);
            int distance = roll(&random, 1, 3 * UNIT) * (i % 2 ? 1 : -1);
            double reach = probe_reach(&probe, axis, distance / (double)UNIT) * UNIT;
            expect(fabs(reach - model_reach(&scene, axis, distance)) <= SLACK, "seed %d", seed);
        }
        stage_free(&stage);
    }
}

static bool is_inside(Box box, Thing thing) {
    Box other = box_at(vec2(thing.at[AXIS_X], thing.at[AXIS_Y]),
                       vec2(thing.size[AXIS_X], thing.size[AXIS_Y]));
    return thing.solidity == SOLIDITY_FULL && box_overlaps(box, other, SLACK);
}

/* Runs the processor alone, as the physics step would move a buried body out again. */
static void assist(const Stage *stage) {
    Ecs *ecs = &stage->world->ecs;
    const ProcessorSpec *spec =
        definition_of(reference_to("processor", "controller_assist"))->native;
    const Slot *slot = ecs_slot(ecs, stage->entities[0]);
    Rows rows = {.table = slot->table, .first = slot->row, .count = 1};
    for (size_t i = 0; i < spec->required; i++)
        rows.columns[i] =
            ecs_get(ecs, stage->entities[0], component_named(registry, spec->components[i])->id);
    spec->rows(stage->world, &rows);
}

TEST(the_controllers_help_never_puts_a_body_inside_anything) {
    int helped = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Scene scene = random_scene(&random);
        Stage stage = stage_new(&scene, 0);
        Ecs *ecs = &stage.world->ecs;
        Entity body = stage.entities[0];
        ecs_add(ecs, body, component_named(registry, "velocity"));
        Controller *controller = ecs_add(ecs, body, component_named(registry, "controller"));
        controller->mode = (ControllerMode)(seed % 2);
        controller->corner_correction = roll(&random, 0, UNIT) / (double)UNIT;
        controller->gap_slip = roll(&random, 0, UNIT) / (double)UNIT;
        for (int turn = 0; turn < 12; turn++) {
            controller->move_x = roll(&random, -1, 1);
            controller->move_y = roll(&random, -1, 1);
            *(Velocity *)ecs_get(ecs, body, stage.world->ids.velocity) =
                (Velocity){controller->move_x * 40, controller->move_y * 40};
            Box before = stage_box(&stage, 0);
            assist(&stage);
            Box box = stage_box(&stage, 0);
            helped += box.low.x != before.low.x || box.low.y != before.low.y;
            for (int i = 0; i < SCENE_WIDTH * SCENE_HEIGHT; i++)
                expect(!is_inside(box, scene_cell(&scene, i % SCENE_WIDTH, i / SCENE_WIDTH)),
                       "seed %d", seed);
            for (int i = 1; i < scene.count; i++)
                expect(!is_inside(box, scene.things[i]), "seed %d", seed);
        }
        stage_free(&stage);
    }
    assert_true(helped > SEEDS / 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_probe_reaches_as_far_as_the_body_could_go),
        cmocka_unit_test(the_controllers_help_never_puts_a_body_inside_anything),
    };
    return cmocka_run_group_tests(tests, registry_set_up, registry_tear_down);
}
