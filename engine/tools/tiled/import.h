/* Turns a Tiled map into a pack. */
#pragma once

#include "runtime/packs.h"

/* `packs` must have been loaded from `request`. Their Lua state can run only one import. */
void import_map(const Options *options, PackRequest request, const Packs *packs, Mixer *mixer,
                Report *report);
