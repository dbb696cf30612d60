/* Draws quads into pixels, with no display: the nearest texel, and exact "over" blending. */
#pragma once

#include "render/draw_list.h"

/* A unit is one pixel wide and `stretch` pixels high. Only colours and images are drawn. */
void raster_draw(Image *target, const DrawList *list, double stretch);
