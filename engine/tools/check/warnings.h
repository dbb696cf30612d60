/* What loads and runs, but may not do so with another set of packs. */
#pragma once

#include "runtime/packs.h"

/* Two packs that patch one field with no order between them; a pack that uses one which it doesn't
 * depend on; a file in the wrong place; a walker or the like with no velocity; a callback that
 * keeps state in a local of its file. */
void warnings_find(const Packs *packs, Report *warnings);
