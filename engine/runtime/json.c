#include "runtime/json.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { DIGITS_SIZE = 24 };

static const char *key_text(Value key, char digits[static DIGITS_SIZE]) {
    if (key.type == VALUE_STRING)
        return key.string;
    snprintf(digits, DIGITS_SIZE, "%" PRId64, key.integer);
    return digits;
}

static cJSON *table_to_json(Value table) {
    bool list = table.count && value_is_list(table);
    cJSON *json = list ? cJSON_CreateArray() : cJSON_CreateObject();
    char digits[DIGITS_SIZE];
    value_each (entry, table)
        if (list)
            cJSON_AddItemToArray(json, value_to_json(entry->value));
        else if (entry->value.type != VALUE_NIL)
            cJSON_AddItemToObject(json, key_text(entry->key, digits), value_to_json(entry->value));
    return json;
}

cJSON *value_to_json(Value value) {
    char digits[DIGITS_SIZE];
    switch (value.type) {
    case VALUE_BOOLEAN:
        return cJSON_CreateBool(value.boolean);
    case VALUE_INTEGER:
        return cJSON_CreateRaw(key_text(value, digits));
    case VALUE_NUMBER:
        return cJSON_CreateNumber(value.number);
    case VALUE_STRING:
        return cJSON_CreateString(value.string);
    case VALUE_REFERENCE:
        return cJSON_CreateString(value.reference->name);
    case VALUE_TABLE:
        return table_to_json(value);
    case VALUE_FUNCTION:
        return cJSON_CreateString("function");
    default:
        return cJSON_CreateNull();
    }
}

Value value_from_json(const cJSON *json, Arena *arena) {
    if (cJSON_IsBool(json))
        return value_boolean(cJSON_IsTrue(json));
    if (cJSON_IsString(json))
        return value_string(arena_format(arena, "%s", json->valuestring));
    if (cJSON_IsNumber(json))
        return json->valuedouble == floor(json->valuedouble) && fabs(json->valuedouble) < 0x1p53
                   ? value_integer((int64_t)json->valuedouble)
                   : value_number(json->valuedouble);
    if (!cJSON_IsArray(json) && !cJSON_IsObject(json))
        return value_nil();
    TableBuilder table = {0};
    for (const cJSON *item = json->child; item; item = item->next)
        if (item->string)
            builder_set(&table, arena_format(arena, "%s", item->string),
                        value_from_json(item, arena));
        else
            builder_append(&table, value_from_json(item, arena));
    return builder_finish(&table, arena);
}
