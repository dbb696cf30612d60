#include "schema/schema.h"

#include "base/geometry.h"

static int compare_name(const void *name, const void *field) {
    return strcmp(name, ((const Field *)field)->name);
}

const Field *schema_field(const Schema *schema, const char *name) {
    if (schema->sorted && schema->count)
        return bsearch(name, schema->fields, schema->count, sizeof(Field), compare_name);
    for (size_t i = 0; i < schema->count; i++)
        if (strcmp(schema->fields[i].name, name) == 0)
            return &schema->fields[i];
    return NULL;
}

const Field *schema_field_renamed(const Schema *schema, const char *name) {
    const Field *field = schema_field(schema, name);
    for (size_t i = 0; !field && i < schema->count; i++)
        if (schema->fields[i].renamed_from && strcmp(schema->fields[i].renamed_from, name) == 0)
            field = &schema->fields[i];
    return field;
}

const char *field_type_name(const Field *field) {
    static const char *const NAMES[] = {
        [FIELD_NUMBER] = "number",     [FIELD_INTEGER] = "integer", [FIELD_BOOLEAN] = "boolean",
        [FIELD_STRING] = "string",     [FIELD_ENUM] = "enum",       [FIELD_COLOR] = "color",
        [FIELD_ENTITY] = "entity",     [FIELD_TABLE] = "table",     [FIELD_LIST] = "list",
        [FIELD_FUNCTION] = "function", [FIELD_MAP] = "map",         [FIELD_RECORD] = "record",
        [FIELD_SCALAR] = "any",
    };
    return field->type == FIELD_REFERENCE ? field->kind : NAMES[field->type];
}

size_t field_size(const Field *field) {
    if (field->type == FIELD_BOOLEAN)
        return sizeof(bool);
    if (field->type == FIELD_ENUM || field->type == FIELD_COLOR)
        return sizeof(uint32_t);
    return field->type >= FIELD_LIST ? sizeof(Value) : sizeof(uint64_t);
}

Value field_default(const Field *field) {
    if (field->initial.type != VALUE_NIL)
        return field->initial;
    double zero = clamp(0, field->has_min ? field->min : -1, field->has_max ? field->max : 0x1p62);
    switch (field->type) {
    case FIELD_NUMBER:
        return value_number(zero);
    case FIELD_INTEGER:
        return value_integer((int64_t)max_double(zero, -0x1p62));
    case FIELD_BOOLEAN:
        return value_boolean(false);
    case FIELD_STRING:
        return value_string("");
    case FIELD_ENUM:
        return value_string(field->values[0]);
    case FIELD_COLOR:
        return value_string("#ffffff");
    case FIELD_ENTITY:
    case FIELD_FUNCTION:
    case FIELD_REFERENCE:
    case FIELD_SCALAR:
        return value_nil();
    default:
        return value_table(NULL, 0);
    }
}

bool color_parse(const char *text, Color *color) {
    if (text[0] != '#')
        return false;
    size_t digits = 0;
    Color bits = 0;
    for (const char *next = text + 1; *next; next++, digits++) {
        Color number = (Color)(*next - '0'), letter = (Color)((*next | 0x20) - 'a');
        if (number > 9 && letter > 5)
            return false;
        bits = bits << 4 | (number <= 9 ? number : letter + 10);
    }
    if (digits != 3 && digits != 6 && digits != 8)
        return false;
    if (digits == 3)
        bits = (bits >> 8) * 0x110000 + (bits >> 4 & 15) * 0x1100 + (bits & 15) * 0x11;
    *color = digits == 8 ? bits : bits << 8 | 0xff;
    return true;
}

static uint32_t enum_index(const Field *field, const char *name) {
    uint32_t index = 0;
    while (strcmp(field->values[index], name) != 0)
        index++;
    return index;
}

