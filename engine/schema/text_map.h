/* Replaces whole strings inside plain data. It translates definitions' names where they are held as
 * text, and no schema says which strings are names. */
#pragma once

#include "base/string_map.h"
#include "schema/value.h"

/* Both map old text to new. A table's key is often a field's name, so keys have a smaller map of
 * their own. A zeroed TextMap changes nothing. */
typedef struct {
    StringMap values, keys;
} TextMap;

/* Borrows both strings. An earlier entry for the same text stays. */
void text_map_add(TextMap *map, const char *from, const char *to, bool keys_too);
void text_map_free(TextMap *map);

/* Gives the value itself if nothing in it changes. `map` may be NULL. */
Value text_map_apply(const TextMap *map, Value value, Arena *arena);

/* Makes a table of entries whose keys have been translated. If two now have one key, the later
 * stays. */
Value table_of_translated(TableBuilder *entries, Arena *arena);
