#include "rig.h"

TestRig *rig_load(PackRequest request) {
    TestRig *rig = memory_zeroed(1, sizeof *rig);
    Report report = {0};
    rig->mixer = mixer_open(true);
    Packs *packs = packs_load(request, rig->mixer, &report);
    report_print(&report);
    if (!packs)
        exit(EXIT_FAILURE);
    session_init(&rig->session, packs);
    session_start(&rig->session, NULL, value_nil(), &(int64_t){RIG_SEED});
    rig->world = rig->session.world;
    return rig;
}

TestRig *rig_play_on(const char *target, size_t threads) {
    return rig_load((PackRequest){.target = target, .threads = threads});
}

TestRig *rig_play(const char *target) {
    return rig_play_on(target, 1);
}

TestRig *rig_new_on(size_t threads) {
    return rig_play_on(BENCH_FOLDER "/pack", threads);
}

TestRig *rig_new(void) {
    return rig_new_on(1);
}

bool rig_finish(TestRig *rig, bool right) {
    Packs *packs = rig->session.packs;
    right &= !rig->wrong && !script_failure(packs->script);
    session_free(&rig->session);
    packs_free(packs);
    mixer_close(rig->mixer);
    array_free(&rig->entities);
    free(rig);
    return right;
}

const Assemblage *rig_assemblage(const TestRig *rig, const char *name) {
    return registry_data(rig->world->registry, "assemblage", name);
}

void *rig_get(const TestRig *rig, Entity entity, const char *component) {
    return ecs_get(&rig->world->ecs, entity, component_named(rig->world->registry, component)->id);
}

double rig_time_ticks(TestRig *rig, int ticks) {
    double start = bench_now();
    for (int i = 0; i < ticks; i++)
        world_tick(rig->world, &(Input){0});
    rig->runs++;
    return bench_now() - start;
}
