/* Finds an animal's nearest neighbours, at a cost that does not grow with crowding. */
#include "life/model/ecosystem.h"

#include <math.h>

static size_t bucket_of(const Ecosystem *ecosystem, const Population *population, double x) {
    return (size_t)(ecosystem_column(ecosystem, x) * population->buckets_per_tile);
}

/* A bucket sort with as many buckets as animals, which leaves little for the insertion sort. A
 * sentinel at each end, infinitely far off, stops every scan. */
static void sort_population(const Ecosystem *ecosystem, Population *population) {
    size_t count = population->members.count;
    array_resize(&population->by_x, count + 2);
    array_resize(&population->buckets, count + 2);
    population->buckets_per_tile = (double)count / ecosystem->width;
    uint32_t *starts = memset(population->buckets.items, 0, (count + 2) * sizeof(uint32_t));
    AnimalPosition *by_x = population->by_x.items;
    by_x[0] = (AnimalPosition){-INFINITY, NULL};
    by_x[count + 1] = (AnimalPosition){INFINITY, NULL};
    starts[0] = 1;
    array_each (animal, &population->members)
        starts[bucket_of(ecosystem, population, (*animal)->at.x)]++;
    for (size_t i = 1; i < count + 2; i++)
        starts[i] += starts[i - 1];
    array_each (animal, &population->members)
        by_x[--starts[bucket_of(ecosystem, population, (*animal)->at.x)]] =
            (AnimalPosition){(*animal)->at.x, *animal};
    for (size_t i = 2; i <= count; i++) {
        AnimalPosition spot = by_x[i];
        size_t at = i;
        for (; by_x[at - 1].x > spot.x; at--)
            by_x[at] = by_x[at - 1];
        by_x[at] = spot;
    }
}

void animals_sort_by_x(Ecosystem *ecosystem) {
    array_each (population, &ecosystem->populations)
        if (population->species->moves != MOVES_ROOTED)
            sort_population(ecosystem, population);
}

size_t animals_around(const Ecosystem *ecosystem, const Population *population,
                      const Organism *animal, Organism *around[MAX_NEIGHBOURS]) {
    const AnimalPosition *by_x = population->by_x.items;
    if (population->by_x.count == 0)
        return 0;
    double x = animal->at.x, range = animal->laws[LAW_HOME_RANGE];
    double lowest = min_double(animal->home.x - range, x);
    double highest = max_double(animal->home.x + range, x);
    size_t right = population->buckets.items[bucket_of(ecosystem, population, x)], found = 0;
    while (by_x[right].x < x)
        right++;
    for (size_t left = right - 1; found < MAX_NEIGHBOURS;) {
        bool on_left = by_x[left].x >= lowest, on_right = by_x[right].x <= highest;
        if (!(on_left | on_right))
            break;
        size_t leftward = on_left & (!on_right | (x - by_x[left].x < by_x[right].x - x));
        around[found] = by_x[right - leftward * (right - left)].organism;
        found += around[found] != animal;
        left -= leftward;
        right += 1 - leftward;
    }
    return found;
}
