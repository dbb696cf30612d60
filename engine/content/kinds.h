/* The kind of definition called "kind", through which packs add kinds and add fields to them. */
#pragma once

#include "content/registry.h"

void kinds_register(Registry *registry);

/* Gives a new kind its spec's fields and those that every kind takes. */
void kind_start_schema(Kind *kind, Arena *arena);
