#include "schema/shared_value.h"

#include "base/hash.h"

static size_t padded(size_t size) {
    return (size + 7) & ~(size_t)7;
}

static size_t deep_size(Value value) {
    if (value.type == VALUE_STRING)
        return padded((size_t)value.count + 1);
    size_t size = 0;
    if (value.type == VALUE_TABLE)
        value_each (entry, value)
            size += sizeof *entry + deep_size(entry->key) + deep_size(entry->value);
    return size;
}

static Value copy(Value value, char **cursor) {
    void *start = *cursor;
    if (value.type == VALUE_STRING) {
        /* The source may be raw bytes, with no zero after them. */
        value.string = memcpy(start, value.string, value.count);
        ((char *)start)[value.count] = 0;
        *cursor += deep_size(value);
    } else if (value.type == VALUE_TABLE) {
        Entry *next = start;
        *cursor += value.count * sizeof *next;
        value_each (entry, value) {
            Value key = copy(entry->key, cursor);
            *next++ = (Entry){.key = key, .value = copy(entry->value, cursor)};
        }
        value.entries = start;
    }
    return value;
}

static uint64_t hash_value(uint64_t hash, Value value) {
    hash = hash_mix(hash, value.type);
    switch (value.type) {
    case VALUE_NIL:
        return hash;
    case VALUE_BOOLEAN:
        return hash_mix(hash, value.boolean);
    case VALUE_STRING:
        return hash_bytes(hash, value.string, value.count);
    case VALUE_TABLE:
        value_each (entry, value)
            hash = hash_value(hash_value(hash, entry->key), entry->value);
        return hash_mix(hash, value.count);
    default:
        return hash_mix(hash, value.entity); /* the bits of whichever union member is in use */
    }
}

SharedValue *shared_value_new(Value value) {
    if (value.type == VALUE_NIL)
        return NULL;
    SharedValue *shared = memory_resize(NULL, 1, sizeof *shared + deep_size(value));
    char *cursor = (char *)(shared + 1);
    *shared =
        (SharedValue){.holders = 1, .hash = hash_value(0, value), .value = copy(value, &cursor)};
    return shared;
}

Value value_copy(Arena *arena, Value value) {
    char *cursor = arena_alloc(arena, 1, deep_size(value));
    return copy(value, &cursor);
}

SharedValue *shared_value_in_arena(Arena *arena, Value value) {
    SharedValue shared = {.hash = hash_value(0, value), .value = value};
    return value.type == VALUE_NIL ? NULL : arena_copy(arena, &shared, sizeof shared);
}

void shared_value_release(SharedValue *shared) {
    if (shared && shared->holders && --shared->holders == 0)
        free(shared);
}
