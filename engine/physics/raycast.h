/* Casts a line segment against the solid tiles, or against a box. */
#pragma once

#include "tiles/tilemap.h"

typedef struct {
    double fraction; /* of the way along the segment */
    Vec2 at;
    Vec2 normal;     /* of the surface, and of length 1; zero if the segment starts inside a tile */
    int32_t cell[2]; /* of a tile */
} RayHit;

/* Finds the first solid tile. A one-way tile counts only from above, and no ray passes between two
 * tiles that meet at a corner. */
bool raycast_tiles(const TileMap *map, Vec2 from, Vec2 to, RayHit *hit);

/* Whether no solid tile is in the way, but for those that are `see_through`. */
bool has_line_of_sight(const TileMap *map, Vec2 from, Vec2 to);

/* Finds where the segment enters a box. One that starts inside the box does not enter it. */
bool raycast_box(Box box, Vec2 from, Vec2 to, RayHit *hit);
