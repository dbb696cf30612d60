/* Turns a Tiled map into a pack. */
#pragma once

#include "runtime/packs.h"

/* `packs` are those that `request` loads. Their Lua state can make only one import. */
void import_map(const Options *options, PackRequest request, const Packs *packs, Mixer *mixer,
                Report *report);
