#include "physics/sweep.h"

static inline bool line_blocks(const TileMap *map, Axis axis, int32_t line, Box box,
                               Solidity stopping) {
    CellRange cells = cells_under(map, box);
    Axis across = axis_across(axis);
    for (int32_t cell = cells.low[across]; cell < cells.high[across]; cell++)
        if ((axis == AXIS_X ? tilemap_solidity(map, line, cell)
                            : tilemap_solidity(map, cell, line)) >= stopping)
            return true;
    return false;
}

Sweep sweep_tiles(const TileMap *map, Vec2 at, Vec2 size, Axis axis, double target) {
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
            if (line >= edge || line_blocks(map, axis, line, box, stopping))
                return (Sweep){line > edge ? start : line - length, true};
    } else {
        int32_t edge = map->bounds.low[axis];
        for (int32_t line = cell_floor(start + TOLERANCE); target + TOLERANCE < line; line--)
            if (line <= edge || line_blocks(map, axis, line - 1, box, stopping))
                return (Sweep){line < edge ? start : line, true};
    }
    return (Sweep){target, false};
}

bool sweep_is_inside(const TileMap *map, Box box) {
    if (!tilemap_has_edges(map))
        return false;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        if (box.low.on[axis] + TOLERANCE < map->bounds.low[axis] ||
            box.high.on[axis] - TOLERANCE > map->bounds.high[axis])
            return true;
    CellRange cells = cells_under(map, box);
    for (int32_t y = cells.low[AXIS_Y]; y < cells.high[AXIS_Y]; y++)
        for (int32_t x = cells.low[AXIS_X]; x < cells.high[AXIS_X]; x++)
            if (tilemap_solidity(map, x, y) == SOLIDITY_FULL)
                return true;
    return false;
}
