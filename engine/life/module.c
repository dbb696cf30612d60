#include "life/module.h"

#include "sim/entities.h"
#include "terrain/model/regions.h"

/* In tiles from the active chunks: ecosystems are loaded within the first distance, and unloaded
 * beyond the second. */
enum { LOAD_DISTANCE = 400, UNLOAD_DISTANCE = 700 };

/* How long the worker has to fast-forward an ecosystem, unless the player gets there sooner. */
enum { CATCH_UP_TICKS = 10 * TICKS_PER_SECOND };

static void *create(World *world) {
    const Registry *registry = world->registry;
    Wildlife *wildlife = memory_zeroed(1, sizeof *wildlife);
    *wildlife = (Wildlife){.blobs = &world->blobs,
                           .pool = world->pool,
                           .ecology = component_named(registry, "ecology"),
                           .organism = component_named(registry, "organism"),
                           .ai_state = component_named(registry, "errand"),
                           .edible = component_named(registry, "edible"),
                           .quarry = component_named(registry, "quarry"),
                           .nest = component_named(registry, "nest")};
    return wildlife;
}

static void discard(Wildlife *wildlife, LoadedEcosystem *loaded) {
    if (!loaded->awake)
        thread_pool_wait(wildlife->pool, &loaded->job, true);
    ecosystem_free(loaded->ecosystem);
    array_free(&loaded->stored);
    array_free(&loaded->embodied);
    free(loaded);
}

static void destroy(void *state) {
    Wildlife *wildlife = state;
    array_each (loaded, &wildlife->loaded)
        discard(wildlife, *loaded);
    array_free(&wildlife->loaded);
    array_free(&wildlife->edited);
    array_free(&wildlife->listed);
    pathfinder_free(&wildlife->pathfinder);
    free(wildlife);
}

static const Ecology *ecology_of(const World *world) {
    return ecs_get(&world->ecs, ROOT_ENTITY, wildlife_of(world)->ecology->id);
}

bool wildlife_config(const World *world, EcosystemConfig *config) {
    const Ecology *ecology = ecology_of(world);
    *config = (EcosystemConfig){world->registry, land_terrain(world), .seed = world->seed,
                                .generator = &land_of(world)->generator};
    if (ecology) {
        config->step_seconds = ecology->day_length / STEPS_PER_DAY;
        config->year = (Year){ecology->year_length, ecology->year_offset};
        config->climate = vec2(ecology->temperature, ecology->humidity);
    }
    return ecology && tilemap_has_edges(&world->map);
}

static int64_t step_now(const World *world) {
    return (int64_t)(ecology_of(world)->day * STEPS_PER_DAY + 1e-6);
}

static LoadedEcosystem *find_loaded(const Wildlife *wildlife, int32_t index) {
    array_each (loaded, &wildlife->loaded)
        if ((*loaded)->index == index)
            return *loaded;
    return NULL;
}

static int32_t index_at(const World *world, double x) {
    return land_terrain(world) ? region_at(world->seed, clamp(x, -ENDLESS_REACH, ENDLESS_REACH - 1))
                               : 0;
}

LoadedEcosystem *wildlife_at(const World *world, double x) {
    LoadedEcosystem *loaded = find_loaded(wildlife_of(world), index_at(world, x));
    return loaded && loaded->awake ? loaded : NULL;
}

static double chunk_left(const World *world, uint64_t index) {
    return world->map.box.low.x + (double)index * CHUNK_WIDTH;
}

static void survey(World *world, LoadedEcosystem *loaded, size_t chunk) {
    const TileMap *map = &world->map;
    uint32_t column = tilemap_column(map, loaded->ecosystem->left) + (uint32_t)chunk * CHUNK_WIDTH;
    if (column < map->width)
        ground_profile_build(&loaded->ecosystem->profiles.items[chunk], tilemap_chunk(map, column),
                             map->height, map->solidity);
    ecosystem_note_new_ground(loaded->ecosystem);
    loaded->dirty = true;
}

static void cell_changed(World *world, int32_t x, int32_t y, CellChange change) {
    if (!world->map.stream && change == CELL_TILE_CHANGED)
        nests_note_placed(world, x, y);
    if (tilemap_is_active(&world->map, x) || !ecology_of(world))
        return;
    Cells *edited = &wildlife_of(world)->edited;
    uint64_t index = tilemap_column(&world->map, x) / CHUNK_WIDTH;
    size_t at = 0;
    while (at < edited->count && edited->items[at] < index)
        at++;
    if (at < edited->count && edited->items[at] == index)
        return;
    array_push(edited, 0);
    memmove(edited->items + at + 1, edited->items + at, (edited->count - 1 - at) * sizeof index);
    edited->items[at] = index;
}

