/* Exports the resolved definitions as JSON, for `loam check --dump`. */
#pragma once

#include "runtime/packs.h"

#include <cJSON.h>

cJSON *dump_packs(const Packs *packs);
