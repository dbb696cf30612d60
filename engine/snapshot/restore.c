/* Reads what snapshot.c writes. The bytes may be damaged, so every number is checked before it is
 * used, and every value passes through its field as it would coming from a script. */
#include "base/int_map.h"
#include "schema/value_codec.h"
#include "sim/collision.h"
#include "sim/migrations.h"
#include "sim/timers.h"
#include "sim/world_file.h"
#include "snapshot/merge.h"
#include "snapshot/rename.h"
#include "snapshot/restore_tables.h"
#include "snapshot/upgrade.h"

typedef struct {
    const Snapshot *snapshot;
    bool upgraded; /* from format 1 */
    RestoreOptions how;
    World *world;
    Reader reader;
    Arena arena;
    Report lost; /* what the world cannot do without, and no pack defines */

    ARRAY(SavedProvenance) provenances;
    IntMap provenance_numbers; /* from an entity to 1 + its index in `provenances` */
    Merge *merge;              /* NULL if the packs have not changed */
} Restore;

static Renaming renaming_of(Restore *restore) {
    return (Renaming){restore->world->registry, restore->how.renames, &restore->arena};
}

static const char *renamed(const Restore *restore, const char *kind, const char *name) {
    return renames_apply(restore->how.renames, kind, name);
}

static const Reference *find_needed(void *context, const char *kind, const char *name) {
    Restore *restore = context;
    name = renamed(restore, kind, name);
    const Definition *found = registry_find(restore->world->registry, kind, name, NULL, NULL);
    if (!found && *name)
        report_add(&restore->lost, "%s \"%s\"", kind, name);
    return (const Reference *)found;
}

static const Reference *read_needed(Restore *restore, const char *kind) {
    return find_needed(restore, kind, reader_text(&restore->reader, NULL));
}

/* A world can be played without its file if the snapshot has a baseline, which says what the file
 * placed, and the game has a first world to go to at the next restart. */
static void read_file_name(Restore *restore) {
    World *world = restore->world;
    const Game *game = game_of(world->registry);
    const char *name = reader_text(&restore->reader, NULL);
    bool optional = !restore->how.needs_file && game && game->world &&
                    !snapshot_part(restore->snapshot, "baseline").failed;
    if (*name && optional && !registry_find(world->registry, "world", name, NULL, NULL))
        world->source.missing_file = shared_value_new(value_string(name));
    else
        world->source.file = find_needed(restore, "world", name);
}

static void read_source(Restore *restore) {
    World *world = restore->world;
    read_file_name(restore);
    Value table = value_decode(&restore->reader, &restore->arena);
    if (!world->source.file) {
        Origin origin = {.renames = restore->how.renames};
        Validator validator = registry_validator(world->registry, &restore->arena, &restore->lost,
                                                 renames_any(origin.renames) ? &origin : NULL);
        world->source.table = shared_value_new(
            restore->how.world_file.type == VALUE_TABLE && !world->source.missing_file
                ? restore->how.world_file
                : world_file_check(world->registry, &validator,
                                   table.type == VALUE_TABLE ? table : value_table(NULL, 0)));
    }
    world->load.asked = reader_below(&restore->reader, 2);
    world->load.file = read_needed(restore, "world");
    Value keep = value_if_table(value_decode(&restore->reader, &restore->arena));
    world->load.keep = shared_value_new(
        renames_apply_to_list(restore->how.renames, "component", keep, &restore->arena));
}

static void read_settings(Restore *restore) {
    World *world = restore->world;
    Reader *reader = &restore->reader;
    world->tick = reader_unsigned(reader);
    world->seed = reader_signed(reader);
    world->random.state = reader_unsigned(reader);
    world->gravity = clamp(reader_double(reader), -1e6, 1e6);
    world->paused = reader_below(reader, 2);
    input_decode_buttons(world->registry, restore->how.renames, reader, &world->players[0]);
    read_source(restore);
    int64_t left = reader_signed(reader), bottom = reader_signed(reader);
    uint32_t width = reader_below(reader, UINT32_MAX), height = reader_below(reader, UINT32_MAX);
    Error error;
    if ((height || !width) && tilemap_fits(left, bottom, width, height, &error))
        tilemap_reset(&world->map, (int32_t)left, (int32_t)bottom, width, height);
    else
        reader->failed = true;
}

