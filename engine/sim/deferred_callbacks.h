/* A queue of the entity changes whose on_add or on_remove must wait, because callbacks are already
 * nested too deep. */
#pragma once

#include "sim/world.h"

typedef enum { DEFERRED_ON_ADD_ALL, DEFERRED_ON_ADD, DEFERRED_SET, DEFERRED_DESTROY } DeferredType;

typedef struct {
    DeferredType type;
    Entity entity;
    const Table *table, *known; /* for DEFERRED_ON_ADD_ALL; `table` for DEFERRED_DESTROY too */
    const Component *component; /* for DEFERRED_ON_ADD and DEFERRED_SET */
    SharedValue *fields;        /* for DEFERRED_SET; NULL removes the component */
} Deferred;

/* The world has this queue only while a callback is running at the nesting limit. */
typedef struct DeferredCallbacks {
    ARRAY(Deferred) queue;
    size_t next;
    size_t sets; /* how many DEFERRED_SETs wait */

    /* Destroyed entities stay alive until the queue is empty, so that an on_remove can still read
     * the entity that destroyed its own, as it can when callbacks nest. `dying_bits` is the same
     * set, as a bit for each slot. */
    Entities dying;
    ARRAY(uint64_t) dying_bits;
} DeferredCallbacks;

static inline bool deferred_is_dying(const DeferredCallbacks *deferred_callbacks, Entity entity) {
    size_t slot = entity_slot(entity);
    return deferred_callbacks && slot / 64 < deferred_callbacks->dying_bits.count &&
           deferred_callbacks->dying_bits.items[slot / 64] >> slot % 64 & 1;
}

static inline void deferred_mark_dying(DeferredCallbacks *deferred_callbacks, Entity entity) {
    size_t slot = entity_slot(entity);
    while (deferred_callbacks->dying_bits.count <= slot / 64)
        array_push(&deferred_callbacks->dying_bits, 0);
    deferred_callbacks->dying_bits.items[slot / 64] |= (uint64_t)1 << slot % 64;
    array_push(&deferred_callbacks->dying, entity);
}
