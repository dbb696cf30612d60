/* Liquid definitions (the kind "liquid"), and the amount of liquid in a cell. */
#pragma once

#include "content/registry.h"

enum { LIQUID_FULL = 64, LIQUID_LIMIT = 255 };

typedef struct {
    Common common;
    Color color, surface, backing, glow_color;
    double glow_radius, clarity;
    int64_t flow;
} Liquid;

/* The liquid in one cell. `kind` is the liquid's reference id plus 1, and is 0 exactly when
 * `amount` is 0. */
typedef struct {
    uint8_t kind, amount;
} LiquidCell;

void liquids_register(Registry *registry);

static inline uint8_t liquid_id(const Reference *liquid) {
    return liquid ? (uint8_t)(liquid->id + 1) : 0;
}
