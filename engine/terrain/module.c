#include "terrain/module.h"

#include "life/module.h"
#include "sim/processor.h"
#include "sim/world_file.h"

void land_free(Land *land) {
    collapse_free(&land->collapse);
    flow_free(&land->flow);
    evaluator_free(&land->evaluator);
    array_free(&land->generator.seams);
    free(land->surveys);
    *land = (Land){0};
}

void land_reset(World *world, const Terrain *terrain, uint32_t least_height) {
    Land *land = &world->land;
    wildlife_clear(world->wildlife);
    land_free(land);
    blob_store_free(&world->blobs);
    if (!terrain)
        return;
    land->generator = generator_of(terrain, world->seed);
    if (land->generator.height < least_height)
        land->generator.height = least_height;
    land->evaluator = evaluator_new(&terrain->program, world->seed);
    land->surveys = memory_zeroed(SURVEYS_KEPT, sizeof *land->surveys);
    tilemap_make_endless(&world->map, land->generator.height, terrain_source(&land->generator),
                         &world->blobs,
                         world->registry->threads > 1 ? world->registry->threads - 1 : 0);
}

static bool collapses(const World *world) {
    const Game *game = game_of(world->registry);
    return game && game->on_collapse;
}

bool land_set_tile(World *world, MapLayer layer, int32_t x, int32_t y, TileId tile) {
    const TileId *cell = tilemap_cell(&world->map, layer, x, y);
    if (!cell || *cell == tile)
        return cell != NULL;
    tilemap_set(&world->map, layer, x, y, tile);
    wildlife_note_edit(world, x);
    flow_wake(&world->land.flow, &world->map, x, y);
    if (collapses(world))
        array_push(&world->land.collapse.queued, cell_pack(x, y));
    return true;
}

bool land_set_liquid(World *world, int32_t x, int32_t y, uint8_t kind, int amount) {
    if (!tilemap_cell(&world->map, LAYER_FRONT, x, y))
        return false;
    tilemap_set_liquid(&world->map, x, y, kind, amount);
    wildlife_note_edit(world, x);
    flow_wake(&world->land.flow, &world->map, x, y);
    return true;
}

static const Columns *columns_at(const World *world, int32_t x) {
    const Land *land = &world->land;
    uint32_t index = tilemap_column(&world->map, x) / CHUNK_WIDTH;
    struct Surveyed *survey = &land->surveys[index % SURVEYS_KEPT];
    if (!survey->known || survey->index != index) {
        Evaluator evaluator = land->evaluator;
        terrain_columns(&land->generator, &evaluator, index, &survey->columns);
        if (blob_store_has(&world->blobs, part_name("chunk", index).text))
            columns_decode(land->generator.terrain, world->map.height,
                           &stream_chunk(world->map.stream, index)->columns, &survey->columns);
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

Vec2 land_climate(const World *world, Vec2 at) {
    Evaluator evaluator = world->land.evaluator;
    Vec2 climate = world->land.generator.terrain
                       ? terrain_climate(world->land.generator.terrain, &evaluator, at)
                       : vec2(0, 0);
    const Air *air = world_root(world, "air");
    return air ? vec2(climate.x + air->temperature, clamp(climate.y + air->humidity, 0, 100))
               : climate;
}

int32_t land_skyline(const TileMap *map, int32_t x) {
    int32_t y = map->bounds.high[AXIS_Y];
    while (y > map->bounds.low[AXIS_Y] && !tilemap_solidity(map, x, y - 1) &&
           !tilemap_wetness(map, x, y - 1).amount)
        y--;
    return y;
}

static void run_collapse(World *world) {
    Collapse *collapse = &world->land.collapse;
    if (collapse->queued.count == 0 || !collapses(world))
        return;
    collapse_run(collapse, &world->map);
    array_each (fallen, &collapse->fallen) {
        flow_wake(&world->land.flow, &world->map, fallen->x, fallen->y);
        Value arguments[] = {
            value_integer(fallen->x), value_integer(fallen->y),
            value_string(common_name(&tilemap_tile(&world->map, fallen->tile)->common)),
            value_string(fallen->layer == LAYER_FRONT ? "front" : "back")};
        world_call(world, game_of(world->registry)->on_collapse, arguments, COUNT(arguments));
    }
}

/* A cell a tick would be a blur. */
static void run_flow(World *world) {
    if (world->tick % 2 == 0)
        flow_run(&world->land.flow, &world->map);
}

static const Field ANCHOR_FIELDS[] = {
    {FIELD(Anchor, radius, FIELD_NUMBER), .initial = NUMBER(100), BETWEEN(0, 2000), .unit = "tiles",
     .doc = "Chunks this near wake. They sleep again at a chunk's width further."},
};

static const Field AIR_FIELDS[] = {
    {FIELD(Air, temperature, FIELD_NUMBER), .unit = "degrees", .doc = "Added everywhere."},
    {FIELD(Air, humidity, FIELD_NUMBER), .doc = "Added everywhere, within 0 to 100."},
};

static const ComponentSpec COMPONENTS[] = {
    {"anchor",
     "Keeps an endless world active around it. Entities elsewhere are dormant, and read as not "
     "alive.",
     {SCHEMA(Anchor, ANCHOR_FIELDS)}},
    {"air", "On world.root: what the weather adds to world.climate.", {SCHEMA(Air, AIR_FIELDS)}},
};

static const ProcessorSpec PROCESSORS[] = {
    {"collapse", "Checks round the tiles that have been edited, and drops what cannot hold.",
     .late = true, .run = run_collapse},
    {"flow", "Moves liquids, every other tick.", .late = true, .run = run_flow},
};

void land_register(Registry *registry) {
    for (size_t i = 0; i < COUNT(COMPONENTS); i++)
        component_define(registry, &COMPONENTS[i]);
    for (size_t i = 0; i < COUNT(PROCESSORS); i++)
        processor_define(registry, &PROCESSORS[i]);
}
