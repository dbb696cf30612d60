/* Every extension to C that the engine uses. gcc and clang have them all. */
#pragma once

#define TYPE_OF(expression) __typeof__(expression)

/* The compiler checks the arguments from `first` on against the format string `text`. To MinGW,
 * plain `printf` means Microsoft's, though it links a standard one. */
#ifdef __MINGW32__
#define PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#else
#define PRINTF(text, first) __attribute__((format(printf, text, first)))
#endif
#define NEVER_NULL __attribute__((returns_nonnull))

#define ALWAYS_INLINE __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define INLINE_ALL_CALLS __attribute__((flatten))
#define COLD __attribute__((cold))
#define LIKELY(condition) __builtin_expect(condition, 1)
#define PREFETCH(address) __builtin_prefetch(address)

#define LEADING_ZEROS_64(bits) __builtin_clzll(bits)
#define TRAILING_ZEROS_64(bits) __builtin_ctzll(bits)
#define SWAP_BYTES_64(bits) __builtin_bswap64(bits)

/* Declares a SIMD vector of four values; and converts one to another type, lane by lane. */
#define VECTOR_OF_4(Type) Type __attribute__((vector_size(4 * sizeof(Type))))
#define CONVERT_VECTOR(vector, Type) __builtin_convertvector(vector, Type)

/* A function with one of these is compiled for several instruction sets, which all give the same
 * bits, and the best is picked as the program starts. The second is for loops with so much
 * arithmetic that the widest vectors pay. Picking needs glibc's loader, and runs before the thread
 * sanitizer is ready. */
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) &&                            \
    !defined(LOAM_PLAIN_LANES) && !defined(__SANITIZE_THREAD__)
#define VECTORISED __attribute__((target_clones("avx2", "default"), flatten))
#define WIDELY_VECTORISED __attribute__((target_clones("avx512f", "avx2", "default"), flatten))
#else
#define VECTORISED
#define WIDELY_VECTORISED
#endif
