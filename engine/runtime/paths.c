#include "runtime/paths.h"

#include <SDL.h>
#include <limits.h>
#include <unistd.h>

const char *data_path(Arena *arena, const char *name) {
    char *base = SDL_GetBasePath();
    const char *folder = arena_format(arena, "%sshare/loam", base ? base : "");
    char real[PATH_MAX];
    if (access(folder, F_OK) != 0)
        folder = arena_format(arena, "%s../share/loam", base ? base : "");
    if (realpath(folder, real))
        folder = arena_format(arena, "%s", real);
    SDL_free(base);
    return *name ? arena_format(arena, "%s/%s", folder, name) : folder;
}

const char *user_path(Arena *arena, const char *name) {
    /* The XDG specification says to ignore one that is empty or relative, which SDL does not. */
    const char *home = getenv("XDG_DATA_HOME");
    if (home && *home != '/')
        unsetenv("XDG_DATA_HOME");
    char *folder = SDL_GetPrefPath(NULL, "loam");
    const char *path = folder ? arena_format(arena, "%s%s", folder, name) : NULL;
    SDL_free(folder);
    return path;
}
