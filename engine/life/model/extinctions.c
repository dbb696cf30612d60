/* The record of the races that have died out. */
#include "life/model/ecosystem.h"

_Static_assert((int)EXTINCTION_LIMIT >= RACE_LIMIT, "a full record has a race that is in it twice");

/* The oldest entry whose race has died out again since. */
static size_t least_missed(const Population *population) {
    const Extinction *all = population->extinctions.items;
    size_t count = population->extinctions.count;
    for (size_t at = 0; at < count; at++)
        for (size_t later = at + 1; later < count; later++)
            if (all[later].race == all[at].race)
                return at;
    return 0;
}

void extinction_record(const Ecosystem *ecosystem, Population *population, const Organism *last) {
    Extinction extinction = {.race = last->race,
                             .generations = last->generation,
                             .peak = population->peaks[last->race],
                             .cause = last->died,
                             .step = ecosystem->step,
                             .at = last->home};
    extinction.peak += !extinction.peak;
    memcpy(extinction.genes, last->genes, species_genome(last->species)->count * sizeof(double));
    population->peaks[last->race] = 0;
    array_push(&population->extinctions, extinction);
    if (population->extinctions.count <= EXTINCTION_LIMIT)
        return;
    size_t at = least_missed(population);
    memmove(population->extinctions.items + at, population->extinctions.items + at + 1,
            (--population->extinctions.count - at) * sizeof(Extinction));
}
