/* Who is near whom, at a cost that does not grow with how crowded it is. */
#include "life/model/ecosystem.h"

#include <math.h>

static size_t bucket_of(const Ecosystem *ecosystem, double x) {
    return (size_t)(ecosystem_column(ecosystem, x) * ecosystem->buckets_per_tile);
}

/* They are dealt into as many buckets as there are animals, which leaves little to sort. A
 * spot at each end, infinitely far off, stops every walk along the line. */
void animals_line_up(Ecosystem *ecosystem) {
    size_t count = 0;
    array_each (herd, &ecosystem->herds)
        count += herd->species->moves == MOVES_ROOTED ? 0 : herd->members.count;
    array_resize(&ecosystem->spots, count + 2);
    array_resize(&ecosystem->buckets, count + 2);
    ecosystem->buckets_per_tile = (double)count / ecosystem->width;
    uint32_t *starts = memset(ecosystem->buckets.items, 0, (count + 2) * sizeof(uint32_t));
    Spot *spots = ecosystem->spots.items;
    spots[0] = (Spot){-INFINITY, NULL};
    spots[count + 1] = (Spot){INFINITY, NULL};
    starts[0] = 1;
    array_each (herd, &ecosystem->herds)
        for (size_t i = 0; herd->species->moves != MOVES_ROOTED && i < herd->members.count; i++)
            starts[bucket_of(ecosystem, herd->members.items[i]->at.x)]++;
    for (size_t i = 1; i < count + 2; i++)
        starts[i] += starts[i - 1];
    array_each (herd, &ecosystem->herds)
        for (size_t i = 0; herd->species->moves != MOVES_ROOTED && i < herd->members.count; i++) {
            Organism *animal = herd->members.items[i];
            spots[--starts[bucket_of(ecosystem, animal->at.x)]] = (Spot){animal->at.x, animal};
        }
    for (size_t i = 2; i <= count; i++) {
        Spot spot = spots[i];
        size_t at = i;
        for (; spots[at - 1].x > spot.x; at--)
            spots[at] = spots[at - 1];
        spots[at] = spot;
    }
}

size_t animals_around(const Ecosystem *ecosystem, const Organism *animal,
                      Organism *around[ATTENTION]) {
    const Spot *spots = ecosystem->spots.items;
    if (ecosystem->spots.count == 0)
        return 0;
    double x = animal->at.x, range = animal->laws[LAW_HOME_RANGE];
    double lowest = animal->home.x - range, highest = animal->home.x + range;
    size_t right = ecosystem->buckets.items[bucket_of(ecosystem, x)], found = 0;
    while (spots[right].x < x)
        right++;
    for (size_t left = right - 1; found < ATTENTION;) {
        bool on_left = spots[left].x >= lowest, on_right = spots[right].x <= highest;
        if (!(on_left | on_right))
            break;
        size_t leftward = on_left & (!on_right | (x - spots[left].x < spots[right].x - x));
        around[found] = spots[right - leftward * (right - left)].organism;
        found += around[found] != animal;
        left -= leftward;
        right += 1 - leftward;
    }
    return found;
}
