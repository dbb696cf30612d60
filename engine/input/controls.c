#include "input/controls.h"

#include <math.h>

/* Hysteresis: a stick releases nearer the centre than it presses, so that it cannot flicker. */
enum { STICK_PRESS = 16000, STICK_RELEASE = 12000 };

/* The share of its travel in which a stick or a trigger counts as at rest. */
#define STICK_DEAD_ZONE 0.25
#define TRIGGER_DEAD_ZONE 0.1

static void count_presses(Switches *switches, int control, int times) {
    switches->struck[control] =
        (uint8_t)min_double(switches->struck[control] + (double)times, UINT8_MAX);
    switches->muted[control] = false;
}

static void set_switch(Switches *switches, int control, bool down) {
    if (down && !switches->down[control])
        count_presses(switches, control, 1);
    switches->lifted[control] |= !down && switches->down[control] && !switches->struck[control];
    switches->down[control] = down;
}

void switches_swallow(Switches *switches, int control) {
    switches->struck[control] = 0;
    switches->muted[control] = true;
}

static double beyond_dead_zone(double tilt, double dead_zone) {
    return clamp((tilt - dead_zone) / (1 - dead_zone), 0, 1);
}

/* The dead zone is round, so that a stick is not drawn to the four main directions. */
Vec2 gamepad_stick(const Gamepad *gamepad, Stick stick) {
    int across = stick == STICK_LEFT ? SDL_CONTROLLER_AXIS_LEFTX : SDL_CONTROLLER_AXIS_RIGHTX;
    double x = gamepad->axes[across], y = -gamepad->axes[across + 1], tilt = sqrt(x * x + y * y);
    if (tilt <= STICK_DEAD_ZONE)
        return vec2(0, 0);
    double scale = beyond_dead_zone(tilt, STICK_DEAD_ZONE) / tilt;
    return vec2(x * scale, y * scale);
}

double gamepad_strength(const Gamepad *gamepad, int control) {
    GamepadControl what = GAMEPAD_CONTROLS[control - CONTROL_GAMEPAD];
    if (!what.sign)
        return gamepad->switches.down[control];
    if (what.code >= SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        return beyond_dead_zone(gamepad->axes[what.code], TRIGGER_DEAD_ZONE);
    Vec2 tilt =
        gamepad_stick(gamepad, what.code >= SDL_CONTROLLER_AXIS_RIGHTX ? STICK_RIGHT : STICK_LEFT);
    bool across = what.code == SDL_CONTROLLER_AXIS_LEFTX || what.code == SDL_CONTROLLER_AXIS_RIGHTX;
    return max_double(what.sign * (across ? tilt.x : -tilt.y), 0);
}

static bool is_held(const Gamepad *gamepad, const char *stick, const char *dpad) {
    return gamepad->switches.down[control_named(SCHEME_GAMEPAD, stick)] ||
           gamepad->switches.down[control_named(SCHEME_GAMEPAD, dpad)];
}

Vec2 gamepad_heading(const Gamepad *gamepad) {
    int right = is_held(gamepad, "stick_right", "dpad_right");
    int up = is_held(gamepad, "stick_up", "dpad_up");
    return vec2(right - is_held(gamepad, "stick_left", "dpad_left"),
                up - is_held(gamepad, "stick_down", "dpad_down"));
}

static Gamepad *find_gamepad(const Controls *controls, SDL_JoystickID id) {
    array_each (gamepad, &controls->gamepads)
        if (gamepad->id == id)
            return gamepad;
    return NULL;
}

static void open_gamepad(Controls *controls, int device) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    SDL_GameController *controller =
        find_gamepad(controls, id) ? NULL : SDL_GameControllerOpen(device);
    if (controller)
        array_push(&controls->gamepads, (Gamepad){controller, .id = id});
}

static void close_gamepad(Controls *controls, Gamepad *gamepad) {
    if (!gamepad)
        return;
    SDL_GameControllerClose(gamepad->controller);
    *gamepad = controls->gamepads.items[--controls->gamepads.count];
}

static void set_gamepad_switch(Gamepad *gamepad, int index, bool down) {
    gamepad->used |= down && !gamepad->switches.down[CONTROL_GAMEPAD + index];
    set_switch(&gamepad->switches, CONTROL_GAMEPAD + index, down);
}

