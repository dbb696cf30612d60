/* Builds a world from its world file: the root, the tiles, the entities, and then the game's
 * on_start. */
#include "base/hash.h"
#include "sim/entities.h"
#include "sim/migrations.h"
#include "sim/timers.h"
#include "sim/world_file.h"
#include "sim/world_file_links.h"
#include "tiles/map_text.h"

static const Reference *reference_at(Value record, const char *key) {
    Value value = value_get(record, key);
    return value.type == VALUE_REFERENCE ? value.reference : NULL;
}

static double number_at(Value record, const char *key, double otherwise) {
    Value value = value_get(record, key);
    return value.type == VALUE_NUMBER ? value.number : otherwise;
}

typedef struct {
    Value entry; /* of the legend, or of the list of entities */
    const Reference *assemblage;
    Vec2 at;
    bool centered; /* in the cell at `at` */
    uint64_t key;  /* survives edits to the file that keep this assemblage and position */
    Entity entity;
} Placement;

typedef ARRAY(Placement) Placements;

Value world_file_of(const World *world) {
    return world->source.file ? definition_of(world->source.file)->resolved
                              : shared_value_get(world->source.table);
}

/* Fills a layer from its text. The front layer comes first, and sets the map's size. `spawns` may
 * be NULL. */
static void lay_tiles(TileMap *map, MapLayer layer, Value world_file, Value text,
                      Placements *spawns) {
    Value legend = value_get(world_file, "legend"), origin = value_get(world_file, "origin");
    int32_t left = origin.count ? (int32_t)origin.entries[0].value.integer : 0;
    int32_t bottom = origin.count ? (int32_t)origin.entries[1].value.integer : 0;
    MapText grid = map_text_read(text.string, text.count);
    if (layer == LAYER_FRONT)
        tilemap_reset(map, left, bottom, (uint32_t)grid.width, (uint32_t)grid.rows.count);
    int32_t y = bottom + (int32_t)grid.rows.count;
    array_each (row, &grid.rows) {
        y--;
        char cell[5];
        for (int32_t x = left; map_text_next(row, cell); x++) {
            if (cell[0] == '.')
                continue;
            Value entry = value_get(legend, cell);
            const Reference *spawn = reference_at(entry, "spawn");
            tilemap_set(map, layer, x, y, tile_id(reference_at(entry, "tile")));
            if (reference_at(entry, "liquid"))
                tilemap_set_liquid(map, x, y, liquid_id(reference_at(entry, "liquid")),
                                   LIQUID_FULL);
            if (spawn && spawns)
                array_push(spawns, (Placement){entry, spawn, vec2(x, y), .centered = true});
        }
    }
    array_free(&grid.rows);
}

void decor_style(Decor *decor, Value layer) {
    decor->depth = (int)value_get(layer, "depth").integer;
    decor->offset = vec2(number_at(layer, "offset_x", 0), number_at(layer, "offset_y", 0));
    decor->visible = value_get(layer, "visible").boolean;
    color_parse(value_get(layer, "color").string, &decor->color);
}

void world_build_decor(World *world) {
    Value world_file = world_file_of(world), layers = value_get(world_file, "layers");
    world_clear_decor(world);
    value_each (layer, layers) {
        Decor decor;
        tilemap_init(&decor.map, world->registry);
        lay_tiles(&decor.map, LAYER_FRONT, world_file, value_get(layer->value, "map"), NULL);
        decor_style(&decor, layer->value);
        array_push(&world->decor, decor);
    }
}

static Placement placement_listed(Value entry) {
    return (Placement){entry, reference_at(entry, "assemblage"),
                       vec2(number_at(entry, "x", 0), number_at(entry, "y", 0)),
                       .centered = value_get(entry, "centered").boolean};
}

static int compare_keys(const void *a, const void *b) {
    const Placement *first = *(Placement *const *)a, *second = *(Placement *const *)b;
    return first->key == second->key ? COMPARE(first, second) : COMPARE(first->key, second->key);
}

/* Gives each placement a key, hashed from its assemblage and position. Placements that share both
 * are told apart by their order. */
static void give_keys(Placements *spawns) {
    ARRAY(Placement *) sorted = {0};
    array_each (spawn, spawns) {
        Bytes bytes = {0};
        bytes_put_name(&bytes,
                       spawn->assemblage ? definition_of(spawn->assemblage)->short_name : "");
        bytes_put_double(&bytes, spawn->at.x);
        bytes_put_double(&bytes, spawn->at.y);
        spawn->key = hash_bytes(0, bytes.items, bytes.count);
        array_free(&bytes);
        array_push(&sorted, spawn);
    }
    array_sort(&sorted, compare_keys);
    uint64_t last = 0, repeats = 0;
    array_each (spawn, &sorted) {
        repeats = (*spawn)->key == last ? repeats + 1 : 0;
        last = (*spawn)->key;
        (*spawn)->key = hash_mix(last, repeats) | 1;
    }
    array_free(&sorted);
}

