#include "content/fields.h"

#include "schema/suggest.h"

#include <ctype.h>

static const Field TEXT = {.type = FIELD_STRING};

/* The long form of a field's declaration. `default` is validated separately, once the type is
 * known. */
static const Field SPEC_FIELDS[] = {
    {.name = "type", .type = FIELD_STRING},
    {.name = "default", .type = FIELD_STRING},
    {.name = "min", .type = FIELD_NUMBER},
    {.name = "max", .type = FIELD_NUMBER},
    {.name = "values", .type = FIELD_LIST, .element = &TEXT},
    {.name = "per", .type = FIELD_STRING},
    {.name = "keys", .type = FIELD_STRING},
    {.name = "doc", .type = FIELD_STRING},
    {.name = "unit", .type = FIELD_STRING},
    {.name = "renamed_from", .type = FIELD_STRING},
    {.name = "translated", .type = FIELD_BOOLEAN},
};

static const Schema SPEC = {.fields = SPEC_FIELDS, .count = COUNT(SPEC_FIELDS)};

bool fields_check_name(Validator *validator, const char *name) {
    size_t length = 0;
    while (isalnum((unsigned char)name[length]) || name[length] == '_')
        length++;
    if (length > 0 && length <= NAME_LIMIT && !name[length] && !isdigit((unsigned char)name[0]))
        return true;
    validator_fail(validator,
                   "this name must be up to %d letters, digits and underscores, and not "
                   "start with a digit",
                   NAME_LIMIT);
    return false;
}

bool fields_check_saveable(Validator *validator, Value value) {
    if (value.type >= VALUE_FUNCTION) {
        validator_expected(validator, "plain data that a save can hold", value);
        return false;
    }
    bool saveable = true;
    if (value.type == VALUE_TABLE)
        value_each (entry, value) {
            size_t mark = validator_enter(validator, entry->key);
            saveable = saveable && fields_check_saveable(validator, entry->value);
            validator_leave(validator, mark);
        }
    return saveable;
}

static const char *text_of(Value spec, const char *key) {
    Value value = value_get(spec, key);
    return value.type == VALUE_STRING ? value.string : NULL;
}

static const char *type_of_default(Value initial) {
    switch (initial.type) {
    case VALUE_INTEGER:
    case VALUE_NUMBER:
        return "number";
    case VALUE_BOOLEAN:
        return "boolean";
    case VALUE_STRING:
        return "string";
    default:
        return NULL;
    }
}

#define DATA_TYPES "number, integer, boolean, string, enum, color, entity, table"

/* The canonical name of the kind that the entry `key` names, or NULL. An ambiguous name is
 * reported. */
static const char *find_kind(const Registry *registry, Validator *validator, const char *key,
                             const char *name, bool *reported) {
    Error why = {0};
    const Kind *kind = registry_find_kind(registry, name, validator->origin->pack, &why);
    *reported = *why.text != 0;
    if (*reported)
        validator_fail_at(validator, key, "%s", why.text);
    return kind ? kind->spec.name : NULL;
}

static bool set_type(const Registry *registry, Validator *validator, const char *name,
                     bool for_kind, Field *field) {
    Suggestion suggestion = suggest_for(name);
    for (FieldType type = FIELD_NUMBER; type <= (for_kind ? FIELD_FUNCTION : FIELD_TABLE); type++) {
        field->type = type;
        field->may_hold_names = field_is_shared(field);
        if (strcmp(field_type_name(field), name) == 0)
            return true;
        suggest_offer(&suggestion, field_type_name(field));
    }
    field->type = FIELD_REFERENCE;
    field->may_hold_names = false;
    bool reported;
    field->kind = find_kind(registry, validator, "type", name, &reported);
    if (field->kind || reported)
        return field->kind != NULL;
    array_each (kind, &registry->kinds)
        suggest_offer(&suggestion, (*kind)->spec.name);
    const char *expected = for_kind ? "; expected " DATA_TYPES ", function, or a kind of definition"
                                    : "; expected " DATA_TYPES ", or a kind of definition";
    validator_fail_at(validator, "type", "unknown type \"%s\"%s", name,
                      suggestion.best ? suggest_text(&suggestion) : expected);
    return false;
}

static bool set_limits(Validator *validator, Value spec, Field *field) {
    Value min = value_get(spec, "min"), max = value_get(spec, "max");
    Value values = value_get(spec, "values");
    field->has_min = min.type == VALUE_NUMBER;
    field->has_max = max.type == VALUE_NUMBER;
    field->min = min.number;
    field->max = max.number;
    if ((field->has_min || field->has_max) && field->type > FIELD_INTEGER)
        validator_fail(validator, "only a number or an integer takes min and max");
    else if (field->has_min && field->has_max && field->min > field->max)
        validator_fail(validator, "min (%.14g) is above max (%.14g)", field->min, field->max);
    if ((field->type == FIELD_ENUM) != (values.count > 0)) {
        validator_fail(validator, "type = \"enum\" and values = { \"a\", \"b\" } go together");
        return false;
    }
    const char **names = arena_alloc(validator->arena, values.count + 1, sizeof *names);
    field->values = names;
    value_each (value, values)
        *names++ = value->value.string;
    return true;
}

