#include "world_dump.h"

#include "base/hash.h"
#include "schema/value_codec.h"
#include "sim/entity_record.h"
#include "snapshot/snapshot.h"
#include "support.h"

#include <inttypes.h>

/* Encoding turns each reference into its name. */
static Value by_name(Value value, Arena *arena) {
    Bytes bytes = {0};
    value_encode(&bytes, value);
    Reader reader = reader_over(&bytes);
    Value copy = value_copy(arena, value_decode(&reader, arena));
    array_free(&bytes);
    return copy;
}

static void add_entity(WorldDump *dump, Entity entity, const char *assemblage, Value components,
                       bool dormant) {
    array_push(&dump->entities, (DumpedEntity){entity, arena_format(&dump->arena, "%s", assemblage),
                                               by_name(components, &dump->arena), dormant});
}

static void add_awake(WorldDump *dump, const World *world) {
    array_each (table, &world->ecs.tables)
        for (uint32_t row = 0; row < (*table)->count; row++) {
            Entity entity = ecs_entity_at(&world->ecs, *table, row);
            const Assemblage *assemblage = ecs_assemblage(&world->ecs, entity);
            add_entity(dump, entity, assemblage ? common_name(&assemblage->common) : "",
                       entity_components(world, entity, &dump->arena), false);
        }
}

static void add_dormant(WorldDump *dump, const BlobStore *blobs) {
    PartNumbers chunks = blob_store_numbers(blobs, "dormant");
    Bytes bytes = {0};
    array_each (chunk, &chunks) {
        blob_store_get(blobs, part_name("dormant", *chunk).text, &bytes);
        for (Reader reader = reader_over(&bytes); reader_has_more(&reader);) {
            EntityRecord record = entity_record_read(&reader, &dump->arena);
            add_entity(dump, record.entity, record.assemblage, record.components, true);
        }
    }
    array_free(&bytes);
    array_free(&chunks);
}

static Value cells_of(const TileMap *map, uint32_t chunk) {
    uint64_t *names = memory_zeroed(map->tiles->count + 1, sizeof *names), hash = 0;
    for (size_t i = 0; i < map->tiles->count; i++)
        names[i + 1] = hash_name(map->tiles->items[i]->reference.name);
    int32_t left = (int32_t)(map->bounds.low[AXIS_X] + (int64_t)chunk * CHUNK_WIDTH);
    for (int32_t y = map->bounds.low[AXIS_Y]; y < map->bounds.high[AXIS_Y]; y++)
        for (int32_t x = left; x < left + CHUNK_WIDTH; x++) {
            for (MapLayer layer = 0; layer < LAYER_COUNT; layer++)
                hash = hash_mix(hash, names[tilemap_get(map, layer, x, y)]);
            LiquidCell wet = tilemap_liquid_at(map, x, y);
            if (wet.kind)
                hash = hash_mix(hash_mix(hash, wet.amount),
                                hash_name(common_name(&tilemap_liquid(map, wet.kind)->common)));
        }
    free(names);
    return value_integer((int64_t)hash);
}

static Value rest_of(const World *world, const BlobStore *blobs, Arena *arena) {
    TableBuilder rest = {0};
    builder_set(&rest, "tick", value_integer((int64_t)world->tick));
    builder_set(&rest, "random", value_integer((int64_t)world->random.state));
    builder_set(&rest, "paused", value_boolean(world->paused));
    array_each (timer, &world->timers)
        builder_set(&rest,
                    arena_format(arena, "timer %" PRIu64 ", %s at %" PRIu64, timer->serial,
                                 timer->event->name, timer->due),
                    TABLE(arena, {"due", value_integer((int64_t)timer->due)},
                          {"data", shared_value_get(timer->data)}));
    PartNumbers chunks = blob_store_numbers(blobs, "chunk");
    array_each (chunk, &world->map.chunks)
        array_push(&chunks, chunk->index);
    array_each (chunk, &chunks)
        builder_set(&rest, arena_format(arena, "chunk/%u", *chunk), cells_of(&world->map, *chunk));
    array_free(&chunks);
    array_each (part, &blobs->parts)
        if (strncmp(part->name, "life/", strlen("life/")) == 0)
            builder_set(&rest, part->name, value_integer((int64_t)part->hash));
    return by_name(builder_finish(&rest, arena), arena);
}

static int compare_entities(const void *a, const void *b) {
    return COMPARE(((const DumpedEntity *)a)->entity, ((const DumpedEntity *)b)->entity);
}

WorldDump world_dump_entities(const World *world) {
    WorldDump dump = {0};
    add_awake(&dump, world);
    add_dormant(&dump, &world->blobs);
    array_sort(&dump.entities, compare_entities);
    return dump;
}

WorldDump world_dump(World *world) {
    WorldDump dump = world_dump_entities(world);
    Snapshot snapshot = snapshot_take(world);
    dump.rest = rest_of(world, &snapshot.blobs, &dump.arena);
    snapshot_free(&snapshot);
    return dump;
}

void world_dump_free(WorldDump *dump) {
    array_free(&dump->entities);
    arena_free(&dump->arena);
}

const DumpedEntity *world_dump_find(const WorldDump *dump, Entity entity) {
    return bsearch(&(DumpedEntity){.entity = entity}, dump->entities.items, dump->entities.count,
                   sizeof *dump->entities.items, compare_entities);
}

void expect_same_value(const char *path, Value before, Value after) {
    if (value_equal(before, after))
        return;
    Arena arena = {0};
    const Value sides[] = {before, after};
    for (size_t i = 0; i < 2 && before.type == VALUE_TABLE && after.type == VALUE_TABLE; i++)
        value_each (entry, sides[i]) {
            const Entry *old = value_find(before, entry->key), *new = value_find(after, entry->key);
            expect_same_value(
                entry->key.type == VALUE_STRING
                    ? arena_format(&arena, "%s.%s", path, entry->key.string)
                    : arena_format(&arena, "%s[%" PRId64 "]", path, entry->key.integer),
                old ? old->value : value_nil(), new ? new->value : value_nil());
        }
    fail_msg("%s was %s, and is %s", path, value_describe(&arena, before),
             value_describe(&arena, after));
}

void expect_same_dump(const WorldDump *before, const WorldDump *after) {
    array_each (old, &before->entities) {
        const DumpedEntity *new = world_dump_find(after, old->entity);
        expect(new, "a %s is lost", old->assemblage);
        assert_string_equal(old->assemblage, new->assemblage);
        expect_same_value(old->assemblage, old->components, new->components);
    }
    array_each (new, &after->entities)
        expect(world_dump_find(before, new->entity), "a %s has appeared", new->assemblage);
    assert_int_equal(before->entities.count, after->entities.count);
    expect_same_value("world", before->rest, after->rest);
}
