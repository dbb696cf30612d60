/* The component "camera", and the processor that moves a camera after what it follows. Keeping the
 * view inside the world depends on the window's size, so render/view_framing.c does that. */
#pragma once

#include "sim/world.h"

typedef struct {
    Entity follow;
    double smoothing, offset_x, offset_y, zoom, shake;
    const Reference *frames;
    double margin, min_zoom, max_zoom;
    bool settled, leash;
} Camera;

void camera_register(Registry *registry);

/* camera_framing.c: a camera that `frames` several entities. */

typedef struct {
    Box box; /* around them all */
    size_t count;
    Entity last;
} Framed;

Framed camera_framed(const World *world, const Camera *camera);

/* The greatest zoom, within the camera's limits, that shows the box and its margin. It is worked
 * out for the game's least screen, so that it holds in any window. */
double camera_zoom_to_fit(const World *world, const Camera *camera, Box box);

/* Registers the processor for `leash`, which must come just before physics. */
void camera_leash_register(Registry *registry);
