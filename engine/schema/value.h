/* Plain data as a tree: the form that a Lua table takes in C. A Value is small, immutable and
 * passed by value; its strings and entries belong to an arena or a SharedValue. */
#pragma once

#include "base/memory.h"

enum { VALUE_DEPTH_LIMIT = 32, VALUE_ENTITY_BITS = 52 };

/* Where in a pack a value was written, for error messages. */
typedef struct {
    const char *file; /* NULL for what the engine defines */
    int line;
    const char *pack;
    const char *label; /* such as: patch.assemblage "enemy" */

    /* These change what its names mean: see content/names.h and content/renames.h. */
    bool prefers_mods;             /* it is a world file of format 1 */
    const struct Renames *renames; /* it is in a save, whose names these bring up to date */
} Origin;

/* A function in a script. A callback made by `wrap` gets `wrapped` as its first argument. */
typedef struct Callback {
    int handle;
    const struct Callback *wrapped;
    const Origin *origin;
} Callback;

/* A name that has been resolved to a definition, whose fields are in the struct at `data`. */
typedef struct {
    const char *name;
    uint32_t id; /* index among the enabled definitions of the same kind, from 0 */
    void *data;
} Reference;

/* Saves store the first seven by number, so their order must not change. */
typedef enum {
    VALUE_NIL,
    VALUE_BOOLEAN,
    VALUE_INTEGER,
    VALUE_NUMBER,
    VALUE_STRING,
    VALUE_TABLE,
    VALUE_ENTITY,
    VALUE_REFERENCE,
    VALUE_FUNCTION,
    VALUE_APPEND, /* these three edit the value that they are merged over */
    VALUE_REMOVE,
    VALUE_WRAP,
} ValueType;

typedef struct Entry Entry;

typedef struct {
    ValueType type;
    uint32_t count; /* of a string's bytes or a table's entries */
    union {
        bool boolean;
        int64_t integer;
        double number;
        const char *string;   /* with a zero after its last byte */
        const Entry *entries; /* sorted by key: integers, then strings */
        uint64_t entity;
        const Reference *reference;
        const Callback *callback;
    };
} Value;

struct Entry {
    Value key;
    Value value;          /* nil where a later definition removed the entry */
    const Origin *origin; /* where the entry was set; may be NULL */
};

/* For initialising static data. */
// clang-format off
#define NUMBER(x) {.type = VALUE_NUMBER, .number = (x)}
#define INTEGER(x) {.type = VALUE_INTEGER, .integer = (x)}
#define BOOLEAN(x) {.type = VALUE_BOOLEAN, .boolean = (x)}
#define STRING(x) {.type = VALUE_STRING, .count = sizeof(x) - 1, .string = (x)}
// clang-format on

#define value_each(entry, table)                                                                   \
    for (const Entry *entry = (table).count ? (table).entries : NULL,                              \
                     *entry##_end = entry ? entry + (table).count : NULL;                          \
         entry != entry##_end; entry++)

static inline Value value_nil(void) {
    return (Value){.type = VALUE_NIL};
}

static inline Value value_boolean(bool boolean) {
    return (Value)BOOLEAN(boolean);
}

static inline Value value_integer(int64_t integer) {
    return (Value)INTEGER(integer);
}

static inline Value value_number(double number) {
    return (Value)NUMBER(number);
}

static inline Value value_entity(uint64_t entity) {
    return (Value){.type = entity ? VALUE_ENTITY : VALUE_NIL, .entity = entity};
}

static inline Value value_reference(const Reference *reference) {
    return (Value){.type = reference ? VALUE_REFERENCE : VALUE_NIL, .reference = reference};
}

/* Points to `text`, without copying it. */
static inline Value value_string(const char *text) {
    return (Value){.type = VALUE_STRING, .count = (uint32_t)strlen(text), .string = text};
}

static inline bool value_is_false(Value value) {
    return value.type == VALUE_BOOLEAN && !value.boolean;
}

/* For values read from a file, which may be of the wrong type: these return nil or "" if so. */
static inline Value value_if_table(Value value) {
    return value.type == VALUE_TABLE ? value : value_nil();
}

static inline const char *value_text(Value value) {
    return value.type == VALUE_STRING ? value.string : "";
}

/* Sorts the entries in place, and points to them without copying. Their keys must be distinct. */
Value value_table(Entry *entries, size_t count);

/* Whether the value is a table whose keys are 1 to n. An empty table counts as a list. */
bool value_is_list(Value value);

/* These give NULL or nil for a missing key, and for anything that is not a table. */
const Entry *value_find(Value table, Value key);
Value value_get(Value table, const char *key);

int value_compare_keys(Value a, Value b);
bool value_equal(Value a, Value b);

/* Describes a value for an error message: `the string "left"`, `a table`. */
const char *value_describe(Arena *arena, Value value);

/* Gathers the entries of a table. */
typedef ARRAY(Entry) TableBuilder;

void builder_set(TableBuilder *builder, const char *key, Value value);
void builder_append(TableBuilder *builder, Value value);
Value builder_finish(TableBuilder *builder, Arena *arena);