static void read_timer(Restore *restore, Reader *reader) {
    World *world = restore->world;
    SavedTimer timer = saved_timer_read(reader, &restore->arena);
    timer.event = renamed(restore, "event", timer.event);
    if (restore->how.renames)
        timer.data = text_map_apply(&restore->how.renames->text, timer.data, &restore->arena);
    const Definition *event = registry_find(world->registry, "event", timer.event, NULL, NULL);
    if (event)
        timers_add(world, (Timer){timer.due, timer.serial, &event->reference,
                                  shared_value_new(timer.data)});
    else if (!reader->failed)
        saved_timer_encode(timer, &world->missing.timers);
}

/* Timers that were set aside because their events were missing are tried again. */
static void read_timers(Restore *restore) {
    Reader *reader = &restore->reader;
    Bytes waiting = restore->world->missing.timers;
    restore->world->missing.timers = (Bytes){0};
    restore->world->timers_started = reader_unsigned(reader);
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--)
        read_timer(restore, reader);
    for (Reader again = reader_over(&waiting); reader_has_more(&again);)
        read_timer(restore, &again);
    array_free(&waiting);
}

static void read_slots(Ecs *ecs, Reader *reader) {
    uint32_t count = reader_count(reader);
    reader->failed |= count > ENTITY_LIMIT;
    for (uint32_t i = 0; i < count && !reader->failed; i++) {
        Slot slot = {.generation = reader_below(reader, (1U << GENERATION_BITS) + 1)};
        reader->failed |= slot.generation == 0;
        array_push(&ecs->slots, slot);
    }
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--)
        array_push(&ecs->free_slots, reader_below(reader, ecs->slots.count));
    for (size_t i = 0; i < ecs->free_slots.count && !reader->failed; i++)
        ecs->slots.items[ecs->free_slots.items[i]].row = VACANT;
}

static void read_touches(Restore *restore) {
    World *world = restore->world;
    Reader *reader = &restore->reader;
    const Definitions *rules = &registry_kind(world->registry, "collision")->ordered;
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        const Definition *rule =
            registry_find(world->registry, "collision",
                          renamed(restore, "collision", reader_text(reader, NULL)), NULL, NULL);
        Touch touch = {.type = reader_below(reader, CONTACT_EDGE + 1)};
        touch.who = reader_unsigned(reader);
        touch.other = reader_unsigned(reader);
        while (rule && rules->items[touch.rule] != rule)
            touch.rule++;
        if (rule)
            array_push(&world->touches, touch);
    }
    touches_sort(world);
}

static bool is_retired(const Slot *slot) {
    return slot->generation >= 1U << GENERATION_BITS;
}

/* The root must be there, and no slot may be handed out twice, or once it is retired. */
static bool slots_are_valid(const Ecs *ecs) {
    bool sound = ecs_slot(ecs, ROOT_ENTITY) != NULL;
    bool *seen = memory_zeroed(ecs->slots.count, sizeof *seen);
    array_each (slot, &ecs->free_slots) {
        const Slot *vacant = &ecs->slots.items[*slot];
        sound = sound && !seen[*slot] && !vacant->table && !is_retired(vacant);
        seen[*slot] = true;
    }
    array_each (slot, &ecs->slots)
        sound = sound && !(slot->table && is_retired(slot));
    free(seen);
    return sound;
}

static bool open_part(Restore *restore, const char *name) {
    restore->reader = snapshot_part(restore->snapshot, name);
    return !restore->reader.failed;
}

