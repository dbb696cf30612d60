/* The component "controller", by which a player's actions move an entity. */
#pragma once

#include "sim/world.h"

typedef enum { CONTROLLER_SIDE_ON, CONTROLLER_TOP_DOWN } ControllerMode;

typedef struct {
    int64_t player;
    ControllerMode mode;
    bool jumped, rising;
    double speed, jump;
    double acceleration, early_jump, late_jump, short_jump;
    double corner_correction, gap_slip, lift_momentum;
    double move_x, move_y, stun, momentum;
    double wish_left, grace_left;
    double lift_x, lift_y, lift_left;
} Controller;

/* Registers the component and its processor. `behaviours_register` calls it. */
void controller_register(Registry *registry);

/* Registers the processor that applies `corner_correction` and `gap_slip`. It must come just
 * before physics. */
void controller_assist_register(Registry *registry);
