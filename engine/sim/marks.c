#include "sim/marks.h"

void marks_free(Marks *marks) {
    array_each (mark, marks)
        array_free(&mark->pins);
    array_free(marks);
}

const Mark *mark_find(const Marks *marks, Entity entity) {
    uint32_t slot = entity_slot(entity);
    return slot < marks->count && marks->items[slot].entity == entity ? &marks->items[slot] : NULL;
}

Mark *mark_make(Marks *marks, Entity entity) {
    while (marks->count <= entity_slot(entity))
        array_push(marks, (Mark){0});
    Mark *mark = &marks->items[entity_slot(entity)];
    if (mark->entity != entity) {
        mark->entity = entity;
        mark->placement = 0;
        mark->pins.count = 0;
    }
    return mark;
}

bool mark_is_pinned(const Mark *mark, const Field *field) {
    for (size_t i = 0; mark && i < mark->pins.count; i++)
        if (mark->pins.items[i].field == field)
            return true;
    return false;
}

static const void *template_of(const Assemblage *assemblage, const Component *component) {
    for (size_t i = 0; assemblage && i < assemblage->count; i++)
        if (assemblage->ids[i] == component->id)
            return assemblage->rows[i];
    return component->defaults;
}

void marks_pin_overrides(Marks *marks, const Ecs *ecs, Entity entity, Value overrides) {
    value_each (given, overrides) {
        const Component *component = component_named(ecs->registry, given->key.string);
        const void *data = ecs_get(ecs, entity, component->id);
        const void *template = template_of(ecs_assemblage(ecs, entity), component);
        value_each (entry, given->value) {
            const Field *field = schema_field(&component->schema, entry->key.string);
            if (field_same(field, data, template))
                array_push(&mark_make(marks, entity)->pins, (Pin){component, field});
        }
    }
}

/* One for each living entity that has a mark, and then a zero. */
void marks_encode(const Marks *marks, const Ecs *ecs, Bytes *bytes) {
    array_each (mark, marks) {
        if (!ecs_slot(ecs, mark->entity))
            continue;
        bytes_put_unsigned(bytes, mark->entity);
        bytes_put_unsigned(bytes, mark->placement);
        bytes_put_unsigned(bytes, mark->pins.count);
        array_each (pin, &mark->pins) {
            bytes_put_name(bytes, common_name(&pin->component->common));
            bytes_put_name(bytes, pin->field->name);
        }
    }
    bytes_put_unsigned(bytes, 0);
}

void marks_decode(Marks *marks, const Ecs *ecs, Reader *reader) {
    for (Entity entity = reader_unsigned(reader); entity; entity = reader_unsigned(reader)) {
        if (!ecs_slot(ecs, entity)) {
            reader->failed = true;
            return;
        }
        Mark *mark = mark_make(marks, entity);
        mark->placement = reader_unsigned(reader);
        for (uint32_t left = reader_count(reader); left > 0; left--) {
            const Component *component =
                registry_data(ecs->registry, "component", reader_text(reader, NULL));
            const char *name = reader_text(reader, NULL);
            const Field *field = component ? schema_field_renamed(&component->schema, name) : NULL;
            if (field)
                array_push(&mark->pins, (Pin){component, field});
        }
    }
}
