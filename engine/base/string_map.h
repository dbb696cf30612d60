/* A hash map from strings to pointers. It does not copy its keys. A zeroed StringMap is empty. */
#pragma once

#include <stddef.h>

typedef struct {
    struct StringMapSlot *slots;
    size_t count, capacity;
} StringMap;

void *string_map_get(const StringMap *map, const char *name);
void string_map_put(StringMap *map, const char *name, void *value);
/* In no particular order. */
void string_map_visit(const StringMap *map,
                      void (*visit)(void *context, const char *name, void *value), void *context);

void string_map_free(StringMap *map);
