#include "snapshot/restore_tables.h"

#include "schema/value_codec.h"
#include "sim/field_coerce.h"

typedef struct {
    Entity entity;
    const char *assemblage;
} SavedRow;

typedef struct {
    ARRAY(const char *) components;
    ARRAY(SavedRow) rows;
} TableHeader;

static void read_header(const Ecs *ecs, Reader *reader, TableHeader *header) {
    header->components.count = header->rows.count = 0;
    for (uint32_t left = reader_below(reader, COMPONENT_LIMIT + 1); left > 0; left--)
        array_push(&header->components, reader_text(reader, NULL));
    const char *assemblage = "";
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        uint32_t code = reader_below(reader, ecs->slots.count * 2);
        assemblage = code & 1 ? reader_text(reader, NULL) : assemblage;
        if (!reader->failed)
            array_push(&header->rows, (SavedRow){ecs_entity_in(ecs, code >> 1), assemblage});
    }
}

static void header_free(TableHeader *header) {
    array_free(&header->components);
    array_free(&header->rows);
}

/* NULL unless the components are all defined, and in the order of their ids. */
static Table *table_for(Ecs *ecs, const TableHeader *header) {
    ComponentId ids[COMPONENT_LIMIT];
    for (size_t i = 0; i < header->components.count; i++) {
        const Component *component = component_named(ecs->registry, header->components.items[i]);
        if (!component || (i > 0 && component->id <= ids[i - 1]))
            return NULL;
        ids[i] = component->id;
    }
    return ecs_table(ecs, ids, header->components.count);
}

static bool append_rows(Ecs *ecs, Table *table, const TableHeader *header) {
    const char *name = "";
    const Definition *assemblage = NULL;
    array_each (saved, &header->rows) {
        if (saved->assemblage != name)
            assemblage =
                registry_find(ecs->registry, "assemblage", name = saved->assemblage, NULL, NULL);
        Slot *slot = &ecs->slots.items[entity_slot(saved->entity)];
        if (slot->table || (*name && !assemblage))
            return false;
        Row row = {entity_slot(saved->entity), assemblage ? assemblage->reference.id + 1 : 0};
        slot->table = table;
        slot->row = table_append(table, row);
        ecs->assemblage_counts[row.assemblage].alive++;
        for (size_t i = 0; i < table->column_count; i++)
            component_copy(column_at(&table->columns[i], slot->row),
                           table->columns[i].component->defaults, table->columns[i].size);
    }
    return true;
}

/* Reads one component's fields for the table's rows from `first` on. */
static void read_column(const Registry *registry, const Table *table, const Column *column,
                        uint32_t first, Reader *reader) {
    Arena arena = {0};
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        const Field *field = schema_field(&column->component->schema, reader_text(reader, NULL));
        reader->failed |= !field;
        for (uint32_t row = first; field && row < table->count && !reader->failed; row++)
            field_coerce(registry, field, value_decode(reader, &arena), column_at(column, row));
    }
    arena_free(&arena);
}

void tables_restore(World *world, Reader *reader) {
    TableHeader header = {0};
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        read_header(&world->ecs, reader, &header);
        Table *table = table_for(&world->ecs, &header);
        uint32_t first = table ? table->count : 0;
        reader->failed |= !table || !append_rows(&world->ecs, table, &header);
        for (size_t i = 0; table && i < table->column_count; i++)
            read_column(world->registry, table, &table->columns[i], first, reader);
    }
    header_free(&header);
}

/* The values of one field that are yet to be read, one for each row. */
typedef struct {
    size_t component;
    const char *name;
    Reader values;
} FieldCursor;

typedef ARRAY(FieldCursor) FieldCursors;

static void find_fields(const TableHeader *header, Reader *reader, FieldCursors *cursors) {
    Arena arena = {0};
    cursors->count = 0;
    for (size_t i = 0; i < header->components.count; i++)
        for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
            const char *name = reader_text(reader, NULL);
            array_push(cursors, (FieldCursor){i, name, *reader});
            for (size_t row = 0; row < header->rows.count && !reader->failed; row++)
                value_decode(reader, &arena);
            arena_free(&arena);
        }
}

/* Nil if a name is there twice. */
static Value finish_table(TableBuilder *builder, Arena *arena) {
    Value table = builder_finish(builder, arena);
    for (uint32_t i = 1; i < table.count; i++)
        if (value_compare_keys(table.entries[i - 1].key, table.entries[i].key) == 0)
            return value_nil();
    return table;
}

static Value read_next_row(const TableHeader *header, FieldCursors *cursors, Arena *arena) {
    TableBuilder components = {0};
    for (size_t i = 0, at = 0; i < header->components.count; i++) {
        TableBuilder fields = {0};
        for (; at < cursors->count && cursors->items[at].component == i; at++)
            builder_set(&fields, cursors->items[at].name,
                        value_decode(&cursors->items[at].values, arena));
        builder_set(&components, header->components.items[i], finish_table(&fields, arena));
    }
    return finish_table(&components, arena);
}

void tables_visit_saved(const Ecs *ecs, Reader *reader, RecordVisitor *visit, void *context) {
    TableHeader header = {0};
    FieldCursors cursors = {0};
    Arena arena = {0};
    arena_alloc(&arena, 1, 1); /* so that rewinding keeps the first block */
    Arena empty = arena;
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        read_header(ecs, reader, &header);
        find_fields(&header, reader, &cursors);
        for (size_t i = 0; i < header.rows.count && !reader->failed; i++) {
            SavedRow row = header.rows.items[i];
            visit(context, &(EntityRecord){row.entity, row.assemblage,
                                           .components = read_next_row(&header, &cursors, &arena)});
            arena_rewind(&arena, empty);
        }
    }
    arena_free(&arena);
    array_free(&cursors);
    header_free(&header);
}
