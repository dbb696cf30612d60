/* Moves a box through the tile map along one axis. Units are tiles; y is up. */
#pragma once

#include "physics/components.h"
#include "tiles/tilemap.h"

/* These run for every body in every tick, where passing boxes through memory is half the cost. */
#define HOT static inline __attribute__((always_inline))

typedef struct {
    double reached; /* where its low side ends */
    bool blocked;   /* by tiles or by the map's edge, which it then rests against */
} Sweep;

/* The cells that a box overlaps, within the map. Each side counts whole cells from the map's edge
 * on that side: never a negative number, so a cast rounds it down. */
HOT CellRange cells_under(const TileMap *map, Box box) {
    Box room = tilemap_box(map);
    double width = room.high.x - room.low.x, height = room.high.y - room.low.y;
    return (CellRange){
        {map->bounds.low[AXIS_X] + (int32_t)clamp(box.low.x - room.low.x + TOLERANCE, 0, width),
         map->bounds.low[AXIS_Y] + (int32_t)clamp(box.low.y - room.low.y + TOLERANCE, 0, height)},
        {map->bounds.high[AXIS_X] - (int32_t)clamp(room.high.x - box.high.x + TOLERANCE, 0, width),
         map->bounds.high[AXIS_Y] -
             (int32_t)clamp(room.high.y - box.high.y + TOLERANCE, 0, height)}};
}

/* How solid a tile must be to stop a box that moves this way. */
static inline Solidity stopping_solidity(Axis axis, bool forward) {
    return axis == AXIS_Y && !forward ? SOLIDITY_ONE_WAY : SOLIDITY_FULL;
}

/* Whether any of the cells is at least that solid. */
bool search_cells(const TileMap *map, CellRange cells, Solidity least);

/* Whether a box covers one cell or two is a toss-up that no processor can predict. Looking at the
 * range's corners, which may be the same cell, costs less than guessing wrong. */
HOT bool any_solid(const TileMap *map, CellRange cells, Solidity least) {
    uint32_t left = (uint32_t)cells.low[AXIS_X] - (uint32_t)map->bounds.low[AXIS_X];
    uint32_t bottom = (uint32_t)cells.low[AXIS_Y] - (uint32_t)map->bounds.low[AXIS_Y];
    uint32_t across = (uint32_t)cells.high[AXIS_X] - (uint32_t)cells.low[AXIS_X] - 1;
    uint32_t up = (uint32_t)cells.high[AXIS_Y] - (uint32_t)cells.low[AXIS_Y] - 1;
    if ((across | up) > 1 || left >= map->width - across || bottom >= map->height - up)
        return search_cells(map, cells, least);
    const TileId *a = tilemap_front(map, left, bottom),
                 *b = tilemap_front(map, left + across, bottom);
    size_t above = (size_t)up * CHUNK_WIDTH;
    const uint8_t *solidity = map->solidity;
    return (solidity[*a] | solidity[*b] | solidity[a[above]] | solidity[b[above]]) >= (int)least;
}

HOT bool line_blocks(const TileMap *map, Axis axis, int32_t line, CellRange cells,
                     Solidity stopping) {
    cells.low[axis] = line;
    cells.high[axis] = line + 1;
    return any_solid(map, cells, stopping);
}

/* Visits every line of cells on the way to `target`, so no speed can skip a wall. */
HOT Sweep sweep_tiles(const TileMap *map, Vec2 at, Vec2 size, Axis axis, double target) {
    if (!tilemap_has_edges(map))
        return (Sweep){target, false};
    double start = at.on[axis], length = size.on[axis];
    bool forward = target > start;
    Solidity stopping = stopping_solidity(axis, forward);
    Box box = box_at(at, size);
    if (forward) {
        int32_t edge = map->bounds.high[axis];
        for (int32_t line = cell_ceil(start + length - TOLERANCE);
             target + length - TOLERANCE > line; line++)
            if (line >= edge || line_blocks(map, axis, line, cells_under(map, box), stopping))
                return (Sweep){line > edge ? start : line - length, true};
    } else {
        int32_t edge = map->bounds.low[axis];
        for (int32_t line = cell_floor(start + TOLERANCE); target + TOLERANCE < line; line--)
            if (line <= edge || line_blocks(map, axis, line - 1, cells_under(map, box), stopping))
                return (Sweep){line < edge ? start : line, true};
    }
    return (Sweep){target, false};
}

/* Whether a box overlaps a fully solid tile or lies partly outside the map. */
HOT bool sweep_is_inside(const TileMap *map, Box box) {
    if (!tilemap_has_edges(map))
        return false;
    Box room = tilemap_box(map);
    return box.low.x - room.low.x + TOLERANCE < 0 || room.high.x - box.high.x + TOLERANCE < 0 ||
           box.low.y - room.low.y + TOLERANCE < 0 || room.high.y - box.high.y + TOLERANCE < 0 ||
           any_solid(map, cells_under(map, box), SOLIDITY_FULL);
}
