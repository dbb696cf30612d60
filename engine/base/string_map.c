#include "base/string_map.h"

#include "base/hash.h"
#include "base/memory.h"

typedef struct StringMapSlot {
    const char *name;
    void *value;
} StringMapSlot;

static StringMapSlot *slot_for(const StringMap *map, const char *name) {
    size_t index = hash_name(name) & (map->capacity - 1);
    while (map->slots[index].name && strcmp(map->slots[index].name, name) != 0)
        index = (index + 1) & (map->capacity - 1);
    return &map->slots[index];
}

void *string_map_get(const StringMap *map, const char *name) {
    return map->count ? slot_for(map, name)->value : NULL;
}

static void grow(StringMap *map) {
    StringMap old = *map;
    map->capacity = old.capacity ? old.capacity * 2 : 16;
    map->slots = memory_zeroed(map->capacity, sizeof *map->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].name)
            *slot_for(map, old.slots[i].name) = old.slots[i];
    free(old.slots);
}

void string_map_put(StringMap *map, const char *name, void *value) {
    if (map->count * 2 >= map->capacity)
        grow(map);
    StringMapSlot *slot = slot_for(map, name);
    map->count += !slot->name;
    *slot = (StringMapSlot){name, value};
}

void string_map_free(StringMap *map) {
    free(map->slots);
    *map = (StringMap){0};
}

void string_map_visit(const StringMap *map,
                      void (*visit)(void *context, const char *name, void *value), void *context) {
    for (size_t i = 0; i < map->capacity; i++)
        if (map->slots[i].name)
            visit(context, map->slots[i].name, map->slots[i].value);
}
