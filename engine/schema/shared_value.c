#include "schema/shared_value.h"

#include "base/hash.h"

static size_t padded(size_t size) {
    return (size + 7) & ~(size_t)7;
}

static size_t measure(Value value) {
    if (value.type == VALUE_STRING)
        return padded((size_t)value.count + 1);
    size_t size = 0;
    if (value.type == VALUE_TABLE)
        value_each (entry, value)
            size += sizeof *entry + measure(entry->key) + measure(entry->value);
    return size;
}

static Value copy(Value value, char **room) {
    void *start = *room;
    if (value.type == VALUE_STRING) {
        value.string = memcpy(start, value.string, (size_t)value.count + 1);
        *room += measure(value);
    } else if (value.type == VALUE_TABLE) {
        Entry *next = start;
        *room += value.count * sizeof *next;
        value_each (entry, value) {
            Value key = copy(entry->key, room);
            *next++ = (Entry){.key = key, .value = copy(entry->value, room)};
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
        return hash_mix(hash, value.entity); /* the bits of whichever member it is */
    }
}

SharedValue *shared_value_new(Value value) {
    if (value.type == VALUE_NIL)
        return NULL;
    SharedValue *held = memory_resize(NULL, 1, sizeof *held + measure(value));
    char *room = (char *)(held + 1);
    *held = (SharedValue){.holders = 1, .hash = hash_value(0, value), .value = copy(value, &room)};
    return held;
}

Value value_copy(Arena *arena, Value value) {
    char *room = arena_alloc(arena, 1, measure(value));
    return copy(value, &room);
}

SharedValue *shared_value_in_arena(Arena *arena, Value value) {
    SharedValue held = {.hash = hash_value(0, value), .value = value};
    return value.type == VALUE_NIL ? NULL : arena_copy(arena, &held, sizeof held);
}

void shared_value_release(SharedValue *held) {
    if (held && held->holders && --held->holders == 0)
        free(held);
}
