/* Placeholders for missing definitions. A save may use tiles, items and the like that no loaded
 * pack defines any more. While the save is played, each gets a placeholder: a definition of the
 * same name with its kind's defaults. A placeholder can be looked up and referred to like any other
 * definition, but scripts do not see it in lists. */
#pragma once

#include "content/registry.h"

/* For the kinds that can have placeholders: a table from kind, to definition name, to the fields
 * that the definition's placeholder would be given. */
Value placeholders_known_names(const Registry *registry, Arena *arena);

/* Replaces the registry's placeholders with one for each name in `known_names` that the registry
 * does not define. Nil removes them all. A world made earlier must not be played any further,
 * unless it had the same placeholders. */
bool placeholders_define(Registry *registry, Value known_names, Error *error);
