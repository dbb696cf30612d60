#include "physics/slope.h"

/* The most columns of an endless map that are read under one box. Without a limit they could take
 * hours to generate. */
#define ENDLESS_WIDTH_LIMIT 4096

static inline int32_t first_cell(double low) {
    return cell_floor(low + TOLERANCE);
}

static inline int32_t cell_beyond(double high) {
    return cell_ceil(high - TOLERANCE);
}

static inline void span_cells(const TileMap *map, Axis axis, double low, double high,
                              CellRange *cells) {
    double first = map->box.low.on[axis], last = map->box.high.on[axis];
    if (axis == AXIS_X && map->stream)
        high = min_double(high, max_double(low, first) + ENDLESS_WIDTH_LIMIT);
    cells->low[axis] = first_cell(clamp(low, first, last));
    cells->high[axis] = cell_beyond(clamp(high, first, last));
}

CellRange cells_under(const TileMap *map, Box box) {
    CellRange cells;
    span_cells(map, AXIS_X, box.low.x, box.high.x, &cells);
    span_cells(map, AXIS_Y, box.low.y, box.high.y, &cells);
    return cells;
}

HOT bool any_solid(const TileMap *map, CellRange cells, Solidity least) {
    for (int32_t y = cells.low[AXIS_Y]; y < cells.high[AXIS_Y]; y++)
        for (int32_t x = cells.low[AXIS_X]; x < cells.high[AXIS_X]; x++)
            if (tilemap_solidity(map, x, y) >= least)
                return true;
    return false;
}

HOT bool line_blocks(const TileMap *map, Axis axis, int32_t line, Vec2 at, Vec2 size,
                     bool forward) {
    Axis across = axis_across(axis);
    CellRange cells;
    span_cells(map, across, at.on[across], at.on[across] + size.on[across], &cells);
    cells.low[axis] = line;
    cells.high[axis] = line + 1;
    return any_solid(map, cells, stopping_solidity(axis, forward));
}

HOT Sweep sweep_along(const TileMap *map, Vec2 at, Vec2 size, Axis axis, double target) {
    double start = at.on[axis], length = size.on[axis];
    if (target > start) {
        int32_t edge = map->bounds.high[axis];
        for (int32_t line = cell_beyond(start + length); target + length - TOLERANCE > line; line++)
            if (line >= edge || line_blocks(map, axis, line, at, size, true))
                return (Sweep){line > edge ? start : line - length, true};
    } else {
        int32_t edge = map->bounds.low[axis];
        for (int32_t line = first_cell(start); target + TOLERANCE < line; line--)
            if (line <= edge || line_blocks(map, axis, line - 1, at, size, false))
                return (Sweep){line < edge ? start : line, true};
    }
    return (Sweep){target, false};
}

Sweep sweep_tiles(const TileMap *map, Vec2 at, Vec2 size, Axis axis, double target) {
    if (!tilemap_has_edges(map))
        return (Sweep){target, false};
    if (map->has_slopes && axis == AXIS_Y && target <= at.y)
        return slopes_fall(map, at, size, target);
    return axis == AXIS_X ? sweep_along(map, at, size, AXIS_X, target)
                          : sweep_along(map, at, size, AXIS_Y, target);
}

static bool any_buries(const TileMap *map, Box box) {
    CellRange cells = cells_under(map, box);
    for (int32_t y = cells.low[AXIS_Y]; y < cells.high[AXIS_Y]; y++)
        for (int32_t x = cells.low[AXIS_X]; x < cells.high[AXIS_X]; x++)
            if (cell_encloses(map, x, y, box))
                return true;
    return false;
}

bool sweep_is_buried(const TileMap *map, Box box) {
    if (!tilemap_has_edges(map))
        return false;
    Box room = tilemap_box(map);
    return box.low.x - room.low.x + TOLERANCE < 0 || room.high.x - box.high.x + TOLERANCE < 0 ||
           box.low.y - room.low.y + TOLERANCE < 0 || room.high.y - box.high.y + TOLERANCE < 0 ||
           any_buries(map, box);
}

SweepResult sweep_both(const TileMap *map, Vec2 at, Vec2 size, Vec2 target) {
    Sweep up = sweep_tiles(map, at, size, AXIS_Y, target.y);
    Vec2 turn = vec2(at.x, up.reached);
    Sweep across = sweep_tiles(map, turn, size, AXIS_X, target.x);
    return (SweepResult){up, across, sweep_is_buried(map, box_at(at, size)),
                         map->has_slopes && slopes_near(map, turn, size, across.reached)};
}
