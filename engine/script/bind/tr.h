/* What bind/tr.c gives to the rest of script/. */
#pragma once

#include "script/internal.h"

extern const LuaModule TR_TABLE;
extern const luaL_Reg NATIVE_LOCALE_FUNCTIONS[];

/* The string at `index`, after replacing it there by a copy with its deferred messages in the
 * player's language. */
const char *check_resolved_text(lua_State *L, int index);
