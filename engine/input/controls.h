/* Turns keys, mouse buttons and gamepads into actions, by the bindings that the packs define. */
#pragma once

#include "sim/input.h"

#include <SDL.h>

/* Every key, button and stick direction has a number. */
enum {
    CONTROL_MOUSE = SDL_NUM_SCANCODES,
    CONTROL_GAMEPAD = CONTROL_MOUSE + 8,
    CONTROL_COUNT = CONTROL_GAMEPAD + 32,
};

typedef struct {
    int control;
    const Reference *action;
} Binding;

typedef ARRAY(Binding) Bindings;

/* Reports keys that have no such name. */
Bindings bindings_read(const Registry *registry, Report *report);

/* The same, with the player's choices, from actions to keys, in place of those actions' keys. */
Bindings bindings_chosen(const Bindings *bindings, const Registry *registry, Value keys);

/* All zeroes is one with nothing held. */
typedef struct {
    bool down[CONTROL_COUNT];
    bool struck[CONTROL_COUNT]; /* since the last take, so a tap between two frames still counts */
    bool muted[CONTROL_COUNT];
    ARRAY(SDL_GameController *) gamepads;
} Controls;

void controls_handle(Controls *controls, const SDL_Event *event);
void controls_free(Controls *controls);

/* Gives the actions that are held, and those that were pressed since the last time. */
void controls_take(Controls *controls, const Bindings *bindings, ActionSet *held,
                   ActionSet *pressed);

/* What is down now, from `first` up to `end`, counts for nothing until it is let go. So the key
 * that closes a menu doesn't also act in the game behind it. */
void controls_mute(Controls *controls, int first, int end);
