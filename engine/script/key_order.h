/* The fixed order in which packs see a table's keys: numbers, strings, booleans and entities by
 * value, then tables, functions and coroutines by the serial number that the allocator gave them.
 */
#pragma once

#include "script/internal.h"

typedef enum { KEY_NUMBER, KEY_STRING, KEY_BOOLEAN, KEY_ENTITY, KEY_OBJECT } KeyType;

/* A string's Key is valid for as long as Lua holds the string. */
typedef struct Key {
    uint64_t major; /* decides most comparisons within a type; of a string, its first bytes */
    uint64_t minor; /* breaks ties; of a string, its length */
    const char *text;
    KeyType type;
    uint32_t place; /* the key's index before sorting */
} Key;

/* A few objects, such as userdata, have no place in the order. `key_at` raises an error for
 * them. */
bool key_is_ordered(lua_State *L, int index);
Key key_at(lua_State *L, int index);

static inline bool key_before(const Key *a, const Key *b) {
    if (a->type != b->type)
        return a->type < b->type;
    if (a->major != b->major)
        return a->major < b->major;
    int order = a->text && b->text
                    ? memcmp(a->text, b->text, (size_t)(a->minor < b->minor ? a->minor : b->minor))
                    : 0;
    return order ? order < 0 : a->minor < b->minor;
}

/* Pushes a list of the keys of the table at index 1, in order. */
void push_sorted_keys(lua_State *L);

/* fast_next.c */

/* Pushes the first key of the table at index 1, or nil. Returns true only if the table is known to
 * have gained no key since the last call. */
bool push_first_key(lua_State *L);

/* Whether the value's metatable is the hidden one that `push_first_key` gives to large tables. */
bool is_watched(lua_State *L, int index);

/* Like lua_rawset on the table at index 1, with the key at 2 and the value at 3, but also updates
 * the table's hidden metatable, if it has one. */
void raw_assign(lua_State *L);
