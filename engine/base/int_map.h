/* A hash map from 64-bit keys, such as packed cells, to numbers. A zeroed IntMap is empty. */
#pragma once

#include "base/memory.h"

typedef struct {
    struct IntMapSlot {
        uint64_t key;
        uint32_t value, era;
    } * slots;
    size_t count, capacity;
    uint32_t era; /* slots of an earlier era count as empty, so clearing costs nothing */
} IntMap;

/* 0 for a key that is not there. */
uint32_t int_map_get(const IntMap *set, uint64_t key);
void int_map_put(IntMap *set, uint64_t key, uint32_t value);
void int_map_clear(IntMap *set);
void int_map_free(IntMap *set);
