/* The kind "migration": a script that brings an older save up to date, where no merge could. */
#pragma once

#include "sim/world.h"

void migrations_register(Registry *registry);

/* A new world needs none of them. */
void migrations_skip(World *world);

/* Runs those that the world has not had, in load order. */
void migrations_run(World *world);
