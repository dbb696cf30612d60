/* Validates values against their fields, and reports where each mistake is and how to fix it. */
#pragma once

#include "base/error.h"
#include "schema/schema.h"
#include "schema/text_map.h"

/* Looks up the definitions and components that a value may refer to by name. */
typedef struct Catalog {
    /* `origin` is where the name was written, and may be NULL. So may `why`. */
    const Reference *(*find)(const struct Catalog *catalog, const Field *field, const char *name,
                             const Origin *origin, Error *why);

    /* Turns the names in text that was written there into canonical ones. It may be NULL. */
    const TextMap *(*text_map)(const struct Catalog *catalog, const Origin *origin);

    /* Text as it was written, if it has been translated as a name on its way here. */
    const char *(*untranslate)(const struct Catalog *catalog, const char *text);

    /* Whether what a name means depends on who wrote it. */
    bool (*is_contested)(const struct Catalog *catalog, const char *kind, const char *name);

    /* The hash that selects the noise of a label in a formula. */
    uint64_t (*hash_noise_label)(const struct Catalog *catalog, const char *label,
                                 const Origin *origin);
    Schema components; /* has one record field for each component */
} Catalog;

typedef struct {
    Arena *arena; /* for the results */
    const Catalog *catalog;
    Report *report;
    const Origin *origin; /* where the value being validated was written */
    bool links;           /* that value is inside a record whose schema is `with_links` */
    char path[200];       /* the path to that value, such as "entities[3].facing" */
} Validator;

/* Appends a key to the path. Pass the result to `validator_leave` to remove the key again. */
size_t validator_enter(Validator *validator, Value key);
void validator_leave(Validator *validator, size_t mark);

/* Reports a problem with the value being validated, or with its entry `key`. */
void validator_fail(Validator *validator, const char *format, ...) PRINTF(2, 3);
void validator_fail_at(Validator *validator, const char *key, const char *format, ...) PRINTF(3, 4);
void validator_expected(Validator *validator, const char *wanted, Value got);

/* Reports a key that is not in the schema. Call `validator_enter` with the key first. */
void validator_unknown_field(Validator *validator, const Schema *schema, const char *key);

/* The field that a key names, or NULL. If the schema is `with_components`, the key may also name a
 * component, by its canonical name. */
const Field *validator_field(const Validator *validator, const Schema *schema, const char *key);

/* The same for a key as it was written at the validator's origin. Reports it if there is none. */
const Field *validator_resolve_field(Validator *validator, const Schema *schema, Value key);

/* Makes the names in a field's text canonical, if it is a field that may hold them. */
Value validator_translate(const Validator *validator, const Field *field, Value value);

/* Validates a value that is not a list, map or record. Returns it in the form that `field_store`
 * takes, or nil after reporting what is wrong. */
Value check_scalar(Validator *validator, const Field *field, Value value);
