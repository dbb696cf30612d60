/* Pixel masks: an image that an entity's contacts are tested with, instead of its box. Physics
 * knows nothing of sprites: the code that defines the component "mask" supplies a function that
 * finds an entity's mask. */
#pragma once

#include "physics/components.h"

/* A pixel is part of the mask if its alpha is at least this. */
enum { MASK_ALPHA = 128 };

typedef struct {
    const uint8_t *alpha; /* the alpha of the lower-left pixel as displayed; NULL for a plain box */
    ptrdiff_t step[2];    /* byte strides to the next pixel rightward, and upward */
    int32_t count[2];
    Box box; /* the mask's bounds, relative to the entity's position */
} Mask;

typedef struct {
    ComponentSpec component; /* must be first: the definition's `native` is cast to MaskSpec */

    /* Returns an entity's mask. May be called from any thread. */
    Mask (*read)(const Ecs *ecs, const Table *table, uint32_t row);
} MaskSpec;

static inline bool mask_has(const Mask *mask, int32_t x, int32_t y) {
    return mask->alpha[x * mask->step[AXIS_X] + y * mask->step[AXIS_Y]] >= MASK_ALPHA;
}

/* Iterates over the horizontal runs of set pixels that are near `within`. A plain box is a single
 * run. */
typedef struct {
    const Mask *mask;
    int32_t low[2], high[2];
    int32_t x, y;
} MaskRuns;

MaskRuns mask_runs(const Mask *mask, Box within);
bool mask_runs_next(MaskRuns *runs, Box *run);
