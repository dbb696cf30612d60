/* Formulas are worked out for many values at a time, in loops that the compiler vectorises. */
#pragma once

#include "platform/compiler.h"

enum { LANES = 128, CACHE_LINE = 64 };
