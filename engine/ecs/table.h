/* An archetype table: the entities that have exactly one set of components, with a contiguous array
 * for each component. Removing a row moves the last one into its place. */
#pragma once

#include "ecs/component.h"

typedef struct {
    char *data;
    size_t size;
    const Component *component;
} Column;

typedef struct {
    uint32_t slot;
    uint32_t assemblage; /* the assemblage's id plus 1, or 0 if the entity was spawned from none */
} Row;

typedef struct Table {
    uint32_t count, capacity;
    Row *rows;
    Column *columns; /* by ascending component id */
    size_t column_count;
    Column **by_component; /* indexed by ComponentId; NULL for those not in the table */
    /* By ComponentId: the table with that component toggled; filled lazily. */
    struct Table **neighbours;
    uint32_t index; /* order of creation: for indexing caches, never for ordering iteration */
    bool has_shared_values, has_on_add, has_on_remove;
} Table;

Table *table_new(const Registry *registry, const ComponentId *ids, size_t count);
void table_free(Table *table);
void table_grow(Table *table);

/* Compares sets of component ids lexicographically. */
int table_compare(const Table *table, const ComponentId *ids, size_t count);

/* Releases the SharedValues in a row's components. */
void table_release(Table *table, uint32_t row);

static inline bool table_has(const Table *table, ComponentId id) {
    return table->by_component[id] != NULL;
}

/* The array of one component, or NULL. */
static inline void *table_column(const Table *table, ComponentId id) {
    const Column *column = table->by_component[id];
    return column ? column->data : NULL;
}

static inline void *column_at(const Column *column, uint32_t row) {
    return column->data + row * column->size;
}

/* The components of the new row are left unset. */
static inline uint32_t table_append(Table *table, Row row) {
    if (table->count == table->capacity)
        table_grow(table);
    table->rows[table->count] = row;
    return table->count++;
}

/* Most components are one or two words, for which a call to memmove costs more than the copy. `to`
 * may equal `from`. */
static inline void component_copy(void *to, const void *from, size_t size) {
    if (LIKELY(size == 16))
        memmove(to, from, 16);
    else if (LIKELY(size == 8))
        memmove(to, from, 8);
    else if (size)
        memmove(to, from, size);
}
