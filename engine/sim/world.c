#include "sim/world.h"

#include "behaviours/behaviours.h"
#include "content/assets.h"
#include "life/module.h"
#include "sim/collision.h"
#include "sim/events.h"
#include "sim/migrations.h"
#include "sim/processor.h"
#include "sim/schedule.h"
#include "sim/world_file.h"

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

const ScriptHost NO_SCRIPTS = {.call = call_nothing, .each = visit_none, .fail = keep_nothing};

void world_register(Registry *registry) {
    assets_register(registry);
    components_register(registry);
    tiles_register(registry);
    liquids_register(registry);
    terrains_register(registry);
    life_register(registry);
    physics_register(registry);
    input_register(registry);
    events_register(registry);
    processors_register(registry);
    behaviours_register(registry);
    wildlife_register(registry);
    collisions_register(registry);
    land_register(registry);
    world_files_register(registry);
    migrations_register(registry);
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
    world->wildlife = wildlife_new(registry, &world->blobs);
    world->schedule = schedule_new(registry);
    return world;
}

void world_clear_decor(World *world) {
    array_each (decor, &world->decor)
        tilemap_free(&decor->map);
    array_free(&world->decor);
}

void world_free(World *world) {
    if (!world)
        return;
    timers_clear(world);
    array_free(&world->touches);
    shared_value_release(world->source.table);
    shared_value_release(world->source.missing_file);
    shared_value_release(world->load.keep);
    world_clear_decor(world);
    provenances_free(&world->provenances);
    missing_content_free(&world->missing);
    shared_value_release(world->migrations);
    array_free(&world->baseline);
    array_free(&world->cues);
    schedule_free(world->schedule);
    wildlife_free(world->wildlife);
    collisions_free(world->collisions);
    physics_free(world->physics);
    thread_pool_free(world->pool);
    tilemap_free(&world->map);
    land_free(&world->land);
    blob_store_free(&world->blobs);
    ecs_free(&world->ecs);
    free(world);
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

static void take_input(World *world, const Input *input) {
    for (size_t i = 0; i < COUNT(input->held.bits); i++) {
        uint64_t before = world->held.bits[i], now = input->held.bits[i];
        world->pressed.bits[i] = input->pressed.bits[i] | (now & ~before);
        world->released.bits[i] =
            input->released.bits[i] | ((before | input->pressed.bits[i]) & ~now);
        world->held.bits[i] = now;
    }
    world->aim = input->aim;
    array_each (command, &input->commands)
        world_command(world, shared_value_get(*command), NULL);
}

void world_tick(World *world, const Input *input) {
    world->tick++;
    take_input(world, input);
    land_wake(world);
    wildlife_follow(world);
    land_sleep(world);
    timers_run(world);
    schedule_run(world);
    if (world->load.asked)
        world_load_next(world);
}
