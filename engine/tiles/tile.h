/* Tile definitions (the kind "tile"): what a cell of the map can hold. */
#pragma once

#include "content/registry.h"

/* A tile's reference id plus 1. An empty cell is 0. */
typedef uint16_t TileId;

enum { TILE_LIMIT = UINT16_MAX };

/* In tiles: the furthest that the light of a lamp, a tile or a liquid can reach. */
enum { LAMP_RADIUS_LIMIT = 24 };

/* How high a tile is at each side of its cell. */
typedef struct {
    double left, right;
} Slope;

typedef struct {
    Common common;
    SharedValue *category;
    bool solid, one_way;
    Value slope;
    Slope heights; /* `slope` as a struct; 1 and 1 for a full tile */
    Color color, glow_color;
    double glow_radius;
    const Reference *image, *animation, *spring_of;
    int64_t cell_w, cell_h, variants;
    double offset_x, offset_y;
    double weight, tension;
    bool edges, joins_solids, drains_liquid, upright, casts_shadow, see_through;
    Value joins, looks;
} Tile;

void tiles_register(Registry *registry);

static inline bool tile_is_slope(const Tile *tile) {
    return tile->heights.left < 1 || tile->heights.right < 1;
}

static inline TileId tile_id(const Reference *tile) {
    return tile ? (TileId)(tile->id + 1) : 0;
}
