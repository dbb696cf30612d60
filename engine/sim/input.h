/* Player input, which is all that reaches the simulation from outside. Each tick takes the actions
 * held, a point aimed at, and some commands. Whatever drives a world, be it a keyboard, a scenario
 * or a recording, fills in an Input. */
#pragma once

#include "base/bytes.h"
#include "base/geometry.h"
#include "content/registry.h"
#include "content/renames.h"

enum { ACTION_LIMIT = 256, COMMAND_LIMIT = 10000 };

/* Indexed by an action's reference id. */
typedef struct {
    uint64_t bits[ACTION_LIMIT / 64];
} ActionSet;

/* How many presses of each action are still to be delivered. A tick or a frame takes one press of
 * each, so three notches of the wheel are three presses. */
typedef struct {
    uint8_t counts[ACTION_LIMIT];
} Presses;

enum { WAITING_PRESS_LIMIT = 32 };

void presses_add(Presses *presses, const Presses *more);
ActionSet presses_take(Presses *presses);

typedef struct {
    ActionSet held;
    ActionSet pressed;  /* extra presses, besides the actions that are newly held */
    ActionSet released; /* extra releases, of actions that have since been pressed again */
    Presses waiting;    /* for `input_advance` */
    Vec2 aim;
    ARRAY(SharedValue *) commands; /* each a list: the command's name, then its arguments */
} Input;

typedef struct {
    Common common;
    Value keys, mouse, gamepad;
} Action;

typedef struct {
    Common common;
    const Callback *run;
    Value takes;
} Command;

void input_register(Registry *registry);

/* Call before a tick: gives it the next of the presses that are waiting. */
void input_advance(Input *input);

/* Clears the input that lasts only one tick: presses, releases and commands. */
void input_consume(Input *input);

/* Releases every action, and drops every press, even those that are waiting. */
void input_release_all(Input *input);

void actions_encode(const Registry *registry, ActionSet set, Bytes *bytes);
ActionSet actions_decode(const Registry *registry, const Renames *renames, Reader *reader);

/* These take NULL for an action that no pack defines, which is never held. */
static inline bool actions_has(const ActionSet *set, const Reference *action) {
    return action && set->bits[action->id / 64] >> action->id % 64 & 1;
}

static inline void actions_put(ActionSet *set, const Reference *action, bool on) {
    if (actions_has(set, action) != on && action)
        set->bits[action->id / 64] ^= (uint64_t)1 << action->id % 64;
}

static inline const Reference *action_named(const Registry *registry, const char *name) {
    return (const Reference *)registry_find(registry, "action", name, NULL, NULL);
}

/* The entry for an action among the keys that the player chose, or NULL. It is under the action's
 * full name if that was contested when the player chose it, and otherwise under its short name. */
const Entry *action_chosen_key(Value keys, const Reference *action);
