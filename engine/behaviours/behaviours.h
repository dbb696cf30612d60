/* The small behaviours that most games need, each a component and a processor of the same name. */
#pragma once

#include "behaviours/facing.h"

void behaviours_register(Registry *registry);

/* Adding up tick lengths gives rounding errors, so times this close count as equal. */
#define TIME_SLACK 1e-9
