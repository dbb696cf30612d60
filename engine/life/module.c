#include "life/module.h"

#include "sim/entities.h"
#include "terrain/model/regions.h"

/* In tiles from the active chunks: an ecosystem this near is woken, and one that far is shelved. */
enum { WAKING_REACH = 400, SHELVING_REACH = 700 };

/* What the worker is given for a catch-up, unless the player is there sooner. */
enum { CATCH_UP_TICKS = 10 * TICKS_PER_SECOND };

Wildlife *wildlife_new(const Registry *registry, Shelf *shelf) {
    Wildlife *wildlife = memory_zeroed(1, sizeof *wildlife);
    *wildlife = (Wildlife){.shelf = shelf,
                           .ecology = component_named(registry, "ecology"),
                           .organism = component_named(registry, "organism"),
                           .errand = component_named(registry, "errand"),
                           .edible = component_named(registry, "edible"),
                           .quarry = component_named(registry, "quarry")};
    return wildlife;
}

static void discard(Wildlife *wildlife, Tended *tended) {
    if (!tended->awake)
        pool_wait(wildlife->pool, &tended->job, true);
    ecosystem_free(tended->ecosystem);
    array_free(&tended->shelved);
    array_free(&tended->embodied);
    free(tended);
}

void wildlife_clear(Wildlife *wildlife) {
    array_each (tended, &wildlife->tended)
        discard(wildlife, *tended);
    array_free(&wildlife->tended);
    array_free(&wildlife->edited);
    array_free(&wildlife->listed);
}

void wildlife_free(Wildlife *wildlife) {
    wildlife_clear(wildlife);
    pool_free(wildlife->pool);
    pathfinder_free(&wildlife->pathfinder);
    free(wildlife);
}

static const Ecology *ecology_of(const World *world) {
    return ecs_get(&world->ecs, ROOT_ENTITY, world->wildlife->ecology->id);
}

bool wildlife_biosphere(const World *world, Biosphere *biosphere) {
    const Ecology *ecology = ecology_of(world);
    *biosphere = (Biosphere){world->registry, world->land.generator.terrain, .seed = world->seed,
                             .generator = &world->land.generator};
    if (ecology) {
        biosphere->step_seconds = ecology->day_length / STEPS_PER_DAY;
        biosphere->climate = vec2(ecology->temperature, ecology->humidity);
    }
    return ecology && tilemap_has_edges(&world->map);
}

static int64_t step_now(const World *world) {
    return (int64_t)(ecology_of(world)->day * STEPS_PER_DAY + 1e-6);
}

static Tended *find_tended(const Wildlife *wildlife, int32_t index) {
    array_each (tended, &wildlife->tended)
        if ((*tended)->index == index)
            return *tended;
    return NULL;
}

static int32_t index_at(const World *world, double x) {
    return world->land.generator.terrain
               ? border_after(world->seed, clamp(x, -ENDLESS_REACH, ENDLESS_REACH - 1))
               : 0;
}

Tended *wildlife_at(const World *world, double x) {
    Tended *tended = find_tended(world->wildlife, index_at(world, x));
    return tended && tended->awake ? tended : NULL;
}

static double chunk_left(const World *world, uint64_t index) {
    return world->map.box.low.x + (double)index * CHUNK_WIDTH;
}

static void survey(World *world, Tended *tended, size_t chunk) {
    const TileMap *map = &world->map;
    uint32_t column = tilemap_column(map, tended->ecosystem->left) + (uint32_t)chunk * CHUNK_WIDTH;
    if (column < map->width)
        profile_survey(&tended->ecosystem->profiles.items[chunk], tilemap_chunk(map, column),
                       map->height, map->solidity);
    tended->unshelved = true;
}

