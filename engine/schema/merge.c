#include "schema/merge.h"

/* The field used for the contents of a `table` field, where any value is valid. */
static const Field UNTYPED = {.name = "", .type = FIELD_TABLE};

static Value table_or_empty(Value value) {
    return value.type == VALUE_TABLE ? value : value_table(NULL, 0);
}

/* A table of the entries of `changes`, plus the entries of `base` that they don't replace. */
static Value overlay(Validator *validator, Value base, TableBuilder *changes) {
    Value changed = builder_finish(changes, validator->arena);
    if (table_or_empty(base).count == 0)
        return changed;
    TableBuilder all = {0};
    value_each (entry, base)
        if (!value_find(changed, entry->key))
            array_push(&all, *entry);
    value_each (entry, changed)
        array_push(&all, *entry);
    return builder_finish(&all, validator->arena);
}

static Entry merge_entry(Validator *validator, const Field *field, Value base, Value key,
                         Value change) {
    const Entry *old = value_find(base, key);
    size_t mark = validator_enter(validator, key);
    Value merged = merge_value(validator, field, old ? old->value : value_nil(), change);
    validator_leave(validator, mark);
    return (Entry){key, merged, validator->origin};
}

static void append_items(Validator *validator, const Field *element, Value items,
                         TableBuilder *list) {
    const Origin *origin = validator->origin;
    value_each (item, items) {
        validator->origin = item->origin ? item->origin : origin;
        size_t problems = validator->report->total;
        Entry checked = merge_entry(validator, element, value_nil(), item->key, item->value);
        if (checked.value.type == VALUE_NIL && validator->report->total == problems)
            validator_fail(validator, "item %d is false; leave it out", (int)item->key.integer);
        checked.key = value_integer((int64_t)list->count + 1);
        if (checked.value.type != VALUE_NIL)
            array_push(list, checked);
    }
    validator->origin = origin;
}

static bool contains(Value list, Value wanted) {
    value_each (item, list)
        if (value_equal(item->value, wanted))
            return true;
    return false;
}

static Value merge_list(Validator *validator, const Field *element, Value base, Value change) {
    ValueType edit = change.type;
    Entry only = {.key = value_integer(1), .value = change};
    if (edit == VALUE_APPEND || edit == VALUE_REMOVE)
        change.type = VALUE_TABLE;
    else if (edit != VALUE_TABLE)
        change = value_table(&only, 1);
    if (!value_is_list(change)) {
        validator_fail(validator, "expected a list, got a table with named keys or gaps");
        return base;
    }
    TableBuilder items = {0};
    append_items(validator, element, change, &items);
    Value given = builder_finish(&items, validator->arena);
    if (edit != VALUE_APPEND && edit != VALUE_REMOVE)
        return given;
    if (base.type != VALUE_NIL && !value_is_list(base)) {
        validator_fail(validator, "append and remove need a list to change, but this is %s",
                       value_describe(validator->arena, base));
        return base;
    }
    value_each (item, table_or_empty(base))
        if (edit == VALUE_APPEND || !contains(given, item->value))
            array_push(&items, *item);
    if (edit == VALUE_APPEND)
        value_each (item, given)
            array_push(&items, *item);
    for (size_t i = 0; i < items.count; i++)
        items.items[i].key = value_integer((int64_t)i + 1);
    return builder_finish(&items, validator->arena);
}

static Value merge_map(Validator *validator, const Field *element, Value base, Value change) {
    TableBuilder changes = {0};
    value_each (entry, change) {
        if (entry->key.type == VALUE_STRING || element == &UNTYPED)
            array_push(&changes, merge_entry(validator, element, base, entry->key, entry->value));
        else
            validator_fail(validator, "a key must be a string: write [\"%d\"] = ...",
                           (int)entry->key.integer);
    }
    return overlay(validator, base, &changes);
}

