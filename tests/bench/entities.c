/* Loam's side of the rows about entities. Moving is timed as a whole tick of the world. */
#include "rig.h"

#include <math.h>
#include <stdio.h>

static TestRig *start_moving(const char *prefix, int count, size_t threads) {
    TestRig *rig = rig_new_on(threads);
    for (int i = 0; i < count; i++) {
        char name[32];
        snprintf(name, sizeof name, "%s%d", prefix, i % ARCHETYPES);
        array_push(&rig->entities, ecs_spawn(&rig->world->ecs, rig_assemblage(rig, name)));
    }
    return rig;
}

static void *start_drifters(void) {
    return start_moving("drifter", MANY, 1);
}

static void *start_declared(void) {
    return start_moving("declared", MANY, 1);
}

static void *start_declared_on_two(void) {
    return start_moving("declared", MANY, 2);
}

static void *start_few(void) {
    return start_moving("declared", FEW, 1);
}

static void *start_few_on_two(void) {
    return start_moving("declared", FEW, 2);
}

static void *start_scripted(void) {
    return start_moving("scripted", MANY, 1);
}

/* It is also wrong to make garbage. */
static double run_moving(void *state) {
    TestRig *rig = state;
    uint64_t allocated = script_allocated(rig->session.packs->script);
    double seconds = rig_time_ticks(rig, 1);
    rig->wrong |= rig->runs > 1 && script_allocated(rig->session.packs->script) != allocated;
    return seconds;
}

static double run_few(void *rig) {
    double seconds = 0;
    for (int tick = 0; tick < FEW_TICKS; tick++)
        seconds += rig_time_ticks(rig, 1);
    return seconds;
}

static bool finish_moving(void *state) {
    TestRig *rig = state;
    bool right = true;
    array_each (entity, &rig->entities) {
        const Position *at = rig_get(rig, *entity, "position");
        right &= fabs(at->x - rig->runs * BENCH_DT) < 1e-9 && at->y == 2 * at->x;
    }
    return rig_finish(rig, right);
}

const Contender LOAM_MOVE = {"Loam", start_drifters, run_moving, finish_moving};
const Contender LOAM_SET = {"Loam", start_declared, run_moving, finish_moving};
const Contender LOAM_SET_ON_ONE = {"one thread", start_declared, run_moving, finish_moving};
const Contender LOAM_SET_ON_TWO = {"Loam", start_declared_on_two, run_moving, finish_moving};
const Contender LOAM_FEW_ON_ONE = {"one thread", start_few, run_few, finish_moving};
const Contender LOAM_FEW_ON_TWO = {"Loam", start_few_on_two, run_few, finish_moving};
const Contender LOAM_EACH = {"Loam", start_scripted, run_moving, finish_moving};

static void *start_empty(void) {
    TestRig *rig = rig_new();
    array_resize(&rig->entities, MANY);
    return rig;
}

static double spawn_all(TestRig *rig) {
    const Assemblage *assemblage = rig_assemblage(rig, "four");
    double start = bench_now();
    array_each (entity, &rig->entities)
        *entity = ecs_spawn(&rig->world->ecs, assemblage);
    double seconds = bench_now() - start;
    rig->wrong |=
        rig->world->ecs.assemblage_counts[assemblage->common.definition->reference.id + 1].alive !=
        rig->entities.count;
    return seconds;
}

static double destroy_all(TestRig *rig) {
    double start = bench_now();
    array_each (entity, &rig->entities)
        ecs_destroy(&rig->world->ecs, *entity);
    double seconds = bench_now() - start;
    array_each (entity, &rig->entities)
        rig->wrong |= ecs_slot(&rig->world->ecs, *entity) != NULL;
    return seconds;
}

static double run_spawn(void *rig) {
    double seconds = spawn_all(rig);
    destroy_all(rig);
    return seconds;
}

static double run_destroy(void *rig) {
    spawn_all(rig);
    return destroy_all(rig);
}

static bool finish(void *rig) {
    return rig_finish(rig, true);
}

const Contender LOAM_SPAWN = {"Loam", start_empty, run_spawn, finish};
const Contender LOAM_DESTROY = {"Loam", start_empty, run_destroy, finish};

static void *start_toggled(void) {
    TestRig *rig = rig_new();
    array_resize(&rig->entities, TOGGLED);
    spawn_all(rig);
    return rig;
}

static double run_toggle(void *state) {
    TestRig *rig = state;
    Ecs *ecs = &rig->world->ecs;
    const Component *extra = component_named(ecs->registry, "extra0");
    double start = bench_now();
    array_each (entity, &rig->entities)
        rig->wrong |= !ecs_add(ecs, *entity, extra);
    array_each (entity, &rig->entities)
        ecs_remove(ecs, *entity, extra);
    double seconds = bench_now() - start;
    array_each (entity, &rig->entities)
        rig->wrong |= ecs_get(ecs, *entity, extra->id) != NULL;
    return seconds;
}

const Contender LOAM_TOGGLE = {"Loam", start_toggled, run_toggle, finish};
