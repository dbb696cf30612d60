/* The warnings of `loam check`: content that loads and runs, but is probably a mistake or may break
 * with another set of packs. */
#pragma once

#include "runtime/packs.h"

/* Warns of: two packs that patch one field with no load order between them; a pack that uses
 * another without depending on it; a file in the wrong place; a walker, controller or gravity with
 * no velocity; a callback that keeps state in a file-level local; a world whose game is not
 * loaded. */
void warnings_find(const Packs *packs, Report *warnings);
