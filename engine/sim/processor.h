/* The kind "processor": the steps of a tick. The engine's own are definitions too, so that a pack's
 * can go before or after them, and a patch can switch one off. */
#pragma once

#include "content/order.h"
#include "sim/world.h"

enum { PROCESSOR_COLUMNS = 6 };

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
    void (*rows)(World *world, const Table *table, void *const *columns);

    /* `rows` must leave the tables as they are. It adds to `world->listed` the entities that need
     * more, and this gets those that are still alive. */
    void (*then)(World *world, Entity entity);
} ProcessorSpec;

typedef struct {
    Ordered ordered;
    Value query, without, set;
    struct Setter *setter;
    const Callback *each, *run;
    bool while_paused;
    ComponentId columns[PROCESSOR_COLUMNS];
} Processor;

void processors_register(Registry *registry);

/* The engine's processors run in the order that they are defined. */
void processor_define(Registry *registry, const ProcessorSpec *spec);

void processors_prepare(World *world);
void processors_run(World *world);
