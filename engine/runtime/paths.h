/* Where the engine's own files are, and the user's. */
#pragma once

#include "base/memory.h"

/* share/loam, beside the program or one folder up. `name` is within it, and may be empty. */
const char *data_path(Arena *arena, const char *name);

/* In the platform's folder for the user's data. NULL if there is none. */
const char *user_path(Arena *arena, const char *name);
