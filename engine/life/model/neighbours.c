/* Finds an animal's nearest neighbours, at a cost that does not grow with crowding. */
#include "life/model/ecosystem.h"

#include <math.h>

static size_t bucket_of(const Ecosystem *ecosystem, double x) {
    return (size_t)(ecosystem_column(ecosystem, x) * ecosystem->buckets_per_tile);
}

/* A bucket sort with as many buckets as animals, which leaves little for the insertion sort. A
 * sentinel at each end, infinitely far off, stops every scan. */
void animals_sort_by_x(Ecosystem *ecosystem) {
    size_t count = 0;
    array_each (population, &ecosystem->populations)
        count += population->species->moves == MOVES_ROOTED ? 0 : population->members.count;
    array_resize(&ecosystem->animals_by_x, count + 2);
    array_resize(&ecosystem->buckets, count + 2);
    ecosystem->buckets_per_tile = (double)count / ecosystem->width;
    uint32_t *starts = memset(ecosystem->buckets.items, 0, (count + 2) * sizeof(uint32_t));
    AnimalPosition *animals_by_x = ecosystem->animals_by_x.items;
    animals_by_x[0] = (AnimalPosition){-INFINITY, NULL};
    animals_by_x[count + 1] = (AnimalPosition){INFINITY, NULL};
    starts[0] = 1;
    array_each (population, &ecosystem->populations)
        for (size_t i = 0;
             population->species->moves != MOVES_ROOTED && i < population->members.count; i++)
            starts[bucket_of(ecosystem, population->members.items[i]->at.x)]++;
    for (size_t i = 1; i < count + 2; i++)
        starts[i] += starts[i - 1];
    array_each (population, &ecosystem->populations)
        for (size_t i = 0;
             population->species->moves != MOVES_ROOTED && i < population->members.count; i++) {
            Organism *animal = population->members.items[i];
            animals_by_x[--starts[bucket_of(ecosystem, animal->at.x)]] =
                (AnimalPosition){animal->at.x, animal};
        }
    for (size_t i = 2; i <= count; i++) {
        AnimalPosition spot = animals_by_x[i];
        size_t at = i;
        for (; animals_by_x[at - 1].x > spot.x; at--)
            animals_by_x[at] = animals_by_x[at - 1];
        animals_by_x[at] = spot;
    }
}

size_t animals_around(const Ecosystem *ecosystem, const Organism *animal,
                      Organism *around[MAX_NEIGHBOURS]) {
    const AnimalPosition *animals_by_x = ecosystem->animals_by_x.items;
    if (ecosystem->animals_by_x.count == 0)
        return 0;
    double x = animal->at.x, range = animal->laws[LAW_HOME_RANGE];
    double lowest = animal->home.x - range, highest = animal->home.x + range;
    size_t right = ecosystem->buckets.items[bucket_of(ecosystem, x)], found = 0;
    while (animals_by_x[right].x < x)
        right++;
    for (size_t left = right - 1; found < MAX_NEIGHBOURS;) {
        bool on_left = animals_by_x[left].x >= lowest, on_right = animals_by_x[right].x <= highest;
        if (!(on_left | on_right))
            break;
        size_t leftward =
            on_left & (!on_right | (x - animals_by_x[left].x < animals_by_x[right].x - x));
        around[found] = animals_by_x[right - leftward * (right - left)].organism;
        found += around[found] != animal;
        left -= leftward;
        right += 1 - leftward;
    }
    return found;
}
