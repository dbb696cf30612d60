/* The one list of what the engine is made of. */
#pragma once

#include "content/registry.h"

/* Adds the engine's kinds, components, processors and world modules to a new registry. */
void modules_register(Registry *registry);
