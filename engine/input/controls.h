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

/* Reads the bindings of every action, and reports unknown key names. */
Bindings bindings_read(const Registry *registry, Report *report);

/* A copy of `bindings` with the player's rebindings applied. `keys` maps action names to key names;
 * each entry replaces that action's keyboard bindings. */
Bindings bindings_chosen(const Bindings *bindings, const Registry *registry, Value keys);

typedef struct {
    SDL_GameController *controller;
    SDL_JoystickID id;
    bool down[CONTROL_COUNT - CONTROL_GAMEPAD];
    Vec2 right_stick; /* each axis from -1 to 1; y is up */
} Gamepad;

/* The state of every control. A zeroed struct has nothing held down. */
typedef struct {
    bool down[CONTROL_COUNT]; /* a gamepad control is down if it is down on any gamepad */
    bool muted[CONTROL_COUNT];
    ARRAY(Gamepad) gamepads;
    bool gamepad_points; /* a gamepad has been used since the mouse last was */

    /* Presses since the last `controls_take`, so that a tap between two frames still counts. */
    uint8_t struck[CONTROL_COUNT];
    bool lifted[CONTROL_COUNT]; /* was down at the last take, and has been released since */
} Controls;

void controls_handle(Controls *controls, const SDL_Event *event);
void controls_free(Controls *controls);

/* The tilt of the right stick that is tilted furthest. Its length is 0 within the dead zone, and
 * rises from there to 1. y is up. */
Vec2 controls_right_stick(const Controls *controls);

/* The way that the left sticks and the D-pads are held: -1, 0 or 1 on each axis. y is up. */
Vec2 controls_heading(const Controls *controls);

typedef struct {
    ActionSet held;
    ActionSet released; /* actions that were released and are now held again */
    Presses presses;
} Actions;

/* Returns the actions that are held, and those pressed since the previous call. */
Actions controls_take(Controls *controls, const Bindings *bindings);

/* Ignores the controls from `first` up to but not including `end` until they are next pressed, so
 * that the key that closes a menu doesn't also act in the game behind it. */
void controls_mute(Controls *controls, int first, int end);

/* Whether the keyboard layout is not Latin, such as Russian or Greek. Such keyboards also have the
 * US letters printed on their keys, and shortcuts use those. */
bool layout_is_non_latin(void);

/* The label printed on a key in the current layout. `place` is the name of the key in that position
 * on a US keyboard. The result is valid until the next call. */
const char *key_label(const char *place);
