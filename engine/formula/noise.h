/* Simplex noise in two dimensions, from 0 to 1. It is the same to the bit on every processor, and
 * as fine 10^9 from the origin as beside it. */
#pragma once

#include "base/hash.h"

static inline uint64_t noise_key(int64_t seed, uint64_t label) {
    return hash_mix(hash_mix(0, (uint64_t)seed), label);
}

void noise_fill(uint64_t key, const double *x, const double *y, double *out, size_t count);
