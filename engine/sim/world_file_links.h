/* Links between the entities of a world file. There, an entity field holds the `known_as` name of
 * another entity in the same file. */
#pragma once

#include "sim/world.h"

/* Reports a name that is given twice, and a field that holds one which is not given. */
void links_check(Validator *validator, Value world_file);

/* Fills the entity fields that `entry` sets. `known` maps each name to an Entity. */
void links_store(World *world, Entity entity, Value entry, const StringMap *known);
