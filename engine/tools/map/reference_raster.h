/* Rasterises quads into an image, with no display, using nearest-texel sampling and exact "over"
 * blending. */
#pragma once

#include "render/draw_list.h"

/* A unit is one pixel wide and `stretch` pixels high. Clips and light are ignored. */
void raster_draw(Image *target, const DrawList *list, double stretch);