/* Checks that a map's keys name definitions of a kind, and makes them canonical. */
static Value resolve_keys(Validator *validator, const char *kind, Value map) {
    TableBuilder resolved = {0};
    value_each (entry, map) {
        Entry copy = *entry;
        Field key = {.name = "",
                     .type = FIELD_REFERENCE,
                     .kind = kind,
                     .weak = value_is_false(entry->value)};
        const Catalog *catalog = validator->catalog;
        Value found = entry->key.type != VALUE_STRING ? value_nil()
                      : key.weak ? value_reference(catalog->find(catalog, &key, entry->key.string,
                                                                 validator->origin, NULL))
                                 : check_scalar(validator, &key, entry->key);
        if (found.type == VALUE_REFERENCE)
            copy.key = value_string(found.reference->name);
        array_push(&resolved, copy);
    }
    return table_of_translated(&resolved, validator->arena);
}

static Value wrap_function(Validator *validator, Value base, Value change) {
    if (base.type != VALUE_FUNCTION) {
        validator_fail(validator,
                       "there is no function here to wrap; write a plain function instead");
        return base;
    }
    Callback *wrapper = arena_copy(validator->arena, change.callback, sizeof *wrapper);
    wrapper->wrapped = base.callback;
    return (Value){.type = VALUE_FUNCTION, .callback = wrapper};
}

static Value without_removed(Validator *validator, Value table) {
    TableBuilder kept = {0};
    value_each (entry, table)
        if (entry->value.type != VALUE_NIL)
            array_push(&kept, *entry);
    return builder_finish(&kept, validator->arena);
}

/* Turns references back into names, and drops what was removed. */
static Value as_plain_data(Validator *validator, Value value) {
    if (value.type == VALUE_REFERENCE)
        return value_string(value.reference->name);
    if (value.type != VALUE_TABLE)
        return value;
    TableBuilder kept = {0};
    value_each (entry, value)
        if (entry->value.type != VALUE_NIL)
            array_push(&kept,
                       (Entry){entry->key, as_plain_data(validator, entry->value), entry->origin});
    return builder_finish(&kept, validator->arena);
}

static Value merge_untyped(Validator *validator, Value base, Value change) {
    if (value_is_false(change) && base.type != VALUE_NIL && base.type != VALUE_BOOLEAN)
        return value_nil();
    if (change.type == VALUE_WRAP)
        return wrap_function(validator, base, change);
    if (change.type == VALUE_APPEND || change.type == VALUE_REMOVE)
        return merge_list(validator, &UNTYPED, base, change);
    if (change.type != VALUE_TABLE)
        return change;
    if (value_is_list(base) || (change.count && value_is_list(change)))
        base = value_nil();
    return without_removed(validator, merge_map(validator, &UNTYPED, base, change));
}

/* The field that an entry of a record sets, or NULL after reporting that there is none. */
static const Field *field_for(Validator *validator, const Schema *schema, Value record,
                              const Entry *entry) {
    if (entry->key.type == VALUE_INTEGER) {
        if (schema->first && entry->key.integer == 1 &&
            value_get(record, schema->first).type == VALUE_NIL)
            return schema_field(schema, schema->first);
        validator_fail(validator, "item %d, %s, has no name; write name = value",
                       (int)entry->key.integer, value_describe(validator->arena, entry->value));
        return NULL;
    }
    return validator_resolve_field(validator, schema, entry->key);
}

static bool is_set(Value value) {
    return value.type != VALUE_NIL && !value_is_false(value);
}

/* A component may have been written both by its short name and by its full one. */
static void drop_repeats(Validator *validator, TableBuilder *changes) {
    StringMap seen = {0};
    size_t kept = 0;
    array_each (entry, changes) {
        if (string_map_get(&seen, entry->key.string)) {
            validator_fail_at(validator, entry->key.string, "it is given twice, under two names");
            continue;
        }
        string_map_put(&seen, entry->key.string, entry);
        changes->items[kept++] = *entry;
    }
    changes->count = kept;
    string_map_free(&seen);
}

