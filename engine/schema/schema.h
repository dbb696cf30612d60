/* The one description of a component or a kind of definition. Validation, Lua access, snapshots,
 * the reference and the autocomplete stubs all read it, and it says where each field lies in a C
 * struct, whether that struct was written in C or laid out for a component declared in Lua. */
#pragma once

#include "schema/shared_value.h"

/* Names of components and fields. Lua interns strings up to this length. */
enum { NAME_LIMIT = 40 };

typedef uint32_t Color; /* 0xRRGGBBAA */
#define COLOR_WHITE 0xffffffffU

typedef enum {
    FIELD_NUMBER,    /* double */
    FIELD_INTEGER,   /* int64_t */
    FIELD_BOOLEAN,   /* bool */
    FIELD_STRING,    /* Held * */
    FIELD_ENUM,      /* a C enum: the index into `values` */
    FIELD_COLOR,     /* Color */
    FIELD_ENTITY,    /* uint64_t */
    FIELD_TABLE,     /* Held *; given an `element`, it is checked as a list of those */
    FIELD_FUNCTION,  /* const Callback * */
    FIELD_REFERENCE, /* const Reference *, to a definition of `kind` */
    FIELD_LIST,      /* Value, of `element`s; one alone stands for a list of one */
    FIELD_MAP,       /* Value, from names (of definitions of `kind`, if set) to `element`s */
    FIELD_RECORD,    /* Value, with the fields of `schema` */
} FieldType;

typedef struct Schema Schema;

typedef struct Field {
    const char *name;
    size_t offset;
    Value initial; /* nil for the type's own: zero, false, empty, white, the first of `values` */
    FieldType type;
    bool has_min, has_max;
    double min, max;
    const char *const *values; /* ends with NULL */
    const char *kind;
    const struct Field *element;
    const Schema *schema;
    const char *excludes;          /* another field, which setting this one clears */
    void (*on_change)(void *base); /* called when a script has given it a different value */
    const char *renamed_from;
    const char *unit;
    const char *doc;
    bool required;
    bool optional; /* stays nil instead of taking a default */
    bool output;   /* the engine writes it */
    bool
        internal; /* of a component: saved and hashed, but kept from entities in Lua and the docs */
    bool weak;    /* may name a disabled definition */
} Field;

struct Schema {
    const Field *fields;
    size_t count;
    size_t size;
    const char *first;    /* the field that may be written without its name, as item 1 */
    bool sorted;          /* by name, so that it can be bisected */
    bool with_components; /* any other key is a component */
    bool with_links;      /* entity fields within it may hold a name in place of an entity */
};

#define FIELD(Struct, member, field_type)                                                          \
    .name = #member, .type = (field_type), .offset = offsetof(Struct, member)
#define AT_LEAST(low) .has_min = true, .min = (low)
#define BETWEEN(low, high) AT_LEAST(low), .has_max = true, .max = (high)
#define SCHEMA(Struct, list) .fields = (list), .count = COUNT(list), .size = sizeof(Struct)

const Field *schema_field(const Schema *schema, const char *name);

/* Also finds a field by the name that it had before. */
const Field *schema_field_renamed(const Schema *schema, const char *name);

/* As a pack writes it: "number", or a reference's kind. */
const char *field_type_name(const Field *field);
size_t field_size(const Field *field);
Value field_default(const Field *field);

static inline bool field_is_shared(const Field *field) {
    return field->type == FIELD_STRING || field->type == FIELD_TABLE;
}

/* Writes a checked value into the struct at `base`. Nil clears a reference, and gives any other
 * field its default. With an arena the value must already belong to it; without one it is copied,
 * and the old one is released. */
void field_store(const Field *field, Value value, void *base, Arena *arena);
Value field_load(const Field *field, const void *base, Arena *arena);

/* These two take the structs of components, which hold no lists, maps or records. */
bool field_same(const Field *field, const void *base, const void *other);
void field_copy(const Field *field, void *base, const void *from);

/* Stores each entry of a checked table that is a field of the schema. */
void schema_store(const Schema *schema, Value table, void *base, Arena *arena);
void schema_store_defaults(const Schema *schema, void *base, Arena *arena);
Value schema_load(const Schema *schema, const void *base, Arena *arena);

/* For a script's assignments to a component: these store, and also call `on_change`. What the
 * table gives wins over what an `on_change` sets. */
void field_assign(const Field *field, Value value, void *base);
void schema_assign(const Schema *schema, Value table, void *base);

/* Reads #rgb, #rrggbb or #rrggbbaa. */
bool color_parse(const char *text, Color *color);
