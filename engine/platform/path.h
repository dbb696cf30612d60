/* How this system writes a path. Inside the engine, only "/" separates the parts of one. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Rewrites a path from the user or the system in the engine's form, which is never longer, and
 * gives it back. On Windows, C:\games becomes C:/games. It may be NULL. */
char *os_path_normalise(char *path);

/* The length of a path's root, without any slash that follows: "/" anywhere, and on Windows also
 * "C:" or "//server/share". 0 for a relative path. */
size_t os_path_root_length(const char *path);

/* Whether the path may name another computer. Windows signs in to one as soon as such a path is
 * looked at, so one from a stranger's save or recording must not be. */
bool os_path_may_be_remote(const char *path);