/* Copies a chunk from the unplayed map, in place of one that a salvaged save has lost. */
static void copy_chunk(const TileMap *from, uint32_t index, TileMap *map) {
    int32_t left = map->bounds.low[AXIS_X] + (int32_t)(index * CHUNK_WIDTH);
    for (int32_t y = map->bounds.low[AXIS_Y]; y < map->bounds.high[AXIS_Y]; y++)
        for (int32_t x = left; x - left < CHUNK_WIDTH && x < map->bounds.high[AXIS_X]; x++) {
            for (MapLayer layer = 0; layer < LAYER_COUNT; layer++)
                tilemap_set(map, layer, x, y, tilemap_get(from, layer, x, y));
            LiquidCell wet = tilemap_liquid_at(from, x, y);
            if (wet.kind)
                tilemap_set_liquid(map, x, y, wet.kind, wet.amount);
        }
}

/* Reads a bounded map's chunks. An endless map's are in the blob store. */
static bool read_chunks(Restore *restore) {
    TileMap *map = &restore->world->map;
    World *model = NULL;
    bool read = true, salvaged = open_part(restore, "salvaged");
    for (uint32_t i = 0; read && i < map->chunks.count; i++) {
        if (open_part(restore, part_name("chunk", i).text) || !salvaged) {
            chunk_decode(map->height, &map->chunks.items[i], &restore->reader,
                         (Finder){find_needed, restore});
            read = reader_is_done(&restore->reader);
        } else {
            model = model ? model : baseline_model(restore->world);
            copy_chunk(&model->map, i, map);
        }
    }
    world_free(model);
    return read;
}

Value snapshot_known_names(const Snapshot *snapshot, Arena *arena) {
    Reader reader = snapshot_part(snapshot, "names");
    reader_text(&reader, NULL);
    return value_decode(&reader, arena);
}

Renames snapshot_renames(const Snapshot *snapshot, const Registry *registry, Arena *arena) {
    SavedNames saved = {.owners = snapshot_value(snapshot, "owners", arena)};
    if (snapshot->format > 1) /* a salvaged save may have lost them, and is then taken as it is */
        saved.owners = value_if_table(saved.owners);
    saved.known_names = snapshot_known_names(snapshot, arena);
    saved.game_pack = value_text(value_get(snapshot_value(snapshot, "packs", arena), "game"));
    return renames_find(registry, saved);
}

/* Checks that the snapshot's game is loaded. Another game's save would otherwise open, with all its
 * contents set aside. */
static bool read_names(Restore *restore) {
    open_part(restore, "names");
    read_needed(restore, "game");
    value_decode(&restore->reader, &restore->arena);
    return reader_is_done(&restore->reader);
}

/* A salvaged save may lack the parts that this and the next two read. */
static bool read_missing_content(Restore *restore) {
    if (!open_part(restore, "attic"))
        return true;
    missing_content_decode(&restore->world->missing, &restore->reader);
    rename_missing_content(renaming_of(restore), &restore->world->missing);
    return reader_is_done(&restore->reader);
}

/* If it is not known which migrations have run, it is safer to run none. */
static bool read_migrations(Restore *restore) {
    if (!open_part(restore, "packs")) {
        migrations_skip(restore->world);
        return true;
    }
    Value packs = value_decode(&restore->reader, &restore->arena);
    restore->world->migrations = shared_value_new(
        renames_apply_to_list(restore->how.renames, "migration",
                              value_if_table(value_get(packs, "migrations")), &restore->arena));
    return reader_is_done(&restore->reader);
}

/* `snapshot_renames` uses them. This only checks that they are whole. */
static bool read_owners(Restore *restore) {
    if (!open_part(restore, "owners"))
        return true;
    value_decode(&restore->reader, &restore->arena);
    return reader_is_done(&restore->reader);
}

static bool read_provenances(Restore *restore) {
    Reader *reader = &restore->reader;
    if (!open_part(restore, "marks"))
        return true;
    for (Entity entity = reader_unsigned(reader); entity; entity = reader_unsigned(reader)) {
        array_push(&restore->provenances, provenance_read(reader));
        int_map_put(&restore->provenance_numbers, entity, (uint32_t)restore->provenances.count);
    }
    return reader_is_done(reader);
}

