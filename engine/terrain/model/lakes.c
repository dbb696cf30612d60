/* Generates lakes. A basin that cannot leak, sideways out of its chunk or down out of its range of
 * rows, is at rest when it is full. So lakes need no simulation, and no knowledge of any other
 * chunk. */
#include "terrain/model/generator.h"

typedef ARRAY(int32_t) Basin;

/* Flood-fills the open cells connected to the basin's first cell. Returns whether they would hold a
 * liquid. */
static bool flood_fill(const Chunk *chunk, int32_t first, int32_t end, bool *seen, Basin *basin) {
    static const int32_t STEPS[] = {-1, 1, -CHUNK_WIDTH, CHUNK_WIDTH};
    bool holds = true;
    for (size_t next = 0; next < basin->count; next++) {
        int32_t cell = basin->items[next], column = cell % CHUNK_WIDTH;
        holds &= column > 0 && column < CHUNK_WIDTH - 1 &&
                 !(chunk->liquid && chunk->liquid[cell].amount);
        for (size_t i = 0; i < COUNT(STEPS); i++) {
            int32_t other = cell + STEPS[i];
            if (other >= end || (i == 0 && column == 0) || (i == 1 && column == CHUNK_WIDTH - 1) ||
                chunk->cells[other])
                continue;
            holds &= other >= first;
            if (other >= first && !seen[other - first]) {
                seen[other - first] = true;
                array_push(basin, other);
            }
        }
    }
    return holds;
}

void lakes_fill(Chunk *chunk, uint32_t height, const bool *built, int32_t low, int32_t high,
                uint8_t liquid) {
    if (low >= high)
        return;
    int32_t first = low * CHUNK_WIDTH, end = high * CHUNK_WIDTH;
    bool *seen = memory_zeroed((size_t)(end - first), sizeof *seen);
    Basin basin = {0};
    for (int32_t cell = first; cell < end; cell++) {
        if (chunk->cells[cell] || seen[cell - first])
            continue;
        seen[cell - first] = true;
        basin.count = 0;
        array_push(&basin, cell);
        bool holds = flood_fill(chunk, first, end, seen, &basin);
        array_each (wet, &basin)
            holds &= !built[*wet];
        if (holds)
            array_each (wet, &basin)
                chunk_liquid(chunk, height)[*wet] = (LiquidCell){liquid, LIQUID_FULL};
    }
    array_free(&basin);
    free(seen);
}