static Entity create(World *world, const Placement *placement) {
    Entity entity = world_create(world, placement->assemblage ? placement->assemblage->data : NULL,
                                 placement->at, placement->entry);
    Position *position = ecs_get(&world->ecs, entity, world->ids.position);
    if (position && placement->centered)
        position->x += (1 - size_or_default(ecs_get(&world->ecs, entity, world->ids.size)).x) / 2;
    return entity;
}

Entity world_place_entity(World *world, Value entry) {
    Placement placement = placement_listed(entry);
    return create(world, &placement);
}

/* `root` is the record of the root's components, or nil. */
static void link_all(World *world, Placements *spawns, Value root) {
    StringMap known = {0};
    array_each (spawn, spawns)
        if (value_get(spawn->entry, "known_as").type == VALUE_STRING)
            string_map_put(&known, value_get(spawn->entry, "known_as").string, &spawn->entity);
    array_each (spawn, spawns)
        if (known.count)
            links_store(world, spawn->entity, spawn->entry, &known);
    links_store(world, ROOT_ENTITY, root, &known);
    string_map_free(&known);
}

/* All the entities are created, and their links filled, before any script sees one. */
static void create_all(World *world, Value world_file, Placements *spawns) {
    give_keys(spawns);
    array_each (spawn, spawns) {
        spawn->entity = create(world, spawn);
        if (spawn->entity)
            provenance_make(&world->provenances, spawn->entity)->placement = spawn->key;
    }
    link_all(world, spawns, value_get(world_file, "root"));
}

/* Lays the file's tiles in a map, and lists its entities. */
static void read_contents(TileMap *map, Value world_file, Placements *spawns) {
    lay_tiles(map, LAYER_FRONT, world_file, value_get(world_file, "map"), spawns);
    lay_tiles(map, LAYER_BACK, world_file, value_get(world_file, "back"), spawns);
    value_each (entry, value_get(world_file, "entities"))
        array_push(spawns, placement_listed(entry->value));
}

static void turn_around(World *world, Entity entity, double axis) {
    Position *position = ecs_get(&world->ecs, entity, world->ids.position);
    if (position)
        position->x = 2 * axis - position->x -
                      size_or_default(ecs_get(&world->ecs, entity, world->ids.size)).x;
    const Component *facing = component_named(world->registry, "facing");
    void *data = ecs_get(&world->ecs, entity, facing->id);
    const Field *direction = schema_field(&facing->schema, "direction");
    static const char *const MIRRORED[] = {"left",     "right",     "up_left",
                                           "up_right", "down_left", "down_right"};
    const char *was = data ? field_load(direction, data, NULL).string : "";
    for (size_t i = 0; i < COUNT(MIRRORED); i++)
        if (strcmp(was, MIRRORED[i]) == 0)
            field_store(direction, value_string(MIRRORED[i ^ 1]), data, NULL);
}

void world_place_copy(World *world, Value world_file, Vec2 offset, bool mirrored, Entities *made) {
    Placements spawns = {0};
    TileMap scratch;
    tilemap_init(&scratch, world->registry);
    read_contents(&scratch, world_file, &spawns);
    tilemap_free(&scratch);
    array_each (spawn, &spawns) {
        spawn->entity = create(world, spawn);
        Position *position = ecs_get(&world->ecs, spawn->entity, world->ids.position);
        if (position) {
            position->x += offset.x;
            position->y += offset.y;
        }
        if (spawn->entity && mirrored)
            turn_around(world, spawn->entity, offset.x + 0.5);
        if (spawn->entity)
            array_push(made, spawn->entity);
    }
    link_all(world, &spawns, value_nil());
    array_free(&spawns);
}

void world_place_again(World *world, const Component *component, Entities *made) {
    Placements spawns = {0};
    TileMap scratch;
    tilemap_init(&scratch, world->registry);
    read_contents(&scratch, world_file_of(world), &spawns);
    tilemap_free(&scratch);
    give_keys(&spawns);
    array_each (spawn, &spawns) {
        Entity entity = create(world, spawn);
        if (ecs_get(&world->ecs, entity, component->id)) {
            provenance_make(&world->provenances, entity)->placement = spawn->key;
            array_push(made, entity);
        } else if (entity) {
            ecs_destroy(&world->ecs, entity);
        }
    }
    array_free(&spawns);
}

