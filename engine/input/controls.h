/* The state of the keyboard, the mouse and each gamepad, kept up to date from SDL's events.
 * seats.h says whose each device is, and turns its controls into that player's actions. */
#pragma once

#include "input/bindings.h"

/* One device's controls, each as a switch. */
typedef struct {
    bool down[CONTROL_COUNT];
    bool muted[CONTROL_COUNT];

    /* Since the last `controls_end_frame`, so that a tap between two frames still counts. */
    uint8_t struck[CONTROL_COUNT]; /* how many times it was pressed */
    bool lifted[CONTROL_COUNT];    /* it was down then, and has been released */
} Switches;

typedef struct {
    SDL_GameController *controller;
    SDL_JoystickID id;
    Switches switches;
    double axes[SDL_CONTROLLER_AXIS_MAX]; /* as SDL has them, from -1 to 1 */
    bool used; /* pressed or pointed with, since the last `controls_end_frame` */
    int seat;  /* the player whose it is, counting from 1; or 0 */
} Gamepad;

/* A zeroed struct has nothing held down, and only the first player. */
typedef struct {
    Switches keyboard; /* and the mouse */
    ARRAY(Gamepad) gamepads;

    /* seats.c keeps these. */
    int key_seats[SCHEME_GAMEPAD]; /* as Gamepad.seat, for each set of keys after the first */
    bool shared;                   /* the game takes several players */
    bool keyboard_used;            /* ever */
    bool gamepad_points;  /* the first player has used a gamepad since the mouse was last used */
    bool gamepad_in_hand; /* and since a key of theirs was last pressed */
} Controls;

void controls_handle(Controls *controls, const SDL_Event *event);
void controls_free(Controls *controls);

/* Lets go of every control, for when events are no longer passed on. */
void controls_release_all(Controls *controls);

/* Forgets the presses and releases so far. */
void controls_end_frame(Controls *controls);

/* Ignores the controls from `first` up to but not including `end` until they are next pressed, so
 * that the key that closes a menu doesn't also act in the game behind it. */
void controls_mute(Controls *controls, int first, int end);

/* Undoes a control's presses in this frame, and mutes it, as they have been used up. */
void switches_swallow(Switches *switches, int control);

/* The name of a control that has just been pressed on any gamepad, or NULL. The press is
 * swallowed. */
const char *controls_take_gamepad_press(Controls *controls);

typedef enum { STICK_LEFT, STICK_RIGHT } Stick;

/* A stick's tilt. Its length is 0 within the dead zone, and rises from there to 1. y is up. */
Vec2 gamepad_stick(const Gamepad *gamepad, Stick stick);

/* How far a control is worked, from 0 to 1. Only sticks and triggers have values in between. */
double gamepad_strength(const Gamepad *gamepad, int control);

/* The way that the left stick or the D-pad is held: -1, 0 or 1 on each axis. y is up. */
Vec2 gamepad_heading(const Gamepad *gamepad);