Value merge_record(Validator *validator, const Schema *schema, Value base, Value change) {
    if (change.type != VALUE_TABLE) {
        validator_expected(validator, "a table of fields, such as { }", change);
        return table_or_empty(base);
    }
    TableBuilder changes = {0};
    bool links = validator->links, has_full_name = false;
    validator->links |= schema->with_links;
    value_each (entry, change) {
        const Field *field = field_for(validator, schema, change, entry);
        if (!field)
            continue;
        has_full_name |= entry->key.type == VALUE_STRING && strchr(entry->key.string, ':');
        size_t problems = validator->report->total;
        Entry merged = merge_entry(validator, field, base, value_string(field->name), entry->value);
        if (merged.value.type == VALUE_NIL && validator->report->total > problems)
            continue;
        array_push(&changes, merged);
        if (!field->excludes || !is_set(entry->value))
            continue;
        const Entry *excluded = value_find(change, value_string(field->excludes));
        if (!excluded)
            builder_set(&changes, field->excludes, value_nil());
        else if (is_set(excluded->value) && excluded > entry)
            validator_fail(validator, "give %s or %s, not both", field->name, field->excludes);
    }
    validator->links = links;
    if (has_full_name)
        drop_repeats(validator, &changes);
    return overlay(validator, base, &changes);
}

Value merge_value(Validator *validator, const Field *field, Value base, Value change) {
    if (field == &UNTYPED)
        return merge_untyped(validator, base, change);
    bool holds_false = field->type == FIELD_BOOLEAN || field->type == FIELD_SCALAR;
    if (change.type == VALUE_NIL || (value_is_false(change) && !holds_false))
        return value_nil();
    bool edits_list = change.type == VALUE_APPEND || change.type == VALUE_REMOVE;
    if (edits_list && base.type == VALUE_NIL)
        base = field->initial;
    if (field->type == FIELD_RECORD)
        return merge_record(validator, field->schema, base, change);
    if (field->type == FIELD_LIST)
        return merge_list(validator, field->element, base, change);
    if (field->type == FIELD_MAP && change.type == VALUE_TABLE) {
        if (field->kind)
            change = resolve_keys(validator, field->kind, change);
        return without_removed(validator, merge_map(validator, field->element, base, change));
    }
    if (field->type == FIELD_TABLE && field->element)
        return as_plain_data(validator, merge_list(validator, field->element, base, change));
    if (field->type == FIELD_TABLE && (change.type == VALUE_TABLE || edits_list))
        return merge_untyped(validator, base, validator_translate(validator, field, change));
    if (field->type == FIELD_FUNCTION && change.type == VALUE_WRAP)
        return wrap_function(validator, base, change);
    Value checked = check_scalar(validator, field, change);
    return checked.type == VALUE_NIL ? base : checked;
}

/* Whether the field holds overrides for an entity's components. Such a record is not completed with
 * defaults, and keeps its removed entries. */
static bool holds_overrides(const Field *field) {
    return field->type == FIELD_RECORD && field->schema->with_components;
}

static Entry complete_entry(Validator *validator, const Field *field, Entry entry) {
    size_t mark = validator_enter(validator, entry.key);
    if (field->type == FIELD_RECORD && !holds_overrides(field)) {
        entry.value = complete_record(validator, field->schema, entry.value);
    } else if (field->type == FIELD_LIST || field->type == FIELD_MAP) {
        TableBuilder items = {0};
        value_each (item, entry.value)
            array_push(&items, complete_entry(validator, field->element, *item));
        entry.value = builder_finish(&items, validator->arena);
    }
    validator_leave(validator, mark);
    return entry;
}

Value complete_record(Validator *validator, const Schema *schema, Value record) {
    TableBuilder entries = {0};
    value_each (entry, record)
        if (entry->value.type != VALUE_NIL)
            array_push(&entries,
                       complete_entry(validator,
                                      validator_field(validator, schema, entry->key.string),
                                      *entry));
    for (size_t i = 0; i < schema->count; i++) {
        const Field *field = &schema->fields[i];
        if (value_get(record, field->name).type != VALUE_NIL)
            continue;
        if (field->required)
            validator_fail_at(validator, field->name, "missing; add %s = (%s)", field->name,
                              field_type_name(field));
        else if (!field->optional && field_default(field).type != VALUE_NIL &&
                 !(field->type == FIELD_REFERENCE && value_find(record, value_string(field->name))))
            array_push(&entries, complete_entry(validator, field,
                                                (Entry){value_string(field->name),
                                                        field_default(field), NULL}));
    }
    return builder_finish(&entries, validator->arena);
}
