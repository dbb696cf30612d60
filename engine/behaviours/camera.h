/* The component "camera", and the processor that moves a camera after what it follows. Keeping the
 * view inside the world depends on the window's size, so render/view_framing.c does that. */
#pragma once

#include "sim/world.h"

typedef struct {
    Entity follow;
    double smoothing, offset_x, offset_y, zoom, shake;
    bool settled;
} Camera;

void camera_register(Registry *registry);
