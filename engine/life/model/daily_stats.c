#include "life/model/daily_stats.h"

#include <math.h>

const Population *daily_stats_main_population(const Ecosystem *ecosystem) {
    const Population *raced = NULL;
    array_each (population, &ecosystem->populations)
        if (population->species->races > (raced ? raced->species->races : 1))
            raced = population;
    return raced;
}

void daily_stats_add_day(DailyStats *stats, const Ecosystem *ecosystem) {
    array_each (population, &ecosystem->populations) {
        DayStats tally = {census_take(population, -INFINITY, INFINITY),
                          .restocked = population->restocked};
        memcpy(tally.deaths, population->deaths, sizeof tally.deaths);
        array_push(&stats->tallies, tally);
    }
    const Population *raced = daily_stats_main_population(ecosystem);
    if (raced) {
        size_t at = stats->territory.count;
        array_resize(&stats->territory, at + ecosystem->profiles.count);
        census_territory(ecosystem, raced, stats->territory.items + at);
    }
    stats->days++;
}

void daily_stats_free(DailyStats *stats) {
    array_free(&stats->tallies);
    array_free(&stats->territory);
}
