#include "ecs/ecs.h"

static const Definitions *assemblages(const Ecs *ecs) {
    return &registry_kind(ecs->registry, "assemblage")->enabled;
}

void ecs_init(Ecs *ecs, const Registry *registry) {
    *ecs = (Ecs){.registry = registry};
    ecs->assemblage_counts =
        memory_zeroed(assemblages(ecs)->count + 1, sizeof *ecs->assemblage_counts);
}

void ecs_free(Ecs *ecs) {
    array_each (table, &ecs->tables)
        table_free(*table);
    array_free(&ecs->tables);
    array_free(&ecs->slots);
    array_free(&ecs->free_slots);
    free(ecs->assemblage_counts);
}

Table *ecs_table(Ecs *ecs, const ComponentId *ids, size_t count) {
    size_t low = 0, high = ecs->tables.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        int order = table_compare(ecs->tables.items[middle], ids, count);
        if (order == 0)
            return ecs->tables.items[middle];
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    Table *table = table_new(ecs->registry, ids, count);
    table->index = (uint32_t)ecs->tables.count;
    array_push(&ecs->tables, table);
    memmove(ecs->tables.items + low + 1, ecs->tables.items + low,
            (table->index - low) * sizeof(Table *));
    ecs->tables.items[low] = table;
    return table;
}

Entity ecs_spawn(Ecs *ecs, const Assemblage *assemblage) {
    static const Assemblage NOTHING = {0};
    Row row = {.assemblage = assemblage ? assemblage->common.definition->reference.id + 1 : 0};
    if (ecs->free_slots.count) {
        row.slot = ecs->free_slots.items[--ecs->free_slots.count];
    } else if (ecs->slots.count < ENTITY_LIMIT) {
        row.slot = (uint32_t)ecs->slots.count;
        array_push(&ecs->slots, (Slot){.generation = 1});
    } else {
        return 0;
    }
    if (!assemblage)
        assemblage = &NOTHING;
    AssemblageCount *counted = &ecs->assemblage_counts[row.assemblage];
    if (!counted->table)
        counted->table = ecs_table(ecs, assemblage->ids, assemblage->count);
    counted->alive++;

    /* The defaults' SharedValues belong to the registry and aren't reference-counted, so a plain
     * copy is enough. */
    Table *table = counted->table;
    uint32_t index = table_append(table, row);
    const Column *columns = table->columns;
    void *const *defaults = assemblage->rows;
    for (size_t i = 0, count = assemblage->count; i < count; i++)
        component_copy(column_at(&columns[i], index), defaults[i], columns[i].size);
    Slot *slot = &ecs->slots.items[row.slot];
    uint32_t generation = slot->generation;
    *slot = (Slot){.table = table, .row = index, .generation = generation};
    return (Entity)generation << SLOT_BITS | row.slot;
}

static inline void remove_row(Ecs *ecs, Table *table, uint32_t row) {
    uint32_t last = --table->count;
    if (row == last)
        return;
    const Column *end = table->columns + table->column_count;
    for (const Column *column = table->columns; column != end; column++)
        component_copy(column_at(column, row), column_at(column, last), column->size);
    table->rows[row] = table->rows[last];
    ecs->slots.items[table->rows[row].slot].row = row;
}

/* A slot that has used up its generations is retired, so a stale handle never becomes valid
 * again. */
static bool reusable(const Slot *slot) {
    return !slot->table && slot->generation < 1U << GENERATION_BITS;
}

void ecs_destroy(Ecs *ecs, Entity entity) {
    Slot *slot = &ecs->slots.items[entity_slot(entity)];
    Table *table = slot->table;
    uint32_t row = slot->row;
    *slot = (Slot){.row = VACANT, .generation = slot->generation + 1};
    if (reusable(slot))
        array_push(&ecs->free_slots, entity_slot(entity));
    ecs->assemblage_counts[table->rows[row].assemblage].alive--;
    if (table->has_shared_values)
        table_release(table, row);
    remove_row(ecs, table, row);
}

void ecs_suspend(Ecs *ecs, Entity entity) {
    Slot *slot = &ecs->slots.items[entity_slot(entity)];
    Slot was = *slot;
    *slot = (Slot){.generation = was.generation};
    ecs->assemblage_counts[was.table->rows[was.row].assemblage].alive--;
    if (was.table->has_shared_values)
        table_release(was.table, was.row);
    remove_row(ecs, was.table, was.row);
}

static bool is_suspended(const Slot *slot) {
    return reusable(slot) && slot->row != VACANT;
}

bool ecs_resume(Ecs *ecs, Entity entity, const Assemblage *assemblage) {
    uint32_t index = entity_slot(entity);
    if (index >= ecs->slots.count || !is_suspended(&ecs->slots.items[index]) ||
        ecs_entity_in(ecs, index) != entity)
        return false;
    Row row = {index, assemblage ? assemblage->common.definition->reference.id + 1 : 0};
    Table *table = ecs->slots.items[index].table = ecs_table(ecs, &(ComponentId){0}, 0);
    ecs->slots.items[index].row = table_append(table, row);
    ecs->assemblage_counts[row.assemblage].alive++;
    return true;
}

