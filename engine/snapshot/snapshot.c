/* Writes snapshots; restore.c reads them, part for part. */
#include "snapshot/snapshot.h"

#include "content/placeholders.h"
#include "schema/value_codec.h"
#include "sim/world_file.h"
#include "snapshot/baseline.h"

#include <stdio.h>

static void put_reference(Bytes *bytes, const Reference *reference) {
    bytes_put_name(bytes, reference ? reference->name : "");
}

static void put_settings(const World *world, Bytes *bytes) {
    bytes_put_unsigned(bytes, world->tick);
    bytes_put_signed(bytes, world->seed);
    bytes_put_unsigned(bytes, world->random.state);
    bytes_put_double(bytes, world->gravity);
    bytes_put_unsigned(bytes, world->paused);
    input_encode_buttons(world->registry, &world->players[0], bytes);
    bytes_put_name(bytes, world->source.file ? world->source.file->name
                                             : shared_value_text(world->source.missing_file));
    value_encode(bytes, shared_value_get(world->source.table));
    bytes_put_unsigned(bytes, world->load.asked);
    put_reference(bytes, world->load.file);
    value_encode(bytes, shared_value_get(world->load.keep));
    bytes_put_signed(bytes, world->map.bounds.low[AXIS_X]);
    bytes_put_signed(bytes, world->map.bounds.low[AXIS_Y]);
    bytes_put_unsigned(bytes, world->map.stream ? 0 : world->map.width);
    bytes_put_unsigned(bytes, world->map.height);
}

static void put_timers(const World *world, Bytes *bytes) {
    bytes_put_unsigned(bytes, world->timers_started);
    bytes_put_unsigned(bytes, world->timers.count);
    array_each (timer, &world->timers)
        saved_timer_encode((SavedTimer){timer->due, timer->serial, timer->event->name,
                                        shared_value_get(timer->data)},
                           bytes);
}

static void put_slots(const Ecs *ecs, Bytes *bytes) {
    bytes_put_unsigned(bytes, ecs->slots.count);
    array_each (slot, &ecs->slots)
        bytes_put_unsigned(bytes, slot->generation);
    bytes_put_unsigned(bytes, ecs->free_slots.count);
    array_each (slot, &ecs->free_slots)
        bytes_put_unsigned(bytes, *slot);
}

/* Each row's slot, and its assemblage's name where that differs from the row before. */
static void put_rows(const Ecs *ecs, const Table *table, Bytes *bytes) {
    bytes_put_unsigned(bytes, table->count);
    for (uint32_t row = 0; row < table->count; row++) {
        bool named = row == 0 || table->rows[row].assemblage != table->rows[row - 1].assemblage;
        bytes_put_unsigned(bytes, (uint64_t)table->rows[row].slot << 1 | named);
        const Assemblage *assemblage =
            named ? ecs_assemblage(ecs, ecs_entity_at(ecs, table, row)) : NULL;
        if (named)
            bytes_put_name(bytes, assemblage ? common_name(&assemblage->common) : "");
    }
}

static void put_column(const Column *column, uint32_t count, Bytes *bytes) {
    const Schema *schema = &column->component->schema;
    Arena arena = {0};
    bytes_put_unsigned(bytes, schema->count);
    for (size_t i = 0; i < schema->count; i++) {
        bytes_put_name(bytes, schema->fields[i].name);
        for (uint32_t row = 0; row < count; row++)
            value_encode(bytes, field_load(&schema->fields[i], column_at(column, row), &arena));
    }
    arena_free(&arena);
}

static void put_tables(const Ecs *ecs, Bytes *bytes) {
    size_t in_use = 0;
    array_each (table, &ecs->tables)
        in_use += (*table)->count > 0;
    bytes_put_unsigned(bytes, in_use);
    array_each (each, &ecs->tables) {
        const Table *table = *each;
        if (table->count == 0)
            continue;
        bytes_put_unsigned(bytes, table->column_count);
        for (size_t i = 0; i < table->column_count; i++)
            bytes_put_name(bytes, common_name(&table->columns[i].component->common));
        put_rows(ecs, table, bytes);
        for (size_t i = 0; i < table->column_count; i++)
            put_column(&table->columns[i], table->count, bytes);
    }
}

static void put_touches(const World *world, Bytes *bytes) {
    const Definitions *rules = &registry_kind(world->registry, "collision")->ordered;
    bytes_put_unsigned(bytes, world->touches.count);
    array_each (touch, &world->touches) {
        put_reference(bytes, &rules->items[touch->rule]->reference);
        bytes_put_unsigned(bytes, touch->type);
        bytes_put_unsigned(bytes, touch->who);
        bytes_put_unsigned(bytes, touch->other);
    }
}

static Bytes state_bytes(const World *world, bool as_room) {
    Bytes bytes = {0};
    put_settings(world, &bytes);
    put_timers(world, &bytes);
    put_slots(as_room ? &(Ecs){0} : &world->ecs, &bytes);
    put_tables(&world->ecs, &bytes);
    put_touches(world, &bytes);
    if (input_has_extras(world->players))
        input_encode_extras(world->registry, world->players, &bytes);
    return bytes;
}

