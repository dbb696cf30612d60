/* The resolved definitions as JSON, for people and for their tools. */
#pragma once

#include "runtime/packs.h"

#include <cJSON.h>

cJSON *dump_packs(const Packs *packs);
