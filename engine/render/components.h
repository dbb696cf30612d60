/* What packs say about how things look: sprites, cameras, animations, backdrops and particles. The
 * components are state like any other, and their processors never see the window. */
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
    Entity follow;
    double smoothing, offset_x, offset_y, zoom, shake;
    bool settled;
} Camera;

typedef struct {
    const Reference *backdrop, *fading;
    double fade, horizon;
    SharedValue *look;
} Scenery;

typedef struct {
    Common common;
    const Reference *image;
    int64_t frames;
    double fps;
    bool loop;
} Animation;

typedef struct {
    Common common;
    Color color;
    bool centered;
    Value layers;
} Backdrop;

typedef enum { EXTEND_NONE, EXTEND_DOWN, EXTEND_BOTH } Extend;

typedef struct {
    const Reference *image;
    double x, y, parallax, rise, drift;
    bool tiled;
    Extend extend;
} BackdropLayer;

typedef struct {
    Common common;
    const Reference *animation;
    Value colors;
    int64_t count;
    double speed, direction, spread, radius, lifetime, gravity, drag;
} Burst;

void render_register(Registry *registry);
void camera_register(Registry *registry);
void sky_register(Registry *registry);
void backdrops_register(Registry *registry);
void particles_register(Registry *registry);

/* Counts from 0. */
static inline int animation_frame(const Animation *animation, double time) {
    int32_t frame = cell_floor(time * animation->fps), frames = (int32_t)animation->frames;
    if (!animation->loop)
        return frame < 0 ? 0 : frame < frames ? frame : frames - 1;
    return frame % frames + (frame % frames < 0 ? frames : 0);
}
