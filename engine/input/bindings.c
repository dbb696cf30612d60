#include "input/bindings.h"

#include "schema/suggest.h"

#include <ctype.h>

const GamepadControl GAMEPAD_CONTROLS[GAMEPAD_CONTROL_COUNT] = {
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
    {"right_stick_up", SDL_CONTROLLER_AXIS_RIGHTY, -1},
    {"right_stick_down", SDL_CONTROLLER_AXIS_RIGHTY, 1},
    {"right_stick_left", SDL_CONTROLLER_AXIS_RIGHTX, -1},
    {"right_stick_right", SDL_CONTROLLER_AXIS_RIGHTX, 1},
};

/* SDL numbers its buttons in this order, from 1. */
static const char *const MOUSE[] = {"left", "middle", "right", "wheel_up", "wheel_down"};

int control_named(Scheme scheme, const char *name) {
    if (scheme != SCHEME_GAMEPAD)
        return (int)SDL_GetScancodeFromName(name);
    for (int i = 0; i < GAMEPAD_CONTROL_COUNT; i++)
        if (strcmp(GAMEPAD_CONTROLS[i].name, name) == 0)
            return CONTROL_GAMEPAD + i;
    return 0;
}

static void report_unknown_key(Validator *validator, Scheme scheme, const char *name) {
    Suggestion suggestion = suggest_for(name);
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        char *known = arena_format(validator->arena, "%s", SDL_GetScancodeName((SDL_Scancode)key));
        for (char *letter = known; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        if (*known)
            suggest_offer(&suggestion, known);
    }
    validator_fail_at(validator, SCHEME_NAMES[scheme], "unknown key \"%s\"%s", name,
                      suggestion.best
                          ? suggest_text(&suggestion)
                          : "; keys have names like \"a\", \"return\" and \"left shift\"");
}

static void bind_action(Bindings *bindings, const Reference *reference, Validator *validator) {
    const Action *action = reference->data;
    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++)
        value_each (entry, action->controls[scheme]) {
            int control = control_named(scheme, entry->value.string);
            validator->origin = entry->origin;
            if (!control)
                report_unknown_key(validator, scheme, entry->value.string);
            array_push(bindings, (Binding){control, reference, scheme});
        }
    value_each (entry, action->mouse)
        for (int i = 0; i < (int)COUNT(MOUSE); i++)
            if (strcmp(MOUSE[i], entry->value.string) == 0)
                array_push(bindings, (Binding){CONTROL_MOUSE + i, reference, SCHEME_KEYS});
}

Bindings bindings_read(const Registry *registry, Report *report) {
    Bindings bindings = {0};
    Arena arena = {0};
    Validator validator = registry_validator(registry, &arena, report, NULL);
    array_each (action, &registry_kind(registry, "action")->enabled)
        bind_action(&bindings, &(*action)->reference, &validator);
    arena_free(&arena);
    return bindings;
}

static int chosen_control(SharedValue *const chosen[SCHEME_COUNT], Scheme scheme,
                          const Reference *action) {
    const Entry *entry = action_chosen_key(shared_value_get(chosen[scheme]), action);
    return entry ? control_named(scheme, value_text(entry->value)) : 0;
}

Bindings bindings_chosen(const Bindings *bindings, const Registry *registry,
                         SharedValue *const chosen[SCHEME_COUNT]) {
    Bindings result = {0};
    array_each (binding, bindings) {
        bool of_mouse = binding->control >= CONTROL_MOUSE && binding->control < CONTROL_GAMEPAD;
        if (of_mouse || !chosen_control(chosen, binding->scheme, binding->action))
            array_push(&result, *binding);
    }
    const Definitions *actions = &registry_kind(registry, "action")->enabled;
    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++)
        array_each (action, actions) {
            int control = chosen_control(chosen, scheme, &(*action)->reference);
            if (control)
                array_push(&result, (Binding){control, &(*action)->reference, scheme});
        }
    return result;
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
