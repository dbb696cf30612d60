#include "base/int_map.h"

static struct IntMapSlot *slot_for(const IntMap *set, uint64_t key) {
    for (size_t at = key * 0x9e3779b97f4a7c15 >> 36;; at++) {
        struct IntMapSlot *slot = &set->slots[at & (set->capacity - 1)];
        if (slot->era != set->era || slot->key == key)
            return slot;
    }
}

uint32_t int_map_get(const IntMap *set, uint64_t key) {
    const struct IntMapSlot *slot = set->count ? slot_for(set, key) : NULL;
    return slot && slot->era == set->era ? slot->value : 0;
}

static void grow(IntMap *set) {
    IntMap old = *set;
    *set =
        (IntMap){.capacity = old.capacity ? old.capacity * 2 : 256, .count = old.count, .era = 1};
    set->slots = memory_zeroed(set->capacity, sizeof *set->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].era == old.era)
            *slot_for(set, old.slots[i].key) =
                (struct IntMapSlot){old.slots[i].key, old.slots[i].value, 1};
    free(old.slots);
}

void int_map_put(IntMap *set, uint64_t key, uint32_t value) {
    if (set->count * 2 >= set->capacity)
        grow(set);
    struct IntMapSlot *slot = slot_for(set, key);
    set->count += slot->era != set->era;
    *slot = (struct IntMapSlot){key, value, set->era};
}

void int_map_clear(IntMap *set) {
    set->count = 0;
    if (++set->era == 0)
        int_map_free(set);
}

void int_map_free(IntMap *set) {
    free(set->slots);
    *set = (IntMap){0};
}
