#include "app/dump.h"

#include <inttypes.h>
#include <stdio.h>

enum { DIGITS_SIZE = 24 };

static const char *key_text(Value key, char digits[static DIGITS_SIZE]) {
    if (key.type == VALUE_STRING)
        return key.string;
    snprintf(digits, DIGITS_SIZE, "%" PRId64, key.integer);
    return digits;
}

static cJSON *dump_value(Value value);

static cJSON *dump_table(Value table) {
    bool list = table.count && value_is_list(table);
    cJSON *json = list ? cJSON_CreateArray() : cJSON_CreateObject();
    char digits[DIGITS_SIZE];
    value_each (entry, table)
        if (list)
            cJSON_AddItemToArray(json, dump_value(entry->value));
        else if (entry->value.type != VALUE_NIL)
            cJSON_AddItemToObject(json, key_text(entry->key, digits), dump_value(entry->value));
    return json;
}

static cJSON *dump_value(Value value) {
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
        return dump_table(value);
    case VALUE_FUNCTION:
        return cJSON_CreateString("function");
    default:
        return cJSON_CreateNull();
    }
}

/* Lists who wrote each value that no default gave, by its path. */
static void dump_authors(cJSON *authors, Value table, Checker *walk) {
    value_each (entry, table) {
        size_t mark = checker_enter(walk, entry->key);
        if (entry->value.type == VALUE_TABLE && entry->value.count)
            dump_authors(authors, entry->value, walk);
        else if (entry->origin)
            cJSON_AddStringToObject(authors, walk->path, entry->origin->pack);
        checker_leave(walk, mark);
    }
}

static cJSON *dump_definition(const Definition *definition) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "pack", definition->origin->pack);
    if (definition->origin->file) {
        cJSON_AddStringToObject(json, "file", definition->origin->file);
        cJSON_AddNumberToObject(json, "line", definition->origin->line);
    }
    if (strcmp(definition->kind->spec.folder ? definition->kind->spec.folder : "", "assets") != 0) {
        cJSON_AddItemToObject(json, "values", dump_value(definition->resolved));
        dump_authors(cJSON_AddObjectToObject(json, "set_by"), definition->merged, &(Checker){0});
    }
    return json;
}

cJSON *dump_packs(const Packs *packs) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObject(json, "packs", dump_value(packs->loaded));
    cJSON *kinds = cJSON_AddObjectToObject(json, "definitions");
    array_each (kind, &packs->registry->kinds) {
        cJSON *all = cJSON_AddObjectToObject(kinds, (*kind)->spec.name);
        array_each (definition, &(*kind)->enabled)
            cJSON_AddItemToObject(all, (*definition)->reference.name, dump_definition(*definition));
    }
    return json;
}
