/* A save may use tiles, items and the like that no loaded pack defines any more. While it is
 * played, each has a stand-in: a definition of that name with its kind's defaults, which can be
 * found and referred to like any other, but which scripts do not see in lists. */
#pragma once

#include "content/registry.h"

/* From kinds to names to the fields that a stand-in would be given, for all that may have one. */
Value placeholders_known_names(const Registry *registry, Arena *arena);

/* Replaces the registry's stand-ins with one for each name on the roll that it lacks. Nil leaves
 * none. A world that was made before may not be played on, unless it had the same ones. */
bool placeholders_define(Registry *registry, Value known_names, Error *error);
