#include "life/model/daily_stats.h"

#include <math.h>

const Herd *chronicle_raced(const Ecosystem *ecosystem) {
    const Herd *raced = NULL;
    array_each (herd, &ecosystem->herds)
        if (herd->species->races > (raced ? raced->species->races : 1))
            raced = herd;
    return raced;
}

void chronicle_add_day(Chronicle *chronicle, const Ecosystem *ecosystem) {
    array_each (herd, &ecosystem->herds) {
        Tally tally = {census_take(herd, -INFINITY, INFINITY), .restocked = herd->restocked};
        memcpy(tally.deaths, herd->deaths, sizeof tally.deaths);
        array_push(&chronicle->tallies, tally);
    }
    const Herd *raced = chronicle_raced(ecosystem);
    if (raced) {
        size_t at = chronicle->territory.count;
        array_resize(&chronicle->territory, at + ecosystem->profiles.count);
        census_territory(ecosystem, raced, chronicle->territory.items + at);
    }
    chronicle->days++;
}

void chronicle_free(Chronicle *chronicle) {
    array_free(&chronicle->tallies);
    array_free(&chronicle->territory);
}
