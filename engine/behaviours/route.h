/* The component "route", and the processor that takes an entity to a list of points, or after
 * another entity, by the paths that path_query.h finds. */
#pragma once

#include "sim/world.h"

void route_register(Registry *registry);
