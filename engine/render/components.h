/* What packs say about backdrops, the sky, shapes and particles. Drawing only reads these
 * components and definitions. Sprites, text and cameras have processors, so they are in
 * behaviours/. */
#pragma once

#include "behaviours/camera.h"
#include "behaviours/sprite.h"
#include "behaviours/text.h"
#include "render/shapes.h"

typedef struct {
    const Reference *backdrop, *fading;
    double fade, horizon;
    SharedValue *look;
} Scenery;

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

typedef struct {
    ShapeKind kind;
    double radius, width, angle;
    SharedValue *points;
    Color color;
    int64_t layer;
    bool filled, additive, visible;
} Shape;

void shape_register(Registry *registry);
void sky_register(Registry *registry);
void backdrops_register(Registry *registry);
void particles_register(Registry *registry);