static void survey_changes(World *world, LoadedEcosystem *loaded) {
    const Ecosystem *ecosystem = loaded->ecosystem;
    Cells *edited = &wildlife_of(world)->edited;
    size_t kept = 0;
    array_each (index, edited)
        if (ecosystem_holds(ecosystem, chunk_left(world, *index)))
            survey(world, loaded,
                   ecosystem_column(ecosystem, chunk_left(world, *index)) / CHUNK_WIDTH);
        else
            edited->items[kept++] = *index;
    edited->count = kept;
    for (size_t chunk = 0; chunk < ecosystem->profiles.count; chunk++)
        if (ecosystem->near[chunk])
            survey(world, loaded, chunk);
}

static bool is_active(const World *world, const Ecosystem *ecosystem, size_t chunk) {
    return !world->map.stream ||
           tilemap_chunk_is_active(&world->map,
                                   tilemap_column(&world->map, ecosystem->left) / CHUNK_WIDTH +
                                       (uint32_t)chunk);
}

void wildlife_mark_near(const World *world, Ecosystem *ecosystem) {
    for (size_t chunk = 0; chunk < ecosystem->profiles.count; chunk++)
        ecosystem->near[chunk] = is_active(world, ecosystem, chunk);
}

static void follow_active_chunks(World *world, LoadedEcosystem *loaded) {
    Ecosystem *ecosystem = loaded->ecosystem;
    for (size_t chunk = 0; chunk < ecosystem->profiles.count; chunk++) {
        bool active = is_active(world, ecosystem, chunk);
        if (ecosystem->near[chunk] && !active)
            survey(world, loaded, chunk);
        loaded->needs_entity_update |= ecosystem->near[chunk] != active;
        ecosystem->near[chunk] = active;
    }
}

static void catch_up(Job *job) {
    LoadedEcosystem *loaded = (LoadedEcosystem *)job;
    int64_t earliest = loaded->step - (int64_t)CATCH_UP_DAYS * STEPS_PER_DAY;
    loaded->ecosystem =
        ecosystem_decode(loaded->config, loaded->stored.items, loaded->stored.count);
    if (!loaded->ecosystem)
        loaded->ecosystem =
            ecosystem_generate(loaded->config, loaded->index, earliest > 0 ? earliest : 0);
    ecosystem_catch_up(loaded->ecosystem, loaded->step);
}

void wildlife_start_catch_up(World *world, LoadedEcosystem *loaded) {
    Wildlife *wildlife = wildlife_of(world);

    loaded->job.run = catch_up;
    wildlife_fetch(wildlife, loaded->index, &loaded->stored);
    thread_pool_start(wildlife->pool, &loaded->job);
}

static int compare_loaded(const void *a, const void *b) {
    return COMPARE((*(LoadedEcosystem *const *)a)->index, (*(LoadedEcosystem *const *)b)->index);
}

static void load_ecosystem(World *world, EcosystemConfig config, int32_t index) {
    Wildlife *wildlife = wildlife_of(world);
    if (find_loaded(wildlife, index))
        return;
    LoadedEcosystem *loaded = memory_zeroed(1, sizeof *loaded);
    *loaded = (LoadedEcosystem){.index = index,
                                .step = step_now(world),
                                .due = world->tick + CATCH_UP_TICKS,
                                .config = config};
    array_push(&wildlife->loaded, loaded);
    array_sort(&wildlife->loaded, compare_loaded);
    if (config.terrain) {
        wildlife_start_catch_up(world, loaded);
        return;
    }
    loaded->ecosystem = ecosystem_new(config, 0, world->map.bounds);
    loaded->ecosystem->step = loaded->step;
    loaded->awake = true;
    wildlife_mark_near(world, loaded->ecosystem);
    survey_changes(world, loaded);
}

static void wake(World *world, LoadedEcosystem *loaded) {
    thread_pool_wait(wildlife_of(world)->pool, &loaded->job, false);

    /* A newly founded ecosystem assumes the current terrain formulas, so any stored chunks that
     * older formulas generated must be surveyed again. */
    Ecosystem *ecosystem = loaded->ecosystem;
    bool among_old_land = !loaded->stored.count && land_of(world)->generator.seams.count;
    uint32_t first = tilemap_column(&world->map, ecosystem->left) / CHUNK_WIDTH;
    for (uint32_t chunk = 0; among_old_land && chunk < ecosystem->profiles.count; chunk++)
        if (blob_store_has(&world->blobs, part_name("chunk", first + chunk).text))
            ecosystem_rebuild_profile(ecosystem, chunk, &world->map);
    array_free(&loaded->stored);
    loaded->awake = loaded->dirty = loaded->needs_entity_update = true;
    wildlife_mark_near(world, loaded->ecosystem);
    survey_changes(world, loaded);
}

static bool is_within(const World *world, int32_t index, double reach) {
    array_each (chunk, &world->map.active)
        if (index >= index_at(world, chunk_left(world, *chunk) - reach) &&
            index <= index_at(world, chunk_left(world, *chunk) + CHUNK_WIDTH - 1 + reach))
            return true;
    return !world->map.stream;
}

