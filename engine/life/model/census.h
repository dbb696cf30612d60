/* Counts and means of a herd, now and over time. */
#pragma once

#include "life/model/ecosystem.h"

/* When there are more, every other one goes, and they are taken half as often. */
enum { HISTORY_LIMIT = 96 };

typedef struct {
    size_t population, races, largest_race;
    size_t members[RACE_LIMIT];
    double means[GENE_LIMIT]; /* 0 if there is none to count */
} Census;

/* Of those whose home is from x = `low` to `high`. */
Census census_take(const Population *population, double low, double high);

/* Fills in, for each chunk, the race with the most members there, from 1; or 0. */
void census_territory(const Ecosystem *ecosystem, const Population *population, uint8_t *races);

static inline size_t history_stride(const Population *population) {
    return 2 + species_genome(population->species)->count;
}

void history_sample(Ecosystem *ecosystem);
