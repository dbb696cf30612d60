/* Draws an overview of part of an endless world: its tiles as flat colours, its biomes and its
 * climate. */
#pragma once

#include "render/draw_list.h"
#include "sim/world.h"

enum { CHART_SPAN_LIMIT = 200000 };

/* Fills `list`, and sets its screen to the size that the chart needs. */
void terrain_chart_draw(const World *world, int32_t from, int32_t to, DrawList *list);
