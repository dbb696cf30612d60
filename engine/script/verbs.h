/* How the engine's Lua makes requests of the C tool that is running it: `native.drive(verb,
 * argument)`. The test runner, the editor, the importer and the launcher each have their own verbs.
 */
#pragma once

#include "schema/validator.h"

typedef struct {
    const char *name;

    /* A problem that is reported to the validator goes back to Lua. The result is in its arena. */
    Value (*run)(void *context, Value argument, Validator *validator);
} Verb;

typedef struct {
    void *context;
    const Verb *const *tables; /* ends with NULL, and each table with a verb that has no name */
} Driver;

/* A verb that the driver lacks is reported. */
Value driver_run(Driver driver, const char *verb, Value argument, Validator *validator);
