/* Builds a schema from the `fields = { ... }` of a component or a kind that a pack declares. */
#pragma once

#include "content/registry.h"

enum { FIELD_COUNT_LIMIT = 256 };

/* Adds the declared fields to `schema`, laid out after its existing fields. A component's fields
 * are saved, so only a kind's fields may hold functions. */
void fields_declare(const Registry *registry, Validator *validator, Value declared, bool for_kind,
                    Schema *schema);

/* Reports an error and returns false unless the name could be written after a dot in Lua. */
bool fields_check_name(Validator *validator, const char *name);

/* Reports an error and returns false if the value contains a function, which cannot be saved. */
bool fields_check_saveable(Validator *validator, Value value);
