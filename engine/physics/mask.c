#include "physics/mask.h"

/* Where a row or a column of pixels begins. */
static double line_at(const Mask *mask, Axis axis, int32_t line) {
    double low = mask->box.low.on[axis];
    return low + (mask->box.high.on[axis] - low) * line / mask->count[axis];
}

MaskRuns mask_runs(const Mask *mask, Box within) {
    MaskRuns runs = {.mask = mask};
    if (!box_overlaps(mask->box, within, 0) || !box_overlaps(mask->box, mask->box, 0))
        return runs;
    runs.high[AXIS_Y] = 1;
    for (Axis axis = AXIS_X; mask->alpha && axis <= AXIS_Y; axis++) {
        double low = mask->box.low.on[axis], count = mask->count[axis];
        double density = count / (mask->box.high.on[axis] - low);
        runs.low[axis] = cell_floor(clamp((within.low.on[axis] - low) * density, 0, count));
        runs.high[axis] = cell_ceil(clamp((within.high.on[axis] - low) * density, 0, count));
    }
    runs.x = runs.low[AXIS_X];
    runs.y = runs.low[AXIS_Y];
    return runs;
}

bool mask_runs_next(MaskRuns *runs, Box *run) {
    const Mask *mask = runs->mask;
    if (!mask->alpha) {
        *run = mask->box;
        return runs->y++ < runs->high[AXIS_Y];
    }
    for (; runs->y < runs->high[AXIS_Y]; runs->y++, runs->x = runs->low[AXIS_X]) {
        while (runs->x < runs->high[AXIS_X] && !mask_has(mask, runs->x, runs->y))
            runs->x++;
        int32_t first = runs->x;
        while (runs->x < runs->high[AXIS_X] && mask_has(mask, runs->x, runs->y))
            runs->x++;
        if (runs->x > first) {
            run->low = vec2(line_at(mask, AXIS_X, first), line_at(mask, AXIS_Y, runs->y));
            run->high = vec2(line_at(mask, AXIS_X, runs->x), line_at(mask, AXIS_Y, runs->y + 1));
            return true;
        }
    }
    return false;
}
