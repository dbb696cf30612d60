/* An ecosystem's figures for every day of a run, for tables and plots. */
#pragma once

#include "life/model/census.h"

typedef struct {
    Census census;
    uint64_t deaths[DEATH_COUNT], restocked; /* up to that day */
} Tally;

/* All zeroes is an empty one. */
typedef struct {
    size_t days;              /* with day 0 */
    ARRAY(Tally) tallies;     /* by day, then herd */
    ARRAY(uint8_t) territory; /* by day, then chunk */
} Chronicle;

/* The herd whose races are followed: the one with most. NULL if none has two. */
const Herd *chronicle_raced(const Ecosystem *ecosystem);

void chronicle_add_day(Chronicle *chronicle, const Ecosystem *ecosystem);
void chronicle_free(Chronicle *chronicle);

static inline const Tally *chronicle_tally(const Chronicle *chronicle, const Ecosystem *ecosystem,
                                           size_t day, const Herd *herd) {
    return &chronicle->tallies.items[day * ecosystem->herds.count + species_id(herd->species)];
}
