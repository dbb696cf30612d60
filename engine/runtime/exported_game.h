/* A copy of the program whose share/loam has a file game.json, which `loam export` writes, is one
 * game and no longer the engine. */
#pragma once

#include "base/error.h"
#include "runtime/options.h"

typedef struct {
    const char *name; /* of the program and of its user folder */
    const char *title, *version;
    const char *system; /* what it was exported for */

    /* Its packs, as --game and --mod would name them. */
    const char *game;
    Words mods;

    bool allow_console, allow_mods;
} ExportedGame;

/* Call once, as the program starts. Fails only if there is a game.json that cannot be used. */
bool exported_game_read(Error *error);

/* NULL unless the program is an exported game. */
const ExportedGame *exported_game(void);
