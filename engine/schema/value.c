#include "schema/value.h"

#include <inttypes.h>

int value_compare_keys(Value a, Value b) {
    if (a.type != b.type)
        return COMPARE(a.type, b.type);
    if (a.type == VALUE_INTEGER)
        return COMPARE(a.integer, b.integer);
    int order = memcmp(a.string, b.string, a.count < b.count ? a.count : b.count);
    return order ? order : COMPARE(a.count, b.count);
}

static int compare_entries(const void *a, const void *b) {
    return value_compare_keys(((const Entry *)a)->key, ((const Entry *)b)->key);
}

Value value_table(Entry *entries, size_t count) {
    for (size_t i = 1; i < count; i++)
        if (compare_entries(&entries[i - 1], &entries[i]) > 0) {
            qsort(entries, count, sizeof *entries, compare_entries);
            break;
        }
    return (Value){.type = VALUE_TABLE, .count = (uint32_t)count, .entries = entries};
}

bool value_is_list(Value value) {
    if (value.type != VALUE_TABLE || value.count == 0)
        return value.type == VALUE_TABLE;
    Value first = value.entries[0].key, last = value.entries[value.count - 1].key;
    return last.type == VALUE_INTEGER && first.integer == 1 && last.integer == value.count;
}

const Entry *value_find(Value table, Value key) {
    if (table.type != VALUE_TABLE || table.count == 0)
        return NULL;
    Entry wanted = {.key = key};
    return bsearch(&wanted, table.entries, table.count, sizeof wanted, compare_entries);
}

Value value_get(Value table, const char *key) {
    const Entry *entry = value_find(table, value_string(key));
    return entry ? entry->value : value_nil();
}

/* Turns a reference into its name, so that the two compare equal. */
static Value reference_as_name(Value value) {
    return value.type == VALUE_REFERENCE ? value_string(value.reference->name) : value;
}

bool value_equal(Value a, Value b) {
    a = reference_as_name(a);
    b = reference_as_name(b);
    if (a.type == VALUE_INTEGER && b.type == VALUE_NUMBER)
        return (double)a.integer == b.number;
    if (a.type == VALUE_NUMBER && b.type == VALUE_INTEGER)
        return a.number == (double)b.integer;
    if (a.type != b.type || a.count != b.count)
        return false;
    switch (a.type) {
    case VALUE_NIL:
        return true;
    case VALUE_BOOLEAN:
        return a.boolean == b.boolean;
    case VALUE_NUMBER:
        return a.number == b.number;
    case VALUE_INTEGER:
    case VALUE_STRING:
        return value_compare_keys(a, b) == 0;
    case VALUE_ENTITY:
        return a.entity == b.entity;
    case VALUE_TABLE:
        for (uint32_t i = 0; i < a.count; i++)
            if (!value_equal(a.entries[i].key, b.entries[i].key) ||
                !value_equal(a.entries[i].value, b.entries[i].value))
                return false;
        return true;
    default:
        return a.type == VALUE_FUNCTION && a.callback == b.callback;
    }
}

const char *value_describe(Arena *arena, Value value) {
    value = reference_as_name(value);
    switch (value.type) {
    case VALUE_BOOLEAN:
        return value.boolean ? "true" : "false";
    case VALUE_INTEGER:
        return arena_format(arena, "%" PRId64, value.integer);
    case VALUE_NUMBER:
        return value.number == value.number ? arena_format(arena, "%.14g", value.number) : "nan";
    case VALUE_STRING:
        return arena_format(arena, "the string \"%.60s\"", value.string);
    case VALUE_TABLE:
        return value.count && value_is_list(value) ? "a list" : "a table";
    case VALUE_ENTITY:
        return "an entity";
    case VALUE_FUNCTION:
        return "a function";
    case VALUE_APPEND:
        return "append { }";
    case VALUE_REMOVE:
        return "remove { }";
    case VALUE_WRAP:
        return "wrap( )";
    default:
        return "nil";
    }
}

void builder_set(TableBuilder *builder, const char *key, Value value) {
    array_push(builder, (Entry){.key = value_string(key), .value = value});
}

void builder_append(TableBuilder *builder, Value value) {
    Entry entry = {.key = value_integer((int64_t)builder->count + 1), .value = value};
    array_push(builder, entry);
}

Value builder_finish(TableBuilder *builder, Arena *arena) {
    Entry *entries = arena_copy(arena, builder->items, builder->count * sizeof *entries);
    Value table = value_table(entries, builder->count);
    array_free(builder);
    return table;
}
