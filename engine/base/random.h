/* A pseudo-random number generator whose whole state is one word, so that it is simple to save. */
#pragma once

#include "base/hash.h"
#include "platform/compiler.h"

typedef struct {
    uint64_t state;
} Random;

static inline Random random_seeded(uint64_t seed) {
    return (Random){hash_mix(0, seed)};
}

static inline uint64_t random_bits(Random *random) {
    random->state += 0x9e3779b97f4a7c15;
    return hash_mix(0, random->state);
}

/* From 0 up to, but never reaching, 1. */
static inline double random_unit(Random *random) {
    return (double)(random_bits(random) >> 11) * 0x1p-53;
}

static inline double random_between(Random *random, double low, double high) {
    return low + (high - low) * random_unit(random);
}

/* From 0 to `most`, each as likely as the others. */
static inline uint64_t random_up_to(Random *random, uint64_t most) {
    uint64_t mask = most ? UINT64_MAX >> LEADING_ZEROS_64(most) : 0;
    uint64_t number;
    do
        number = random_bits(random) & mask;
    while (number > most);
    return number;
}
