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
} Checker;

/* Adds a key to the path. Returns what `checker_leave` takes to undo that. */
size_t checker_enter(Checker *checker, Value key);
void checker_leave(Checker *checker, size_t mark);

/* Reports a problem with the value in hand, or with its entry `key`. */
void checker_fail(Checker *checker, const char *format, ...) PRINTF(2, 3);
void checker_fail_at(Checker *checker, const char *key, const char *format, ...) PRINTF(3, 4);
void checker_expected(Checker *checker, const char *wanted, Value got);

/* Reports a key that is not in the schema, once the path has entered it. */
void checker_unknown_field(Checker *checker, const Schema *schema, const char *key);

/* The field for a key, which may be a component. */
const Field *checker_field(const Checker *checker, const Schema *schema, const char *key);

/* Checks a value of any type that has no parts. Gives it in the form that `field_store` takes, or
 * nil after reporting what is wrong. */
Value check_scalar(Checker *checker, const Field *field, Value value);
