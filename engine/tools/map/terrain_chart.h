/* A stretch of an endless world from afar: its tiles as flat colours, its biomes and its climate.
 */
#pragma once

#include "render/draw_list.h"
#include "sim/world.h"

enum { CHART_SPAN_LIMIT = 200000 };

/* Sets the list's screen to the size that it needs, and fills it. */
void terrain_chart_draw(const World *world, int32_t from, int32_t to, DrawList *list);
