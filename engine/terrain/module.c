#include "terrain/module.h"

#include "sim/processor.h"
#include "sim/world_file.h"
#include "terrain/reactions.h"

static void *create(World *world) {
    (void)world;
    return memory_zeroed(1, sizeof(Land));
}

static void destroy(void *state) {
    Land *land = state;
    collapse_free(&land->collapse);
    flow_free(&land->flow);
    array_free(&land->touched);
    int_map_free(&land->populated);
    evaluator_free(&land->evaluator);
    array_free(&land->generator.seams);
    site_cache_free(land->generator.sites);
    free(land->column_cache);
    free(land);
}

void land_make_endless(World *world, const Terrain *terrain, uint32_t least_height) {
    Land *land = land_of(world);
    land->generator = generator_of(terrain, world->seed);
    land->generator.sites = site_cache_new();
    if (land->generator.height < least_height)
        land->generator.height = least_height;
    land->evaluator = evaluator_new(&terrain->program, world->seed);
    land->column_cache = memory_zeroed(COLUMN_CACHE_SIZE, sizeof *land->column_cache);
    tilemap_make_endless(&world->map, land->generator.height, terrain_source(&land->generator),
                         &world->blobs, world->pool);
}

/* The liquid that a map is drawn with need not be at rest. */
static void wake_liquids(World *world) {
    const TileMap *map = &world->map;
    array_each (chunk, &map->chunks) {
        for (uint32_t i = 0; chunk->liquid && i < map->height * CHUNK_WIDTH; i++)
            if (chunk->liquid[i].amount)
                array_push(&land_of(world)->flow.awake,
                           tilemap_cell_in_chunk(map, chunk->index, i));
        flow_wake_sources(&land_of(world)->flow, map, chunk->index);
    }
}

static void build(World *world, Value world_file) {
    Value terrain = value_get(world_file, "terrain");
    if (terrain.type == VALUE_REFERENCE)
        land_make_endless(world, terrain.reference->data, 0);
    else
        wake_liquids(world);
}

static bool collapses(const World *world) {
    const Game *game = game_of(world->registry);
    return game && game->on_collapse;
}

static void cell_changed(World *world, int32_t x, int32_t y, CellChange change) {
    Land *land = land_of(world);
    flow_wake(&land->flow, &world->map, x, y);
    if (change == CELL_TILE_CHANGED && collapses(world))
        array_push(&land->collapse.queued, cell_pack(x, y));
    if (world->map.stream)
        land_note_change(world, tilemap_chunk_index_at(&world->map, x));
}

const WorldModule TERRAIN_MODULE = {
    .name = "terrain",
    .part = "land",
    .create = create,
    .destroy = destroy,
    .build = build,
    .before_tick = land_update_active_chunks,
    .cell_changed = cell_changed,
    .encode = land_encode,
    .baseline = land_baseline,
    .decode = land_decode,
    .upgrade = land_upgrade,
    .merge = land_merge,
};

Reader land_stored_record(const World *world, uint32_t index, Bytes *bytes) {
    blob_store_get(&world->blobs, part_name("chunk", index).text, bytes);
    Reader chunk = reader_over(bytes), record = reader_block(&chunk);
    record.failed = chunk.failed;
    return record;
}

/* A chunk that is yet to be stored was made by today's formulas. */
static const Columns *columns_at(const World *world, int32_t x) {
    const Land *land = land_of(world);
    uint32_t index = tilemap_column(&world->map, x) / CHUNK_WIDTH;
    struct CachedColumns *survey = &land->column_cache[index % COLUMN_CACHE_SIZE];
    if (!survey->known || survey->index != index) {
        Evaluator evaluator = land->evaluator;
        terrain_columns(&land->generator, &evaluator, index, &survey->columns);
        Bytes bytes = {0};
        record_decode(&land->generator, land_stored_record(world, index, &bytes), &survey->columns);
        array_free(&bytes);
        survey->known = true;
        survey->index = index;
    }
    return &survey->columns;
}

int32_t land_surface(const World *world, int32_t x) {
    return columns_at(world, x)->surface[tilemap_column(&world->map, x) % CHUNK_WIDTH];
}

const Biome *land_biome(const World *world, int32_t x) {
    const BiomeRule *rule =
        columns_at(world, x)->biome[tilemap_column(&world->map, x) % CHUNK_WIDTH];
    return rule ? rule->biome : NULL;
}

