#include "script/verbs.h"

Value driver_run(Driver driver, const char *verb, Value argument, Validator *validator) {
    for (const Verb *const *table = driver.tables; *table; table++)
        for (const Verb *each = *table; each->name; each++)
            if (strcmp(each->name, verb) == 0)
                return each->run(driver.context, argument, validator);
    validator_fail(validator, "this tool has no verb \"%s\"", verb);
    return value_nil();
}
