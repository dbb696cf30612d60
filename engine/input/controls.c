#include "input/controls.h"

#include "schema/suggest.h"

#include <ctype.h>

/* A stick lets go nearer the middle than it takes hold, so that it cannot flutter. */
enum { STICK_PRESS = 16000, STICK_RELEASE = 12000 };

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

static void report_unknown_key(Checker *checker, const char *name) {
    Suggestion suggestion = suggest_for(name);
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        char *known = arena_format(checker->arena, "%s", SDL_GetScancodeName((SDL_Scancode)key));
        for (char *letter = known; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        if (*known)
            suggest_offer(&suggestion, known);
    }
    checker_fail_at(checker, "keys", "unknown key \"%s\"%s", name,
                    suggestion.best
                        ? suggest_text(&suggestion)
                        : "; keys have names like \"a\", \"return\" and \"left shift\"");
}

static void bind_action(Bindings *bindings, const Definition *definition, Checker *checker) {
    const Action *action = definition->reference.data;
    const Reference *reference = &definition->reference;
    value_each (entry, action->keys) {
        SDL_Scancode key = SDL_GetScancodeFromName(entry->value.string);
        checker->origin = entry->origin;
        if (key == SDL_SCANCODE_UNKNOWN)
            report_unknown_key(checker, entry->value.string);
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
    Checker checker = registry_checker(registry, &arena, report, NULL);
    array_each (action, &registry_kind(registry, "action")->enabled)
        bind_action(&bindings, *action, &checker);
    arena_free(&arena);
    return bindings;
}

static void set(Controls *controls, int control, bool down) {
    if (down && !controls->down[control]) {
        controls->struck[control] = true;
        controls->muted[control] = false;
    }
    controls->down[control] = down;
}

static void handle_gamepad(Controls *controls, const SDL_Event *event) {
    bool moved = event->type == SDL_CONTROLLERAXISMOTION;
    for (int i = 0; i < (int)COUNT(GAMEPAD); i++) {
        int control = CONTROL_GAMEPAD + i;
        if (event->type == SDL_CONTROLLERDEVICEREMOVED)
            set(controls, control, false);
        else if (moved && GAMEPAD[i].sign && GAMEPAD[i].code == event->caxis.axis)
            set(controls, control,
                event->caxis.value * GAMEPAD[i].sign >
                    (controls->down[control] ? STICK_RELEASE : STICK_PRESS));
        else if (!moved && !GAMEPAD[i].sign && GAMEPAD[i].code == event->cbutton.button)
            set(controls, control, event->cbutton.state == SDL_PRESSED);
    }
}

static SDL_Scancode chosen_key(Value keys, const Reference *action) {
    Value key = value_get(keys, action->name);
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
            set(controls, (int)event->key.keysym.scancode, event->type == SDL_KEYDOWN);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.button >= SDL_BUTTON_LEFT && event->button.button <= SDL_BUTTON_RIGHT)
            set(controls, CONTROL_MOUSE + event->button.button - 1,
                event->button.state == SDL_PRESSED);
        break;
    case SDL_MOUSEWHEEL:
        if (event->wheel.y) {
            set(controls, event->wheel.y > 0 ? WHEEL_UP : WHEEL_DOWN, true);
            set(controls, event->wheel.y > 0 ? WHEEL_UP : WHEEL_DOWN, false);
        }
        break;
    case SDL_CONTROLLERDEVICEADDED:
        array_push(&controls->gamepads, SDL_GameControllerOpen(event->cdevice.which));
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        handle_gamepad(controls, event);
        break;
    default:
        break;
    }
}

void controls_free(Controls *controls) {
    array_each (gamepad, &controls->gamepads)
        SDL_GameControllerClose(*gamepad);
    array_free(&controls->gamepads);
}

void controls_take(Controls *controls, const Bindings *bindings, ActionSet *held,
                   ActionSet *pressed) {
    *held = *pressed = (ActionSet){0};
    array_each (binding, bindings) {
        if (controls->muted[binding->control])
            continue;
        if (controls->down[binding->control])
            actions_put(held, binding->action, true);
        if (controls->struck[binding->control])
            actions_put(pressed, binding->action, true);
    }
    memset(controls->struck, 0, sizeof controls->struck);
}

void controls_mute(Controls *controls, int first, int end) {
    for (int control = first; control < end; control++)
        controls->muted[control] = true;
}
