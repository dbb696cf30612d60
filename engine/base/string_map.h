/* A map from names to pointers. It borrows the names. All zeroes is an empty one. */
#pragma once

#include <stddef.h>

typedef struct {
    struct NameSlot *slots;
    size_t count, capacity;
} NameMap;

void *names_get(const NameMap *map, const char *name);
void names_put(NameMap *map, const char *name, void *value);
void names_free(NameMap *map);
