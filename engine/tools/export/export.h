/* Writes a game as a zip that players can run. script/lua/export/ decides what goes in it. */
#pragma once

#include "runtime/packs.h"

/* `output` may be NULL, for a name made from the game's. Gives the path of the zip, which lasts as
 * long as the packs, or NULL if it was not written. */
const char *export_game(Packs *packs, const char *system, const char *output, Report *report);