static SavedProvenance provenance_of(const Restore *restore, Entity entity) {
    uint32_t number = int_map_get(&restore->provenance_numbers, entity);
    return number ? restore->provenances.items[number - 1] : (SavedProvenance){0};
}

static void restore_entities(Restore *restore) {
    World *world = restore->world;
    tables_restore(world, &restore->reader);
    array_each (table, &world->ecs.tables)
        for (uint32_t row = 0; restore->provenances.count && row < (*table)->count; row++) {
            Entity entity = ecs_entity_at(&world->ecs, *table, row);
            provenance_restore(&world->provenances, &world->ecs, entity,
                               provenance_of(restore, entity));
        }
}

static void visit_dormant(const Restore *restore, RecordVisitor *visit, void *context) {
    const BlobStore *blobs = &restore->snapshot->blobs;
    PartNumbers chunks = blob_store_numbers(blobs, "dormant");
    Bytes bytes = {0};
    array_each (chunk, &chunks) {
        Arena arena = {0};
        blob_store_get(blobs, part_name("dormant", *chunk).text, &bytes);
        for (Reader reader = reader_over(&bytes); reader_has_more(&reader);) {
            EntityRecord record = entity_record_read(&reader, &arena);
            if (!reader.failed)
                visit(context, &record);
        }
        arena_free(&arena);
    }
    array_free(&bytes);
    array_free(&chunks);
}

typedef struct {
    const Registry *registry;
    const Renames *renames;
    bool seen[COMPONENT_LIMIT];
} SeenComponents;

static void note_components(void *context, EntityRecord *record) {
    SeenComponents *components = context;
    value_each (entry, record->components) {
        const Component *component =
            registry_data(components->registry, "component",
                          renames_apply(components->renames, "component", value_text(entry->key)));
        if (component)
            components->seen[component->id] = true;
    }
}

/* The reader is at the tables, and stays there. */
static Value guess_baseline(Restore *restore, const World *model, Value today) {
    SeenComponents components = {.registry = model->registry, .renames = restore->how.renames};
    Reader tables = restore->reader;
    tables_visit_saved(&restore->world->ecs, &tables, note_components, &components);
    visit_dormant(restore, note_components, &components);
    return baseline_guess(model, today, components.seen, &restore->arena);
}

/* Begins a merge, unless the snapshot's baseline equals the current one. */
static void compare_baselines(Restore *restore) {
    World *world = restore->world, *model = baseline_model(world);
    world->baseline = baseline_encode(
        model, world->source.missing_file
                   ? rename_baseline(renaming_of(restore),
                                     snapshot_value(restore->snapshot, "baseline", &restore->arena))
                   : value_nil());
    Reader old = snapshot_part(restore->snapshot, "baseline"), new = reader_over(&world->baseline);
    if (restore->how.land != LAND_REGENERATED && !renames_any(restore->how.renames) &&
        old.left == new.left && memcmp(old.next, new.next, new.left) == 0) {
        world_free(model);
        return;
    }
    Value after = value_decode(&new, &restore->arena);
    bool guessed = old.failed;
    Value before = guessed
                       ? guess_baseline(restore, model, after)
                       : rename_baseline(renaming_of(restore), value_decode(&old, &restore->arena));
    restore->reader.failed |= !guessed && !reader_is_done(&old);
    restore->merge = merge_begin(world, model, before, after, guessed);
    restore->merge->renames = restore->how.renames;
}

static void merge_renamed(Restore *restore, EntityRecord *record, bool dormant) {
    Arena mark = restore->arena;
    rename_record(renaming_of(restore), record);
    merge_entity(restore->merge, record, dormant);
    arena_rewind(&restore->arena, mark);
}

