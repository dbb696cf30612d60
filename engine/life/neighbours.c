/* Who is near whom, at a cost that does not grow with how crowded it is. */
#include "life/ecosystem.h"

#include <math.h>

static size_t bucket_of(const Ecosystem *ecosystem, double x) {
    return (size_t)ecosystem_column(ecosystem, x) * (ecosystem->buckets.count - 1) /
           (size_t)ecosystem->width;
}

/* They are dealt into as many buckets as there are animals, which leaves little to sort. */
void animals_line_up(Ecosystem *ecosystem) {
    size_t count = 0;
    array_each (herd, &ecosystem->herds)
        count += herd->species->moves == MOVES_ROOTED ? 0 : herd->members.count;
    array_resize(&ecosystem->spots, count);
    array_resize(&ecosystem->buckets, count + 2);
    uint32_t *starts = memset(ecosystem->buckets.items, 0, (count + 2) * sizeof(uint32_t));
    Spot *spots = ecosystem->spots.items;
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
    for (size_t i = 1; i < count; i++) {
        Spot spot = spots[i];
        size_t at = i;
        for (; at > 0 && spots[at - 1].x > spot.x; at--)
            spots[at] = spots[at - 1];
        spots[at] = spot;
    }
}

size_t animals_around(const Ecosystem *ecosystem, const Organism *animal,
                      Organism *around[ATTENTION]) {
    const Spot *spots = ecosystem->spots.items;
    size_t count = ecosystem->spots.count, found = 0;
    double x = animal->at.x, range = animal->laws[LAW_HOME_RANGE];
    size_t right = count ? ecosystem->buckets.items[bucket_of(ecosystem, x)] : 0;
    while (right < count && spots[right].x < x)
        right++;
    for (size_t left = right; found < ATTENTION;) {
        double to_left = left > 0 && spots[left - 1].x >= animal->home.x - range
                             ? x - spots[left - 1].x
                             : INFINITY;
        double to_right = right < count && spots[right].x <= animal->home.x + range
                              ? spots[right].x - x
                              : INFINITY;
        if (to_left == INFINITY && to_right == INFINITY)
            break;
        Organism *other = spots[to_left < to_right ? --left : right++].organism;
        if (other != animal)
            around[found++] = other;
    }
    return found;
}
