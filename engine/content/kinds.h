/* The kind of definition called "kind", through which packs add kinds and add fields to them. */
#pragma once

#include "content/registry.h"

void kinds_register(Registry *registry);

/* Starts a new kind's schema with the fields of its spec and the fields common to all kinds. */
void kind_start_schema(Kind *kind, Arena *arena);
