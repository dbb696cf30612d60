/* A three-way merge. The world's plan is built twice with no scripts: `before`, from the old
 * definitions, and `after`, from the new. Where the live world agrees with the first, it takes the
 * second. Both it and `before` come over as snapshots, so all three share names, types and ids. */
#include "sim/migrate.h"

#include "sim/entities.h"
#include "sim/plan.h"

typedef struct {
    uint64_t key;
    Entity entity;
} Placed;

/* A world as it would start, with one more entity for each assemblage and each component. */
typedef struct {
    World *world;
    ARRAY(Placed) placed; /* by key */
    Entity *samples;      /* indexed as Row.assemblage is */
    Entity *defaults;     /* by component */
} Model;

typedef struct {
    Entity entity;              /* 0 to place a new one, whose mark in `after` is the data */
    const Component *component; /* NULL to destroy the entity */
    const void *data;           /* NULL to remove the component */
} Change;

typedef struct {
    World *live;
    Model before, after;
    ARRAY(Change) changes; /* those that run scripts, which wait until the rest are made */
} Merge;

static World *build_model(const Registry *registry, const Reference *file, Value table) {
    World *world = world_new(registry, NO_SCRIPTS);
    plan_start(world, file, table, NULL);
    array_each (assemblage, &registry_kind(registry, "assemblage")->enabled)
        ecs_spawn(&world->ecs, (*assemblage)->reference.data);
    for (size_t id = 0; id < component_count(registry); id++)
        ecs_add(&world->ecs, ecs_spawn(&world->ecs, NULL), component_at(registry, id));
    return world;
}

static World *carry_over(const World *world, Migration migration, Error *error) {
    Snapshot snapshot = snapshot_take(world);
    World *copy =
        snapshot_restore(&snapshot, migration.registry, migration.host, migration.missing, error);
    snapshot_free(&snapshot);
    return copy;
}

static int compare_placed(const void *a, const void *b) {
    return COMPARE(((const Placed *)a)->key, ((const Placed *)b)->key);
}

static uint32_t assemblage_number(const World *world, Entity entity) {
    const Slot *slot = ecs_slot(&world->ecs, entity);
    return slot->table->rows[slot->row].assemblage;
}

static uint64_t placement_of(const World *world, Entity entity) {
    const Mark *mark = mark_find(&world->marks, entity);
    return mark ? mark->placement : 0;
}

static void index_model(Model *model) {
    const World *world = model->world;
    model->placed.count = 0;
    array_each (mark, &world->marks)
        if (mark->placement && ecs_slot(&world->ecs, mark->entity))
            array_push(&model->placed, (Placed){mark->placement, mark->entity});
    array_sort(&model->placed, compare_placed);
}

static Model model_of(World *world) {
    size_t assemblages = registry_kind(world->registry, "assemblage")->enabled.count;
    Model model = {world, .samples = memory_zeroed(assemblages + 1, sizeof(Entity)),
                   .defaults = memory_zeroed(component_count(world->registry), sizeof(Entity))};
    for (uint32_t i = 1; i < world->ecs.slots.count; i++) {
        Entity entity = ecs_entity_in(&world->ecs, i);
        const Table *table = world->ecs.slots.items[i].table;
        if (!table || placement_of(world, entity))
            continue;
        if (assemblage_number(world, entity))
            model.samples[assemblage_number(world, entity)] = entity;
        else if (table->column_count)
            model.defaults[table->columns[0].component->id] = entity;
    }
    index_model(&model);
    return model;
}

static void model_free(Model *model) {
    world_free(model->world);
    array_free(&model->placed);
    free(model->samples);
    free(model->defaults);
}

/* 0 if the plan places nothing so. */
static Entity placed_as(const Model *model, uint64_t key) {
    const Placed *found = model->placed.count
                              ? bsearch(&(Placed){key, 0}, model->placed.items, model->placed.count,
                                        sizeof(Placed), compare_placed)
                              : NULL;
    return found ? found->entity : 0;
}

static void merge_fields(World *live, Entity entity, const Component *component, const void *was,
                         const void *is) {
    void *data = ecs_get(&live->ecs, entity, component->id);
    for (size_t i = 0; i < component->schema.count; i++) {
        const Field *field = &component->schema.fields[i];
        if (field->type == FIELD_ENTITY || field_same(field, was, is) ||
            mark_is_pinned(mark_find(&live->marks, entity), field))
            continue;
        if (field_same(field, data, was))
            field_copy(field, data, is);
        else if (field_same(field, data, is))
            array_push(&mark_make(&live->marks, entity)->pins, (Pin){component, field});
    }
}