/* As `find_kind`, but an unknown name is reported too. */
static const char *require_kind(const Registry *registry, Validator *validator, const char *key,
                                const char *name) {
    bool reported;
    const char *canonical = find_kind(registry, validator, key, name, &reported);
    if (canonical || reported)
        return canonical;
    Suggestion suggestion = suggest_for(name);
    array_each (each, &registry->kinds)
        suggest_offer(&suggestion, (*each)->spec.name);
    validator_fail_at(validator, key, "unknown kind \"%s\"%s", name, suggest_text(&suggestion));
    return NULL;
}

static bool set_key_kind(const Registry *registry, Validator *validator, const char *kind,
                         bool for_kind, Field *field) {
    if (for_kind || field->type != FIELD_TABLE) {
        validator_fail_at(validator, "keys", "only a component's table fields take this%s",
                          for_kind ? "; use per" : "");
        return false;
    }
    field->key_kind = require_kind(registry, validator, "keys", kind);
    return field->key_kind != NULL;
}

/* For `per`: turns the field into a map, from names of definitions of `kind` to values of the
 * field's declared type. */
static bool make_map(const Registry *registry, Validator *validator, const char *kind,
                     bool for_kind, Field *field) {
    if (!for_kind) {
        validator_fail_at(validator, "per",
                          "only a kind's fields take this; use type = \"table\", keys = \"%s\"",
                          kind);
        return false;
    }
    const char *canonical = require_kind(registry, validator, "per", kind);
    if (!canonical)
        return false;
    const Field *element = arena_copy(validator->arena, field, sizeof *field);
    *field = (Field){.name = field->name, .type = FIELD_MAP, .kind = canonical, .element = element};
    return true;
}

static void set_translated(Validator *validator, Value spec, Field *field) {
    Value translated = value_get(spec, "translated");
    field->translated = translated.type == VALUE_BOOLEAN && translated.boolean;
    if (field->translated && !field_is_shared(field))
        validator_fail_at(validator, "translated", "only a string or a table holds text");
}

static Value without_default(Validator *validator, Value spec) {
    TableBuilder rest = {0};
    value_each (entry, spec)
        if (!value_equal(entry->key, value_string("default")))
            array_push(&rest, *entry);
    return builder_finish(&rest, validator->arena);
}

static bool declare(const Registry *registry, Validator *validator, Value written, bool for_kind,
                    Field *field) {
    Value spec = value_nil(), initial = written;
    if (written.type == VALUE_TABLE) {
        spec = merge_record(validator, &SPEC, value_nil(), without_default(validator, written));
        initial = value_get(written, "default");
    }
    const char *type = text_of(spec, "type") ? text_of(spec, "type") : type_of_default(initial);
    if (!type) {
        validator_fail(validator,
                       "give a default (a number, a boolean or a string), or a type, as in "
                       "{ type = \"table\" }");
        return false;
    }
    if (!set_type(registry, validator, type, for_kind, field) ||
        !set_limits(validator, spec, field))
        return false;
    set_translated(validator, spec, field);
    if (text_of(spec, "per") &&
        !make_map(registry, validator, text_of(spec, "per"), for_kind, field))
        return false;
    if (text_of(spec, "keys") &&
        !set_key_kind(registry, validator, text_of(spec, "keys"), for_kind, field))
        return false;
    field->doc = text_of(spec, "doc");
    field->unit = text_of(spec, "unit");
    field->renamed_from = text_of(spec, "renamed_from");
    size_t mark = validator_enter(validator, value_string("default"));
    field->initial = merge_value(validator, field, value_nil(), initial);
    if (!for_kind)
        fields_check_saveable(validator, field->initial);
    validator_leave(validator, mark);
    return true;
}

/* Assigns offsets, widest fields first, so that all are aligned with no padding. Returns the
 * struct's new size. */
static size_t lay_out(Field *fields, size_t count, size_t size) {
    for (size_t width = 8; width > 0; width /= 2)
        for (size_t i = 0; i < count; i++)
            if (field_size(&fields[i]) == width || (width == 8 && field_size(&fields[i]) > 8)) {
                fields[i].offset = size;
                size += field_size(&fields[i]);
            }
    return (size + 7) & ~(size_t)7;
}

void fields_declare(const Registry *registry, Validator *validator, Value declared, bool for_kind,
                    Schema *schema) {
    size_t outer = validator_enter(validator, value_string("fields"));
    if (declared.count > FIELD_COUNT_LIMIT) {
        validator_fail(validator, "more than %d fields", FIELD_COUNT_LIMIT);
        declared.count = 0;
    }
    size_t count = schema->count;
    Field *fields = arena_alloc(validator->arena, count + declared.count, sizeof *fields);
    if (count)
        memcpy(fields, schema->fields, count * sizeof *fields);
    const Origin *origin = validator->origin;
    value_each (entry, declared) {
        validator->origin = entry->origin ? entry->origin : origin;
        size_t mark = validator_enter(validator, entry->key);
        if (entry->key.type != VALUE_STRING) {
            validator_fail(validator, "a field needs a name and a default, as in { speed = 1 }");
        } else if (schema_field(schema, entry->key.string)) {
            validator_fail(validator, "the engine already defines this field; choose another name");
        } else if (fields_check_name(validator, entry->key.string)) {
            fields[count] = (Field){.name = entry->key.string};
            count += declare(registry, validator, entry->value, for_kind, &fields[count]);
        }
        validator_leave(validator, mark);
    }
    validator->origin = origin;
    schema->size = lay_out(fields + schema->count, count - schema->count, schema->size);
    schema->fields = fields;
    schema->count = count;
    validator_leave(validator, outer);
}
