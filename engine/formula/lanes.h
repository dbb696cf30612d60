/* Formulas are worked out for many values at a time, in loops that the compiler vectorises. */
#pragma once

enum { LANES = 128, CACHE_LINE = 64 };

/* Compiled twice, and picked as the program starts. Both give the same bits. */
#if defined(__x86_64__) && !defined(__clang__) && !defined(LOAM_PLAIN_LANES)
#define VECTORISED __attribute__((target_clones("avx2", "default"), flatten))
#else
#define VECTORISED
#endif

/* Adding this leaves no room for a fraction, and the whole part in the lowest bits. */
#define ROUNDER 0x1.8p52

/* For numbers under 2^51. Unlike the C library's, it can be vectorised on any instruction set. */
static inline double small_floor(double x) {
    double nearest = (x + ROUNDER) - ROUNDER;
    return nearest - (nearest > x ? 1.0 : 0.0);
}
