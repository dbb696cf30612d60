#include "terrain/processes.h"

#include "schema/suggest.h"
#include "sim/dormant_entities.h"
#include "sim/processor.h"
#include "terrain/module.h"

typedef struct {
    uint32_t index;
    uint64_t since; /* the time up to which the chunk's processes have run */
} DueChunk;

typedef ARRAY(DueChunk) DueChunks;

static const Definitions *all_processes(const World *world) {
    return &registry_kind(world->registry, "process")->ordered;
}

void processes_note_idle(World *world, uint32_t index) {
    PartName name = part_name("idle", index);
    if (!all_processes(world)->count || blob_store_has(&world->blobs, name.text))
        return;
    Bytes bytes = {0};
    bytes_put_unsigned(&bytes, land_of(world)->clock.now);
    blob_store_put(&world->blobs, name.text, &bytes);
    array_free(&bytes);
}

/* Lists the live chunks, and takes the notes of those that have been idle. */
static DueChunks take_due_chunks(World *world, uint64_t usual, bool *any_idle) {
    DueChunks due = {0};
    ChunkIndices live = land_live_chunks(world);
    Bytes bytes = {0};
    array_each (index, &live) {
        DueChunk chunk = {*index, usual};
        if (world->map.stream &&
            blob_store_get(&world->blobs, part_name("idle", *index).text, &bytes)) {
            Reader reader = reader_over(&bytes);
            uint64_t left_at = reader_unsigned(&reader);
            chunk.since = left_at < usual ? left_at : usual;
            blob_store_remove(&world->blobs, part_name("idle", *index).text);
            *any_idle = true;
        }
        array_push(&due, chunk);
    }
    array_free(&bytes);
    array_free(&live);
    return due;
}

static uint64_t entity_since(const World *world, Entity entity, const DueChunks *due,
                             uint64_t usual) {
    const Position *at = ecs_get(&world->ecs, entity, world->ids.position);
    if (at && entity != ROOT_ENTITY && !dormant_never(ecs_slot(&world->ecs, entity)->table))
        array_each (chunk, due)
            if (chunk->index == tilemap_chunk_index_at(&world->map, at->x))
                return chunk->since;
    return usual;
}

/* `due` may be empty if no chunk has been idle. */
static void run_on_entities(World *world, const Process *process, const DueChunks *due,
                            uint64_t usual) {
    Query query = {.filter = {process->query, process->without}};
    Entities entities = {0};
    query_list(&query, &world->ecs, &entities);
    array_each (entity, &entities) {
        const Slot *slot = ecs_slot(&world->ecs, *entity);
        if (!slot || !filter_matches(query.filter, slot->table))
            continue;
        uint64_t ticks = land_of(world)->clock.now - entity_since(world, *entity, due, usual);
        Value arguments[] = {value_entity(*entity), value_number((double)ticks / TICKS_PER_SECOND)};
        world_call(world, process->each, arguments, COUNT(arguments));
    }
    array_free(&entities);
    query_free(&query);
}

static bool takes(const Process *process, TileId tile) {
    return tile < process->takes.count && process->takes.items[tile];
}

/* Each chunk's seconds end at a different tick, so that no tick has all the work. */
static uint64_t whole_seconds(uint64_t ticks, uint32_t index) {
    return (ticks + (uint64_t)index * 23) / TICKS_PER_SECOND;
}

static void run_on_tiles(World *world, const Process *process, DueChunk due) {
    const TileMap *map = &world->map;
    uint64_t seconds =
        whole_seconds(land_of(world)->clock.now, due.index) - whole_seconds(due.since, due.index);
    if (!seconds)
        return;
    const TileId *cells = tilemap_chunk(map, due.index * CHUNK_WIDTH)->cells;
    size_t count = (size_t)map->height * CHUNK_WIDTH;
    Cells found = {0};
    for (size_t i = 0; i < count; i++)
        if (takes(process, cells[i]) &&
            (i + CHUNK_WIDTH >= count || map->solidity[cells[i + CHUNK_WIDTH]] != SOLIDITY_FULL))
            array_push(&found, tilemap_cell_in_chunk(map, due.index, i));
    array_each (cell, &found) {
        int32_t x = cell_unpack(*cell, AXIS_X), y = cell_unpack(*cell, AXIS_Y);
        Value arguments[] = {value_integer(x), value_integer(y), value_number((double)seconds)};
        if (takes(process, tilemap_get(map, LAYER_FRONT, x, y)))
            world_call(world, process->each_tile, arguments, COUNT(arguments));
    }
    array_free(&found);
}

