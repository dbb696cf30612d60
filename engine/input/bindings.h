/* Which keys, mouse buttons and gamepad controls work which actions: as the packs define them, and
 * as the player has changed them. */
#pragma once

#include "sim/input.h"

#include <SDL.h>

enum { GAMEPAD_CONTROL_COUNT = 24 };

/* Every key, button and stick direction has a number. A key's is its scancode. */
enum {
    CONTROL_MOUSE = SDL_NUM_SCANCODES,
    CONTROL_WHEEL_UP = CONTROL_MOUSE + 3,
    CONTROL_WHEEL_DOWN,
    CONTROL_GAMEPAD,
    CONTROL_COUNT = CONTROL_GAMEPAD + GAMEPAD_CONTROL_COUNT,
};

typedef struct {
    const char *name;
    int code; /* SDL's button, or its axis */
    int sign; /* of an axis; 0 for a button */
} GamepadControl;

/* The controls from CONTROL_GAMEPAD on. */
extern const GamepadControl GAMEPAD_CONTROLS[GAMEPAD_CONTROL_COUNT];

/* The number of the control that has this name in a scheme, or 0. */
int control_named(Scheme scheme, const char *name);

typedef struct {
    int control;
    const Reference *action;
    Scheme scheme;
} Binding;

typedef ARRAY(Binding) Bindings;

/* Reads the bindings of every action, and reports unknown key names. */
Bindings bindings_read(const Registry *registry, Report *report);

/* A copy of `bindings` with the player's rebindings applied. Each table maps actions' names to
 * controls' names; an entry replaces that action's bindings in that scheme, but for the mouse's. */
Bindings bindings_chosen(const Bindings *bindings, const Registry *registry,
                         SharedValue *const chosen[SCHEME_COUNT]);

/* Whether the keyboard layout is not Latin, such as Russian or Greek. Such keyboards also have the
 * US letters printed on their keys, and shortcuts use those. */
bool layout_is_non_latin(void);

/* The label printed on a key in the current layout. `place` is the name of the key in that position
 * on a US keyboard. The result is valid until the next call. */
const char *key_label(const char *place);
