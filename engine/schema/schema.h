/* Schemas: each describes the fields of a component or of a kind of definition. Validation, Lua
 * access, snapshots, the reference and the autocomplete stubs all read that one description. A
 * schema also gives each field's offset in a C struct, whether the struct was written in C or laid
 * out for a component declared in Lua. */
#pragma once

#include "schema/shared_value.h"

/* The longest name of a component or a field. Lua interns strings up to this length. */
enum { NAME_LIMIT = 40 };

typedef uint32_t Color; /* 0xRRGGBBAA */
#define COLOR_WHITE 0xffffffffU

/* Each comment starts with the C type in which the field is stored. */
typedef enum {
    FIELD_NUMBER,    /* double */
    FIELD_INTEGER,   /* int64_t */
    FIELD_BOOLEAN,   /* bool */
    FIELD_STRING,    /* SharedValue * */
    FIELD_ENUM,      /* a C enum: the index into `values` */
    FIELD_COLOR,     /* Color */
    FIELD_ENTITY,    /* uint64_t */
    FIELD_TABLE,     /* SharedValue *; checked as a list of `element`s, if that is set */
    FIELD_FUNCTION,  /* const Callback * */
    FIELD_REFERENCE, /* const Reference *, to a definition of `kind` */
    FIELD_LIST,      /* Value, a list of `element`s; a bare element counts as a list of one */
    FIELD_MAP,       /* Value, from names (of definitions of `kind`, if set) to `element`s */
    FIELD_RECORD,    /* Value, with the fields of `schema` */
    FIELD_SCALAR,    /* Value: a boolean, a number or a string. Only for the engine's kinds */
} FieldType;

typedef struct Schema Schema;

typedef struct Field {
    const char *name;
    size_t offset;
    /* The default; if nil, the type's: zero, false, empty, white, or the first of `values`. */
    Value initial;
    FieldType type;
    bool has_min, has_max;
    double min, max;
    const char *const *values; /* an enum's names, or an integer's only values; ends with NULL */
    const char *kind;
    const char *key_kind; /* for a table: the kind whose names its keys are, if any */
    const struct Field *element;
    const Schema *schema;
    const char *excludes;          /* another field, which setting this one clears */
    void (*on_change)(void *base); /* called after a script changes the field's value */
    const char *renamed_from;
    const char *unit;
    const char *doc;
    bool required;
    bool optional;       /* stays nil instead of taking a default */
    bool output;         /* the engine writes this field */
    bool read_only;      /* and a script may set it only as it adds the component */
    bool internal;       /* saved and hashed, but hidden from Lua and the docs */
    bool weak;           /* a reference that may name a disabled definition */
    bool translated;     /* text for players to read, which `loam translate` extracts */
    bool may_hold_names; /* a string or a table that a pack declared, whose text may name
                            definitions */
} Field;

struct Schema {
    const Field *fields;
    size_t count;
    size_t size;
    const char *first;    /* the field that may be written without its name, as item 1 */
    bool sorted;          /* `fields` is sorted by name, for binary search */
    bool with_components; /* a key that is not a field names a component */
    bool with_links;      /* entity fields, at any depth, hold a `known_as` name instead */
};

#define FIELD(Struct, member, field_type)                                                          \
    .name = #member, .type = (field_type), .offset = offsetof(Struct, member)
#define AT_LEAST(low) .has_min = true, .min = (low)
#define BETWEEN(low, high) AT_LEAST(low), .has_max = true, .max = (high)
#define SCHEMA(Struct, list) .fields = (list), .count = COUNT(list), .size = sizeof(Struct)

const Field *schema_field(const Schema *schema, const char *name);

/* Like `schema_field`, but also matches a field's `renamed_from`. */
const Field *schema_field_renamed(const Schema *schema, const char *name);

/* The type's name as a pack writes it: "number", or a reference's kind. */
const char *field_type_name(const Field *field);
size_t field_size(const Field *field);
Value field_default(const Field *field);

static inline bool field_is_shared(const Field *field) {
    return field->type == FIELD_STRING || field->type == FIELD_TABLE;
}

/* Writes a validated value into the struct at `base`. Nil clears a reference, and gives any other
 * field its default. With an arena, the value must already belong to that arena; without one, the
 * value is copied. The field's old value is released. */
void field_store(const Field *field, Value value, void *base, Arena *arena);
Value field_load(const Field *field, const void *base, Arena *arena);

/* These two work only on the structs of components, which hold no lists, maps or records. */
bool field_same(const Field *field, const void *base, const void *other);
void field_copy(const Field *field, void *base, const void *from);

/* Stores each entry of a validated table whose key is a field of the schema. */
void schema_store(const Schema *schema, Value table, void *base, Arena *arena);
void schema_store_defaults(const Schema *schema, void *base, Arena *arena);
Value schema_load(const Schema *schema, const void *base, Arena *arena);

/* For a script's assignments to a component: these store the value, and also call `on_change`. If
 * `table` and an `on_change` both set a field, the table wins. */
void field_assign(const Field *field, Value value, void *base);
void schema_assign(const Schema *schema, Value table, void *base);

/* Reads #rgb, #rrggbb or #rrggbbaa. */
bool color_parse(const char *text, Color *color);
