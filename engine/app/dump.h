/* The resolved definitions as JSON, for people and for their tools. */
#pragma once

#include "app/packs.h"

#include <cJSON.h>

cJSON *dump_packs(const Packs *packs);