/* The entries of both tables, down to `depth` levels. Below that, the first wins. */
static Value unite(Value first, Value second, int depth, Arena *arena) {
    if (first.type != VALUE_TABLE || second.type != VALUE_TABLE || !depth)
        return first;
    TableBuilder all = {0};
    value_each (entry, first) {
        const Entry *other = value_find(second, entry->key);
        array_push(
            &all, (Entry){entry->key,
                          unite(entry->value, other ? other->value : value_nil(), depth - 1, arena),
                          NULL});
    }
    value_each (entry, second)
        if (!value_find(first, entry->key))
            array_push(&all, *entry);
    return builder_finish(&all, arena);
}

static Bytes names_bytes(const World *world) {
    const Registry *registry = world->registry;
    Bytes bytes = {0};
    Arena arena = {0};
    const Game *game = game_of(registry);
    bytes_put_name(&bytes, game ? common_name(&game->common) : "");
    value_encode(&bytes, unite(placeholders_known_names(registry, &arena),
                               shared_value_get(world->room_names), 2, &arena));
    arena_free(&arena);
    return bytes;
}

/* Writes back to the blob store whatever belongs there but has changed in memory. */
static void flush_to_blob_store(World *world) {
    if (world->map.stream)
        stream_flush(world->map.stream);
    modules_call(world, flush, world);
}

Reader snapshot_part(const Snapshot *snapshot, const char *name) {
    array_each (part, snapshot)
        if (strcmp(part->name, name) == 0)
            return reader_over(&part->bytes);
    return (Reader){.failed = true};
}

void snapshot_put_value(Snapshot *snapshot, const char *name, Value value) {
    SnapshotPart part = {0};
    snprintf(part.name, sizeof part.name, "%s", name);
    value_encode(&part.bytes, value);
    array_push(snapshot, part);
}

Value snapshot_value(const Snapshot *snapshot, const char *name, Arena *arena) {
    Reader reader = snapshot_part(snapshot, name);
    Value value = value_decode(&reader, arena);
    return reader_is_done(&reader) ? value : value_nil();
}

static void put_packs(const World *world, Snapshot *snapshot) {
    const Registry *registry = world->registry;
    Arena arena = {0};
    TableBuilder packs = {0};
    builder_set(&packs, "game", value_string(registry->game_pack ? registry->game_pack : ""));
    builder_set(&packs, "loaded", registry->packs);
    builder_set(&packs, "migrations", shared_value_get(world->migrations));
    snapshot_put_value(snapshot, "packs", builder_finish(&packs, &arena));
    snapshot_put_value(snapshot, "owners",
                       renames_owners(registry, shared_value_get(world->missing_owners), &arena));
    arena_free(&arena);
}

static Snapshot take(World *world, bool as_room) {
    flush_to_blob_store(world);
    Snapshot snapshot = {.blobs = blob_store_copy(&world->blobs), .format = SNAPSHOT_FORMAT};
    array_push(&snapshot, (SnapshotPart){"state", state_bytes(world, as_room)});
    array_push(&snapshot, (SnapshotPart){"names", names_bytes(world)});
    put_packs(world, &snapshot);
    SnapshotPart provenances = {.name = "marks"}, missing = {.name = "attic"},
                 baseline = {.name = "baseline"};
    provenances_encode(&world->provenances, &world->ecs, &provenances.bytes);
    missing_content_encode(&world->missing, &missing.bytes);
    const Bytes *unplayed = baseline_of(world);
    bytes_append(&baseline.bytes, unplayed->items, unplayed->count);
    array_push(&snapshot, provenances);
    array_push(&snapshot, missing);
    array_push(&snapshot, baseline);
    for (size_t i = 0; i < world->map.chunks.count; i++) {
        SnapshotPart part = {0};
        snprintf(part.name, sizeof part.name, "chunk/%zu", i);
        chunk_encode(world->registry, world->map.height, &world->map.chunks.items[i], &part.bytes);
        array_push(&snapshot, part);
    }
    array_each (instance, &world->modules) {
        SnapshotPart part = {0};
        if (instance->module->encode && !(as_room && instance->module->survives_load))
            instance->module->encode(world, &part.bytes);
        if (!part.bytes.count)
            continue;
        snprintf(part.name, sizeof part.name, "%s", instance->module->part);
        array_push(&snapshot, part);
    }
    return snapshot;
}

Snapshot snapshot_take(World *world) {
    return take(world, false);
}

Snapshot snapshot_take_room(World *world) {
    Snapshot snapshot = take(world, true);
    BlobStore others = {0};
    blob_store_move(&others, "", &snapshot.blobs, ROOM_BLOBS);
    blob_store_free(&others);
    return snapshot;
}

void snapshot_free(Snapshot *snapshot) {
    array_each (part, snapshot)
        array_free(&part->bytes);
    blob_store_free(&snapshot->blobs);
    array_free(snapshot);
}

uint64_t world_hash(World *world) {
    Bytes bytes = state_bytes(world, false);
    modules_call(world, encode, world, &bytes);
    uint64_t hash = hash_bytes(0, bytes.items, bytes.count);
    array_free(&bytes);
    array_each (chunk, &world->map.chunks)
        hash = hash_mix(hash, chunk_hash(world->registry, world->map.height, chunk));
    flush_to_blob_store(world);
    return hash_mix(hash, blob_store_hash(&world->blobs, ROOM_BLOBS));
}
