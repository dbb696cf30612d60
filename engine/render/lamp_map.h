/* The light of lamps in a world that is seen from above, several texels to a tile. Each lamp's
 * light is round, goes in straight lines, and mixes with that of the others. */
#pragma once

#include "render/interpolation.h"
#include "render/light.h"

/* For each of red, green and blue, the share of full brightness that the lamps leave unlit. */
typedef struct {
    float channels[3];
} Shade;

/* A zeroed struct is empty. */
typedef struct {
    int32_t left, top;   /* the corner, in tiles */
    int width, height;   /* in texels */
    int per_tile;        /* texels along a tile's side */
    ARRAY(Shade) texels; /* by row from the top */
} LampMap;

enum { LAMP_TEXELS_PER_TILE = 4 };

/* Lights a map whose place and size have been set. `seconds` is the time, for the flicker. */
void lamp_map_fill(LampMap *lamps, const World *world, const Interpolation *motion, double blend,
                   double seconds);

/* Adds the lamps' light at a texel to some other light. */
Color lamp_map_add(const LampMap *lamps, int column, int row, Color light);
