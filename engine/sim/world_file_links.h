/* In a plan, an entity field holds the `known_as` name of one of the plan's own entities. */
#pragma once

#include "sim/world.h"

/* Reports a name that is given twice, and a field that holds one which is not given. */
void links_check(Validator *validator, Value world_file);

/* Fills the entity fields that `entry` sets. `known` leads from each name to an Entity. */
void links_store(World *world, Entity entity, Value entry, const StringMap *known);
