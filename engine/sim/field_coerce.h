/* Stores a saved value in a field whose type or range may have changed since it was saved. */
#pragma once

#include "content/registry.h"

/* Clamps a number to the field's range, and replaces any other invalid value with the default.
 * False if either had to be done. */
bool field_coerce(const Registry *registry, const Field *field, Value value, void *data);