static bool is_listed(Value names, const Component *component) {
    value_each (name, names)
        if (value_equal(name->value, value_string(common_name(&component->common))))
            return true;
    return false;
}

static Value without(Value components, const Table *kept, const Registry *registry, Arena *arena) {
    TableBuilder rest = {0};
    value_each (entry, components)
        if (!table_has(kept, component_named(registry, entry->key.string)->id))
            array_push(&rest, *entry);
    return builder_finish(&rest, arena);
}

bool world_keeps(const World *world, Value keep, const Component *component) {
    const Game *game = game_of(world->registry);
    return is_listed(keep, component) || (game && is_listed(game->keep, component));
}

void world_drop_unkept(World *world, Value keep) {
    const Table *old = ecs_slot(&world->ecs, ROOT_ENTITY)->table;
    for (size_t i = 0; i < old->column_count; i++)
        if (!world_keeps(world, keep, old->columns[i].component))
            ecs_remove(&world->ecs, ROOT_ENTITY, old->columns[i].component);
    missing_content_leave_world(world);
    provenance_keep_overrides(&world->provenances, ROOT_ENTITY,
                              ecs_slot(&world->ecs, ROOT_ENTITY)->table);
}

/* Resets the root's components, except those that are kept between worlds. Returns the table of the
 * kept components. */
static const Table *reset_root(World *world, Value world_file, Value keep) {
    const Game *game = game_of(world->registry);
    world_drop_unkept(world, keep);
    const Table *kept = ecs_slot(&world->ecs, ROOT_ENTITY)->table;
    Value layers[] = {game ? game->root : value_nil(), value_get(world_file, "root")};
    Arena arena = {0};
    for (size_t i = 0; i < COUNT(layers); i++)
        world_store_components(world, ROOT_ENTITY,
                               without(layers[i], kept, world->registry, &arena));
    arena_free(&arena);
    return kept;
}

/* Gives the root's components that were carried over. */
static const Table *lay_out(World *world, Value keep, const int64_t *seed, const Handover *handover,
                            Placements *spawns) {
    Value world_file = world_file_of(world);
    const Game *game = game_of(world->registry);
    Value own_seed = value_get(world_file, "seed");
    if (seed || own_seed.type == VALUE_INTEGER) {
        world->seed = seed ? *seed : own_seed.integer;
        world->random = random_seeded((uint64_t)world->seed);
    }
    world->gravity = number_at(world_file, "gravity", game ? game->gravity : DEFAULT_GRAVITY);
    world->paused = false;
    world->touches.count = 0;
    world->builds++;
    array_free(&world->baseline);
    timers_clear(world);
    if (handover)
        ecs_clear(&world->ecs, handover->spared);

    const Table *kept = reset_root(world, world_file, keep);
    read_contents(&world->map, world_file, spawns);
    world_reset_modules(world);
    modules_call(world, build, world, world_file);
    create_all(world, world_file, spawns);
    if (handover)
        handover->arrive(world, handover->context);
    return kept;
}

static void build(World *world, Value keep, const int64_t *seed, const Handover *handover) {
    const Game *game = game_of(world->registry);
    Placements spawns = {0};
    const Table *kept = lay_out(world, keep, seed, handover, &spawns);
    world_build_decor(world);

    world_run_on_add_except(world, ROOT_ENTITY, kept);
    array_each (spawn, &spawns)
        if (ecs_slot(&world->ecs, spawn->entity))
            world_run_on_add(world, spawn->entity);
    array_free(&spawns);
    if (game && game->on_start)
        world_call(world, game->on_start, NULL, 0);
    modules_call(world, started, world);
}

static void begin(World *world, const Reference *file, Value table) {
    ecs_spawn(&world->ecs, NULL);
    world->source = (WorldSource){file, .table = file ? NULL : shared_value_new(table)};
    world->random = random_seeded(0);
    migrations_skip(world);
}

void world_start(World *world, const Reference *file, Value table, const int64_t *seed) {
    begin(world, file, table);
    build(world, value_nil(), seed, NULL);
}

void world_lay_out(World *world, const Reference *file, Value table) {
    Placements spawns = {0};
    begin(world, file, table);
    lay_out(world, value_nil(), NULL, NULL, &spawns);
    array_free(&spawns);
}

void world_rebuild(World *world, const Reference *file, Value keep, const Handover *handover) {
    if (file || world->source.missing_file) {
        shared_value_release(world->source.table);
        shared_value_release(world->source.missing_file);
        world->source = (WorldSource){.file = file ? file : game_of(world->registry)->world};
    }
    build(world, keep, NULL, handover);
}
