/* Simplex noise in two dimensions, from 0 to 1. It is bit-identical on every processor, and as
 * precise 10^9 from the origin as near it. */
#pragma once

#include "base/hash.h"

static inline uint64_t noise_key(int64_t seed, uint64_t label) {
    return hash_mix(hash_mix(0, (uint64_t)seed), label);
}

void noise_fill(uint64_t key, const double *x, const double *y, double *out, size_t count);
