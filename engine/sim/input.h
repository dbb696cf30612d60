/* Player input, which is all that reaches the simulation from outside. Each tick takes, for
 * each player, the actions held and a point aimed at, and then some commands. Whatever drives a
 * world, be it a keyboard, a scenario or a recording, fills in an Input. */
#pragma once

#include "base/bytes.h"
#include "base/geometry.h"
#include "content/registry.h"
#include "content/renames.h"

/* C counts players from 0. Lua, and the fields of components, count them from 1. */
enum { PLAYER_LIMIT = 4, ACTION_LIMIT = 256, COMMAND_LIMIT = 10000 };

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

/* How far a stick or a trigger works each action, out of FULL_TILT. With 0 the action is digital:
 * its strength is 1 while it is held. */
typedef struct {
    uint8_t of[ACTION_LIMIT];
} Tilts;

enum { FULL_TILT = UINT8_MAX };

/* One player's input to one tick, as the world sees it and keeps it. */
typedef struct {
    bool joined; /* never set for the first player, who is always in the game */
    ActionSet held, pressed, released;
    Tilts tilts;
    Vec2 aim;
} PlayerInput;

typedef struct {
    SharedValue *call; /* a list: the command's name, then its arguments */
    int player;        /* who sent it */
} SentCommand;

typedef struct {
    /* Here `pressed` needs only the extra presses, besides the actions that are newly held; and
     * `released` only the extra releases, of actions that have since been pressed again. */
    PlayerInput players[PLAYER_LIMIT];
    Presses waiting[PLAYER_LIMIT]; /* for `input_advance` */
    ARRAY(SentCommand) commands;
} Input;

/* A control scheme is one way to work all the actions. There is a set of keys for each player, so
 * that they can share a keyboard; the first set comes with the mouse. */
typedef enum { SCHEME_KEYS, SCHEME_GAMEPAD = PLAYER_LIMIT, SCHEME_COUNT } Scheme;

/* These are also the names of the schemes' fields in an action, and in the player's settings. The
 * list ends with NULL. */
extern const char *const SCHEME_NAMES[];

typedef struct {
    Common common;
    Value controls[SCHEME_COUNT]; /* lists of names */
    Value mouse;
    bool rebindable;
} Action;

typedef struct {
    Common common;
    const Reference *negative, *positive; /* actions; either may be NULL */
} InputAxis;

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

/* Queues a copy of `call` for the next tick. */
void input_send(Input *input, int player, Value call);

/* `buttons` are a player's three sets of actions and aim; `extras` are the rest of all the players'
 * input, which in most ticks of most games is blank. `renames` may be NULL. */
void input_encode_buttons(const Registry *registry, const PlayerInput *player, Bytes *bytes);
void input_decode_buttons(const Registry *registry, const Renames *renames, Reader *reader,
                          PlayerInput *player);
bool input_has_extras(const PlayerInput players[PLAYER_LIMIT]);
void input_encode_extras(const Registry *registry, const PlayerInput players[PLAYER_LIMIT],
                         Bytes *bytes);
void input_decode_extras(const Registry *registry, const Renames *renames, Reader *reader,
                         PlayerInput players[PLAYER_LIMIT]);

static inline bool player_is_in(const PlayerInput players[PLAYER_LIMIT], int player) {
    return player == 0 || players[player].joined;
}

/* These take NULL for an action that no pack defines, which is never held. */
static inline bool actions_has(const ActionSet *set, const Reference *action) {
    return action && set->bits[action->id / 64] >> action->id % 64 & 1;
}

static inline void actions_put(ActionSet *set, const Reference *action, bool on) {
    if (actions_has(set, action) != on && action)
        set->bits[action->id / 64] ^= (uint64_t)1 << action->id % 64;
}

/* How hard the player works an action, from 0 to 1. */
static inline double action_strength(const PlayerInput *player, const Reference *action) {
    uint8_t tilt = action ? player->tilts.of[action->id] : 0;
    return tilt ? tilt / (double)FULL_TILT : actions_has(&player->held, action);
}

static inline const Reference *action_named(const Registry *registry, const char *name) {
    return (const Reference *)registry_find(registry, "action", name, NULL, NULL);
}

/* The entry for an action among the controls that the player chose, or NULL. It is under the
 * action's full name if that was contested when the player chose it, and otherwise under its short
 * name. */
const Entry *action_chosen_key(Value keys, const Reference *action);
