/* Lays one value over another, checking it on the way. Inheritance, patches, world files and the
 * overrides of a spawn are all this one operation, so they all follow the same rules:
 *
 *   - tables with named keys merge, and anything else is replaced;
 *   - false removes an entry that is not a boolean;
 *   - append, remove and wrap edit the list or the function beneath them. */
#pragma once

#include "schema/validator.h"

/* `base` is nil or an earlier result. Where `change` is wrong, that is reported and `base` stays.
 * A removed entry stays as nil, so that the result can itself be applied to an entity. */
Value merge_value(Validator *validator, const Field *field, Value base, Value change);
Value merge_record(Validator *validator, const Schema *schema, Value base, Value change);

/* Fills in defaults, drops removed entries, and reports required fields that are missing. */
Value complete_record(Validator *validator, const Schema *schema, Value record);
