#include "schema/value_codec.h"

/* Leaves room for the tables that the engine wraps around a script's deepest value. */
enum { DECODE_DEPTH_LIMIT = VALUE_DEPTH_LIMIT + 8 };

void value_encode(Bytes *bytes, Value value) {
    if (value.type == VALUE_REFERENCE)
        value = value_string(value.reference->name);
    bytes_put_unsigned(bytes, value.type <= VALUE_ENTITY ? value.type : VALUE_NIL);
    switch (value.type) {
    case VALUE_BOOLEAN:
        bytes_put_unsigned(bytes, value.boolean);
        break;
    case VALUE_INTEGER:
        bytes_put_signed(bytes, value.integer);
        break;
    case VALUE_NUMBER:
        bytes_put_double(bytes, value.number);
        break;
    case VALUE_STRING:
        bytes_put_text(bytes, value.string, value.count);
        break;
    case VALUE_ENTITY:
        bytes_put_unsigned(bytes, value.entity);
        break;
    case VALUE_TABLE:
        bytes_put_unsigned(bytes, value.count);
        value_each (entry, value) {
            value_encode(bytes, entry->key);
            value_encode(bytes, entry->value);
        }
        break;
    default:
        break;
    }
}

static Value decode(Reader *reader, Arena *arena, int depth);

static Value decode_table(Reader *reader, Arena *arena, int depth) {
    uint32_t count = reader_count(reader);
    TableBuilder table = {0};
    reader->failed |= depth > DECODE_DEPTH_LIMIT;
    for (uint32_t i = 0; i < count && !reader->failed; i++) {
        Value key = decode(reader, arena, depth + 1);
        if ((key.type != VALUE_INTEGER && key.type != VALUE_STRING) ||
            (i > 0 && value_compare_keys(table.items[i - 1].key, key) >= 0)) {
            reader->failed = true;
            break;
        }
        Entry entry = {.key = key, .value = decode(reader, arena, depth + 1)};
        array_push(&table, entry);
    }
    return builder_finish(&table, arena);
}

static Value decode(Reader *reader, Arena *arena, int depth) {
    switch (reader_below(reader, VALUE_ENTITY + 1)) {
    case VALUE_BOOLEAN:
        return value_boolean(reader_below(reader, 2));
    case VALUE_INTEGER:
        return value_integer(reader_signed(reader));
    case VALUE_NUMBER:
        return value_number(reader_double(reader));
    case VALUE_STRING: {
        size_t length;
        const char *text = reader_text(reader, &length);
        return (Value){.type = VALUE_STRING, .count = (uint32_t)length, .string = text};
    }
    case VALUE_TABLE:
        return decode_table(reader, arena, depth);
    case VALUE_ENTITY: {
        uint64_t entity = reader_unsigned(reader);
        reader->failed |= entity >> VALUE_ENTITY_BITS != 0;
        return value_entity(entity);
    }
    default:
        return value_nil();
    }
}

Value value_decode(Reader *reader, Arena *arena) {
    return decode(reader, arena, 0);
}
