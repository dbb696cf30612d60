/* Serialises values, for snapshots and recordings. A reference is written as its name. */
#pragma once

#include "base/bytes.h"
#include "schema/value.h"

/* Functions cannot be serialised, and are written as nil. */
void value_encode(Bytes *bytes, Value value);

/* Strings in the result point into the reader's bytes. */
Value value_decode(Reader *reader, Arena *arena);
