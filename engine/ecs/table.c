#include "ecs/table.h"

Table *table_new(const Registry *registry, const ComponentId *ids, size_t count) {
    Table *table = memory_zeroed(1, sizeof *table);
    table->columns = memory_zeroed(count, sizeof *table->columns);
    table->column_count = count;
    table->by_component = memory_zeroed(component_count(registry), sizeof(Column *));
    table->neighbours = memory_zeroed(component_count(registry), sizeof(Table *));
    for (size_t i = 0; i < count; i++) {
        const Component *component = component_at(registry, ids[i]);
        table->columns[i] = (Column){.size = component->size, .component = component};
        table->by_component[ids[i]] = &table->columns[i];
        table->has_shared_values |= component->has_shared_values;
        table->has_on_add |= component->on_add != NULL;
        table->has_on_remove |= component->on_remove != NULL;
    }
    table_grow(table);
    return table;
}

void table_free(Table *table) {
    for (uint32_t row = 0; table->has_shared_values && row < table->count; row++)
        table_release(table, row);
    for (size_t i = 0; i < table->column_count; i++)
        free(table->columns[i].data);
    free(table->columns);
    free(table->rows);
    free(table->by_component);
    free(table->neighbours);
    free(table);
}

void table_grow(Table *table) {
    table->capacity = table->capacity ? table->capacity * 2 : 8;
    table->rows = memory_resize(table->rows, table->capacity, sizeof *table->rows);
    for (size_t i = 0; i < table->column_count; i++) {
        Column *column = &table->columns[i];
        column->data = memory_resize(column->data, table->capacity, column->size);
    }
}

int table_compare(const Table *table, const ComponentId *ids, size_t count) {
    for (size_t i = 0; i < count && i < table->column_count; i++)
        if (table->columns[i].component->id != ids[i])
            return COMPARE(table->columns[i].component->id, ids[i]);
    return COMPARE(table->column_count, count);
}

void table_release(Table *table, uint32_t row) {
    for (size_t i = 0; i < table->column_count; i++)
        if (table->columns[i].component->has_shared_values)
            component_release(table->columns[i].component, column_at(&table->columns[i], row));
}
