/* Statistics of a population: its counts and gene means, now and over time. */
#pragma once

#include "life/model/ecosystem.h"

/* The most samples of history. Beyond this, every other sample is dropped, and samples are taken
 * half as often. */
enum { HISTORY_LIMIT = 96 };

typedef struct {
    size_t population, races, largest_race;
    size_t members[RACE_LIMIT];
    double means[GENE_LIMIT]; /* 0 if no organism was counted */
} Census;

/* Counts the organisms whose home is between x = `low` and `high`. */
Census census_take(const Population *population, double low, double high);

/* Fills in, for each chunk, the race with the most members there, counted from 1; or 0 if there are
 * none. */
void census_territory(const Ecosystem *ecosystem, const Population *population, uint8_t *races);

static inline size_t history_stride(const Population *population) {
    return 2 + species_genome(population->species)->count;
}

void history_sample(Ecosystem *ecosystem);

/* Forgets the history and the running totals, and takes a first sample. */
void history_restart(Ecosystem *ecosystem);
