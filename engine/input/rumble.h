/* The kind "rumble". Like a sound, a rumble is a cue: the world asks for it, and the window plays
 * it. */
#pragma once

#include "input/controls.h"
#include "sim/world.h"

void rumble_register(Registry *registry);

/* Plays the rumbles among the world's cues, on the gamepads that their players have in hand.
 * `strength` is the player's setting, from 0 to 1. */
void rumble_play(const Controls *controls, const World *world, double strength);
