/* The kind "processor": the steps of a tick. The engine's own are definitions too, so that a pack's
 * can go before or after them, and a patch can switch one off. */
#pragma once

#include "content/order.h"
#include "sim/world.h"

enum { PROCESSOR_COLUMNS = 6 };

/* A range of consecutive rows of one table. */
typedef struct {
    const Table *table;
    uint32_t first, count;
    void *columns[PROCESSOR_COLUMNS]; /* each from row `first` on */
    Entities *listed;
} Rows;

/* A processor written in C. It has `run`, or a query with `rows`. */
typedef struct {
    const char *name;
    const char *doc;
    bool late; /* after the packs' processors */
    bool while_paused;
    void (*run)(World *world);

    /* The first `required` of the components make the query. The others' columns may be NULL. */
    const char *components[PROCESSOR_COLUMNS];
    size_t required;
    void (*rows)(const World *world, const Rows *rows);

    /* The components that `rows` changes; the rest it only reads. Listing them promises that no row
     * looks at another entity, so that any rows may run on any thread. */
    const char *writes[PROCESSOR_COLUMNS];

    /* Called afterwards for each entity that `rows` passed to `rows_list` and that is still alive.
     * It may change anything. */
    void (*then)(World *world, Entity entity);
} ProcessorSpec;

typedef struct {
    ComponentId component;
    bool written;
} Access;

typedef ARRAY(Access) Accesses;

typedef struct {
    Ordered ordered;
    Value query, without, set;
    struct SetProcessor *set_processor;
    const Callback *each, *run;
    bool while_paused;
    ComponentId columns[PROCESSOR_COLUMNS];
    Accesses accesses; /* the components that it reads or writes; empty if it may touch anything */
} Processor;

void processors_register(Registry *registry);

/* The engine's processors run in the order that they are defined. */
void processor_define(Registry *registry, const ProcessorSpec *spec);

/* Queues a row's entity for the processor's `then`. `row` is relative to `rows->first`. */
static inline void rows_list(const World *world, const Rows *rows, uint32_t row) {
    array_push(rows->listed, ecs_entity_at(&world->ecs, rows->table, rows->first + row));
}
