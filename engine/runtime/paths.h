/* Paths to the engine's installed data and to the user's data. */
#pragma once

#include "base/memory.h"

/* A path in share/loam, which is beside the program or one folder up. `name` may be empty. */
const char *data_path(Arena *arena, const char *name);

/* A path in the platform's folder for user data, or NULL if there is no such folder. Each
 * exported game has a folder of its own. */
const char *user_path(Arena *arena, const char *name);
