/* The world module that holds a world's choices for the settings whose scope is "world". It keeps
 * each choice as it was made, even if its setting is missing or no longer accepts the value. A
 * world with no choices has no such part in its snapshot or its hash. */
#pragma once

#include "sim/setting.h"
#include "sim/world.h"

extern const WorldModule SETTINGS_MODULE;

/* The world's table of choices, or nil. */
Value world_choices(const World *world);

/* Call before `world_start`: copies those of the choices that are for the world's settings. */
void world_start_choices(World *world, Value choices);

/* Stores the choice, and calls `on_change` if the setting's value is now different. Only input may
 * cause this: a command from `input_choose`, or a console line. */
void world_choose(World *world, const Setting *setting, Value choice);

/* Queues a command that makes the choice at the start of the next tick. */
void input_choose(Input *input, const Setting *setting, Value choice);

/* Runs a command if it is one from `input_choose`, and returns whether it was. */
bool world_run_choice_command(World *world, Value call);

/* The table of choices that the world will have once the input's commands have run. The caller
 * releases it. */
SharedValue *world_choices_after(const World *world, const Input *input);

/* Queues each of the player's choices whose stamp the world has not taken yet. */
void input_choose_new(Input *input, const World *world, Value player_choices);
