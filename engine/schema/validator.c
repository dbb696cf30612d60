#include "schema/validator.h"

#include "schema/suggest.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

size_t validator_enter(Validator *validator, Value key) {
    size_t mark = strlen(validator->path), room = sizeof validator->path - mark;
    char *end = validator->path + mark;
    if (key.type == VALUE_INTEGER) {
        snprintf(end, room, "[%" PRId64 "]", key.integer);
    } else if (key.type == VALUE_STRING && key.count + 2 <= room) {
        /* No snprintf: every spawn with overrides gets here. */
        if (mark)
            *end++ = '.';
        memcpy(end, value_text(key), (size_t)key.count + 1);
    }
    return mark;
}

void validator_leave(Validator *validator, size_t mark) {
    validator->path[mark] = 0;
}

static void fail(Validator *validator, const char *format, va_list arguments) {
    Error problem;
    vsnprintf(problem.text, sizeof problem.text, format, arguments);
    if (validator->path[0])
        error_set(&problem, "%s: %s", validator->path, problem.text);
    const Origin *origin = validator->origin;
    if (origin && origin->label)
        error_set(&problem, "%s: %s", origin->label, problem.text);
    if (origin && origin->file)
        report_add(validator->report, "%s:%d: %s", origin->file, origin->line, problem.text);
    else
        report_add(validator->report, "%s", problem.text);
}

void validator_fail(Validator *validator, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fail(validator, format, arguments);
    va_end(arguments);
}

void validator_fail_at(Validator *validator, const char *key, const char *format, ...) {
    size_t mark = validator_enter(validator, value_string(key));
    va_list arguments;
    va_start(arguments, format);
    fail(validator, format, arguments);
    va_end(arguments);
    validator_leave(validator, mark);
}

void validator_expected(Validator *validator, const char *wanted, Value got) {
    validator_fail(validator, "expected %s, got %s", wanted, value_describe(validator->arena, got));
}

static void offer_fields(Suggestion *suggestion, const Schema *schema) {
    for (size_t i = 0; i < schema->count; i++)
        suggest_offer(suggestion, schema->fields[i].name);
}

/* Examples of the field inside the first few components that have it; or NULL if none has. */
static const char *homes_of_field(const Validator *validator, const char *key) {
    enum { MOST_EXAMPLES = 3 };
    const Schema *components = &validator->catalog->components;
    const char *text = NULL;
    for (size_t i = 0, found = 0; i < components->count && found < MOST_EXAMPLES; i++)
        if (schema_field(components->fields[i].schema, key)) {
            text = arena_format(validator->arena, "%s%s%s = { %s = ... }", text ? text : "",
                                text ? " or " : "", components->fields[i].name, key);
            found++;
        }
    return text;
}

void validator_unknown_field(Validator *validator, const Schema *schema, const char *key) {
    Suggestion suggestion = suggest_for(key);
    if (validator->report->total < REPORT_LIMIT) {
        offer_fields(&suggestion, schema);
        if (schema->with_components)
            offer_fields(&suggestion, &validator->catalog->components);
    }
    const char *homes =
        schema->with_components && !suggestion.best ? homes_of_field(validator, key) : NULL;
    if (homes) {
        validator_fail(validator, "unknown component; a field goes inside one, as in %s", homes);
        return;
    }
    validator_fail(validator, "unknown %s%s", schema->with_components ? "component" : "field",
                   suggestion.offered ? suggest_text(&suggestion) : "; there are none here");
}

const Field *validator_field(const Validator *validator, const Schema *schema, const char *key) {
    const Field *field = schema_field(schema, key);
    if (!field && schema->with_components)
        return schema_field(&validator->catalog->components, key);
    return field;
}

const Field *validator_resolve_field(Validator *validator, const Schema *schema, Value key) {
    static const Field COMPONENT = {.type = FIELD_REFERENCE, .kind = "component", .weak = true};
    const Catalog *catalog = validator->catalog;
    const Field *field = schema_field(schema, key.string);
    if (!field && !schema->with_components)
        field = schema_field(schema, catalog->untranslate(catalog, key.string));
    if (field)
        return field;
    const char *name = key.string;
    bool qualified = strchr(name, ':');
    bool contested =
        schema->with_components && catalog->is_contested(catalog, COMPONENT.kind, name);
    bool renamed = validator->origin && validator->origin->renames;
    Error why;
    if (schema->with_components && (contested || renamed || qualified)) {
        const Reference *found = catalog->find(catalog, &COMPONENT, name, validator->origin, &why);
        name = found ? found->name : NULL;
    }
    field = name ? validator_field(validator, schema, name) : NULL;
    if (field)
        return field;
    size_t mark = validator_enter(validator, key);
    if (!name && (contested || qualified))
        validator_fail(validator, "%s", why.text);
    else
        validator_unknown_field(validator, schema, key.string);
    validator_leave(validator, mark);
    return NULL;
}

