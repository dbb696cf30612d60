#include "sim/world.h"

#include "sim/collision.h"
#include "sim/dormant_entities.h"
#include "sim/players.h"
#include "sim/schedule.h"
#include "sim/timers.h"
#include "sim/world_settings.h"

static bool call_nothing(void *context, World *world, const Callback *callback,
                         const Value *arguments, size_t count) {
    (void)context, (void)world, (void)callback, (void)arguments, (void)count;
    return false;
}

static void visit_none(void *context, World *world, const Callback *callback,
                       const Entities *entities, Filter filter) {
    (void)context, (void)world, (void)callback, (void)entities, (void)filter;
}

static void keep_nothing(void *context, const char *message) {
    (void)context, (void)message;
}

const ScriptHost NO_SCRIPTS = {
    .call = call_nothing, .test = call_nothing, .each = visit_none, .fail = keep_nothing};

static void create_modules(World *world) {
    for (const WorldModule *const *module = world->registry->world_modules; module && *module;
         module++) {
        void *state = (*module)->create(world);
        array_push(&world->modules, (ModuleInstance){*module, state});
    }
}

static void destroy_modules(World *world) {
    for (size_t i = world->modules.count; i-- > 0;)
        world->modules.items[i].module->destroy(world->modules.items[i].state);
    array_free(&world->modules);
    blob_store_free(&world->blobs);
}

void world_reset_modules(World *world) {
    for (size_t i = world->modules.count; i-- > 0;)
        if (!world->modules.items[i].module->survives_load)
            world->modules.items[i].module->destroy(world->modules.items[i].state);
    blob_store_free(&world->blobs);
    array_each (instance, &world->modules)
        if (!instance->module->survives_load)
            instance->state = instance->module->create(world);
}

World *world_new(const Registry *registry, ScriptHost host) {
    World *world = memory_zeroed(1, sizeof *world);
    world->registry = registry;
    world->host = host;
    world->ids = physics_ids(registry);
    ecs_init(&world->ecs, registry);
    tilemap_init(&world->map, registry);
    world->pool = thread_pool_new(registry->threads > 1 ? registry->threads - 1 : 0);
    world->physics = physics_new(&world->ecs, &world->map);
    world->collisions = collisions_new(registry);
    world->schedule = schedule_new(registry);
    create_modules(world);
    return world;
}

void world_clear_decor(World *world) {
    array_each (decor, &world->decor)
        tilemap_free(&decor->map);
    array_free(&world->decor);
}

static void free_records(World *world) {
    timers_clear(world);
    array_free(&world->touches);
    shared_value_release(world->source.table);
    shared_value_release(world->source.missing_file);
    shared_value_release(world->load.keep);
    world->source = (WorldSource){0};
    memset(&world->load, 0, sizeof world->load);
    world_clear_decor(world);
    provenances_free(&world->provenances);
    missing_content_free(&world->missing);
    shared_value_release(world->migrations);
    shared_value_release(world->missing_owners);
    world->migrations = world->missing_owners = NULL;
    array_free(&world->baseline);
}

void world_empty(World *world, const Entities *spared) {
    free_records(world);
    array_each (entity, spared) /* a restore that failed may have brought it back */
        if (ecs_slot(&world->ecs, *entity))
            ecs_suspend(&world->ecs, *entity);
    ecs_clear(&world->ecs, spared);
    tilemap_reset(&world->map, 0, 0, 0, 0);
    world_reset_modules(world);
    world->builds++;
}

void world_free(World *world) {
    if (!world)
        return;
    free_records(world);
    shared_value_release(world->room_names);
    array_free(&world->cues);
    schedule_free(world->schedule);
    collisions_free(world->collisions);
    physics_free(world->physics);
    tilemap_free(&world->map); /* first, as its jobs use the terrain module's generator */
    destroy_modules(world);
    thread_pool_free(world->pool);
    ecs_free(&world->ecs);
    free(world);
}

bool world_set_tile(World *world, MapLayer layer, int32_t x, int32_t y, TileId tile) {
    const TileId *cell = tilemap_cell(&world->map, layer, x, y);
    if (!cell || *cell == tile)
        return cell != NULL;
    tilemap_set(&world->map, layer, x, y, tile);
    modules_call(world, cell_changed, world, x, y, CELL_TILE_CHANGED);
    return true;
}

bool world_set_liquid(World *world, int32_t x, int32_t y, uint8_t kind, int amount) {
    if (!tilemap_cell(&world->map, LAYER_FRONT, x, y))
        return false;
    tilemap_set_liquid(&world->map, x, y, kind, amount);
    modules_call(world, cell_changed, world, x, y, CELL_LIQUID_CHANGED);
    return true;
}

bool world_command(World *world, Value call, Error *error) {
    const Definition *definition =
        registry_find(world->registry, "command", call.entries[0].value.string, NULL, error);
    if (!definition)
        return false;
    Value *arguments = memory_zeroed(call.count, sizeof *arguments);
    for (uint32_t i = 1; i < call.count; i++)
        arguments[i - 1] = call.entries[i].value;
    world_call(world, ((const Command *)definition->reference.data)->run, arguments,
               call.count - 1);
    free(arguments);
    return true;
}

static void run_commands(World *world, const Input *input) {
    array_each (command, &input->commands) {
        Value call = shared_value_get(command->call);
        world->sender = command->player;
        if (!world_run_choice_command(world, call))
            world_command(world, call, NULL);
    }
    world->sender = 0;
}

void world_tick(World *world, const Input *input) {
    world->tick++;
    players_take_input(world, input);
    run_commands(world, input);
    modules_call(world, before_tick, world);
    dormant_suspend_far(world);
    timers_run(world);
    schedule_run(world);
    world->frozen = false;
    players_unmute(world);
    modules_call(world, after_tick, world);
}
