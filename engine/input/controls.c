#include "input/controls.h"

#include "schema/suggest.h"

#include <ctype.h>
#include <math.h>

/* Hysteresis: a stick releases nearer the centre than it presses, so that it cannot flicker. */
enum { STICK_PRESS = 16000, STICK_RELEASE = 12000 };

/* The share of the right stick's travel that counts as rest. */
#define DEAD_ZONE 0.25

typedef struct {
    const char *name;
    int code; /* SDL's button, or its axis */
    int sign; /* of an axis; 0 for a button */
} GamepadControl;

static const GamepadControl GAMEPAD[] = {
    {"a", SDL_CONTROLLER_BUTTON_A, 0},
    {"b", SDL_CONTROLLER_BUTTON_B, 0},
    {"x", SDL_CONTROLLER_BUTTON_X, 0},
    {"y", SDL_CONTROLLER_BUTTON_Y, 0},
    {"back", SDL_CONTROLLER_BUTTON_BACK, 0},
    {"start", SDL_CONTROLLER_BUTTON_START, 0},
    {"left_shoulder", SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 0},
    {"right_shoulder", SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 0},
    {"left_stick_click", SDL_CONTROLLER_BUTTON_LEFTSTICK, 0},
    {"right_stick_click", SDL_CONTROLLER_BUTTON_RIGHTSTICK, 0},
    {"dpad_up", SDL_CONTROLLER_BUTTON_DPAD_UP, 0},
    {"dpad_down", SDL_CONTROLLER_BUTTON_DPAD_DOWN, 0},
    {"dpad_left", SDL_CONTROLLER_BUTTON_DPAD_LEFT, 0},
    {"dpad_right", SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 0},
    {"left_trigger", SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1},
    {"right_trigger", SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1},
    {"stick_up", SDL_CONTROLLER_AXIS_LEFTY, -1},
    {"stick_down", SDL_CONTROLLER_AXIS_LEFTY, 1},
    {"stick_left", SDL_CONTROLLER_AXIS_LEFTX, -1},
    {"stick_right", SDL_CONTROLLER_AXIS_LEFTX, 1},
};

/* SDL numbers its buttons in this order, from 1. */
static const char *const MOUSE[] = {"left", "middle", "right", "wheel_up", "wheel_down"};
enum { WHEEL_UP = CONTROL_MOUSE + 3, WHEEL_DOWN };

static void report_unknown_key(Validator *validator, const char *name) {
    Suggestion suggestion = suggest_for(name);
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        char *known = arena_format(validator->arena, "%s", SDL_GetScancodeName((SDL_Scancode)key));
        for (char *letter = known; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        if (*known)
            suggest_offer(&suggestion, known);
    }
    validator_fail_at(validator, "keys", "unknown key \"%s\"%s", name,
                      suggestion.best
                          ? suggest_text(&suggestion)
                          : "; keys have names like \"a\", \"return\" and \"left shift\"");
}

static void bind_action(Bindings *bindings, const Definition *definition, Validator *validator) {
    const Action *action = definition->reference.data;
    const Reference *reference = &definition->reference;
    value_each (entry, action->keys) {
        SDL_Scancode key = SDL_GetScancodeFromName(entry->value.string);
        validator->origin = entry->origin;
        if (key == SDL_SCANCODE_UNKNOWN)
            report_unknown_key(validator, entry->value.string);
        array_push(bindings, (Binding){(int)key, reference});
    }
    value_each (entry, action->mouse)
        for (int i = 0; i < (int)COUNT(MOUSE); i++)
            if (strcmp(MOUSE[i], entry->value.string) == 0)
                array_push(bindings, (Binding){CONTROL_MOUSE + i, reference});
    value_each (entry, action->gamepad)
        for (int i = 0; i < (int)COUNT(GAMEPAD); i++)
            if (strcmp(GAMEPAD[i].name, entry->value.string) == 0)
                array_push(bindings, (Binding){CONTROL_GAMEPAD + i, reference});
}

