/* A picture that something touches with, in place of its box. Physics knows no sprites: whoever
 * defines the component "mask" says how to find an entity's. */
#pragma once

#include "physics/components.h"

/* A pixel counts from this alpha up. */
enum { MASK_ALPHA = 128 };

typedef struct {
    const uint8_t *alpha; /* of its lower-left pixel as it is shown; NULL for a plain box */
    ptrdiff_t step[2];    /* from there to the next pixel rightward, and upward */
    int32_t count[2];
    Box box; /* where it lies, from the entity's position */
} Mask;

typedef struct {
    ComponentSpec component; /* first, so that the definition leads back here */

    /* Any thread may call it. */
    Mask (*read)(const Ecs *ecs, const Table *table, uint32_t row);
} MaskSpec;

static inline bool mask_has(const Mask *mask, int32_t x, int32_t y) {
    return mask->alpha[x * mask->step[AXIS_X] + y * mask->step[AXIS_Y]] >= MASK_ALPHA;
}

/* Goes through the unbroken runs of a mask's rows that are near `within`. A plain box is one. */
typedef struct {
    const Mask *mask;
    int32_t low[2], high[2];
    int32_t x, y;
} MaskRuns;

MaskRuns mask_runs(const Mask *mask, Box within);
bool mask_runs_next(MaskRuns *runs, Box *run);