static void run_processes(World *world) {
    if (!all_processes(world)->count)
        return;
    ProcessClock *clock = &land_of(world)->clock;
    uint64_t before = clock->now;
    *clock = (ProcessClock){.now = before + 1 + clock->owed};
    bool any_idle = false;
    DueChunks due = take_due_chunks(world, before, &any_idle);
    array_each (definition, all_processes(world)) {
        const Process *process = (*definition)->reference.data;
        if (process->each)
            run_on_entities(world, process, any_idle ? &due : &(DueChunks){0}, before);
        else
            array_each (chunk, &due)
                run_on_tiles(world, process, *chunk);
    }
    array_free(&due);
}

static bool is_set(Value value) {
    return value.type != VALUE_NIL && !value_is_false(value) &&
           !value_equal(value, value_number(0)) && !value_equal(value, value_integer(0));
}

static void list_tiles(const Registry *registry, Process *process, Validator *validator) {
    const Kind *tiles = registry_kind(registry, "tile");
    const char *field = shared_value_text(process->tiles_with);
    if (*field && !schema_field(&tiles->schema, field)) {
        Suggestion suggestion = suggest_for(field);
        for (size_t i = 0; i < tiles->schema.count; i++)
            suggest_offer(&suggestion, tiles->schema.fields[i].name);
        definition_blame(process->ordered.common.definition, "tiles_with", validator);
        validator_fail_at(validator, "tiles_with", "tiles have no field \"%s\"%s", field,
                          suggest_text(&suggestion));
    }
    array_push(&process->takes, false);
    array_each (tile, &tiles->enabled)
        array_push(&process->takes, is_set(value_get((*tile)->resolved, field)));
    value_each (tile, process->tiles)
        process->takes.items[tile_id(tile->value.reference)] = true;
}

static void build_process(Registry *registry, Definition *definition, Validator *validator) {
    Process *process = definition->reference.data;
    if (definition->broken)
        return;
    bool has_tiles = process->tiles.count || *shared_value_text(process->tiles_with);
    bool has_query = process->query.count > 0;
    if (has_tiles == has_query || has_query != (process->each != NULL) ||
        has_tiles != (process->each_tile != NULL))
        validator_fail(validator,
                       "give either a query and each = function(e, seconds), or tiles or "
                       "tiles_with and each_tile = function(x, y, seconds)");
    else if (has_tiles)
        list_tiles(registry, process, validator);
}

static void release_process(void *data) {
    array_free(&((Process *)data)->takes);
}

static const Field TILE = {.type = FIELD_REFERENCE, .kind = "tile"};

static const Field FIELDS[] = {
    {FIELD(Process, query, FIELD_LIST), .element = &COMPONENT_NAME,
     .doc = "The process runs on the entities that have all of these components."},
    {FIELD(Process, without, FIELD_LIST), .element = &COMPONENT_NAME,
     .doc = "The process skips the entities that have any of these components."},
    {FIELD(Process, each, FIELD_FUNCTION),
     .doc = "`fun(e: Entity, seconds: number)` Called each tick. For an entity that has just "
            "woken, `seconds` is all the time that it missed."},
    {FIELD(Process, tiles, FIELD_LIST), .element = &TILE,
     .doc = "The process runs on these front tiles, where the cell above is not solid."},
    {FIELD(Process, tiles_with, FIELD_STRING),
     .doc = "The name of a field of tiles. The process also runs on the tiles in which that field "
            "is not nil, false or 0."},
    {FIELD(Process, each_tile, FIELD_FUNCTION),
     .doc = "`fun(x: integer, y: integer, seconds: number)` Called once a second. In a chunk that "
            "has just become active, `seconds` is all the time that it missed."},
    ORDER_FIELDS("process"),
};

static const KindSpec PROCESS = {
    .name = "process",
    .is_rule = true,
    .doc = "A rule for what grows or burns, which makes up the time that it was far away.",
    .schema = {SCHEMA(Process, FIELDS)},
    .build = build_process,
    .finish = order_definitions,
    .release = release_process,
};

static const ProcessorSpec PROCESSOR = {"processes", "Runs every `process`.", .run = run_processes};

void processes_register(Registry *registry) {
    registry_add_kind(registry, &PROCESS);
    processor_define(registry, &PROCESSOR);
}
