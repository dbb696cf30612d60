/* Replaces a file whole or not at all. */
#pragma once

#include "base/error.h"

/* The new contents reach the disk beside the old file, and then take its name and its permissions.
 * A link is followed, and a file that is marked read-only is refused. */
bool file_replace(const char *path, const void *data, size_t size, Error *error);
