/* The changes to entities whose on_add or on_remove must wait, as callbacks are nested too deep. */
#pragma once

#include "sim/world.h"

typedef enum { DEFERRED_ANNOUNCE, DEFERRED_ON_ADD, DEFERRED_SET, DEFERRED_DESTROY } DeferredType;

typedef struct {
    DeferredType type;
    Entity entity;
    const Table *table, *known; /* for DEFERRED_ANNOUNCE; `table` for DEFERRED_DESTROY too */
    const Component *component; /* for DEFERRED_ON_ADD and DEFERRED_SET */
    Held *fields;               /* for DEFERRED_SET; NULL removes the component */
} Deferred;

/* The world has one while a callback is running at the nesting limit. */
typedef struct Backlog {
    ARRAY(Deferred) queue;
    size_t next;
    size_t sets; /* how many DEFERRED_SETs wait */

    /* These stay until the backlog is done, so that an on_remove can read the entity that destroyed
     * its own, as it can when they nest. The bits are the same set, by slot. */
    Entities dying;
    ARRAY(uint64_t) dying_bits;
} Backlog;

static inline bool backlog_is_dying(const Backlog *backlog, Entity entity) {
    size_t slot = entity_slot(entity);
    return backlog && slot / 64 < backlog->dying_bits.count &&
           backlog->dying_bits.items[slot / 64] >> slot % 64 & 1;
}

static inline void backlog_mark_dying(Backlog *backlog, Entity entity) {
    size_t slot = entity_slot(entity);
    while (backlog->dying_bits.count <= slot / 64)
        array_push(&backlog->dying_bits, 0);
    backlog->dying_bits.items[slot / 64] |= (uint64_t)1 << slot % 64;
    array_push(&backlog->dying, entity);
}
