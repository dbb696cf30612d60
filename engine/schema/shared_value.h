/* A reference-counted, immutable value, for data that outlives the call that made it, such as a
 * string or a table in a component. */
#pragma once

#include "schema/value.h"

typedef struct {
    uint32_t holders; /* the reference count; 0 if an arena owns the value, which is not counted */
    uint64_t hash;    /* of the value's contents */
    Value value;
} SharedValue;

/* A deep copy, in one allocation. Nil gives NULL. */
SharedValue *shared_value_new(Value value);

/* A deep copy, allocated from `arena`. */
Value value_copy(Arena *arena, Value value);

/* Wraps, without copying, a value that is already in `arena` or is static. */
SharedValue *shared_value_in_arena(Arena *arena, Value value);

static inline SharedValue *shared_value_retain(SharedValue *shared) {
    if (shared && shared->holders)
        shared->holders++;
    return shared;
}

void shared_value_release(SharedValue *shared);

static inline Value shared_value_get(const SharedValue *shared) {
    return shared ? shared->value : value_nil();
}

static inline const char *shared_value_text(const SharedValue *shared) {
    return shared ? shared->value.string : "";
}
