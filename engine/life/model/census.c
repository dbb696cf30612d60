#include "life/model/census.h"

#include <math.h>

Census census_take(const Herd *herd, double low, double high) {
    Census census = {0};
    size_t genes = species_genome(herd->species)->count, *races = census.members;
    array_each (each, &herd->members) {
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

void census_territory(const Ecosystem *ecosystem, const Herd *herd, uint8_t *races) {
    uint32_t(*counts)[RACE_LIMIT] = memory_zeroed(ecosystem->profiles.count, sizeof *counts);
    memset(races, 0, ecosystem->profiles.count);
    array_each (member, &herd->members) {
        uint32_t chunk = ecosystem_column(ecosystem, (*member)->home.x) / CHUNK_WIDTH;
        uint32_t count = ++counts[chunk][(*member)->race];
        if (!races[chunk] || count > counts[chunk][races[chunk] - 1])
            races[chunk] = (uint8_t)((*member)->race + 1);
    }
    free(counts);
}

static void thin_out(Herd *herd) {
    size_t stride = history_stride(herd), kept = 0;
    for (size_t at = 0; at < herd->history.count; at += 2 * stride, kept += stride)
        memmove(herd->history.items + kept, herd->history.items + at, stride * sizeof(double));
    herd->history.count = kept;
}

void history_sample(Ecosystem *ecosystem) {
    bool full = false;
    array_each (herd, &ecosystem->herds) {
        Census census = census_take(herd, -INFINITY, INFINITY);
        array_push(&herd->history, (double)ecosystem->step / STEPS_PER_DAY);
        array_push(&herd->history, (double)census.population);
        for (size_t i = 0; i < species_genome(herd->species)->count; i++)
            array_push(&herd->history, census.means[i]);
        full |= herd->history.count > HISTORY_LIMIT * history_stride(herd);
    }
    if (!full)
        return;
    array_each (herd, &ecosystem->herds)
        thin_out(herd);
    ecosystem->sampling *= 2;
}
