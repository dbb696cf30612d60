/* Reads the `fields = { ... }` of a component or a kind that a pack declares. */
#pragma once

#include "content/registry.h"

enum { FIELD_COUNT_LIMIT = 256 };

/* Adds the declared fields to `schema`, laid out after those that it has. A component's fields are
 * saved, so only a kind's may hold functions. */
void fields_declare(const Registry *registry, Validator *validator, Value declared, bool for_kind,
                    Schema *schema);

/* Reports a name that could not be written after a dot in Lua. */
bool fields_check_name(Validator *validator, const char *name);

/* Reports a function in a value that will be saved. */
bool fields_check_saveable(Validator *validator, Value value);
