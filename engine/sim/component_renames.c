#include "sim/component_renames.h"

#include "ecs/component.h"

static Value rename_keyed_table(Renaming renaming, const char *kind, Value table) {
    TableBuilder entries = {0};
    value_each (entry, table)
        array_push(&entries, (Entry){.key = entry->key,
                                     .value = text_map_apply(&renaming.renames->text, entry->value,
                                                             renaming.arena)});
    return renames_apply_to_keys(renaming.renames, kind, builder_finish(&entries, renaming.arena),
                                 renaming.arena);
}

/* A field that no loaded pack declares may have any type, so its text is taken to hold names. */
static Value rename_field(Renaming renaming, const Field *field, Value value) {
    if (field && field->type == FIELD_REFERENCE && value.type == VALUE_STRING)
        return value_string(renames_apply(renaming.renames, field->kind, value.string));
    if (field && field->key_kind && value.type == VALUE_TABLE)
        return rename_keyed_table(renaming, field->key_kind, value);
    if (!field || field->may_hold_names)
        return text_map_apply(&renaming.renames->text, value, renaming.arena);
    if (value.type != VALUE_TABLE || (!field->element && !field->schema))
        return value;
    if (field->schema && field->schema->with_components)
        return rename_components(renaming, value);
    TableBuilder entries = {0};
    value_each (entry, value) {
        const Field *inner = field->schema
                                 ? schema_field_renamed(field->schema, value_text(entry->key))
                                 : field->element;
        array_push(&entries, (Entry){.key = entry->key,
                                     .value = rename_field(renaming, inner, entry->value)});
    }
    return builder_finish(&entries, renaming.arena);
}

Value rename_fields(Renaming renaming, const char *component, Value fields) {
    static const Schema UNKNOWN = {0};
    const Component *found = registry_data(renaming.registry, "component", component);
    return rename_field(renaming,
                        &(Field){.type = FIELD_RECORD, .schema = found ? &found->schema : &UNKNOWN},
                        fields);
}

Value rename_components(Renaming renaming, Value components) {
    if (components.type != VALUE_TABLE)
        return components;
    TableBuilder entries = {0};
    value_each (entry,
                renames_apply_to_keys(renaming.renames, "component", components, renaming.arena))
        array_push(&entries,
                   (Entry){.key = entry->key,
                           .value = rename_fields(renaming, value_text(entry->key), entry->value)});
    return builder_finish(&entries, renaming.arena);
}
