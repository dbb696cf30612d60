/* How the engine's Lua calls the C tool that is running it: `native.drive(verb, argument)`. A verb
 * is a named request with a handler in C, and a driver is a tool's set of verbs. The test runner,
 * the editor, the importer and the launcher each have a driver. */
#pragma once

#include "schema/validator.h"

typedef struct {
    const char *name;

    /* Errors reported to `validator` go back to Lua. Allocate the result in the validator's
     * arena. */
    Value (*run)(void *context, Value argument, Validator *validator);
} Verb;

typedef struct {
    void *context;
    const Verb *const *tables; /* ends with NULL, and each table with a verb that has no name */
} Driver;

/* Runs the named verb, or reports to `validator` that the driver has no such verb. */
Value driver_run(Driver driver, const char *verb, Value argument, Validator *validator);
