/* Which player has which device, and so each player's actions.
 *
 * The first player is always in the game, and has the first set of keys and the mouse. In a game
 * for one, every gamepad is theirs too. In a game for more, they have at most one: the first free
 * gamepad that is used. Any other gamepad or set of keys is nobody's until it works the action
 * "player_join", and again after "player_leave". */
#pragma once

#include "input/controls.h"

/* Call once a frame, after the events. It swallows the presses that join and leave. `most` is how
 * many players the game takes. */
void seats_update(Controls *controls, const Bindings *bindings, const Registry *registry, int most);

/* Frees a player's gamepad or keys. The first player loses only a gamepad. */
void seats_vacate(Controls *controls, int player);

bool seats_is_taken(const Controls *controls, int player);

/* What a player is playing with. For the first player, it is what they used last. */
Scheme seats_scheme(const Controls *controls, int player);

/* A player's gamepad, or NULL. In a game for one, it is the gamepad that was used last. */
const Gamepad *seats_gamepad(const Controls *controls, int player);

typedef struct {
    ActionSet held;
    ActionSet released; /* actions that were released and are now held again */
    Presses presses;
    Tilts tilts;
} Actions;

enum { ANY_PLAYER = -1 };

/* What a player holds, and has pressed in this frame. ANY_PLAYER includes the gamepads that are
 * nobody's. */
Actions seats_actions(const Controls *controls, const Bindings *bindings, int player,
                      bool muted_too);
