#include "snapshot/merge.h"

#include "sim/dormant_entities.h"
#include "sim/game.h"
#include "sim/migrations.h"

Merge *merge_begin(World *world, World *model, Value before, Value after, bool guessed) {
    Merge *merge = memory_zeroed(1, sizeof *merge);
    *merge = (Merge){world, model, before, after, guessed, .missing = world->missing.entities};
    world->missing.entities = (Bytes){0};
    arena_alloc(&merge->arena, 1, 1); /* so that rewinding keeps the first block */
    if (value_equal(value_number(world->gravity), value_get(before, "gravity")) &&
        !world->source.missing_file)
        world->gravity = model->gravity;
    merge_match_placements(merge);
    return merge;
}

void merge_free(Merge *merge) {
    if (!merge)
        return;
    world_free(merge->model);
    arena_free(&merge->arena);
    array_free(&merge->new_keys);
    int_map_free(&merge->successors);
    int_map_free(&merge->holders);
    int_map_free(&merge->made);
    array_free(&merge->linked);
    array_free(&merge->pending);
    array_free(&merge->dormant);
    array_free(&merge->missing);
    array_free(&merge->changes);
    array_free(&merge->names);
    array_free(&merge->set_aside);
    free(merge);
}

static Template template_in(Value baseline, Entity entity, const char *assemblage, uint64_t key) {
    return entity == ROOT_ENTITY
               ? template_of(baseline, "", value_get(baseline, "root"))
               : template_of(baseline, assemblage, baseline_placed(baseline, key));
}

static const char *current_name(const Merge *merge, const char *assemblage) {
    const Definition *found =
        registry_find(merge->world->registry, "assemblage", assemblage, NULL, NULL);
    return found ? found->reference.name : assemblage;
}

/* Whether the entity must enter the world, if only to run on_remove. If not, it is just set
 * aside. */
static bool has_place(const Merge *merge, const Assemblage *assemblage, const char *name,
                      bool withdrawn) {
    if (*name && !assemblage)
        return false;
    array_each (change, &merge->changes)
        if (!change->departed && change->source != REMOVED_BY_PLAY &&
            registry_data(merge->world->registry, "component", change->component))
            return true;
    return !withdrawn;
}

/* Puts an entity in the world, with its changes in `merge->changes`, or sets it aside. `key` is its
 * current placement key. Returns whether it is now in the world. */
static bool resume_or_set_aside(Merge *merge, Entity entity, const char *name, uint64_t key,
                                const Template *after, const SavedProvenance *saved) {
    World *world = merge->world;
    const Assemblage *assemblage = registry_data(world->registry, "assemblage", name);
    bool withdrawn = key && baseline_placed(merge->after, key).type == VALUE_NIL;
    if (!ecs_resume(&world->ecs, entity, assemblage))
        return false;
    merge_claim(merge, entity, key);
    if (has_place(merge, assemblage, name, withdrawn)) {
        merge_apply(merge, entity, withdrawn ? NULL : after, saved);
        if (key)
            provenance_make(&world->provenances, entity)->placement = key;
        return true;
    }
    ecs_suspend(&world->ecs, entity);
    merge->set_aside.count = 0;
    array_each (change, &merge->changes)
        change_encode(change, &merge->set_aside);
    missing_entity_encode((MissingEntity){entity, name, key, reader_over(&merge->set_aside)},
                          &world->missing.entities);
    return false;
}

static void mark_lasting(Merge *merge) {
    array_each (change, &merge->changes)
        value_each (name, value_if_table(value_get(merge->before, "keep")))
            change->lasting |= strcmp(value_text(name->value), change->component) == 0;
}

void merge_entity(Merge *merge, const EntityRecord *record, bool dormant) {
    Arena mark = merge->arena;
    Entity entity = record->entity;
    const char *name = entity == ROOT_ENTITY ? "" : record->assemblage;
    uint64_t old_key = record->provenance.placement;
    if (entity == ROOT_ENTITY || baseline_placed(merge->before, old_key).type == VALUE_NIL)
        old_key = 0;
    Template before = template_in(merge->before, entity, name, old_key);
    Template after = template_in(merge->after, entity, current_name(merge, name),
                                 merge_current_key(merge, old_key));
    const Component *player = game_player_component(merge->world->registry);
    if (old_key && value_find(record->components, value_string(common_name(&player->common))))
        merge_follow_start(merge, old_key, &before, &after);
    changes_find(record, &before, &merge->arena, &merge->changes);
    if (entity == ROOT_ENTITY)
        mark_lasting(merge);
    bool resumed = resume_or_set_aside(merge, entity, name, merge_current_key(merge, old_key),
                                       &after, &record->provenance);
    if (before.links.count || after.links.count)
        array_push(&merge->linked, (Linked){entity, before.links, after.links});
    if (resumed && dormant)
        array_push(&merge->dormant, entity);
    arena_rewind(&merge->arena, mark);
}

static void retry_missing(Merge *merge) {
    for (Reader reader = reader_over(&merge->missing); reader_has_more(&reader);) {
        Arena mark = merge->arena;
        MissingEntity missing = missing_entity_read(&reader);
        uint64_t key = merge_current_key(merge, missing.placement);
        Template after =
            template_in(merge->after, missing.entity, current_name(merge, missing.assemblage), key);
        changes_decode(missing.changes, &merge->arena, &merge->changes);
        if (!reader.failed &&
            resume_or_set_aside(merge, missing.entity, missing.assemblage, key, &after, NULL))
            array_push(&merge->dormant, missing.entity);
        arena_rewind(&merge->arena, mark);
    }
}

static int compare_pending(const void *a, const void *b) {
    return COMPARE(entity_slot(((const PendingCallbacks *)a)->entity),
                   entity_slot(((const PendingCallbacks *)b)->entity));
}

void merge_finish(Merge *merge, const RestoreHooks *hooks) {
    World *world = merge->world;
    PartNumbers chunks = blob_store_numbers(&world->blobs, "dormant");
    array_each (chunk, &chunks)
        blob_store_remove(&world->blobs, part_name("dormant", *chunk).text);
    array_free(&chunks);
    retry_missing(merge);
    merge_place_new(merge);
    if (hooks)
        hooks->arrive(world, hooks->context);

    /* By slot, so the root is first. */
    array_sort(&merge->pending, compare_pending);
    array_each (pending, &merge->pending)
        merge_run_on_remove(merge, pending);
    array_each (pending, &merge->pending)
        merge_run_on_add(merge, pending);
    if (hooks)
        hooks->migrate(world, hooks->context);
    else
        migrations_run(world);
    dormant_suspend_if_far(world, &merge->dormant);
}
