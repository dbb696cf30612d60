#include "input/seats.h"

#include <math.h>

const Gamepad *seats_gamepad(const Controls *controls, int player) {
    array_each (gamepad, &controls->gamepads)
        if (gamepad->seat == player + 1)
            return gamepad;
    return NULL;
}

/* The player who has a set of keys, counting from 1; or 0. */
static int key_seat(const Controls *controls, Scheme scheme) {
    return scheme == SCHEME_KEYS ? 1 : controls->key_seats[scheme];
}

/* SCHEME_GAMEPAD if the player has no keys. */
static Scheme keys_of(const Controls *controls, int player) {
    Scheme scheme = SCHEME_KEYS;
    while (scheme < SCHEME_GAMEPAD && key_seat(controls, scheme) != player + 1)
        scheme++;
    return scheme;
}

bool seats_is_taken(const Controls *controls, int player) {
    return keys_of(controls, player) != SCHEME_GAMEPAD || seats_gamepad(controls, player);
}

Scheme seats_scheme(const Controls *controls, int player) {
    return player == 0 && controls->gamepad_in_hand ? SCHEME_GAMEPAD : keys_of(controls, player);
}

void seats_vacate(Controls *controls, int player) {
    array_each (gamepad, &controls->gamepads)
        if (gamepad->seat == player + 1)
            gamepad->seat = 0;
    for (size_t i = 0; i < COUNT(controls->key_seats); i++)
        if (controls->key_seats[i] == player + 1)
            controls->key_seats[i] = 0;
}

/* The lowest seat that is free, or 0. */
static int free_seat(const Controls *controls, int most) {
    for (int player = 1; player < most; player++)
        if (!seats_is_taken(controls, player))
            return player + 1;
    return 0;
}

/* Whether a device has just pressed the action. If so, the press is swallowed. */
static bool take_press(Switches *switches, const Bindings *bindings, Scheme scheme,
                       const Reference *action) {
    bool pressed = false;
    array_each (binding, bindings)
        if (binding->action == action && binding->scheme == scheme &&
            switches->struck[binding->control]) {
            switches_swallow(switches, binding->control);
            pressed = true;
        }
    return pressed;
}

/* Whether a key is one of those of a player after the first. */
static bool is_lent(const Controls *controls, const Bindings *bindings, int control) {
    array_each (binding, bindings)
        if (binding->control == control && key_seat(controls, binding->scheme) > 1)
            return true;
    return false;
}

static void note_keyboard_use(Controls *controls, const Bindings *bindings) {
    for (int control = 0; control < CONTROL_GAMEPAD; control++)
        if (controls->keyboard.struck[control] && !is_lent(controls, bindings, control)) {
            controls->keyboard_used = true;
            controls->gamepad_in_hand = false;
        }
}

static void join_and_leave(Controls *controls, const Bindings *bindings, const Registry *registry,
                           int most) {
    const Reference *join = action_named(registry, "core:player_join");
    const Reference *leave = action_named(registry, "core:player_leave");
    for (Scheme scheme = SCHEME_KEYS + 1; scheme < SCHEME_GAMEPAD; scheme++) {
        int *seat = &controls->key_seats[scheme], vacant = free_seat(controls, most);
        if (*seat && take_press(&controls->keyboard, bindings, scheme, leave))
            *seat = 0;
        else if (!*seat && vacant && take_press(&controls->keyboard, bindings, scheme, join))
            *seat = vacant;
    }
    array_each (gamepad, &controls->gamepads) {
        /* Until the first player has touched something, a gamepad must be theirs. */
        bool first_is_here = controls->keyboard_used || seats_gamepad(controls, 0);
        int vacant = first_is_here ? free_seat(controls, most) : 0;
        if (gamepad->seat && take_press(&gamepad->switches, bindings, SCHEME_GAMEPAD, leave))
            gamepad->seat = 0;
        else if (!gamepad->seat && vacant &&
                 take_press(&gamepad->switches, bindings, SCHEME_GAMEPAD, join))
            gamepad->seat = vacant;
        else if (!gamepad->seat && gamepad->used && !seats_gamepad(controls, 0))
            gamepad->seat = 1;
    }
}

static void follow_last_gamepad(Controls *controls) {
    array_each (gamepad, &controls->gamepads)
        if (gamepad->used) {
            seats_vacate(controls, 0);
            gamepad->seat = 1;
        }
}

void seats_update(Controls *controls, const Bindings *bindings, const Registry *registry,
                  int most) {
    controls->shared = most > 1;
    for (int player = most; player < PLAYER_LIMIT; player++)
        seats_vacate(controls, player);
    if (controls->shared)
        join_and_leave(controls, bindings, registry, most);
    else
        follow_last_gamepad(controls);
    note_keyboard_use(controls, bindings);
    const Gamepad *first = seats_gamepad(controls, 0);
    controls->gamepad_points = first && (first->used || controls->gamepad_points);
    controls->gamepad_in_hand = first && (first->used || controls->gamepad_in_hand);
}

typedef struct {
    Actions actions;
    ActionSet held_throughout;
    bool muted_too;
} Tally;

/* Two controls of one action that go down together are one press. */
static void tally_control(Tally *tally, const Switches *switches, const Binding *binding,
                          double strength) {
    int control = binding->control;
    if (switches->muted[control] && !tally->muted_too)
        return;
    Actions *actions = &tally->actions;
    if (switches->down[control])
        actions_put(&actions->held, binding->action, true);
    if (switches->down[control] && !switches->struck[control])
        actions_put(&tally->held_throughout, binding->action, true);
    if (switches->down[control] && switches->lifted[control])
        actions_put(&actions->released, binding->action, true);
    uint8_t *presses = &actions->presses.counts[binding->action->id];
    uint8_t *tilt = &actions->tilts.of[binding->action->id];
    *presses = (uint8_t)max_double(*presses, switches->struck[control]);
    *tilt = (uint8_t)max_double(*tilt, round(strength * FULL_TILT));
}

static bool has_key(const Controls *controls, const Bindings *bindings, const Binding *binding,
                    int player) {
    int seat = key_seat(controls, binding->scheme);
    if (player == ANY_PLAYER)
        return seat != 0;
    return seat == player + 1 &&
           !(player == 0 && controls->shared && is_lent(controls, bindings, binding->control));
}

Actions seats_actions(const Controls *controls, const Bindings *bindings, int player,
                      bool muted_too) {
    Tally tally = {.muted_too = muted_too};
    bool every_gamepad = player == ANY_PLAYER || (player == 0 && !controls->shared);
    array_each (binding, bindings) {
        if (binding->scheme != SCHEME_GAMEPAD) {
            if (has_key(controls, bindings, binding, player))
                tally_control(&tally, &controls->keyboard, binding,
                              controls->keyboard.down[binding->control]);
            continue;
        }
        array_each (gamepad, &controls->gamepads)
            if (every_gamepad || gamepad->seat == player + 1)
                tally_control(&tally, &gamepad->switches, binding,
                              gamepad_strength(gamepad, binding->control));
    }
    Actions *actions = &tally.actions;
    for (size_t i = 0; i < COUNT(actions->released.bits); i++)
        actions->released.bits[i] &= ~tally.held_throughout.bits[i];
    for (size_t id = 0; id < ACTION_LIMIT; id++)
        if (actions->tilts.of[id] == FULL_TILT)
            actions->tilts.of[id] = 0; /* it is held, which says as much */
    return *actions;
}
