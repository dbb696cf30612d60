#include "sim/field_coerce.h"

#include <math.h>

static bool store_reference(const Registry *registry, const Field *field, Value value, void *data) {
    const Definition *found = value.type == VALUE_STRING
                                  ? registry_find(registry, field->kind, value.string, NULL, NULL)
                                  : NULL;
    field_store(field, value_reference((const Reference *)found), data, NULL);
    return found || value.type == VALUE_NIL;
}

bool field_coerce(const Registry *registry, const Field *field, Value value, void *data) {
    if (value.type == VALUE_REFERENCE)
        value = value_string(value.reference->name);
    if (field->type == FIELD_REFERENCE)
        return store_reference(registry, field, value, data);
    bool in_range = true;
    if (field->type <= FIELD_INTEGER &&
        (value.type == VALUE_NUMBER || value.type == VALUE_INTEGER)) {
        double number = value.type == VALUE_NUMBER ? value.number : (double)value.integer;
        bool low = field->has_min && !(number >= field->min),
             high = field->has_max && !(number <= field->max);
        in_range = !low && !high;
        value = in_range ? value : value_number(high ? field->max : field->min);

        /* Even an infinite number is accepted: a position can overflow. */
        if (field->type == FIELD_NUMBER && value.type == VALUE_NUMBER && !isnan(value.number)) {
            field_store(field, value, data, NULL);
            return in_range;
        }
    }
    Arena arena = {0};
    Report problems = {0};
    Validator validator = registry_validator(registry, &arena, &problems, NULL);
    field_store(field, value.type == VALUE_NIL ? value : check_scalar(&validator, field, value),
                data, NULL);
    bool fits = in_range && !problems.total;
    report_free(&problems);
    arena_free(&arena);
    return fits;
}
