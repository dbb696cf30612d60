/* The kind "processor": the steps of a tick. The engine's own are definitions too, so that a pack's
 * can go before or after them, and a patch can switch one off. */
#pragma once

#include "content/order.h"
#include "sim/world.h"

enum { PROCESSOR_COLUMNS = 6 };

/* Some neighbouring rows of one table. */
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

    /* The components that `rows` changes; the rest it only reads. To give these is to promise that
     * no row looks at another entity, so that any thread may run any of them. */
    const char *writes[PROCESSOR_COLUMNS];

    /* Afterwards, this gets each entity that `rows` listed and that is still alive. It may do
     * anything. */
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
    Accesses accesses; /* all that it touches of each entity; none if it may touch anything */
} Processor;

void processors_register(Registry *registry);

/* The engine's processors run in the order that they are defined. */
void processor_define(Registry *registry, const ProcessorSpec *spec);

/* `row` counts from the first of them. */
static inline void rows_list(const World *world, const Rows *rows, uint32_t row) {
    array_push(rows->listed, ecs_entity_at(&world->ecs, rows->table, rows->first + row));
}
