#include "formula/noise.h"

#include "formula/lanes.h"

#include <math.h>
#include <string.h>

#define SKEW 0.36602540378443865
#define UNSKEW 0.21132486540518713

/* Adding this to a whole number puts that number in the lowest bits of the mantissa. */
#define INTEGER_BIAS 0x1.8p52

/* Brings the sum of the three corners to between -0.5 and 0.5. */
#define SCALE 22.6F

/* Each sample's cell of the lattice, and its place in that cell. */
typedef struct {
    uint32_t column[LANES], row[LANES];
    float x[LANES], y[LANES];
} Cells;

static inline uint32_t low_bits(double whole) {
    double shifted = whole + INTEGER_BIAS;
    uint64_t bits;
    memcpy(&bits, &shifted, sizeof bits);
    return (uint32_t)bits;
}

static inline double clamp_coordinate(double x) {
    x = x < 0x1p48 ? x : 0x1p48;
    return x > -0x1p48 ? x : -0x1p48;
}

/* Only this step needs doubles. The shift keeps whole coordinates off the lattice points, where the
 * noise is flat. */
static inline void find_cells(uint64_t key, const double *restrict xs, const double *restrict ys,
                              Cells *restrict cells, size_t count) {
    double shift_x = (double)(key >> 32 & 0xffff) / 4099, shift_y = (double)(key >> 48) / 4099;
    for (size_t i = 0; i < count; i++) {
        double x = clamp_coordinate(xs[i]) + shift_x, y = clamp_coordinate(ys[i]) + shift_y,
               skew = (x + y) * SKEW;
        double u = x + skew, v = y + skew, column = floor(u), row = floor(v);
        double unskew = ((u - column) + (v - row)) * UNSKEW;
        cells->column[i] = low_bits(column);
        cells->row[i] = low_bits(row);
        cells->x[i] = (float)(u - column - unskew);
        cells->y[i] = (float)(v - row - unskew);
    }
}

static inline float flipped(float value, uint32_t sign) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits ^= sign & 0x80000000U;
    memcpy(&value, &bits, sizeof bits);
    return value;
}

/* One corner's contribution. Its gradient is one of the eight vectors (±1, ±2) and (±2, ±1). */
static inline float corner(uint32_t hash, float x, float y) {
    hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
    hash = (hash ^ hash >> 12) * 0x297a2d39U;
    float along = (int32_t)(hash << 2) < 0 ? x : y, across = (int32_t)(hash << 2) < 0 ? y : x;
    float falloff = 0.5F - x * x - y * y;
    falloff = falloff > 0 ? falloff : 0;
    falloff *= falloff;
    return falloff * falloff * (flipped(along, hash) + flipped(across + across, hash << 1));
}

static inline void sum_corners(uint32_t key, const Cells *restrict cells, double *restrict out,
                               size_t count) {
    const uint32_t across = 0x9e3779b1U, up = 0x85ebca77U;
    const float unskew = (float)UNSKEW;
    float sums[LANES];
    for (size_t i = 0; i < count; i++) {
        float x = cells->x[i], y = cells->y[i], right = x > y ? 1.0F : 0.0F;
        uint32_t hash = key + cells->column[i] * across + cells->row[i] * up;
        float sum =
            corner(hash, x, y) +
            corner(hash + (x > y ? across : up), x - right + unskew, y - (1 - right) + unskew) +
            corner(hash + across + up, x - (1 - 2 * unskew), y - (1 - 2 * unskew));
        sum = sum * SCALE + 0.5F;
        sum = sum > 0 ? sum : 0;
        sums[i] = sum < 1 ? sum : 1;
    }

    /* A separate loop: otherwise the compiler clamps in doubles, half as many to a vector. */
    for (size_t i = 0; i < count; i++)
        out[i] = sums[i];
}

WIDELY_VECTORISED void noise_fill(uint64_t key, const double *x, const double *y, double *out,
                                  size_t count) {
    Cells cells;
    for (size_t first = 0; first < count; first += LANES) {
        size_t lanes = count - first < LANES ? count - first : LANES;
        find_cells(key, x + first, y + first, &cells, lanes);
        sum_corners((uint32_t)key, &cells, out + first, lanes);
    }
}
