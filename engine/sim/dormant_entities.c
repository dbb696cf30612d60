#include "sim/dormant_entities.h"

#include "sim/entity_record.h"

void dormant_wake_chunk(World *world, uint32_t index) {
    PartName name = part_name("dormant", index);
    Bytes bytes = {0};
    if (!blob_store_get(&world->blobs, name.text, &bytes))
        return;
    blob_store_remove(&world->blobs, name.text);
    Arena arena = {0};
    for (Reader reader = reader_over(&bytes); reader_has_more(&reader);) {
        EntityRecord record = entity_record_read(&reader, &arena);
        if (!reader.failed)
            entity_resume(world, &record);
    }
    arena_free(&arena);
    array_free(&bytes);
}

typedef struct {
    uint32_t index;
    Entity entity;
} FarEntity;

static int compare_far_entities(const void *a, const void *b) {
    const FarEntity *one = a, *other = b;
    return one->index != other->index ? COMPARE(one->index, other->index)
                                      : COMPARE(one->entity, other->entity);
}

typedef ARRAY(FarEntity) FarEntities;

static void note_if_far(const World *world, Entity entity, const Position *at, FarEntities *far) {
    uint32_t index = tilemap_chunk_index_at(&world->map, at->x);
    if (!tilemap_chunk_is_active(&world->map, index) && entity != ROOT_ENTITY)
        array_push(far, (FarEntity){index, entity});
}

/* Suspends the listed entities into their chunks' blobs, and frees the list. */
static void suspend_all(World *world, FarEntities *far) {
    array_sort(far, compare_far_entities);
    Bytes records = {0};
    for (size_t at = 0; at < far->count;) {
        uint32_t index = far->items[at].index;
        PartName name = part_name("dormant", index);
        blob_store_get(&world->blobs, name.text, &records);
        for (; at < far->count && far->items[at].index == index; at++)
            entity_suspend(world, far->items[at].entity, &records);
        blob_store_put(&world->blobs, name.text, &records);
    }
    array_free(&records);
    array_free(far);
}

bool dormant_never(const Table *table) {
    for (size_t i = 0; i < table->column_count; i++)
        if (table->columns[i].component->never_dormant)
            return true;
    return false;
}

void dormant_suspend_far(World *world) {
    if (!world->map.active.count)
        return;
    FarEntities far = {0};
    array_each (table, &world->ecs.tables) {
        const Position *at = table_column(*table, world->ids.position);
        uint32_t count = at && (*table)->count && !dormant_never(*table) ? (*table)->count : 0;
        for (uint32_t row = 0; row < count; row++)
            note_if_far(world, ecs_entity_at(&world->ecs, *table, row), &at[row], &far);
    }
    suspend_all(world, &far);
}

void dormant_suspend_if_far(World *world, const Entities *entities) {
    FarEntities far = {0};
    array_each (entity, entities) {
        const Position *at = ecs_get(&world->ecs, *entity, world->ids.position);
        if (at && world->map.active.count && !dormant_never(ecs_slot(&world->ecs, *entity)->table))
            note_if_far(world, *entity, at, &far);
    }
    suspend_all(world, &far);
}
