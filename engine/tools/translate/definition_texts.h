/* Finds the text for players in a pack's definitions and worlds. */
#pragma once

#include "content/registry.h"

/* A list of { text, context, file, line, note }: each string that `pack` wrote in a translated
 * field, and each name that it defined in a kind whose names are translated. */
Value definition_texts(const Registry *registry, const char *pack, Arena *arena);
