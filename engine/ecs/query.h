/* Queries: they find the archetype tables that have some components and lack others. */
#pragma once

#include "ecs/ecs.h"

/* Both are lists of references to components, as a definition's fields hold them. */
typedef struct {
    Value with, without;
} Filter;

bool filter_matches(Filter filter, const Table *table);

/* A filter with a cache of its matching tables, refreshed when the ECS has new tables. */
typedef struct {
    Filter filter;
    Tables tables;
    size_t tables_seen;
} Query;

/* The matching tables, in the order of `ecs->tables`. */
const Tables *query_tables(Query *query, const Ecs *ecs);

/* Appends every matching entity, so that the list can be iterated while entities are spawned and
 * destroyed. */
void query_list(Query *query, const Ecs *ecs, Entities *entities);
void query_free(Query *query);
