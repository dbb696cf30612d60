/* The small behaviours that most games need, each a component and a processor of the same name. */
#pragma once

#include "sim/world.h"

typedef enum { DIRECTION_RIGHT, DIRECTION_LEFT } Direction;

typedef struct {
    _Alignas(8) Direction direction;
} Facing;

void behaviours_register(Registry *registry);

/* Registers the component and processor "controller", by which the player's actions move an entity.
 * `behaviours_register` calls it. */
void controller_register(Registry *registry);

/* Adding up tick lengths gives rounding errors, so times this close count as equal. */
#define TIME_SLACK 1e-9
