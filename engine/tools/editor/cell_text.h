/* A layer of a board as the text of a world file's map, and back. */
#pragma once

#include "tools/editor/cell_grid.h"

/* The text has been checked. `legend` leads from each character to a table with its `symbol`, and
 * `spawns` if it does. Gives a list of those that spawn, as tables of `letter`, `x` and `y`. */
Value cell_text_read(CellGrid *cell_grid, uint16_t layer, Value text, Value legend, Arena *arena);

/* `letters` leads from each symbol in use to its character. `others` gives some cells another, by
 * their number counting along the rows from 0 at the top left. Sets `used[symbol]` for the rest. */
Value cell_text_write(const CellGrid *cell_grid, uint16_t layer, Value letters, Value others,
                      const char *indent, bool *used, Arena *arena);
