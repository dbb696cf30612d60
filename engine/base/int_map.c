#include "base/int_map.h"

static struct CellSlot *slot_for(const CellSet *set, uint64_t key) {
    for (size_t at = key * 0x9e3779b97f4a7c15 >> 36;; at++) {
        struct CellSlot *slot = &set->slots[at & (set->capacity - 1)];
        if (slot->era != set->era || slot->key == key)
            return slot;
    }
}

uint32_t cellset_get(const CellSet *set, uint64_t key) {
    const struct CellSlot *slot = set->count ? slot_for(set, key) : NULL;
    return slot && slot->era == set->era ? slot->value : 0;
}

static void grow(CellSet *set) {
    CellSet old = *set;
    *set =
        (CellSet){.capacity = old.capacity ? old.capacity * 2 : 256, .count = old.count, .era = 1};
    set->slots = memory_zeroed(set->capacity, sizeof *set->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].era == old.era)
            *slot_for(set, old.slots[i].key) =
                (struct CellSlot){old.slots[i].key, old.slots[i].value, 1};
    free(old.slots);
}

void cellset_put(CellSet *set, uint64_t key, uint32_t value) {
    if (set->count * 2 >= set->capacity)
        grow(set);
    struct CellSlot *slot = slot_for(set, key);
    set->count += slot->era != set->era;
    *slot = (struct CellSlot){key, value, set->era};
}

void cellset_clear(CellSet *set) {
    set->count = 0;
    if (++set->era == 0)
        cellset_free(set);
}

void cellset_free(CellSet *set) {
    free(set->slots);
    *set = (CellSet){0};
}
