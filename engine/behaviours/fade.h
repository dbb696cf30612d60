/* The root's component "fade", which covers the world with a colour. render/view.c draws it. */
#pragma once

#include "sim/world.h"

typedef struct {
    double amount;
    Color color;
} Fade;

void fade_register(Registry *registry);
