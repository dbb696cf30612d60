/* Finds the tables that have some components and lack others. */
#pragma once

#include "ecs/ecs.h"

/* Both are lists of references to components, as a definition's fields hold them. */
typedef struct {
    Value with, without;
} Filter;

bool filter_matches(Filter filter, const Table *table);

/* A filter that remembers its tables until the world has new ones. */
typedef struct {
    Filter filter;
    Tables tables;
    size_t tables_seen;
} Query;

/* In the order of `ecs->tables`. */
const Tables *query_tables(Query *query, const Ecs *ecs);

/* Appends every match, so that the list can be walked while entities come and go. */
void query_list(Query *query, const Ecs *ecs, Entities *entities);
void query_free(Query *query);