Value validator_translate(const Validator *validator, const Field *field, Value value) {
    if (!field->may_hold_names)
        return value;
    const Catalog *catalog = validator->catalog;
    return text_map_apply(catalog->text_map(catalog, validator->origin), value, validator->arena);
}

static Value reject(Validator *validator, const char *wanted, Value got) {
    validator_expected(validator, wanted, got);
    return value_nil();
}

/* The integers that a field allows, as "2, 4 or 8"; or NULL if `number` is one of them. */
static const char *unless_listed(const Validator *validator, const Field *field, double number) {
    const char *allowed = NULL;
    for (const char *const *each = field->values; *each; each++) {
        if (strtod(*each, NULL) == number)
            return NULL;
        const char *separator = each[1] ? ", " : " or ";
        allowed =
            allowed ? arena_format(validator->arena, "%s%s%s", allowed, separator, *each) : *each;
    }
    return allowed;
}

static Value check_number(Validator *validator, const Field *field, Value value) {
    bool whole = field->type == FIELD_INTEGER;
    if (value.type != VALUE_INTEGER && value.type != VALUE_NUMBER)
        return reject(validator, whole ? "an integer" : "a number", value);
    double number = value.type == VALUE_INTEGER ? (double)value.integer : value.number;
    if (!isfinite(number))
        return reject(validator, "a finite number", value);
    if (whole && value.type == VALUE_NUMBER && (number != floor(number) || fabs(number) >= 0x1p63))
        return reject(validator, "an integer", value);
    if (field->has_min && number < field->min)
        return reject(validator, arena_format(validator->arena, "at least %.14g", field->min),
                      value);
    if (field->has_max && number > field->max)
        return reject(validator, arena_format(validator->arena, "at most %.14g", field->max),
                      value);
    if (!whole)
        return value_number(number);
    const char *allowed = field->values ? unless_listed(validator, field, number) : NULL;
    if (allowed)
        return reject(validator, allowed, value);
    return value.type == VALUE_INTEGER ? value : value_integer((int64_t)number);
}

static Value check_enum(Validator *validator, const Field *field, Value value) {
    const Catalog *catalog = validator->catalog;
    const char *text =
        value.type == VALUE_STRING ? catalog->untranslate(catalog, value.string) : "";
    for (const char *const *name = field->values; *name; name++)
        if (value.type == VALUE_STRING && strcmp(*name, text) == 0)
            return value_string(*name);
    Suggestion suggestion = suggest_for(text);
    for (const char *const *name = field->values; *name; name++)
        suggest_offer(&suggestion, *name);
    validator_fail(validator, "%s is not one of its values%s",
                   value_describe(validator->arena, value), suggest_text(&suggestion));
    return value_nil();
}

static Value check_reference(Validator *validator, const Field *field, Value value) {
    /* A reference has been resolved already, so its name is canonical. */
    const Origin *origin = value.type == VALUE_REFERENCE ? NULL : validator->origin;
    if (value.type == VALUE_REFERENCE)
        value = value_string(value.reference->name);
    if (value.type != VALUE_STRING)
        return reject(validator,
                      arena_format(validator->arena, "the name of %s %s",
                                   strchr("aeiou", field->kind[0]) ? "an" : "a", field->kind),
                      value);
    Error why;

    const Reference *found =
        validator->catalog->find(validator->catalog, field, value.string, origin, &why);
    if (!found)
        validator_fail(validator, "%s", why.text);
    return value_reference(found);
}

Value check_scalar(Validator *validator, const Field *field, Value value) {
    Color color;
    switch (field->type) {
    case FIELD_NUMBER:
    case FIELD_INTEGER:
        return check_number(validator, field, value);
    case FIELD_BOOLEAN:
        return value.type == VALUE_BOOLEAN ? value : reject(validator, "true or false", value);
    case FIELD_STRING:
        return value.type == VALUE_STRING ? validator_translate(validator, field, value)
                                          : reject(validator, "a string", value);
    case FIELD_ENUM:
        return check_enum(validator, field, value);
    case FIELD_COLOR:
        return value.type == VALUE_STRING && color_parse(value.string, &color)
                   ? value
                   : reject(validator, "a color such as \"#60e060\" or \"#60e06080\"", value);
    case FIELD_ENTITY:
        if (validator->links && value.type != VALUE_STRING)
            return reject(validator, "the known_as name of an entity", value);
        return validator->links || value.type == VALUE_ENTITY
                   ? value
                   : reject(validator, "an entity", value);
    case FIELD_FUNCTION:
        return value.type == VALUE_FUNCTION ? value : reject(validator, "a function", value);
    case FIELD_SCALAR:
        return value.type >= VALUE_BOOLEAN && value.type <= VALUE_STRING
                   ? value
                   : reject(validator, "true, false, a number or a string", value);
    case FIELD_REFERENCE:
        return check_reference(validator, field, value);
    default:
        return value.type == VALUE_TABLE ? validator_translate(validator, field, value)
                                         : reject(validator, "a table", value);
    }
}
