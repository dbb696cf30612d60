/* Holds values against their fields, and says where each mistake is and how to mend it. */
#pragma once

#include "base/error.h"
#include "schema/schema.h"

/* The names that a value may refer to. */
typedef struct Catalog {
    /* `pack` wrote the name, and may be NULL. */
    const Reference *(*find)(const struct Catalog *catalog, const Field *field, const char *name,
                             const char *pack, Error *why);
    Schema components; /* a record field for each */
} Catalog;

typedef struct {
    Arena *arena; /* for the results */
    const Catalog *catalog;
    Report *report;
    const Origin *origin; /* of the value in hand */
    bool links;           /* it is within a record whose schema is `with_links` */
    char path[200];       /* to the value in hand, such as "entities[3].facing" */
} Validator;

/* Adds a key to the path. Returns what `validator_leave` takes to undo that. */
size_t validator_enter(Validator *validator, Value key);
void validator_leave(Validator *validator, size_t mark);

/* Reports a problem with the value in hand, or with its entry `key`. */
void validator_fail(Validator *validator, const char *format, ...) PRINTF(2, 3);
void validator_fail_at(Validator *validator, const char *key, const char *format, ...) PRINTF(3, 4);
void validator_expected(Validator *validator, const char *wanted, Value got);

/* Reports a key that is not in the schema, once the path has entered it. */
void validator_unknown_field(Validator *validator, const Schema *schema, const char *key);

/* The field for a key, which may be a component. */
const Field *validator_field(const Validator *validator, const Schema *schema, const char *key);

/* Checks a value of any type that has no parts. Gives it in the form that `field_store` takes, or
 * nil after reporting what is wrong. */
Value check_scalar(Validator *validator, const Field *field, Value value);
