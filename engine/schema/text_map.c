#include "schema/text_map.h"

void text_map_add(TextMap *map, const char *from, const char *to, bool keys_too) {
    if (string_map_get(&map->values, from))
        return;
    string_map_put(&map->values, from, (void *)to);
    if (keys_too)
        string_map_put(&map->keys, from, (void *)to);
}

void text_map_free(TextMap *map) {
    string_map_free(&map->values);
    string_map_free(&map->keys);
}

Value table_of_translated(TableBuilder *entries, Arena *arena) {
    StringMap seen = {0};
    TableBuilder unique = {0};
    for (size_t i = entries->count; i-- > 0;) {
        Entry *entry = &entries->items[i];
        bool named =
            entry->key.type == VALUE_STRING && strlen(entry->key.string) == entry->key.count;
        if (named && string_map_get(&seen, entry->key.string))
            continue;
        if (named)
            string_map_put(&seen, entry->key.string, entry);
        array_push(&unique, *entry);
    }
    string_map_free(&seen);
    array_free(entries);
    return builder_finish(&unique, arena);
}

static bool replace(const StringMap *map, Value *text) {
    const char *to = text->type == VALUE_STRING ? string_map_get(map, text->string) : NULL;
    if (!to || strlen(text->string) != text->count)
        return false;
    *text = value_string(to);
    return true;
}

/* Gives whether anything changed. */
static bool translate(const TextMap *map, Value *value, Arena *arena) {
    ValueType type = value->type;
    if (type != VALUE_TABLE && type != VALUE_APPEND && type != VALUE_REMOVE)
        return replace(&map->values, value);
    TableBuilder entries = {0};
    for (uint32_t i = 0; i < value->count; i++) {
        Entry entry = value->entries[i];
        bool changed = replace(&map->keys, &entry.key);
        changed |= translate(map, &entry.value, arena);
        if (!changed && !entries.count)
            continue;
        while (entries.count < i) {
            Entry unchanged = value->entries[entries.count];
            array_push(&entries, unchanged);
        }
        array_push(&entries, entry);
    }
    if (!entries.count)
        return false;
    *value = table_of_translated(&entries, arena);
    value->type = type;
    return true;
}

Value text_map_apply(const TextMap *map, Value value, Arena *arena) {
    if (map && map->values.count)
        translate(map, &value, arena);
    return value;
}
