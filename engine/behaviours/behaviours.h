/* The small behaviours that most games need, each a component and a processor of the same name. */
#pragma once

#include "sim/world.h"

typedef enum { DIRECTION_RIGHT, DIRECTION_LEFT } Direction;

typedef struct {
    _Alignas(8) Direction direction;
} Facing;

void behaviours_register(Registry *registry);

/* The part of that which lets the player's actions move an entity. */
void controller_register(Registry *registry);

/* Sums of ticks miss a whole number of them by rounding; times this close count as equal. */
#define TIME_SLACK 1e-9
