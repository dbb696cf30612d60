#include "schema/validator.h"

#include "schema/suggest.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

size_t checker_enter(Checker *checker, Value key) {
    size_t mark = strlen(checker->path), room = sizeof checker->path - mark;
    char *end = checker->path + mark;
    if (key.type == VALUE_INTEGER) {
        snprintf(end, room, "[%" PRId64 "]", key.integer);
    } else if (key.count + 2 <= room) { /* by hand, as every spawn with overrides passes here */
        if (mark)
            *end++ = '.';
        memcpy(end, key.string, (size_t)key.count + 1);
    }
    return mark;
}

void checker_leave(Checker *checker, size_t mark) {
    checker->path[mark] = 0;
}

static void fail(Checker *checker, const char *format, va_list arguments) {
    Error problem;
    vsnprintf(problem.text, sizeof problem.text, format, arguments);
    if (checker->path[0])
        error_set(&problem, "%s: %s", checker->path, problem.text);
    const Origin *origin = checker->origin;
    if (origin && origin->label)
        error_set(&problem, "%s: %s", origin->label, problem.text);
    if (origin && origin->file)
        report_add(checker->report, "%s:%d: %s", origin->file, origin->line, problem.text);
    else
        report_add(checker->report, "%s", problem.text);
}

void checker_fail(Checker *checker, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fail(checker, format, arguments);
    va_end(arguments);
}

void checker_fail_at(Checker *checker, const char *key, const char *format, ...) {
    size_t mark = checker_enter(checker, value_string(key));
    va_list arguments;
    va_start(arguments, format);
    fail(checker, format, arguments);
    va_end(arguments);
    checker_leave(checker, mark);
}

void checker_expected(Checker *checker, const char *wanted, Value got) {
    checker_fail(checker, "expected %s, got %s", wanted, value_describe(checker->arena, got));
}

static void offer_fields(Suggestion *suggestion, const Schema *schema) {
    for (size_t i = 0; i < schema->count; i++)
        suggest_offer(suggestion, schema->fields[i].name);
}

void checker_unknown_field(Checker *checker, const Schema *schema, const char *key) {
    Suggestion suggestion = suggest_for(key);
    if (checker->report->total < REPORT_LIMIT) {
        offer_fields(&suggestion, schema);
        if (schema->with_components)
            offer_fields(&suggestion, &checker->catalog->components);
    }
    const Schema *components = &checker->catalog->components;
    for (size_t i = 0; schema->with_components && !suggestion.best && i < components->count; i++)
        if (schema_field(components->fields[i].schema, key)) {
            checker_fail(checker,
                         "unknown component; a field goes inside one, as in %s = { %s = ... }",
                         components->fields[i].name, key);
            return;
        }
    checker_fail(checker, "unknown %s%s", schema->with_components ? "component" : "field",
                 suggestion.offered ? suggest_text(&suggestion) : "; there are none here");
}

const Field *checker_field(const Checker *checker, const Schema *schema, const char *key) {
    const Field *field = schema_field(schema, key);
    if (!field && schema->with_components)
        return schema_field(&checker->catalog->components, key);
    return field;
}

static Value refuse(Checker *checker, const char *wanted, Value got) {
    checker_expected(checker, wanted, got);
    return value_nil();
}

static Value check_number(Checker *checker, const Field *field, Value value) {
    bool whole = field->type == FIELD_INTEGER;
    if (value.type != VALUE_INTEGER && value.type != VALUE_NUMBER)
        return refuse(checker, whole ? "an integer" : "a number", value);
    double number = value.type == VALUE_INTEGER ? (double)value.integer : value.number;
    if (!isfinite(number))
        return refuse(checker, "a finite number", value);
    if (whole && value.type == VALUE_NUMBER && (number != floor(number) || fabs(number) >= 0x1p63))
        return refuse(checker, "an integer", value);
    if (field->has_min && number < field->min)
        return refuse(checker, arena_format(checker->arena, "at least %.14g", field->min), value);
    if (field->has_max && number > field->max)
        return refuse(checker, arena_format(checker->arena, "at most %.14g", field->max), value);
    if (!whole)
        return value_number(number);
    return value.type == VALUE_INTEGER ? value : value_integer((int64_t)number);
}

static Value check_enum(Checker *checker, const Field *field, Value value) {
    const char *text = value.type == VALUE_STRING ? value.string : "";
    for (const char *const *name = field->values; *name; name++)
        if (value.type == VALUE_STRING && strcmp(*name, text) == 0)
            return value_string(*name);
    Suggestion suggestion = suggest_for(text);
    for (const char *const *name = field->values; *name; name++)
        suggest_offer(&suggestion, *name);
    checker_fail(checker, "%s is not one of its values%s", value_describe(checker->arena, value),
                 suggest_text(&suggestion));
    return value_nil();
}

static Value check_reference(Checker *checker, const Field *field, Value value) {
    if (value.type == VALUE_REFERENCE)
        value = value_string(value.reference->name);
    if (value.type != VALUE_STRING)
        return refuse(checker,
                      arena_format(checker->arena, "the name of %s %s",
                                   strchr("aeiou", field->kind[0]) ? "an" : "a", field->kind),
                      value);
    Error why;
    const char *pack = checker->origin ? checker->origin->pack : NULL;
    const Reference *found =
        checker->catalog->find(checker->catalog, field, value.string, pack, &why);
    if (!found)
        checker_fail(checker, "%s", why.text);
    return value_reference(found);
}

Value check_scalar(Checker *checker, const Field *field, Value value) {
    Color color;
    switch (field->type) {
    case FIELD_NUMBER:
    case FIELD_INTEGER:
        return check_number(checker, field, value);
    case FIELD_BOOLEAN:
        return value.type == VALUE_BOOLEAN ? value : refuse(checker, "true or false", value);
    case FIELD_STRING:
        return value.type == VALUE_STRING ? value : refuse(checker, "a string", value);
    case FIELD_ENUM:
        return check_enum(checker, field, value);
    case FIELD_COLOR:
        return value.type == VALUE_STRING && color_parse(value.string, &color)
                   ? value
                   : refuse(checker, "a color such as \"#60e060\" or \"#60e06080\"", value);
    case FIELD_ENTITY:
        if (checker->links && value.type != VALUE_STRING)
            return refuse(checker, "the known_as name of an entity", value);
        return checker->links || value.type == VALUE_ENTITY ? value
                                                            : refuse(checker, "an entity", value);
    case FIELD_FUNCTION:
        return value.type == VALUE_FUNCTION ? value : refuse(checker, "a function", value);
    case FIELD_REFERENCE:
        return check_reference(checker, field, value);
    default:
        return value.type == VALUE_TABLE ? value : refuse(checker, "a table", value);
    }
}
