/* Merges one value over another, validating it on the way. Inheritance, patches, world files and
 * the overrides of a spawn all use this one operation, so they all follow the same rules:
 *
 *   - tables with named keys merge, and anything else is replaced;
 *   - false removes an entry that is not a boolean;
 *   - append, remove and wrap edit the existing list or function. */
#pragma once

#include "schema/validator.h"

/* `base` is nil or the result of an earlier merge. An invalid part of `change` is reported, and
 * leaves that part of `base` as it was. A removed entry stays in the result as nil, so that the
 * result can itself be applied to an entity. */
Value merge_value(Validator *validator, const Field *field, Value base, Value change);
Value merge_record(Validator *validator, const Schema *schema, Value base, Value change);

/* Fills in defaults, drops removed entries, and reports required fields that are missing. */
Value complete_record(Validator *validator, const Schema *schema, Value record);
