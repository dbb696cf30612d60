/* Lets a gamepad point into the world, in place of the mouse. The point is its player's
 * `aim` in the session's input, so a game reads it, and a recording keeps it, as it does the
 * mouse's. */
#pragma once

#include "input/controls.h"
#include "runtime/session.h"

/* The right stick points at a place around the player. While it rests, a player who has a `facing`
 * points just ahead, and otherwise the aim stays where it is. A player after the first who has keys
 * points ahead too. */
void gamepad_aim(Session *session, const Controls *controls);

/* Adds a crosshair to the session's last frame, for each right stick that is pointing. */
void gamepad_aim_draw(Session *session, const Controls *controls);
