/* Merges placements: the entities that a world file places. Each is identified by a key made from
 * its assemblage and its position, so editing either looks like one placement removed and another
 * added. */
#include "base/hash.h"
#include "sim/entities.h"
#include "sim/game.h"
#include "snapshot/merge.h"

static uint64_t key_of(const Entry *placed) {
    return placed->key.type == VALUE_INTEGER ? (uint64_t)placed->key.integer : 0;
}

static bool is_placed(Value baseline, uint64_t key) {
    return baseline_placed(baseline, key).type == VALUE_TABLE;
}

static const Assemblage *assemblage_of(const Merge *merge, Value placed) {
    return registry_data(merge->world->registry, "assemblage",
                         value_text(value_get(placed, "assemblage")));
}

/* A hash of a placement's position, and of the current name of its assemblage. */
static uint64_t placement_hash(const Merge *merge, Value placed) {
    const Assemblage *assemblage = assemblage_of(merge, placed);
    SharedValue *position =
        shared_value_new(value_get(value_get(placed, "components"), "position"));
    uint64_t hash = hash_mix(hash_name(assemblage ? common_name(&assemblage->common) : ""),
                             position ? position->hash : 0);
    shared_value_release(position);
    return hash;
}

static void set_successor(Merge *merge, uint64_t old_key, uint32_t number) {
    int_map_put(&merge->successors, old_key, number);
    int_map_put(&merge->made, merge->new_keys.items[number - 1], true);
}

void merge_match_placements(Merge *merge) {
    IntMap by_hash = {0};
    value_each (placed, value_if_table(value_get(merge->after, "placed"))) {
        if (is_placed(merge->before, key_of(placed)))
            continue;
        array_push(&merge->new_keys, key_of(placed));
        int_map_put(&by_hash, placement_hash(merge, placed->value),
                    (uint32_t)merge->new_keys.count);
    }
    value_each (placed, value_if_table(value_get(merge->before, "placed"))) {
        uint32_t number = is_placed(merge->after, key_of(placed))
                              ? 0
                              : int_map_get(&by_hash, placement_hash(merge, placed->value));
        if (number && !int_map_get(&merge->made, merge->new_keys.items[number - 1]))
            set_successor(merge, key_of(placed), number);
    }
    int_map_free(&by_hash);
}

uint64_t merge_current_key(const Merge *merge, uint64_t key) {
    uint32_t number = int_map_get(&merge->successors, key);
    return number ? merge->new_keys.items[number - 1] : key;
}

/* Replaces the template's values with what they are after on_add has run. The callbacks run in the
 * model, after which only the model's map can be relied on. */
static void apply_on_add(Merge *merge, Template *template, const Position *at) {
    World *model = merge->model;
    Entity entity = ecs_spawn(&model->ecs, NULL);
    if (!entity)
        return;
    template_components(template, &merge->names);
    array_each (name, &merge->names) {
        const Component *component = registry_data(model->registry, "component", *name);
        if (component)
            merge_store_template(model->registry, template, component,
                                 ecs_add(&model->ecs, entity, component));
    }
    world_run_on_add(model, entity);
    Position *position = ecs_get(&model->ecs, entity, model->ids.position);
    if (!position)
        return;
    *position = *at;
    template->placed = value_copy(&merge->arena, entity_components(model, entity, &merge->arena));
    template->assemblage = value_nil();
}

void merge_follow_start(Merge *merge, uint64_t key, Template *before, Template *after) {
    const Assemblage *assemblage = assemblage_of(merge, baseline_placed(merge->before, key));
    for (uint32_t i = 0; i < merge->new_keys.count; i++) {
        if (is_placed(merge->after, merge_current_key(merge, key)))
            return;
        Value start = baseline_placed(merge->after, merge->new_keys.items[i]);
        if (int_map_get(&merge->made, merge->new_keys.items[i]) ||
            assemblage_of(merge, start) != assemblage)
            continue;
        set_successor(merge, key, i + 1);
        *after = template_of(merge->after, value_text(value_get(start, "assemblage")), start);
        const World *model = merge->model;
        Position at = {0};
        merge_store_template(model->registry, before,
                             component_at(model->registry, model->ids.position), &at);
        merge->model->host = merge->world->host;
        apply_on_add(merge, before, &at);
        apply_on_add(merge, after, &at);
    }
}

