/* Tells the tools' Lua what a name means: see NameDescription in script/lua/types/description.lua.
 */
#pragma once

#include "content/names.h"

/* Describes what `name` means at `origin`, even if that is disabled. Gives nil if it means nothing,
 * or if the kind's definitions are files, whose names are never contested. */
Value names_describe(const Registry *registry, const char *kind, const char *name,
                     const Origin *origin, Arena *arena);
