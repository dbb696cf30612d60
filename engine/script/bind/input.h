/* What the bindings of `input`, `rumble` and `ui` share. */
#pragma once

#include "script/internal.h"

/* Reads a player's number, which counts from 1 and may be left out for the first, and gives the
 * player's index. */
int check_player(lua_State *L, int index);