void field_store(const Field *field, Value value, void *base, Arena *arena) {
    void *at = (char *)base + field->offset;
    if (value.type == VALUE_NIL && field->type != FIELD_REFERENCE)
        value = field_default(field);
    switch (field->type) {
    case FIELD_NUMBER:
        *(double *)at = value.number;
        break;
    case FIELD_INTEGER:
        *(int64_t *)at = value.integer;
        break;
    case FIELD_BOOLEAN:
        *(bool *)at = value.boolean;
        break;
    case FIELD_ENUM:
        *(uint32_t *)at = enum_index(field, value.string);
        break;
    case FIELD_COLOR:
        color_parse(value.string, at);
        break;
    case FIELD_ENTITY:
        *(uint64_t *)at = value.type == VALUE_ENTITY ? value.entity : 0;
        break;
    case FIELD_FUNCTION:
        *(const Callback **)at = value.type == VALUE_NIL ? NULL : value.callback;
        break;
    case FIELD_REFERENCE:
        *(const Reference **)at = value.type == VALUE_NIL ? NULL : value.reference;
        break;
    case FIELD_STRING:
    case FIELD_TABLE: {
        SharedValue *old = *(SharedValue **)at;
        *(SharedValue **)at = arena ? shared_value_in_arena(arena, value) : shared_value_new(value);
        shared_value_release(old);
        break;
    }
    default:
        *(Value *)at = value;
    }
}

Value field_load(const Field *field, const void *base, Arena *arena) {
    const void *at = (const char *)base + field->offset;
    switch (field->type) {
    case FIELD_NUMBER:
        return value_number(*(const double *)at);
    case FIELD_INTEGER:
        return value_integer(*(const int64_t *)at);
    case FIELD_BOOLEAN:
        return value_boolean(*(const bool *)at);
    case FIELD_ENUM:
        return value_string(field->values[*(const uint32_t *)at]);
    case FIELD_COLOR: {
        Color color = *(const Color *)at;
        return value_string((color & 0xff) == 0xff ? arena_format(arena, "#%06x", color >> 8)
                                                   : arena_format(arena, "#%08x", color));
    }
    case FIELD_ENTITY:
        return value_entity(*(const uint64_t *)at);
    case FIELD_FUNCTION: {
        const Callback *callback = *(const Callback *const *)at;
        return (Value){.type = callback ? VALUE_FUNCTION : VALUE_NIL, .callback = callback};
    }
    case FIELD_REFERENCE:
        return value_reference(*(const Reference *const *)at);
    case FIELD_STRING:
    case FIELD_TABLE:
        return shared_value_get(*(SharedValue *const *)at);
    default:
        return *(const Value *)at;
    }
}

bool field_same(const Field *field, const void *base, const void *other) {
    if (field_is_shared(field))
        return value_equal(field_load(field, base, NULL), field_load(field, other, NULL));
    return memcmp((const char *)base + field->offset, (const char *)other + field->offset,
                  field_size(field)) == 0;
}

void field_copy(const Field *field, void *base, const void *from) {
    if (field_is_shared(field))
        field_store(field, field_load(field, from, NULL), base, NULL);
    else
        memcpy((char *)base + field->offset, (const char *)from + field->offset, field_size(field));
}

void schema_store(const Schema *schema, Value table, void *base, Arena *arena) {
    value_each (entry, table) {
        const Field *field = schema_field(schema, entry->key.string);
        if (field)
            field_store(field, entry->value, base, arena);
    }
}

void field_assign(const Field *field, Value value, void *base) {
    bool changes = field->on_change && !value_equal(field_load(field, base, NULL), value);
    field_store(field, value, base, NULL);
    if (changes)
        field->on_change(base);
}

void schema_assign(const Schema *schema, Value table, void *base) {
    for (size_t i = 0; i < schema->count; i++) {
        const Field *field = &schema->fields[i];
        const Entry *entry = field->on_change ? value_find(table, value_string(field->name)) : NULL;
        if (entry)
            field_assign(field, entry->value, base);
    }
    schema_store(schema, table, base, NULL);
}

void schema_store_defaults(const Schema *schema, void *base, Arena *arena) {
    for (size_t i = 0; i < schema->count; i++)
        field_store(&schema->fields[i], field_default(&schema->fields[i]), base, arena);
}

Value schema_load(const Schema *schema, const void *base, Arena *arena) {
    TableBuilder table = {0};
    for (size_t i = 0; i < schema->count; i++)
        builder_set(&table, schema->fields[i].name, field_load(&schema->fields[i], base, arena));
    return builder_finish(&table, arena);
}
