/* Formulas are worked out for many values at a time, in loops that the compiler vectorises. */
#pragma once

enum { LANES = 128, CACHE_LINE = 64 };

/* Compiled for each instruction set, and picked as the program starts. All give the same bits. The
 * second is for loops with so much arithmetic that the widest vectors pay. The thread sanitizer is
 * not ready by the time that they are picked. */
#if defined(__x86_64__) && !defined(__clang__) && !defined(LOAM_PLAIN_LANES) &&                    \
    !defined(__SANITIZE_THREAD__)
#define VECTORISED __attribute__((target_clones("avx2", "default"), flatten))
#define WIDELY_VECTORISED __attribute__((target_clones("avx512f", "avx2", "default"), flatten))
#else
#define VECTORISED
#define WIDELY_VECTORISED
#endif