/* `was` and `is` are its counterparts in the two models, or 0. */
static void merge_entity(Merge *merge, Entity entity, Entity was, Entity is) {
    const Ecs *before = &merge->before.world->ecs, *after = &merge->after.world->ecs;
    const Table *table = ecs_slot(&merge->live->ecs, entity)->table;
    for (size_t i = 0; i < table->column_count; i++) {
        const Component *component = table->columns[i].component;
        const void *old = ecs_get(before, was, component->id);
        const void *new = ecs_get(after, is, component->id);
        if (old && !new)
            array_push(&merge->changes, (Change){entity, component, NULL});
        else if (old || ecs_slot(before, merge->before.defaults[component->id]))
            merge_fields(
                merge->live, entity, component,
                old ? old : ecs_get(before, merge->before.defaults[component->id], component->id),
                new ? new : component->defaults);
    }
    const Table *wanted = ecs_slot(after, is) ? ecs_slot(after, is)->table : NULL;
    for (size_t i = 0; wanted && i < wanted->column_count; i++) {
        const Component *component = wanted->columns[i].component;
        if (!table_has(table, component->id) && !ecs_get(before, was, component->id))
            array_push(&merge->changes,
                       (Change){entity, component, ecs_get(after, is, component->id)});
    }
}

/* Both counterparts get their on_add, so that what it makes of the start is merged too. */
static void follow_start(Merge *merge, Entity was, const Placed *start) {
    World *before = merge->before.world, *after = merge->after.world;
    before->host = after->host = merge->live->host;
    world_announce(before, was);
    world_announce(after, start->entity);
    Position *old = ecs_get(&before->ecs, was, before->ids.position);
    const Position *new = ecs_get(&after->ecs, start->entity, after->ids.position);
    if (old && new)
        *old = *new;
    mark_make(&before->marks, was)->placement = start->key;
}

/* What the player steers stays where it is when its start is moved, and goes by the new start. */
static void follow_moved_starts(Merge *merge) {
    World *live = merge->live;
    ComponentId controller = component_named(live->registry, "controller")->id;
    array_each (mark, &live->marks) {
        if (!ecs_get(&live->ecs, mark->entity, controller) ||
            placed_as(&merge->after, mark->placement))
            continue;
        Entity was = placed_as(&merge->before, mark->placement);
        array_each (start, &merge->after.placed)
            if (was && !placed_as(&merge->before, start->key) &&
                ecs_slot(&merge->after.world->ecs, start->entity) &&
                assemblage_number(merge->after.world, start->entity) ==
                    assemblage_number(live, mark->entity)) {
                mark->placement = start->key;
                follow_start(merge, was, start);
                index_model(&merge->before);
                index_model(&merge->after);
                break;
            }
    }
}

static void merge_entities(Merge *merge) {
    World *live = merge->live;
    merge_entity(merge, ROOT_ENTITY, ROOT_ENTITY, ROOT_ENTITY);
    for (uint32_t slot = 1; slot < live->ecs.slots.count; slot++) {
        Entity entity = ecs_entity_in(&live->ecs, slot);
        if (!ecs_slot(&live->ecs, entity))
            continue;
        uint32_t number = assemblage_number(live, entity);
        Entity was = placed_as(&merge->before, placement_of(live, entity));
        Entity is = placed_as(&merge->after, placement_of(live, entity));
        if (was && is)
            merge_entity(merge, entity, was, is);
        else if (was)
            array_push(&merge->changes, (Change){.entity = entity});
        else
            merge_entity(merge, entity, merge->before.samples[number],
                         merge->after.samples[number]);
    }
    array_each (mark, &merge->after.world->marks)
        if (placed_as(&merge->after, mark->placement) &&
            !placed_as(&merge->before, mark->placement))
            array_push(&merge->changes, (Change){.data = mark});
}

/* The new map, with what play did to the cells that the edit left alone. An endless one has
 * come over with just its changed chunks, and generates the others afresh. */
static void merge_maps(Merge *merge) {
    TileMap *live = &merge->live->map, *after = &merge->after.world->map;
    const TileMap *before = &merge->before.world->map;
    CellRange cells = live->bounds;
    if (live->stream || after->stream || before->stream)
        return;
    for (MapLayer layer = 0; layer < LAYER_COUNT; layer++)
        for (int32_t y = cells.low[AXIS_Y]; y < cells.high[AXIS_Y]; y++)
            for (int32_t x = cells.low[AXIS_X]; x < cells.high[AXIS_X]; x++)
                if (tilemap_get(before, layer, x, y) == tilemap_get(after, layer, x, y))
                    tilemap_set(after, layer, x, y, tilemap_get(live, layer, x, y));
    for (int32_t y = cells.low[AXIS_Y]; y < cells.high[AXIS_Y]; y++)
        for (int32_t x = cells.low[AXIS_X]; x < cells.high[AXIS_X]; x++) {
            Wetness wet = tilemap_wetness(live, x, y), drawn = tilemap_wetness(after, x, y);
            if ((wet.kind || drawn.kind) && tilemap_cell(after, LAYER_FRONT, x, y)) {
                if (tilemap_wetness(before, x, y).kind == drawn.kind)
                    tilemap_wet(after, x, y, wet.kind, wet.amount);
                flow_stir(&merge->live->land.flow, after, x, y);
            }
        }
    TileMap old = *live;
    *live = *after;
    *after = old;
}

