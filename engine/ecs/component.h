/* The kinds "component" and "assemblage". A component is a schema and a row of defaults, whether C
 * or Lua declared it; an assemblage is a set of components with a row ready for each. */
#pragma once

#include "content/registry.h"

/* An id has 12 bits in a Lua handle, where one value stands for the entity itself. */
enum { COMPONENT_LIMIT = 4095 };

/* Ids follow the order of the names. */
typedef uint16_t ComponentId;

typedef struct {
    const char *name;
    const char *doc;
    Schema schema;
    bool never_dormant; /* an entity that has it stays awake outside the active chunks */
} ComponentSpec;

typedef struct {
    Common common;
    SharedValue *fields;
    const Callback *on_add, *on_remove;

    ComponentId id;
    Schema schema;
    size_t size; /* a multiple of 8; 0 for a tag */
    void *defaults;
    bool has_shared_values; /* whether any field is a SharedValue */
    bool never_dormant;
} Component;

typedef struct {
    Common common;
    SharedValue *category;

    size_t count;
    ComponentId *ids; /* ascending */
    void **rows;
} Assemblage;

/* Where a spawn stands. Every assemblage has one. */
typedef struct {
    double x, y;
} Position;

void components_register(Registry *registry);
void component_define(Registry *registry, const ComponentSpec *spec);

static inline size_t component_count(const Registry *registry) {
    return registry->catalog.components.count;
}

static inline const Component *component_of_field(const Field *record) {
    return (const Component *)((const char *)record->schema - offsetof(Component, schema));
}

static inline const Component *component_at(const Registry *registry, size_t id) {
    return component_of_field(&registry->catalog.components.fields[id]);
}

/* NULL if there is none. */
const Component *component_named(const Registry *registry, const char *name);

/* An assemblage's values for a component. NULL if the assemblage lacks the component, or is
 * NULL. */
const void *assemblage_row(const Assemblage *assemblage, const Component *component);

/* Releases the SharedValues in one component's data. */
void component_release(const Component *component, void *data);

/* The element type of a definition's field that lists components. */
extern const Field COMPONENT_NAME;
