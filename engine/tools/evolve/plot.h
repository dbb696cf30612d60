/* Plots a run of `loam evolve`: the populations, the mean of each gene, and the races'
 * territories. */
#pragma once

#include "life/model/daily_stats.h"
#include "render/draw_list.h"

/* Fills `list`, and sets its screen to the size that the plot needs. */
void plot_draw(const DailyStats *stats, const Ecosystem *ecosystem, DrawList *list);
