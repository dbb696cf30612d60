#include "sim/provenance.h"

static void clear(Provenance *provenance) {
    array_free(&provenance->overridden);
    shared_value_release(provenance->set_aside);
    *provenance = (Provenance){0};
}

void provenances_free(Provenances *all) {
    array_each (provenance, all)
        clear(provenance);
    array_free(all);
}

const Provenance *provenance_find(const Provenances *all, Entity entity) {
    uint32_t slot = entity_slot(entity);
    return slot < all->count && all->items[slot].entity == entity ? &all->items[slot] : NULL;
}

Provenance *provenance_make(Provenances *all, Entity entity) {
    while (all->count <= entity_slot(entity))
        array_push(all, (Provenance){0});
    Provenance *provenance = &all->items[entity_slot(entity)];
    if (provenance->entity != entity) {
        shared_value_release(provenance->set_aside);
        provenance->overridden.count = 0;
        *provenance = (Provenance){entity, .overridden = provenance->overridden};
    }
    return provenance;
}

void provenance_forget(Provenances *all, Entity entity) {
    if (provenance_find(all, entity))
        clear(&all->items[entity_slot(entity)]);
}

void provenance_set_aside(Provenances *all, Entity entity, Reader changes) {
    if (!changes.left && !provenance_find(all, entity))
        return;
    Provenance *provenance = provenance_make(all, entity);
    Value text = {VALUE_STRING, (uint32_t)changes.left, .string = (const char *)changes.next};
    shared_value_release(provenance->set_aside);
    provenance->set_aside = changes.left ? shared_value_new(text) : NULL;
}

void provenance_note_overrides(Provenances *all, const Ecs *ecs, Entity entity, Value overrides) {
    value_each (given, overrides) {
        const Component *component = component_named(ecs->registry, given->key.string);
        const void *data = ecs_get(ecs, entity, component->id);
        const void *row = assemblage_row(ecs_assemblage(ecs, entity), component);
        value_each (entry, given->value) {
            const Field *field = schema_field(&component->schema, entry->key.string);
            if (!field_same(field, data, row ? row : component->defaults))
                continue;
            Provenance *provenance = provenance_make(all, entity);
            array_push(&provenance->overridden, (OverriddenField){component, field});
        }
    }
}

void provenance_keep_overrides(Provenances *all, Entity entity, const Table *kept) {
    if (!provenance_find(all, entity))
        return;
    Provenance *provenance = provenance_make(all, entity);
    size_t count = 0;
    array_each (each, &provenance->overridden)
        if (table_has(kept, each->component->id))
            provenance->overridden.items[count++] = *each;
    provenance->overridden.count = count;
}

void provenance_encode(const Provenance *provenance, Bytes *bytes) {
    static const Provenance NONE = {0};
    provenance = provenance ? provenance : &NONE;
    bytes_put_unsigned(bytes, provenance->placement);
    bytes_put_unsigned(bytes, provenance->overridden.count);
    array_each (each, &provenance->overridden) {
        bytes_put_name(bytes, common_name(&each->component->common));
        bytes_put_name(bytes, each->field->name);
    }
    bytes_put_text(bytes, shared_value_text(provenance->set_aside),
                   shared_value_get(provenance->set_aside).count);
}

SavedProvenance provenance_read(Reader *reader) {
    SavedProvenance saved = {.placement = reader_unsigned(reader)};
    saved.override_count = reader_count(reader);
    saved.overridden = *reader;
    for (size_t i = 0; i < 2 * (size_t)saved.override_count && !reader->failed; i++)
        reader_text(reader, NULL);
    saved.set_aside = reader_block(reader);
    return saved;
}

bool provenance_overrides(const SavedProvenance *saved, const char *component, const char *field) {
    Reader names = saved->overridden;
    for (uint32_t i = 0; i < saved->override_count; i++) {
        bool same = strcmp(reader_text(&names, NULL), component) == 0;
        if (strcmp(reader_text(&names, NULL), field) == 0 && same)
            return true;
    }
    return false;
}

void provenance_restore(Provenances *all, const Ecs *ecs, Entity entity, SavedProvenance saved) {
    if (!saved.placement && !saved.override_count && !saved.set_aside.left)
        return;
    Provenance *provenance = provenance_make(all, entity);
    provenance->placement = saved.placement;
    for (uint32_t i = 0; i < saved.override_count; i++) {
        const Component *component =
            component_named(ecs->registry, reader_text(&saved.overridden, NULL));
        const char *name = reader_text(&saved.overridden, NULL);
        const Field *field = component ? schema_field(&component->schema, name) : NULL;
        if (field)
            array_push(&provenance->overridden, (OverriddenField){component, field});
    }
    provenance_set_aside(all, entity, saved.set_aside);
}

void provenances_encode(const Provenances *all, const Ecs *ecs, Bytes *bytes) {
    array_each (provenance, all) {
        if (!ecs_slot(ecs, provenance->entity))
            continue;
        bytes_put_unsigned(bytes, provenance->entity);
        provenance_encode(provenance, bytes);
    }
    bytes_put_unsigned(bytes, 0);
}
