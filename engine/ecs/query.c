#include "ecs/query.h"

static ComponentId id_of(const Entry *entry) {
    return ((const Component *)entry->value.reference->data)->id;
}

bool filter_matches(Filter filter, const Table *table) {
    value_each (entry, filter.with)
        if (!table_has(table, id_of(entry)))
            return false;
    value_each (entry, filter.without)
        if (table_has(table, id_of(entry)))
            return false;
    return true;
}

const Tables *query_tables(Query *query, const Ecs *ecs) {
    if (query->tables_seen != ecs->tables.count) {
        query->tables_seen = ecs->tables.count;
        query->tables.count = 0;
        array_each (table, &ecs->tables)
            if (filter_matches(query->filter, *table))
                array_push(&query->tables, *table);
    }
    return &query->tables;
}

void query_list(Query *query, const Ecs *ecs, Entities *entities) {
    const Tables *tables = query_tables(query, ecs);
    array_each (each, tables) {
        const Table *table = *each;
        array_reserve(entities, entities->count + table->count);
        for (uint32_t row = 0; row < table->count; row++)
            entities->items[entities->count++] = ecs_entity_at(ecs, table, row);
    }
}

void query_free(Query *query) {
    array_free(&query->tables);
}