static Value fields_of(const Component *component, const void *data, Arena *arena) {
    return data ? schema_load(&component->schema, data, arena) : value_nil();
}

static void place_anew(Merge *merge, const Mark *mark, Arena *arena) {
    const Ecs *after = &merge->after.world->ecs;
    TableBuilder components = {0};
    for (size_t id = 0; id < component_count(after->registry); id++) {
        const Component *component = component_at(after->registry, id);
        builder_set(&components, common_name(&component->common),
                    fields_of(component, ecs_get(after, mark->entity, component->id), arena));
    }
    Entity entity = world_create(merge->live, ecs_assemblage(after, mark->entity), vec2(0, 0),
                                 builder_finish(&components, arena));
    if (entity) {
        mark_make(&merge->live->marks, entity)->placement = mark->placement;
        world_announce(merge->live, entity);
    }
}

static void apply_changes(Merge *merge) {
    array_each (change, &merge->changes) {
        Arena arena = {0};
        if (!change->entity)
            place_anew(merge, change->data, &arena);
        else if (!change->component)
            world_destroy(merge->live, change->entity);
        else if (ecs_slot(&merge->live->ecs, change->entity))
            world_set_component(merge->live, change->entity, change->component,
                                fields_of(change->component, change->data, &arena));
        arena_free(&arena);
    }
}

/* The key of what a model's entity field holds, or 0. */
static uint64_t linked_key(const Model *model, Entity entity, const Component *component,
                           const Field *field) {
    const void *data = ecs_get(&model->world->ecs, entity, component->id);
    return data ? placement_of(model->world, field_load(field, data, NULL).entity) : 0;
}

/* Handles differ from one world to the next, so a plan's links are compared by their keys. */
static void merge_links(Merge *merge, const Model *live, Entity entity, Entity was, Entity is) {
    const Slot *slot = ecs_slot(&merge->live->ecs, entity);
    for (size_t i = 0; slot && i < slot->table->column_count; i++) {
        const Component *component = slot->table->columns[i].component;
        for (size_t j = 0; j < component->schema.count; j++) {
            const Field *field = &component->schema.fields[j];
            uint64_t key =
                field->type == FIELD_ENTITY ? linked_key(&merge->after, is, component, field) : 0;
            if (field->type == FIELD_ENTITY &&
                key != linked_key(&merge->before, was, component, field))
                field_store(field, value_entity(placed_as(live, key)),
                            slot_get(slot, component->id), NULL);
        }
    }
}

static void merge_all_links(Merge *merge) {
    Model live = {.world = merge->live};
    index_model(&live);
    merge_links(merge, &live, ROOT_ENTITY, ROOT_ENTITY, ROOT_ENTITY);
    array_each (placed, &live.placed)
        merge_links(merge, &live, placed->entity, placed_as(&merge->before, placed->key),
                    placed_as(&merge->after, placed->key));
    array_free(&live.placed);
}

static Model model_before(const World *old, const Registry *registry) {
    World *model = build_model(old->registry, old->source.file, held_value(old->source.table));
    World *carried =
        carry_over(model, (Migration){registry, NO_SCRIPTS, .missing = MISSING_DROP}, &(Error){0});
    world_free(model);
    return model_of(carried);
}

World *world_migrate(const World *old, Migration migration, Error *error) {
    const Reference *file = old->source.file;
    if (file && !registry_find(migration.registry, "world", file->name, NULL, NULL)) {
        error_set(error, "the world \"%s\" is being played, and its file is gone", file->name);
        return NULL;
    }
    const char *terrain = old->land.terrain ? common_name(&old->land.terrain->common) : NULL;
    if (terrain && !registry_find(migration.registry, "terrain", terrain, NULL, NULL)) {
        error_set(error, "the terrain \"%s\" is being played on, and is gone", terrain);
        return NULL;
    }
    World *live = carry_over(old, migration, error);
    if (!live)
        return NULL;
    if (!file && migration.plan.type == VALUE_TABLE) {
        held_release(live->source.table);
        live->source.table = held_new(migration.plan);
    }
    Merge merge = {live, model_before(old, migration.registry),
                   .after = model_of(build_model(migration.registry, live->source.file,
                                                 held_value(live->source.table)))};
    if (live->gravity == merge.before.world->gravity)
        live->gravity = merge.after.world->gravity;
    follow_moved_starts(&merge);
    merge_maps(&merge);
    merge_entities(&merge);
    apply_changes(&merge);
    merge_all_links(&merge);
    plan_lay_decor(live);
    array_free(&merge.changes);
    model_free(&merge.before);
    model_free(&merge.after);
    return live;
}