void wildlife_note_edit(World *world, int32_t x) {
    if (tilemap_is_active(&world->map, x) || !ecology_of(world))
        return;
    Cells *edited = &world->wildlife->edited;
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

static void survey_changes(World *world, Tended *tended) {
    const Ecosystem *ecosystem = tended->ecosystem;
    Cells *edited = &world->wildlife->edited;
    size_t kept = 0;
    array_each (index, edited)
        if (ecosystem_holds(ecosystem, chunk_left(world, *index)))
            survey(world, tended,
                   ecosystem_column(ecosystem, chunk_left(world, *index)) / CHUNK_WIDTH);
        else
            edited->items[kept++] = *index;
    edited->count = kept;
    for (size_t chunk = 0; chunk < ecosystem->profiles.count; chunk++)
        if (ecosystem->near[chunk])
            survey(world, tended, chunk);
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

static void follow_active_chunks(World *world, Tended *tended) {
    Ecosystem *ecosystem = tended->ecosystem;
    for (size_t chunk = 0; chunk < ecosystem->profiles.count; chunk++) {
        bool active = is_active(world, ecosystem, chunk);
        if (ecosystem->near[chunk] && !active)
            survey(world, tended, chunk);
        tended->unsettled |= ecosystem->near[chunk] != active;
        ecosystem->near[chunk] = active;
    }
}

static void catch_up(Job *job) {
    Tended *tended = (Tended *)job;
    int64_t earliest = tended->step - (int64_t)CATCH_UP_DAYS * STEPS_PER_DAY;
    tended->ecosystem =
        ecosystem_decode(tended->biosphere, tended->shelved.items, tended->shelved.count);
    if (!tended->ecosystem)
        tended->ecosystem =
            ecosystem_found(tended->biosphere, tended->index, earliest > 0 ? earliest : 0);
    ecosystem_catch_up(tended->ecosystem, tended->step);
}

void wildlife_start(World *world, Tended *tended) {
    Wildlife *wildlife = world->wildlife;
    if (!wildlife->pool)
        wildlife->pool = pool_new(world->registry->threads > 1);
    tended->job.run = catch_up;
    wildlife_unshelve(wildlife, tended->index, &tended->shelved);
    pool_start(wildlife->pool, &tended->job);
}

static int compare_tended(const void *a, const void *b) {
    return COMPARE((*(Tended *const *)a)->index, (*(Tended *const *)b)->index);
}

static void tend(World *world, Biosphere biosphere, int32_t index) {
    Wildlife *wildlife = world->wildlife;
    if (find_tended(wildlife, index))
        return;
    Tended *tended = memory_zeroed(1, sizeof *tended);
    *tended = (Tended){.index = index,
                       .step = step_now(world),
                       .due = world->tick + CATCH_UP_TICKS,
                       .biosphere = biosphere};
    array_push(&wildlife->tended, tended);
    array_sort(&wildlife->tended, compare_tended);
    if (biosphere.terrain) {
        wildlife_start(world, tended);
        return;
    }
    tended->ecosystem = ecosystem_new(biosphere, 0, world->map.bounds);
    tended->ecosystem->step = tended->step;
    tended->awake = true;
    wildlife_mark_near(world, tended->ecosystem);
    survey_changes(world, tended);
}

static void wake(World *world, Tended *tended) {
    pool_wait(world->wildlife->pool, &tended->job, false);

    /* One that was founded just now knows nothing of land that other formulas made. */
    Ecosystem *ecosystem = tended->ecosystem;
    bool among_old_land = !tended->shelved.count && world->land.generator.seams.count;
    uint32_t first = tilemap_column(&world->map, ecosystem->left) / CHUNK_WIDTH;
    for (uint32_t chunk = 0; among_old_land && chunk < ecosystem->profiles.count; chunk++)
        if (shelf_has(&world->shelf, part_name("chunk", first + chunk).text))
            ecosystem_resurvey(ecosystem, chunk, &world->map);
    array_free(&tended->shelved);
    tended->awake = tended->unshelved = tended->unsettled = true;
    wildlife_mark_near(world, tended->ecosystem);
    survey_changes(world, tended);
}

static bool is_within(const World *world, int32_t index, double reach) {
    array_each (chunk, &world->map.active)
        if (index >= index_at(world, chunk_left(world, *chunk) - reach) &&
            index <= index_at(world, chunk_left(world, *chunk) + CHUNK_WIDTH - 1 + reach))
            return true;
    return !world->map.stream;
}

static void shelve_far_ones(World *world, bool all) {
    Wildlife *wildlife = world->wildlife;
    for (size_t at = wildlife->tended.count; at-- > 0;) {
        Tended *tended = wildlife->tended.items[at];
        if (!all && is_within(world, tended->index, SHELVING_REACH))
            continue;
        if (tended->awake) {
            follow_active_chunks(world, tended);
            bodies_withdraw(world, tended, true);
            wildlife_shelve(wildlife, tended);
        }
        memmove(wildlife->tended.items + at, wildlife->tended.items + at + 1,
                (--wildlife->tended.count - at) * sizeof(Tended *));
        discard(wildlife, tended);
    }
}

void wildlife_follow(World *world) {
    Biosphere biosphere;
    if (!wildlife_biosphere(world, &biosphere)) {
        shelve_far_ones(world, world->map.stream);
        return;
    }
    shelve_far_ones(world, false);
    if (!biosphere.terrain)
        tend(world, biosphere, 0);
    array_each (chunk, &world->map.active) {
        tend(world, biosphere, index_at(world, chunk_left(world, *chunk) - WAKING_REACH));
        tend(world, biosphere, index_at(world, chunk_left(world, *chunk) + WAKING_REACH));
    }
    array_each (each, &world->wildlife->tended) {
        Tended *tended = *each;
        if (!tended->awake && (world->tick >= tended->due || is_within(world, tended->index, 0)))
            wake(world, tended);
        if (!tended->awake)
            continue;
        tended->ecosystem->biosphere = biosphere;
        follow_active_chunks(world, tended);
        bodies_withdraw(world, tended, false);
        bodies_settle(world, tended);
    }
    wildlife_adopt(world);
}

/* The meat that is entities. */
static void rot(World *world, const Ecosystem *ecosystem) {
    Entities rotten = {0};
    array_each (table, &world->ecs.tables) {
        Edible *edible = table_column(*table, world->wildlife->edible->id);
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

static void step(World *world, Tended *tended) {
    bodies_read(world, tended);
    ecosystem_step(tended->ecosystem);
    bodies_list(tended);
    array_each (organism, &tended->embodied)
        body_describe(world, *organism);
    bodies_write(world, tended);
    rot(world, tended->ecosystem);
}

/* Bodies cannot live through a leap in time, so for that they are all far away. */
static void keep_time(World *world, Tended *tended, int64_t now) {
    Ecosystem *ecosystem = tended->ecosystem;
    if (now == ecosystem->step)
        return;
    survey_changes(world, tended);
    if (now == ecosystem->step + 1) {
        step(world, tended);
    } else if (now < ecosystem->step) {
        ecosystem->step = now;
    } else {
        bodies_withdraw(world, tended, true);
        memset(ecosystem->near, 0, ecosystem->profiles.count);
        ecosystem_catch_up(ecosystem, now);
        wildlife_mark_near(world, ecosystem);
    }
    tended->unshelved = tended->unsettled = true;
    bodies_settle(world, tended);
}

void wildlife_run(World *world) {
    if (!ecology_of(world))
        return;
    int64_t now = step_now(world);
    array_each (tended, &world->wildlife->tended)
        if ((*tended)->awake) {
            keep_time(world, *tended, now);
            errands_run(world, *tended);
            bodies_settle(world, *tended);
            bodies_show(world, *tended, false);
        }
}
