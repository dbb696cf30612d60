/* Converts between Value trees and cJSON trees. */
#pragma once

#include "schema/value.h"

#include <cJSON.h>

cJSON *value_to_json(Value value);

/* A whole number becomes an integer. NULL gives nil. */
Value value_from_json(const cJSON *json, Arena *arena);
