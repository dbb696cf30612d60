/* A value that outlives the call that made it, such as a string or a table in a component. It is
 * shared by counting its holders, which is safe because it never changes. */
#pragma once

#include "schema/value.h"

typedef struct {
    uint32_t holders; /* 0 for one that lives as long as its arena, and is never counted */
    uint64_t hash;    /* of its contents */
    Value value;
} Held;

/* A deep copy, in one allocation. Nil gives NULL. */
Held *held_new(Value value);

/* The same into an arena. */
Value value_copy(Arena *arena, Value value);

/* For a value that is already in `arena`, or static. */
Held *held_in_arena(Arena *arena, Value value);

static inline Held *held_share(Held *held) {
    if (held && held->holders)
        held->holders++;
    return held;
}

void held_release(Held *held);

static inline Value held_value(const Held *held) {
    return held ? held->value : value_nil();
}

static inline const char *held_text(const Held *held) {
    return held ? held->value.string : "";
}
