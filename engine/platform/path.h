/* How this system writes a path. Inside the engine, only "/" separates the parts of one. */
#pragma once

#include <stddef.h>

/* Rewrites a path from the user or the system in the engine's form, which is never longer, and
 * gives it back. On Windows, C:\games becomes C:/games. It may be NULL. */
char *os_path_normalise(char *path);

/* The length of a path's root, without any slash that follows: "/" anywhere, and on Windows also
 * "C:" or "//server/share". 0 for a relative path. */
size_t os_path_root_length(const char *path);
