/* Registers every part of the engine. modules.c has the only list of them. */
#pragma once

#include "content/registry.h"

/* Adds the engine's kinds, components, processors and world modules to a new registry. */
void modules_register(Registry *registry);
