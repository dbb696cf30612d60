/* Converts between a layer of a CellGrid and the map text of a world file. */
#pragma once

#include "tools/editor/cell_grid.h"

/* Fills a layer from text that is already validated. `legend` maps each character to a table with
 * its `symbol`, and `spawns` if the character spawns an entity. Returns a list of the cells that
 * spawn, as tables of `letter`, `x` and `y`. */
Value cell_text_read(CellGrid *cell_grid, uint16_t layer, Value text, Value legend, Arena *arena);

/* Returns a layer as text. `letters` maps each symbol in use to its character. `others` overrides
 * the character of some cells, by their index in reading order from 0 at the top left. Sets
 * `used[symbol]` for the cells that are not overridden. */
Value cell_text_write(const CellGrid *cell_grid, uint16_t layer, Value letters, Value others,
                      const char *indent, bool *used, Arena *arena);