static void move_axis(Gamepad *gamepad, const SDL_ControllerAxisEvent *event) {
    if (!gamepad || event->axis >= SDL_CONTROLLER_AXIS_MAX)
        return;
    gamepad->axes[event->axis] = event->value / (double)SDL_JOYSTICK_AXIS_MAX;
    Vec2 pointing = gamepad_stick(gamepad, STICK_RIGHT);
    gamepad->used |= pointing.x != 0 || pointing.y != 0;
    for (int i = 0; i < GAMEPAD_CONTROL_COUNT; i++) {
        GamepadControl what = GAMEPAD_CONTROLS[i];
        if (!what.sign || what.code != event->axis)
            continue;
        int threshold = gamepad->switches.down[CONTROL_GAMEPAD + i] ? STICK_RELEASE : STICK_PRESS;
        set_gamepad_switch(gamepad, i, event->value * what.sign > threshold);

        /* A gentle tilt is never a press, so coming to rest also ends a muting. */
        gamepad->switches.muted[CONTROL_GAMEPAD + i] &=
            gamepad_strength(gamepad, CONTROL_GAMEPAD + i) > 0;
    }
}

static void move_button(Gamepad *gamepad, const SDL_ControllerButtonEvent *event) {
    for (int i = 0; gamepad && i < GAMEPAD_CONTROL_COUNT; i++)
        if (!GAMEPAD_CONTROLS[i].sign && GAMEPAD_CONTROLS[i].code == event->button)
            set_gamepad_switch(gamepad, i, event->state == SDL_PRESSED);
}

void controls_handle(Controls *controls, const SDL_Event *event) {
    Switches *keyboard = &controls->keyboard;
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat)
            set_switch(keyboard, (int)event->key.keysym.scancode, event->type == SDL_KEYDOWN);
        break;
    case SDL_MOUSEMOTION:
        controls->gamepad_points &= !event->motion.xrel && !event->motion.yrel;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        controls->gamepad_points = false;
        if (event->button.button >= SDL_BUTTON_LEFT && event->button.button <= SDL_BUTTON_RIGHT)
            set_switch(keyboard, CONTROL_MOUSE + event->button.button - 1,
                       event->button.state == SDL_PRESSED);
        break;
    case SDL_MOUSEWHEEL:
        if (event->wheel.y)
            count_presses(keyboard, event->wheel.y > 0 ? CONTROL_WHEEL_UP : CONTROL_WHEEL_DOWN,
                          abs(event->wheel.y));
        break;
    case SDL_CONTROLLERDEVICEADDED:
        open_gamepad(controls, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        close_gamepad(controls, find_gamepad(controls, event->cdevice.which));
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_axis(find_gamepad(controls, event->caxis.which), &event->caxis);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        move_button(find_gamepad(controls, event->cbutton.which), &event->cbutton);
        break;
    default:
        break;
    }
}

void controls_free(Controls *controls) {
    array_each (gamepad, &controls->gamepads)
        SDL_GameControllerClose(gamepad->controller);
    array_free(&controls->gamepads);
}

void controls_release_all(Controls *controls) {
    controls->keyboard = (Switches){0};
    array_each (gamepad, &controls->gamepads)
        *gamepad = (Gamepad){gamepad->controller, .id = gamepad->id, .seat = gamepad->seat};
}

static void forget_changes(Switches *switches) {
    memset(switches->struck, 0, sizeof switches->struck);
    memset(switches->lifted, 0, sizeof switches->lifted);
}

void controls_end_frame(Controls *controls) {
    forget_changes(&controls->keyboard);
    array_each (gamepad, &controls->gamepads) {
        forget_changes(&gamepad->switches);
        gamepad->used = false;
    }
}

void controls_mute(Controls *controls, int first, int end) {
    for (int control = first; control < end; control++) {
        controls->keyboard.muted[control] = true;
        array_each (gamepad, &controls->gamepads)
            gamepad->switches.muted[control] = gamepad->switches.down[control];
    }
}

const char *controls_take_gamepad_press(Controls *controls) {
    array_each (gamepad, &controls->gamepads)
        for (int i = 0; i < GAMEPAD_CONTROL_COUNT; i++)
            if (gamepad->switches.struck[CONTROL_GAMEPAD + i]) {
                switches_swallow(&gamepad->switches, CONTROL_GAMEPAD + i);
                return GAMEPAD_CONTROLS[i].name;
            }
    return NULL;
}
