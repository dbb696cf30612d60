#include "runtime/paths.h"

#include "platform/file.h"
#include "platform/path.h"
#include "platform/process.h"
#include "runtime/exported_game.h"

#include <SDL.h>

const char *data_path(Arena *arena, const char *name) {
    char *base = os_path_normalise(SDL_GetBasePath());
    const char *folder = arena_format(arena, "%sshare/loam", base ? base : "");

    if (!os_file_exists(folder))
        folder = arena_format(arena, "%s../share/loam", base ? base : "");
    char *real = os_real_path(folder);
    if (real)
        folder = arena_format(arena, "%s", real);
    free(real);
    SDL_free(base);
    return *name ? arena_format(arena, "%s/%s", folder, name) : folder;
}

const char *user_path(Arena *arena, const char *name) {
    /* The XDG specification says to ignore one that is empty or relative, which SDL does not. */
    const char *home = getenv("XDG_DATA_HOME");
    if (home && *home != '/')
        os_set_environment("XDG_DATA_HOME", NULL);
    const ExportedGame *game = exported_game();
    char *folder = os_path_normalise(game ? SDL_GetPrefPath("loam-games", game->name)
                                          : SDL_GetPrefPath(NULL, "loam"));
    const char *path = folder ? arena_format(arena, "%s%s", folder, name) : NULL;
    SDL_free(folder);
    return path;
}
