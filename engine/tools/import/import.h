/* Turns a Tiled map or an LDtk project into the worlds and tiles of a pack. */
#pragma once

#include "runtime/packs.h"

/* Whether the output folder is a pack already, which must then be the request's target. */
bool import_is_into_pack(const Options *options);

/* `packs` must have been loaded from `request`. Their Lua state can run only one import. */
void import_file(const Options *options, PackRequest request, const Packs *packs, Mixer *mixer,
                 Report *report);
