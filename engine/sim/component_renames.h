/* Gives the names in saved components the spellings that they have under today's packs. */
#pragma once

#include "content/renames.h"

typedef struct {
    const Registry *registry;
    const Renames *renames;
    Arena *arena;
} Renaming;

/* `component` is today's name. */
Value rename_fields(Renaming renaming, const char *component, Value fields);

/* For a table from components' names to tables of their fields. */
Value rename_components(Renaming renaming, Value components);
