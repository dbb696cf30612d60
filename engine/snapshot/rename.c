#include "snapshot/rename.h"

#include "sim/entity_changes.h"

typedef Value Rename(Renaming renaming, const char *key, Value value);

/* Renames a table's keys, if they are of a kind, and then each of its values. */
static Value rename_entries(Renaming renaming, const char *kind, Value table, Rename *rename) {
    if (table.type != VALUE_TABLE)
        return table;
    TableBuilder entries = {0};
    table = kind ? renames_apply_to_keys(renaming.renames, kind, table, renaming.arena) : table;
    value_each (entry, table)
        array_push(&entries,
                   (Entry){.key = entry->key,
                           .value = rename(renaming, value_text(entry->key), entry->value)});
    return builder_finish(&entries, renaming.arena);
}

static Value rename_entry_of_components(Renaming renaming, const char *key, Value components) {
    (void)key;
    return rename_components(renaming, components);
}

static Value rename_part_of_placement(Renaming renaming, const char *key, Value value) {
    if (strcmp(key, "assemblage") == 0)
        return value_string(renames_apply(renaming.renames, "assemblage", value_text(value)));
    return rename_components(renaming, value);
}

static Value rename_placement(Renaming renaming, const char *key, Value placement) {
    (void)key;
    return rename_entries(renaming, NULL, placement, rename_part_of_placement);
}

/* The chunks of its map are renamed as they are decoded. */
static Value rename_part_of_baseline(Renaming renaming, const char *key, Value value) {
    if (strcmp(key, "defaults") == 0)
        return rename_components(renaming, value);
    if (strcmp(key, "assemblages") == 0)
        return rename_entries(renaming, "assemblage", value, rename_entry_of_components);
    if (strcmp(key, "placed") == 0)
        return rename_entries(renaming, NULL, value, rename_placement);
    if (strcmp(key, "root") == 0)
        return rename_placement(renaming, key, value);
    if (strcmp(key, "keep") == 0)
        return renames_apply_to_list(renaming.renames, "component", value, renaming.arena);
    return value;
}

Value rename_baseline(Renaming renaming, Value baseline) {
    return renames_any(renaming.renames)
               ? rename_entries(renaming, NULL, baseline, rename_part_of_baseline)
               : baseline;
}

/* Frees the bytes. */
static Reader move_to_arena(Bytes *bytes, Arena *arena) {
    Reader reader = {arena_copy(arena, bytes->items, bytes->count), bytes->count, false};
    array_free(bytes);
    return reader;
}

static Reader rename_changes(Renaming renaming, Reader encoded) {
    Changes changes = {0};
    Bytes renamed = {0};
    changes_decode(encoded, renaming.arena, &changes);
    array_each (change, &changes) {
        change->component = renames_apply(renaming.renames, "component", change->component);
        change->fields = rename_fields(renaming, change->component, change->fields);
        change->substitutes = rename_fields(renaming, change->component, change->substitutes);
        change_encode(change, &renamed);
    }
    array_free(&changes);
    return move_to_arena(&renamed, renaming.arena);
}

void rename_record(Renaming renaming, EntityRecord *record) {
    if (!renames_any(renaming.renames))
        return;
    record->assemblage = renames_apply(renaming.renames, "assemblage", record->assemblage);
    record->components = rename_components(renaming, record->components);
    SavedProvenance *provenance = &record->provenance;
    Bytes overridden = {0};
    for (uint32_t i = 0; i < provenance->override_count; i++) {
        bytes_put_name(&overridden, renames_apply(renaming.renames, "component",
                                                  reader_text(&provenance->overridden, NULL)));
        bytes_put_name(&overridden, reader_text(&provenance->overridden, NULL));
    }
    provenance->overridden = move_to_arena(&overridden, renaming.arena);
    provenance->set_aside = rename_changes(renaming, provenance->set_aside);
}

void rename_missing_content(Renaming renaming, MissingContent *missing) {
    if (!renames_any(renaming.renames))
        return;
    Bytes entities = {0}, cells = {0};
    for (Reader reader = reader_over(&missing->entities); reader_has_more(&reader);) {
        MissingEntity entity = missing_entity_read(&reader);
        entity.assemblage = renames_apply(renaming.renames, "assemblage", entity.assemblage);
        entity.changes = rename_changes(renaming, entity.changes);
        if (!reader.failed)
            missing_entity_encode(entity, &entities);
    }
    for (Reader reader = reader_over(&missing->cells); reader_has_more(&reader);) {
        MissingCell cell = missing_cell_read(&reader);
        cell.tile = renames_apply(renaming.renames, "tile", cell.tile);
        if (!reader.failed)
            missing_cell_encode(cell, &cells);
    }
    array_free(&missing->entities);
    array_free(&missing->cells);
    missing->entities = entities;
    missing->cells = cells;
}
