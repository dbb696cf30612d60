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

typedef struct {
    SDL_GameController *controller;
    SDL_JoystickID id;
    bool down[CONTROL_COUNT - CONTROL_GAMEPAD];
} Gamepad;

/* All zeroes is one with nothing held. */
typedef struct {
    bool down[CONTROL_COUNT]; /* a gamepad's control is down if it is on any of them */
    bool muted[CONTROL_COUNT];
    ARRAY(Gamepad) gamepads;

    /* Since the last take, so that what happens between two frames still counts. */
    uint8_t struck[CONTROL_COUNT];
    bool lifted[CONTROL_COUNT]; /* it was down then, and has been let go */
} Controls;

void controls_handle(Controls *controls, const SDL_Event *event);
void controls_free(Controls *controls);

typedef struct {
    ActionSet held;
    ActionSet released; /* those that were let go, and are held again */
    Presses presses;
} Actions;

/* Gives what has happened since the last time. */
Actions controls_take(Controls *controls, const Bindings *bindings);

/* What is down now, from `first` up to `end`, counts for nothing until it is let go. So the key
 * that closes a menu doesn't also act in the game behind it. */
void controls_mute(Controls *controls, int first, int end);

/* Whether the keyboard's letters are not Latin ones, as in Russian or Greek. Such a keyboard has
 * the US letters on its keys as well, and shortcuts go by those. */
bool layout_is_non_latin(void);

/* What is printed on a key, which is given by its place on a US keyboard. It lasts until the next
 * call. */
const char *key_label(const char *place);
