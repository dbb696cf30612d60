/* The world's side of the input: who is in the game, what each of them holds, and which entity is
 * theirs. */
#pragma once

#include "sim/world.h"

/* Makes the input the world's for this tick, and emits "player_joined" and "player_left". A player
 * who is not in the game has blank input. */
void players_take_input(World *world, const Input *input);

/* Hides the players' actions for the rest of the tick. `players_unmute` then gives back what is
 * held, so that a key which is held throughout does not come to count as pressed. */
void players_mute(World *world);
void players_unmute(World *world);

/* The most players that the game takes. */
int players_most(const Registry *registry);

/* The first entity that has the game's player component and belongs to this player, or 0. */
Entity player_entity(const World *world, int player);

/* The player that an entity belongs to, or -1. That is the field `player` of the game's player
 * component, or else of the entity's controller; with neither field, it is the first player. */
int player_of_entity(const World *world, Entity entity);
