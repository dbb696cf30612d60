#include "life/model/daily_stats.h"

#include <math.h>

const Population *daily_stats_main_population(const Ecosystem *ecosystem) {
    const Population *main_population = NULL;
    array_each (population, &ecosystem->populations)
        if (population->species->races > (main_population ? main_population->species->races : 1))
            main_population = population;
    return main_population;
}

void daily_stats_add_day(DailyStats *stats, const Ecosystem *ecosystem) {
    array_each (population, &ecosystem->populations) {
        DayStats tally = {census_take(population, -INFINITY, INFINITY),
                          .restocked = population->restocked};
        memcpy(tally.deaths, population->deaths, sizeof tally.deaths);
        memcpy(tally.hours, population->hours, sizeof tally.hours);
        array_push(&stats->days_of_species, tally);
    }
    const Population *main_population = daily_stats_main_population(ecosystem);
    if (main_population) {
        size_t at = stats->territory.count;
        array_resize(&stats->territory, at + ecosystem->profiles.count);
        census_territory(ecosystem, main_population, stats->territory.items + at);
    }
    stats->days++;
}

void daily_stats_free(DailyStats *stats) {
    array_free(&stats->days_of_species);
    array_free(&stats->territory);
}

double daily_stats_time_share(const DayStats *from, const DayStats *to, size_t instinct) {
    double all = 0;
    for (size_t i = 0; i < BEHAVIOR_LIMIT; i++)
        all += to->hours[i] - from->hours[i];
    return all > 0 ? (to->hours[instinct] - from->hours[instinct]) / all : 0;
}
