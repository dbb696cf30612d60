/* An ecosystem's figures for every day of a run, for tables and plots. */
#pragma once

#include "life/model/census.h"

typedef struct {
    Census census;
    uint64_t deaths[DEATH_COUNT], restocked; /* totals up to that day */
    double hours[BEHAVIOR_LIMIT];            /* likewise */
} DayStats;

/* A zeroed struct is empty. */
typedef struct {
    size_t days;                     /* including day 0 */
    ARRAY(DayStats) days_of_species; /* by day, then population */
    ARRAY(uint8_t) territory;        /* by day, then chunk */
} DailyStats;

/* The population whose races are tracked: that of the species with the most races. NULL if no
 * species has more than one. */
const Population *daily_stats_main_population(const Ecosystem *ecosystem);

void daily_stats_add_day(DailyStats *stats, const Ecosystem *ecosystem);
void daily_stats_free(DailyStats *stats);

static inline const DayStats *daily_stats_of(const DailyStats *stats, const Ecosystem *ecosystem,
                                             size_t day, const Population *population) {
    return &stats->days_of_species
                .items[day * ecosystem->populations.count + species_id(population->species)];
}

/* The share of its animals' time that a species spent on an instinct, between two days' figures. */
double daily_stats_time_share(const DayStats *from, const DayStats *to, size_t instinct);