Bindings bindings_read(const Registry *registry, Report *report) {
    Bindings bindings = {0};
    Arena arena = {0};
    Validator validator = registry_validator(registry, &arena, report, NULL);
    array_each (action, &registry_kind(registry, "action")->enabled)
        bind_action(&bindings, *action, &validator);
    arena_free(&arena);
    return bindings;
}

static void count_presses(Controls *controls, int control, int times) {
    controls->struck[control] =
        (uint8_t)min_double(controls->struck[control] + (double)times, UINT8_MAX);
    controls->muted[control] = false;
}

static void set_control(Controls *controls, int control, bool down) {
    if (down && !controls->down[control])
        count_presses(controls, control, 1);
    controls->lifted[control] |= !down && controls->down[control] && !controls->struck[control];
    controls->down[control] = down;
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

static void move_gamepad(Gamepad *gamepad, const SDL_Event *event) {
    bool moved = event->type == SDL_CONTROLLERAXISMOTION;
    if (moved && event->caxis.axis == SDL_CONTROLLER_AXIS_RIGHTX)
        gamepad->right_stick.x = event->caxis.value / (double)SDL_JOYSTICK_AXIS_MAX;
    if (moved && event->caxis.axis == SDL_CONTROLLER_AXIS_RIGHTY)
        gamepad->right_stick.y = -event->caxis.value / (double)SDL_JOYSTICK_AXIS_MAX;
    for (size_t i = 0; i < COUNT(GAMEPAD); i++)
        if (moved && GAMEPAD[i].sign && GAMEPAD[i].code == event->caxis.axis)
            gamepad->down[i] = event->caxis.value * GAMEPAD[i].sign >
                               (gamepad->down[i] ? STICK_RELEASE : STICK_PRESS);
        else if (!moved && !GAMEPAD[i].sign && GAMEPAD[i].code == event->cbutton.button)
            gamepad->down[i] = event->cbutton.state == SDL_PRESSED;
}

Vec2 controls_right_stick(const Controls *controls) {
    Vec2 way = {0};
    double furthest = DEAD_ZONE;
    array_each (gamepad, &controls->gamepads) {
        Vec2 stick = gamepad->right_stick;
        double tilt = sqrt(stick.x * stick.x + stick.y * stick.y);
        if (tilt <= furthest)
            continue;
        double scale = (min_double(tilt, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / tilt;
        way = vec2(stick.x * scale, stick.y * scale);
        furthest = tilt;
    }
    return way;
}

static bool is_held(const Controls *controls, const char *stick, const char *dpad) {
    for (int i = 0; i < (int)COUNT(GAMEPAD); i++)
        if (controls->down[CONTROL_GAMEPAD + i] &&
            (strcmp(GAMEPAD[i].name, stick) == 0 || strcmp(GAMEPAD[i].name, dpad) == 0))
            return true;
    return false;
}

Vec2 controls_heading(const Controls *controls) {
    int right = is_held(controls, "stick_right", "dpad_right");
    int up = is_held(controls, "stick_up", "dpad_up");
    return vec2(right - is_held(controls, "stick_left", "dpad_left"),
                up - is_held(controls, "stick_down", "dpad_down"));
}

static void handle_gamepad(Controls *controls, SDL_JoystickID id, const SDL_Event *event) {
    Gamepad *gamepad = find_gamepad(controls, id);
    if (!gamepad)
        return;
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(gamepad->controller);
        *gamepad = controls->gamepads.items[--controls->gamepads.count];
    } else {
        move_gamepad(gamepad, event);
    }
    for (int i = 0; i < (int)COUNT(GAMEPAD); i++) {
        bool down = false;
        array_each (each, &controls->gamepads)
            down |= each->down[i];
        controls->gamepad_points |= down && !controls->down[CONTROL_GAMEPAD + i];
        set_control(controls, CONTROL_GAMEPAD + i, down);
    }
    Vec2 stick = controls_right_stick(controls);
    controls->gamepad_points |= stick.x != 0 || stick.y != 0;
    controls->gamepad_points &= controls->gamepads.count > 0;
}

static SDL_Scancode chosen_key(Value keys, const Reference *action) {
    const Entry *entry = action_chosen_key(keys, action);
    Value key = entry ? entry->value : value_nil();
    return key.type == VALUE_STRING ? SDL_GetScancodeFromName(key.string) : SDL_SCANCODE_UNKNOWN;
}

Bindings bindings_chosen(const Bindings *bindings, const Registry *registry, Value keys) {
    Bindings chosen = {0};
    array_each (binding, bindings)
        if (binding->control >= CONTROL_MOUSE || !chosen_key(keys, binding->action))
            array_push(&chosen, *binding);
    array_each (action, &registry_kind(registry, "action")->enabled)
        if (chosen_key(keys, &(*action)->reference))
            array_push(&chosen, (Binding){(int)chosen_key(keys, &(*action)->reference),
                                          &(*action)->reference});
    return chosen;
}

void controls_handle(Controls *controls, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat)
            set_control(controls, (int)event->key.keysym.scancode, event->type == SDL_KEYDOWN);
        break;
    case SDL_MOUSEMOTION:
        controls->gamepad_points &= !event->motion.xrel && !event->motion.yrel;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        controls->gamepad_points = false;
        if (event->button.button >= SDL_BUTTON_LEFT && event->button.button <= SDL_BUTTON_RIGHT)
            set_control(controls, CONTROL_MOUSE + event->button.button - 1,
                        event->button.state == SDL_PRESSED);
        break;
    case SDL_MOUSEWHEEL:
        if (event->wheel.y)
            count_presses(controls, event->wheel.y > 0 ? WHEEL_UP : WHEEL_DOWN,
                          abs(event->wheel.y));
        break;
    case SDL_CONTROLLERDEVICEADDED:
        open_gamepad(controls, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        handle_gamepad(controls, event->cdevice.which, event);
        break;
    case SDL_CONTROLLERAXISMOTION:
        handle_gamepad(controls, event->caxis.which, event);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        handle_gamepad(controls, event->cbutton.which, event);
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

/* Two keys of one action that go down together are one press. */
Actions controls_take(Controls *controls, const Bindings *bindings) {
    Actions actions = {0};
    ActionSet held_throughout = {0};
    array_each (binding, bindings) {
        int control = binding->control;
        uint8_t *presses = &actions.presses.counts[binding->action->id];
        if (controls->muted[control])
            continue;
        if (controls->down[control])
            actions_put(&actions.held, binding->action, true);
        if (controls->down[control] && !controls->struck[control])
            actions_put(&held_throughout, binding->action, true);
        if (controls->lifted[control] && controls->down[control])
            actions_put(&actions.released, binding->action, true);
        *presses = controls->struck[control] > *presses ? controls->struck[control] : *presses;
    }
    for (size_t i = 0; i < COUNT(held_throughout.bits); i++)
        actions.released.bits[i] &= ~held_throughout.bits[i];
    memset(controls->struck, 0, sizeof controls->struck);
    memset(controls->lifted, 0, sizeof controls->lifted);
    return actions;
}

void controls_mute(Controls *controls, int first, int end) {
    for (int control = first; control < end; control++)
        controls->muted[control] = true;
}

bool layout_is_non_latin(void) {
    enum { LAST_LATIN_LETTER = 0x24f };
    return SDL_GetKeyFromScancode(SDL_SCANCODE_A) > LAST_LATIN_LETTER;
}

/* The number row has digits printed on it in every layout, even where they need Shift. */
const char *key_label(const char *place) {
    SDL_Scancode key = SDL_GetScancodeFromName(place);
    SDL_Keycode symbol = SDL_GetKeyFromScancode(key);
    bool printed = symbol > ' ' && symbol != SDLK_DELETE && !(symbol & SDLK_SCANCODE_MASK);
    if (!printed || layout_is_non_latin() || (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0))
        return place;
    const char *label = SDL_GetKeyName(symbol);
    return SDL_strcasecmp(label, place) == 0 ? place : label;
}
