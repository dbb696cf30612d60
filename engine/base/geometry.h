/* Points and boxes. An axis can index them, so that code is written once for both x and y. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { AXIS_X, AXIS_Y } Axis;

typedef union {
    struct {
        double x, y;
    };
    double on[2];
} Vec2;

typedef struct {
    Vec2 low, high;
} Box;

static inline Vec2 vec2(double x, double y) {
    return (Vec2){{x, y}};
}

static inline Axis axis_across(Axis axis) {
    return axis == AXIS_X ? AXIS_Y : AXIS_X;
}

/* Unlike fmin and fmax these are one instruction. They give `b` if either is not a number. */
static inline double min_double(double a, double b) {
    return a < b ? a : b;
}

static inline double max_double(double a, double b) {
    return a > b ? a : b;
}

static inline double clamp(double x, double low, double high) {
    return min_double(max_double(x, low), high);
}

static inline double distance_squared(Vec2 a, Vec2 b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline Box box_at(Vec2 corner, Vec2 size) {
    return (Box){corner, vec2(corner.x + size.x, corner.y + size.y)};
}

static inline Vec2 box_middle(Box box) {
    return vec2((box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2);
}

static inline Box box_union(Box a, Box b) {
    return (Box){vec2(min_double(a.low.x, b.low.x), min_double(a.low.y, b.low.y)),
                 vec2(max_double(a.high.x, b.high.x), max_double(a.high.y, b.high.y))};
}

static inline Box box_grown(Box box, double margin) {
    return (Box){vec2(box.low.x - margin, box.low.y - margin),
                 vec2(box.high.x + margin, box.high.y + margin)};
}

/* Whether the boxes overlap by more than `depth` on both axes. */
static inline bool box_overlaps(Box a, Box b, double depth) {
    return (a.high.x - b.low.x > depth) & (b.high.x - a.low.x > depth) &
           (a.high.y - b.low.y > depth) & (b.high.y - a.low.y > depth);
}

/* The largest cell coordinate. `cell_floor` and `cell_ceil` clamp any number to this range. */
#define CELL_LIMIT 2e9

static inline int32_t cell_floor(double x) {
    x = clamp(x, -CELL_LIMIT, CELL_LIMIT);
    int32_t whole = (int32_t)x;
    return whole - (x < whole);
}

static inline int32_t cell_ceil(double x) {
    return -cell_floor(-x);
}