const Biome *land_cave_biome(const World *world, int32_t x, int32_t y) {
    Evaluator evaluator = land_of(world)->evaluator;
    const BiomeRule *rule =
        terrain_cave_biome(land_terrain(world), &evaluator, columns_at(world, x),
                           tilemap_column(&world->map, x) % CHUNK_WIDTH, vec2(x, y));
    return rule ? rule->biome : NULL;
}

SeaColumn land_sea(const World *world, int32_t x) {
    return columns_at(world, x)->sea[tilemap_column(&world->map, x) % CHUNK_WIDTH];
}

Vec2 land_climate(const World *world, Vec2 at) {
    Evaluator evaluator = land_of(world)->evaluator;
    Vec2 climate =
        land_terrain(world) ? terrain_climate(land_terrain(world), &evaluator, at) : vec2(0, 0);
    const Air *air = world_root(world, "air");
    return air ? vec2(climate.x + air->temperature, clamp(climate.y + air->humidity, 0, 100))
               : climate;
}

static void run_collapse(World *world) {
    Collapse *collapse = &land_of(world)->collapse;
    if (collapse->queued.count == 0 || !collapses(world))
        return;
    collapse_run(collapse, &world->map);
    array_each (fallen, &collapse->fallen) {
        flow_wake(&land_of(world)->flow, &world->map, fallen->x, fallen->y);
        Value arguments[] = {
            value_integer(fallen->x), value_integer(fallen->y),
            value_string(common_name(&tilemap_tile(&world->map, fallen->tile)->common)),
            value_string(fallen->layer == LAYER_FRONT ? "front" : "back")};
        world_call(world, game_of(world->registry)->on_collapse, arguments, COUNT(arguments));
    }
}

static void run_flow(World *world) {
    if (world->tick % TICKS_PER_FLOW_STEP)
        return;
    flow_run(&land_of(world)->flow, &world->map);
    reactions_run(world, &land_of(world)->flow.meetings);
}

static const Field DOORWAY_FIELDS[] = {
    {FIELD(DoorwayComponent, group, FIELD_STRING),
     .doc = "A doorway joins only those of the same group."},
    {FIELD(DoorwayComponent, size, FIELD_INTEGER), .initial = INTEGER(DOORWAY_USUAL_SIZE),
     BETWEEN(1, PIECE_WIDTH_LIMIT), .unit = "tiles",
     .doc = "How far the opening runs up, or to the right. It joins only those of the same size."},
};

static const Field ANCHOR_FIELDS[] = {
    {FIELD(Anchor, radius, FIELD_NUMBER), .initial = NUMBER(100), BETWEEN(0, 2000), .unit = "tiles",
     .doc = "Chunks within this distance become active. They become inactive again a chunk's width "
            "further away."},
};

static const Field AIR_FIELDS[] = {
    {FIELD(Air, temperature, FIELD_NUMBER), .unit = "degrees",
     .doc = "Added to the temperature everywhere."},
    {FIELD(Air, humidity, FIELD_NUMBER),
     .doc = "Added to the humidity everywhere. The sum is clamped to between 0 and 100."},
};

static const ComponentSpec COMPONENTS[] = {
    {"anchor",
     "Keeps an endless world active around it. Entities elsewhere are dormant, and read as not "
     "alive.",
     .schema = {SCHEMA(Anchor, ANCHOR_FIELDS)}, .never_dormant = true},
    {"doorway",
     "Marks where a piece of a structure joins another. It goes in the opening's lowest or "
     "leftmost cell, on the edge of the map.",
     .schema = {SCHEMA(DoorwayComponent, DOORWAY_FIELDS)}},
    {"air", "On world.root: what the weather adds to world.climate.",
     .schema = {SCHEMA(Air, AIR_FIELDS)}},
};

static const ProcessorSpec PROCESSORS[] = {
    {"collapse", "Checks the tiles around those that were edited, and drops any that lack support.",
     .late = true, .run = run_collapse},
    {"flow", "Moves liquids and makes them react, every other tick.", .late = true,
     .run = run_flow},
};

void land_register(Registry *registry) {
    for (size_t i = 0; i < COUNT(COMPONENTS); i++)
        component_define(registry, &COMPONENTS[i]);
    for (size_t i = 0; i < COUNT(PROCESSORS); i++)
        processor_define(registry, &PROCESSORS[i]);
}
