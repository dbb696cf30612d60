/* Storage for entities and their components. It calls no script. Spawning or destroying an entity,
 * or adding or removing a component, may move rows, so a pointer to a component is valid only until
 * the next such change. */
#pragma once

#include "ecs/table.h"

/* A handle: a slot in the low 24 bits, and the slot's generation in the next 28. Never 0. */
typedef uint64_t Entity;
typedef ARRAY(Entity) Entities;

enum { SLOT_BITS = 24, GENERATION_BITS = 28, ENTITY_LIMIT = 1 << SLOT_BITS };
_Static_assert(SLOT_BITS + GENERATION_BITS == VALUE_ENTITY_BITS, "a value holds an entity");

typedef struct {
    Table *table; /* NULL while the slot is free, or its entity is suspended */
    uint32_t row; /* VACANT while the slot is free */
    uint32_t generation;
} Slot;

#define VACANT UINT32_MAX

typedef struct {
    Table *table; /* NULL until the first spawn */
    size_t alive;
} AssemblageCount;

typedef ARRAY(Table *) Tables;

typedef struct {
    const Registry *registry;
    ARRAY(Slot) slots;
    ARRAY(uint32_t) free_slots;
    Tables tables; /* sorted by their component ids, not by order of creation */
    AssemblageCount *assemblage_counts; /* indexed by Row.assemblage */
} Ecs;

void ecs_init(Ecs *ecs, const Registry *registry);
void ecs_free(Ecs *ecs);

/* Finds or creates the table for a set of components. `ids` must be in ascending order. */
Table *ecs_table(Ecs *ecs, const ComponentId *ids, size_t count);

/* With a NULL assemblage the entity has no components. Returns 0 if every slot is taken. */
Entity ecs_spawn(Ecs *ecs, const Assemblage *assemblage);

/* These require a living entity. `ecs_add` returns the component's data: the defaults if it is new,
 * or unchanged if the entity already had the component. */
void ecs_destroy(Ecs *ecs, Entity entity);
void *ecs_add(Ecs *ecs, Entity entity, const Component *component);
void ecs_remove(Ecs *ecs, Entity entity, const Component *component);
const Assemblage *ecs_assemblage(const Ecs *ecs, Entity entity);

/* Removes a living entity and its components, but reserves its slot, so that `ecs_resume` can make
 * the same handle valid again. */
void ecs_suspend(Ecs *ecs, Entity entity);

/* Restores a suspended entity, with no components. Returns false if it was not suspended. */
bool ecs_resume(Ecs *ecs, Entity entity, const Assemblage *assemblage);

/* Destroys every entity, living or suspended, but `spared`. Slots are then reused in ascending
 * order. */
void ecs_clear(Ecs *ecs, const Entities *spared);

/* Sorts by slot, an order that does not change when entities gain or lose components. */
void entities_sort(Entities *entities);

/* Adds the entities that have a component to a list, and sorts that. */
void ecs_list_with(const Ecs *ecs, const Component *component, Entities *entities);

static inline uint32_t entity_slot(Entity entity) {
    return (uint32_t)(entity & (ENTITY_LIMIT - 1));
}

static inline Entity ecs_entity_in(const Ecs *ecs, uint32_t slot) {
    return (Entity)ecs->slots.items[slot].generation << SLOT_BITS | slot;
}

static inline Entity ecs_entity_at(const Ecs *ecs, const Table *table, uint32_t row) {
    return ecs_entity_in(ecs, table->rows[row].slot);
}

/* NULL unless the entity is alive. */
static inline Slot *ecs_slot(const Ecs *ecs, Entity entity) {
    if (entity_slot(entity) >= ecs->slots.count)
        return NULL;
    Slot *slot = &ecs->slots.items[entity_slot(entity)];
    return slot->generation == entity >> SLOT_BITS && slot->table ? slot : NULL;
}

static inline bool ecs_is_suspended(const Ecs *ecs, Entity entity) {
    if (entity_slot(entity) >= ecs->slots.count)
        return false;
    const Slot *slot = &ecs->slots.items[entity_slot(entity)];
    return slot->generation == entity >> SLOT_BITS && !slot->table && slot->row != VACANT;
}

static inline void *slot_get(const Slot *slot, ComponentId id) {
    const Column *column = slot->table->by_component[id];
    return column ? column_at(column, slot->row) : NULL;
}

/* NULL if the entity is dead or lacks the component. */
static inline void *ecs_get(const Ecs *ecs, Entity entity, ComponentId id) {
    const Slot *slot = ecs_slot(ecs, entity);
    return slot ? slot_get(slot, id) : NULL;
}
