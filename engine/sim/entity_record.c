#include "sim/entity_record.h"

#include "schema/value_codec.h"
#include "sim/field_coerce.h"

Value entity_components(const World *world, Entity entity, Arena *arena) {
    const Slot *slot = ecs_slot(&world->ecs, entity);
    TableBuilder components = {0};
    for (size_t i = 0; i < slot->table->column_count; i++) {
        const Component *component = slot->table->columns[i].component;
        builder_set(&components, common_name(&component->common),
                    schema_load(&component->schema, slot_get(slot, component->id), arena));
    }
    return builder_finish(&components, arena);
}

void entity_suspend(World *world, Entity entity, Bytes *records) {
    const Assemblage *assemblage = ecs_assemblage(&world->ecs, entity);
    Arena arena = {0};
    bytes_put_unsigned(records, entity);
    bytes_put_name(records, assemblage ? common_name(&assemblage->common) : "");
    value_encode(records, entity_components(world, entity, &arena));
    provenance_encode(provenance_find(&world->provenances, entity), records);
    arena_free(&arena);
    provenance_forget(&world->provenances, entity);
    ecs_suspend(&world->ecs, entity);
}

EntityRecord entity_record_read(Reader *records, Arena *arena) {
    EntityRecord record = {.entity = reader_unsigned(records)};
    record.assemblage = reader_text(records, NULL);
    record.components = value_if_table(value_decode(records, arena));
    record.provenance = provenance_read(records);
    return record;
}

void entity_record_apply(World *world, const EntityRecord *record) {
    const Registry *registry = world->registry;
    value_each (saved, record->components) {
        const Component *component = component_named(registry, value_text(saved->key));
        void *data = component ? ecs_add(&world->ecs, record->entity, component) : NULL;
        value_each (entry, value_if_table(saved->value)) {
            const Field *field =
                component ? schema_field(&component->schema, value_text(entry->key)) : NULL;
            if (field)
                field_coerce(registry, field, entry->value, data);
        }
    }
    provenance_restore(&world->provenances, &world->ecs, record->entity, record->provenance);
}

void entity_resume(World *world, const EntityRecord *record) {
    if (ecs_resume(&world->ecs, record->entity,
                   registry_data(world->registry, "assemblage", record->assemblage)))
        entity_record_apply(world, record);
}
