/* Serialises one population of an ecosystem. Genes, laws, memory and behaviours are written by
 * name, so that it can be read with other packs loaded. */
#pragma once

#include "life/model/ecosystem.h"

#include <float.h>

void population_encode(const Population *population, Bytes *bytes);

/* The ecosystem must have its nests already. */
void population_decode(Reader *reader, Ecosystem *ecosystem, Population *population);

static inline void put_doubles(Bytes *bytes, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        bytes_put_double(bytes, numbers[i]);
}

/* Clamps instead of failing: whatever was written must be readable, and an entity's position can
 * overflow. */
static inline double read_finite(Reader *reader) {
    return clamp(reader_double(reader), -DBL_MAX, DBL_MAX);
}

static inline double read_amount(Reader *reader) {
    return max_double(0, read_finite(reader));
}

static inline uint32_t read_word(Reader *reader) {
    return reader_below(reader, (uint64_t)UINT32_MAX + 1);
}

static inline Vec2 read_point(Reader *reader) {
    double x = read_finite(reader);
    return vec2(x, read_finite(reader));
}