void ecs_clear(Ecs *ecs, const Entities *spared) {
    bool *stays = memory_zeroed(ecs->slots.count + 1, sizeof *stays);
    array_each (entity, spared)
        if (ecs_slot(ecs, *entity) || ecs_is_suspended(ecs, *entity))
            stays[entity_slot(*entity)] = true;
    for (uint32_t index = 0; index < ecs->slots.count; index++) {
        Slot *slot = &ecs->slots.items[index];

        /* A suspended entity's handle must never refer to a new entity. */
        if (!stays[index] && is_suspended(slot))
            *slot = (Slot){.row = VACANT, .generation = slot->generation + 1};
        else if (!stays[index] && slot->table)
            ecs_destroy(ecs, ecs_entity_in(ecs, index));
    }
    ecs->free_slots.count = 0;
    for (uint32_t slot = (uint32_t)ecs->slots.count; slot-- > 0;)
        if (!stays[slot] && reusable(&ecs->slots.items[slot]))
            array_push(&ecs->free_slots, slot);
    free(stays);
}

static Table *find_neighbour(Ecs *ecs, Table *table, ComponentId toggled) {
    ComponentId ids[COMPONENT_LIMIT];
    size_t count = 0;
    for (size_t id = 0; id < component_count(ecs->registry); id++)
        if (table_has(table, (ComponentId)id) != (id == toggled))
            ids[count++] = (ComponentId)id;
    return table->neighbours[toggled] = ecs_table(ecs, ids, count);
}

/* Moves one component to another table's column, and fills the gap from the last row. */
static inline void move_cell(char *to, char *from, size_t size, size_t row, size_t old,
                             size_t last) {
    component_copy(to + row * size, from + old * size, size);
    component_copy(from + old * size, from + last * size, size);
}

/* Moves an entity to the table that has one component more, or one fewer. */
ALWAYS_INLINE static inline void toggle(Ecs *ecs, Slot *slot, ComponentId id, bool adding) {
    Table *from = slot->table;
    Table *to = from->neighbours[id] ? from->neighbours[id] : find_neighbour(ecs, from, id);
    uint32_t old = slot->row, row = table_append(to, from->rows[old]), last = --from->count;
    from->rows[old] = from->rows[last];
    ecs->slots.items[from->rows[old].slot].row = old;
    slot->table = to;
    slot->row = row;

    const Table *narrow = adding ? from : to, *wide = adding ? to : from;
    const Column *toggled = wide->by_component[id], *twin = wide->columns;
    const Column *end = narrow->columns + narrow->column_count;
    if (!adding)
        component_copy(column_at(toggled, old), column_at(toggled, last), toggled->size);
    for (const Column *column = narrow->columns; column != end; column++, twin++) {
        twin += twin == toggled;
        char *source = adding ? column->data : twin->data,
             *target = adding ? twin->data : column->data;
        if (column->size == 16)
            move_cell(target, source, 16, row, old, last);
        else if (column->size == 8)
            move_cell(target, source, 8, row, old, last);
        else
            move_cell(target, source, column->size, row, old, last);
    }
}

void *ecs_add(Ecs *ecs, Entity entity, const Component *component) {
    Slot *slot = &ecs->slots.items[entity_slot(entity)];
    if (table_has(slot->table, component->id))
        return slot_get(slot, component->id);
    toggle(ecs, slot, component->id, true);
    void *data = column_at(slot->table->by_component[component->id], slot->row);
    component_copy(data, component->defaults, component->size);
    return data;
}

void ecs_remove(Ecs *ecs, Entity entity, const Component *component) {
    Slot *slot = &ecs->slots.items[entity_slot(entity)];
    if (!table_has(slot->table, component->id))
        return;
    if (component->has_shared_values)
        component_release(component, slot_get(slot, component->id));
    toggle(ecs, slot, component->id, false);
}

const Assemblage *ecs_assemblage(const Ecs *ecs, Entity entity) {
    const Slot *slot = &ecs->slots.items[entity_slot(entity)];
    uint32_t number = slot->table->rows[slot->row].assemblage;
    return number ? assemblages(ecs)->items[number - 1]->reference.data : NULL;
}

static int compare_slots(const void *a, const void *b) {
    return COMPARE(entity_slot(*(const Entity *)a), entity_slot(*(const Entity *)b));
}

void entities_sort(Entities *entities) {
    array_sort(entities, compare_slots);
}

void ecs_list_with(const Ecs *ecs, const Component *component, Entities *entities) {
    array_each (table, &ecs->tables)
        for (uint32_t row = 0; table_has(*table, component->id) && row < (*table)->count; row++)
            array_push(entities, ecs_entity_at(ecs, *table, row));
    entities_sort(entities);
}
