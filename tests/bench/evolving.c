/* The survival game's species, under its own laws. Those feed about 17 animals to a chunk, of all
 * species together, so 300 take 17 chunks, with the plants on them. */
#include "rig.h"

#include "life/module.h"

enum { LEFT = 22000, CHUNKS = 17, WIDER_CHUNKS = 160, ANIMALS = 300, DAYS = 100 };

static void *start(void) {
    return rig_play("survival");
}

static double count_animals(const Ecosystem *ecosystem) {
    size_t count = 0;
    for (size_t i = 0; i < ecosystem->populations.count; i++) {
        const Population *population = &ecosystem->populations.items[i];
        count += population->species->moves == MOVES_ROOTED ? 0 : population->members.count;
    }
    return (double)count;
}

/* The animals must average within a tenth of the number asked for, and must have hunted. */
static double evolve(TestRig *rig, int chunks, int wanted, int days) {
    EcosystemConfig config;
    rig->wrong |= !wildlife_config(rig->world, &config);
    CellRange cells = {{LEFT, 0}, {LEFT + chunks * CHUNK_WIDTH, (int32_t)config.terrain->height}};
    Ecosystem *ecosystem = ecosystem_new(config, 0, cells);
    ecosystem_populate(ecosystem);
    const Population *prey =
        population_of(ecosystem, registry_data(rig->world->registry, "species", "animal"));
    double animals = 0, began = bench_now();
    for (int64_t day = 1; day <= days; day++) {
        ecosystem_catch_up(ecosystem, day * STEPS_PER_DAY);
        animals += count_animals(ecosystem) / days;
    }
    double seconds = bench_now() - began;
    rig->wrong |= fabs(animals / wanted - 1) > 0.1 || !prey->deaths[DEATH_HUNT];
    ecosystem_free(ecosystem);
    return seconds;
}

static double run(void *rig) {
    return evolve(rig, CHUNKS, ANIMALS, DAYS);
}

static double run_longer(void *rig) {
    return evolve(rig, CHUNKS, ANIMALS, 10 * DAYS);
}

static double run_wider(void *rig) {
    return evolve(rig, WIDER_CHUNKS, 10 * ANIMALS, DAYS);
}

static bool finish(void *rig) {
    return rig_finish(rig, true);
}

const Contender LOAM_EVOLVE = {"300 animals for 100 days", start, run, finish};
const Contender LOAM_EVOLVE_LONGER = {"Loam", start, run_longer, finish};
const Contender LOAM_EVOLVE_WIDER = {"Loam", start, run_wider, finish};
