#include "life/model/census.h"

#include <math.h>

Census census_take(const Population *population, double low, double high) {
    Census census = {0};
    size_t genes = species_genome(population->species)->count, *races = census.members;
    array_each (each, &population->members) {
        const Organism *member = *each;
        if (member->died || member->home.x < low || member->home.x > high)
            continue;
        census.population++;
        census.races += races[member->race]++ == 0;
        census.largest_race += races[member->race] > census.largest_race;
        for (size_t i = 0; i < genes; i++)
            census.means[i] += member->genes[i];
    }
    for (size_t i = 0; census.population && i < genes; i++)
        census.means[i] /= (double)census.population;
    return census;
}

void census_territory(const Ecosystem *ecosystem, const Population *population, uint8_t *races) {
    uint32_t(*counts)[RACE_LIMIT] = memory_zeroed(ecosystem->profiles.count, sizeof *counts);
    memset(races, 0, ecosystem->profiles.count);
    array_each (member, &population->members) {
        uint32_t chunk = ecosystem_column(ecosystem, (*member)->home.x) / CHUNK_WIDTH;
        uint32_t count = ++counts[chunk][(*member)->race];
        if (!races[chunk] || count > counts[chunk][races[chunk] - 1])
            races[chunk] = (uint8_t)((*member)->race + 1);
    }
    free(counts);
}

static void thin_out(Population *population) {
    size_t stride = history_stride(population), kept = 0;
    for (size_t at = 0; at < population->history.count; at += 2 * stride, kept += stride)
        memmove(population->history.items + kept, population->history.items + at,
                stride * sizeof(double));
    population->history.count = kept;
}

void history_sample(Ecosystem *ecosystem) {
    bool full = false;
    array_each (population, &ecosystem->populations) {
        Census census = census_take(population, -INFINITY, INFINITY);
        array_push(&population->history, (double)ecosystem->step / STEPS_PER_DAY);
        array_push(&population->history, (double)census.population);
        for (size_t i = 0; i < species_genome(population->species)->count; i++)
            array_push(&population->history, census.means[i]);
        full |= population->history.count > HISTORY_LIMIT * history_stride(population);
    }
    if (!full)
        return;
    array_each (population, &ecosystem->populations)
        thin_out(population);
    ecosystem->sampling *= 2;
}

void history_restart(Ecosystem *ecosystem) {
    array_each (population, &ecosystem->populations) {
        population->history.count = population->births = population->restocked = 0;
        memset(population->deaths, 0, sizeof population->deaths);
        memset(population->hours, 0, sizeof population->hours);
    }
    ecosystem->sampling = 1;
    history_sample(ecosystem);
}
