/* A run of an ecosystem as a picture: its populations, its genes' means and its territories. */
#pragma once

#include "life/model/daily_stats.h"
#include "render/draw_list.h"

/* Sets the list's screen to the size that it needs. */
void plot_draw(const DailyStats *stats, const Ecosystem *ecosystem, DrawList *list);
