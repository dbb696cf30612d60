/* The kind "migration": a script that brings an older save up to date, where no merge could. */
#pragma once

#include "sim/world.h"

void migrations_register(Registry *registry);

/* Marks every migration as done, since a new world needs none. */
void migrations_skip(World *world);

/* Runs the migrations that have not yet run on this world, in load order. */
void migrations_run(World *world);