void merge_claim(Merge *merge, Entity entity, uint64_t key) {
    if (key)
        int_map_put(&merge->holders, key, entity_slot(entity) + 1);
}

/* An entity that play destroyed stays destroyed, even if its placement goes away and comes back. */
static void note_destroyed(Merge *merge, uint64_t old_key, Bytes *tombstones) {
    uint64_t key = merge_current_key(merge, old_key);
    if (int_map_get(&merge->holders, key) || int_map_get(&merge->made, key))
        return;
    int_map_put(&merge->made, key, true);
    if (!is_placed(merge->after, key))
        bytes_put_unsigned(tombstones, key);
}

/* A player of this assemblage whom no placement made, as one who was carried here is; or 0. */
static Entity unplaced_player(const World *world, const Assemblage *assemblage) {
    const Component *marker = game_player_component(world->registry);
    for (size_t i = 0; assemblage_row(assemblage, marker) && i < world->ecs.tables.count; i++) {
        const Table *table = world->ecs.tables.items[i];
        for (uint32_t row = 0; table_has(table, marker->id) && row < table->count; row++) {
            Entity entity = ecs_entity_at(&world->ecs, table, row);
            const Provenance *provenance = provenance_find(&world->provenances, entity);
            if (ecs_assemblage(&world->ecs, entity) == assemblage &&
                !(provenance && provenance->placement))
                return entity;
        }
    }
    return 0;
}

static void place(Merge *merge, uint64_t key) {
    World *world = merge->world;
    Value placed = baseline_placed(merge->after, key);
    Template template =
        template_of(merge->after, value_text(value_get(placed, "assemblage")), placed);
    Entity player = unplaced_player(world, assemblage_of(merge, placed));
    if (player) {
        merge_claim(merge, player, key);
        return;
    }
    Entity entity = ecs_spawn(&world->ecs, NULL);
    if (!entity)
        return;
    ecs_suspend(&world->ecs, entity);
    ecs_resume(&world->ecs, entity, assemblage_of(merge, placed));
    merge->changes.count = 0;
    merge_apply(merge, entity, &template, NULL);
    provenance_make(&world->provenances, entity)->placement = key;
    merge_claim(merge, entity, key);
    array_push(&merge->linked, (Linked){entity, .after = template.links});
}

static uint64_t linked_key(Value links, const Component *component, const Field *field) {
    Value key = value_get(value_get(links, common_name(&component->common)), field->name);
    return key.type == VALUE_INTEGER ? (uint64_t)key.integer : 0;
}

static void relink(Merge *merge, const Linked *linked) {
    const Ecs *ecs = &merge->world->ecs;
    const Slot *slot = ecs_slot(ecs, linked->entity);
    for (size_t i = 0; slot && i < slot->table->column_count; i++) {
        const Component *component = slot->table->columns[i].component;
        for (size_t j = 0; j < component->schema.count; j++) {
            const Field *field = &component->schema.fields[j];
            uint64_t key = linked_key(linked->after, component, field);
            if (field->type != FIELD_ENTITY ||
                key == merge_current_key(merge, linked_key(linked->before, component, field)))
                continue;
            uint32_t holder = int_map_get(&merge->holders, key);
            field_store(field, value_entity(holder ? ecs_entity_in(ecs, holder - 1) : 0),
                        slot_get(slot, component->id), NULL);
        }
    }
}

void merge_place_new(Merge *merge) {
    Bytes *tombstones = &merge->world->missing.tombstones, old = *tombstones;
    *tombstones = (Bytes){0};
    for (Reader reader = reader_over(&old); reader_has_more(&reader);)
        note_destroyed(merge, reader_unsigned(&reader), tombstones);
    array_free(&old);
    value_each (placed, value_if_table(value_get(merge->before, "placed")))
        note_destroyed(merge, key_of(placed), tombstones);
    array_each (key, &merge->new_keys)
        if (!int_map_get(&merge->holders, *key) && !int_map_get(&merge->made, *key))
            place(merge, *key);
    array_each (linked, &merge->linked)
        relink(merge, linked);
}