static void unload_far_ecosystems(World *world, bool all) {
    Wildlife *wildlife = wildlife_of(world);
    for (size_t at = wildlife->loaded.count; at-- > 0;) {
        LoadedEcosystem *loaded = wildlife->loaded.items[at];
        if (!all && is_within(world, loaded->index, UNLOAD_DISTANCE))
            continue;
        if (loaded->awake) {
            follow_active_chunks(world, loaded);
            organism_entities_despawn(world, loaded, true);
            wildlife_store(wildlife, loaded);
        }
        memmove(wildlife->loaded.items + at, wildlife->loaded.items + at + 1,
                (--wildlife->loaded.count - at) * sizeof(LoadedEcosystem *));
        discard(wildlife, loaded);
    }
}

/* Loads and unloads ecosystems, and spawns and despawns organisms' entities, as the active chunks
 * move. */
static void update_loaded(World *world) {
    EcosystemConfig config;
    if (!wildlife_config(world, &config)) {
        unload_far_ecosystems(world, world->map.stream);
        return;
    }
    unload_far_ecosystems(world, false);
    if (!config.terrain)
        load_ecosystem(world, config, 0);
    array_each (chunk, &world->map.active) {
        load_ecosystem(world, config, index_at(world, chunk_left(world, *chunk) - LOAD_DISTANCE));
        load_ecosystem(world, config, index_at(world, chunk_left(world, *chunk) + LOAD_DISTANCE));
    }
    array_each (each, &wildlife_of(world)->loaded) {
        LoadedEcosystem *loaded = *each;
        if (!loaded->awake && (world->tick >= loaded->due || is_within(world, loaded->index, 0)))
            wake(world, loaded);
        if (!loaded->awake)
            continue;
        ecosystem_configure(loaded->ecosystem, config);
        follow_active_chunks(world, loaded);
        organism_entities_despawn(world, loaded, false);
        organism_entities_update(world, loaded);
    }
    wildlife_register_spawns(world);
}

/* Loads ecosystems before the first tick, so that a title screen has its trees. */
static void started(World *world) {
    if (!ecology_of(world))
        return;
    land_update_active_chunks(world);
    update_loaded(world);
}

const WorldModule LIFE_MODULE = {
    .name = "life",
    .create = create,
    .destroy = destroy,
    .started = started,
    .before_tick = update_loaded,
    .entity_leaving = organism_entity_leave_world,
    .cell_changed = cell_changed,
    .flush = wildlife_flush,
    .merge = wildlife_merge,
    .resume = wildlife_resume,
};

/* Ages the meat entities by one step, and destroys those that have rotted. */
static void rot_meat(World *world, const Ecosystem *ecosystem) {
    Entities rotten = {0};
    array_each (table, &world->ecs.tables) {
        Edible *edible = table_column(*table, wildlife_of(world)->edible->id);
        const Position *at = table_column(*table, world->ids.position);
        for (uint32_t row = 0; edible && at && row < (*table)->count; row++)
            if (edible[row].species && ecosystem_holds(ecosystem, at[row].x) &&
                (edible[row].days -= 1.0 / STEPS_PER_DAY) <= 0)
                array_push(&rotten, ecs_entity_at(&world->ecs, *table, row));
    }
    array_each (entity, &rotten)
        world_destroy(world, *entity);
    array_free(&rotten);
}

static void step(World *world, LoadedEcosystem *loaded) {
    organism_entities_read(world, loaded);
    nests_sync(world, loaded);
    ecosystem_step(loaded->ecosystem);
    organism_entities_list(loaded);
    array_each (organism, &loaded->embodied)
        organism_entity_write_laws(world, *organism);
    rot_meat(world, loaded->ecosystem);
}

/* Brings an ecosystem to step `now`. Entities cannot be fast-forwarded, so for a jump of several
 * steps they are all despawned first, and every organism is simulated as if far away. */
static void advance_to_step(World *world, LoadedEcosystem *loaded, int64_t now) {
    Ecosystem *ecosystem = loaded->ecosystem;
    if (now == ecosystem->step)
        return;
    survey_changes(world, loaded);
    if (now == ecosystem->step + 1) {
        step(world, loaded);
    } else if (now < ecosystem->step) {
        ecosystem->step = now;
    } else {
        organism_entities_despawn(world, loaded, true);
        memset(ecosystem->near, 0, ecosystem->profiles.count);
        ecosystem_catch_up(ecosystem, now);
        wildlife_mark_near(world, ecosystem);
    }
    loaded->dirty = loaded->needs_entity_update = true;
    organism_entities_update(world, loaded);
}

void wildlife_run(World *world) {
    if (!ecology_of(world))
        return;
    int64_t now = step_now(world);
    array_each (loaded, &wildlife_of(world)->loaded)
        if ((*loaded)->awake) {
            advance_to_step(world, *loaded, now);
            near_ai_run(world, *loaded);
            organism_entities_update(world, *loaded);
            organism_entities_notify_changes(world, *loaded, false);
        }
}
