/* Casts a ray through a world, at its tiles and at its entities. */
#pragma once

#include "physics/raycast.h"
#include "sim/spatial_query.h"

/* In tiles. A ray through an endless world generates the land that it crosses. */
enum { ENDLESS_RAY_LIMIT = 10000 };

typedef struct {
    RayHit surface;
    Entity entity; /* 0 for a tile */
} WorldHit;

/* Finds the nearest solid tile, or entity that passes the filter. With an empty filter, only tiles
 * count. `found` is working space. */
bool ray_query(const World *world, SpatialQuery *spatial_query, Vec2 from, Vec2 to, Filter filter,
               Entities *found, WorldHit *hit);
