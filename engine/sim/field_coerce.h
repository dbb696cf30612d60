/* Stores values from a snapshot, which the fields of today may not take as they are. */
#pragma once

#include "content/registry.h"

/* A number is brought into range, and whatever else does not fit gives way to the default. False if
 * either had to be done. */
bool field_coerce(const Registry *registry, const Field *field, Value value, void *data);
