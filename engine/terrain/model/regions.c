#include "terrain/model/regions.h"

#include "base/geometry.h"
#include "base/hash.h"
#include "tiles/chunk.h"

/* In chunks. A region is from 15 to 99 chunks wide. */
enum { SPACING = 57, OFFSET = 28, SCATTER = 21 };

int64_t region_border(int64_t seed, int32_t index) {
    uint64_t chance = hash_mix(hash_mix(SPACING, (uint64_t)seed), (uint64_t)index);
    int64_t shift = (int64_t)(chance % (2 * SCATTER + 1)) - SCATTER;
    return ((int64_t)index * SPACING + OFFSET + shift) * CHUNK_WIDTH;
}

int32_t region_at(int64_t seed, double x) {
    int32_t nearest = cell_floor(clamp(x, -CELL_LIMIT, CELL_LIMIT) / (SPACING * CHUNK_WIDTH));
    return nearest + (x >= (double)region_border(seed, nearest));
}

double region_border_distance(int64_t seed, double x) {
    int32_t index = region_at(seed, x);
    return min_double(x - (double)region_border(seed, index - 1),
                      (double)region_border(seed, index) - x);
}
