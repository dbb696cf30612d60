/* A value that outlives the call that made it, such as a string or a table in a component. It is
 * shared by counting its holders, which is safe because it never changes. */
#pragma once

#include "schema/value.h"

typedef struct {
    uint32_t holders; /* 0 for one that lives as long as its arena, and is never counted */
    uint64_t hash;    /* of its contents */
    Value value;
} SharedValue;

/* A deep copy, in one allocation. Nil gives NULL. */
SharedValue *shared_value_new(Value value);

/* The same into an arena. */
Value value_copy(Arena *arena, Value value);

/* For a value that is already in `arena`, or static. */
SharedValue *shared_value_in_arena(Arena *arena, Value value);

static inline SharedValue *shared_value_retain(SharedValue *held) {
    if (held && held->holders)
        held->holders++;
    return held;
}

void shared_value_release(SharedValue *held);

static inline Value shared_value_get(const SharedValue *held) {
    return held ? held->value : value_nil();
}

static inline const char *shared_value_text(const SharedValue *held) {
    return held ? held->value.string : "";
}
