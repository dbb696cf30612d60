#include "physics/sweep.h"

bool search_cells(const TileMap *map, CellRange cells, Solidity least) {
    for (int32_t y = cells.low[AXIS_Y]; y < cells.high[AXIS_Y]; y++)
        for (int32_t x = cells.low[AXIS_X]; x < cells.high[AXIS_X]; x++)
            if (tilemap_solidity(map, x, y) >= least)
                return true;
    return false;
}
