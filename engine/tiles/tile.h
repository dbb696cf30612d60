/* The kind "tile". */
#pragma once

#include "content/registry.h"

/* A tile's reference id plus 1. An empty cell is 0. */
typedef uint16_t TileId;

enum { TILE_LIMIT = UINT16_MAX };

typedef struct {
    Common common;
    Held *category;
    bool solid, one_way;
    Color color;
    const Reference *image, *animation;
    int64_t cell_w, cell_h;
    double offset_x, offset_y;
    double weight, tension;
    bool edges, joins_solids;
    Value joins;
} Tile;

void tiles_register(Registry *registry);

static inline TileId tile_id(const Reference *tile) {
    return tile ? (TileId)(tile->id + 1) : 0;
}