static void merge_awake(void *context, EntityRecord *record) {
    Restore *restore = context;
    record->provenance = provenance_of(restore, record->entity);
    merge_renamed(restore, record, false);
}

static void merge_dormant(void *restore, EntityRecord *record) {
    merge_renamed(restore, record, true);
}

static bool read_state(Restore *restore) {
    World *world = restore->world;
    Reader *reader = &restore->reader;
    open_part(restore, "state");
    read_settings(restore);
    read_timers(restore);
    read_slots(&world->ecs, reader);
    if (reader->failed || restore->lost.total)
        return !reader->failed;
    compare_baselines(restore);
    if (restore->merge) {
        tables_visit_saved(&world->ecs, reader, merge_awake, restore);
        visit_dormant(restore, merge_dormant, restore);
    } else {
        restore_entities(restore);
    }
    read_touches(restore);
    if (reader_has_more(reader))
        input_decode_extras(world->registry, restore->how.renames, reader, world->players);
    return reader_is_done(reader) && slots_are_valid(&world->ecs);
}

static bool read_modules_and_map(Restore *restore) {
    World *world = restore->world;
    array_each (instance, &world->modules) {
        const WorldModule *module = instance->module;
        if (!module->decode || !open_part(restore, module->part))
            continue;
        module->decode(world, &restore->reader, (Finder){find_needed, restore});
        if (!reader_is_done(&restore->reader))
            return false;
    }
    world->blobs = blob_store_copy(&restore->snapshot->blobs);
    return read_chunks(restore);
}

static bool resume_modules(World *world) {
    array_each (instance, &world->modules)
        if (instance->module->resume && !instance->module->resume(world))
            return false;
    return true;
}

/* False if the snapshot is damaged. It also stops early if a needed definition is missing, which
 * `restore->lost` then lists. */
static bool read_all(Restore *restore) {
    if (!read_names(restore) || !read_missing_content(restore) || !read_migrations(restore) ||
        !read_owners(restore) || !read_provenances(restore) || !read_state(restore))
        return false;
    if (!restore->lost.total && !read_modules_and_map(restore))
        return false;
    if (restore->lost.total)
        return true;
    if (restore->upgraded) {
        Value known_names = renames_apply_by_kind(
            restore->how.renames, snapshot_known_names(restore->snapshot, &restore->arena),
            &restore->arena);
        modules_call(restore->world, upgrade, restore->world, known_names, restore->how.renames);
    }
    if (restore->merge)
        merge_map(restore->merge, restore->how.land);
    world_build_decor(restore->world);
    return resume_modules(restore->world);
}

bool snapshot_restore_into(World *world, const Snapshot *snapshot, RestoreOptions how,
                           Error *error) {
    Snapshot upgraded = {0};
    bool current = snapshot->format == SNAPSHOT_FORMAT;
    Restore restore = {current ? snapshot : &upgraded, !current, how, .world = world};
    if (how.renames)
        restore.world->missing_owners = shared_value_new(how.renames->missing_owners);
    bool restored = ((current || upgrade_snapshot(snapshot, &upgraded)) && read_all(&restore)) ||
                    error_set(error, "its contents are damaged");
    if (restored && restore.lost.total)
        restored = error_set(error, "it uses %s, which no loaded pack defines",
                             restore.lost.lines.items[0]);
    if (restored && restore.merge)
        merge_finish(restore.merge, how.hooks);
    else if (restored && how.hooks)
        how.hooks->arrive(world, how.hooks->context);
    merge_free(restore.merge);
    array_free(&restore.provenances);
    int_map_free(&restore.provenance_numbers);
    report_free(&restore.lost);
    arena_free(&restore.arena);
    snapshot_free(&upgraded);
    return restored;
}

World *snapshot_restore(const Snapshot *snapshot, const Registry *registry, RestoreOptions how,
                        Error *error) {
    World *world = world_new(registry, how.host);
    if (snapshot_restore_into(world, snapshot, how, error))
        return world;
    world_free(world);
    return NULL;
}
