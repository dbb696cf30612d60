/* Writes the results of `loam evolve` as CSV. */
#pragma once

#include "life/model/daily_stats.h"

#include <stdio.h>

/* A row for each day. */
void csv_write_days(FILE *file, const DailyStats *stats, const Ecosystem *ecosystem);

/* A row for each organism. */
void csv_write_census(FILE *file, const Ecosystem *ecosystem);
