/* The component "sprite", the kind "animation", and the processor that advances animations. They
 * are simulation state like any other: render/ only reads them. */
#pragma once

#include "sim/world.h"

enum { TILE_PIXELS = 16 };

typedef struct {
    const Reference *image, *animation, *tile;
    double time, rate;
    double angle, offset_x, offset_y, scale_x, scale_y;
    int64_t layer;
    Color color;
    bool visible;
} Sprite;

typedef struct {
    Common common;
    const Reference *image;
    int64_t frames;
    double fps;
    bool loop;
} Animation;

void sprite_register(Registry *registry);

/* The frame that is shown at that time, counting from 0. */
static inline int animation_frame(const Animation *animation, double time) {
    int32_t frame = cell_floor(time * animation->fps), frames = (int32_t)animation->frames;
    if (!animation->loop)
        return frame < 0 ? 0 : frame < frames ? frame : frames - 1;
    return frame % frames + (frame % frames < 0 ? frames : 0);
}
