/* The walkers' scene, and Loam's side of it. Each bump is counted by a rule in Lua. */
#include "base/random.h"
#include "behaviours/behaviours.h"
#include "rig.h"
#include "sim/entities.h"

#include <math.h>

enum { PER_FLOOR = WALKERS / FLOORS };

WalkerStart walker_start(int index) {
    Random random = random_seeded((uint64_t)index);
    int floor = index / PER_FLOOR;
    double x = (index % PER_FLOOR + random_unit(&random) / 2) * MAP_WIDTH / PER_FLOOR;
    double speed = random_between(&random, 1, 4);
    return (WalkerStart){x, floor * STOREY + 1, random_up_to(&random, 1) ? speed : -speed};
}

bool walker_is_placed(int index, double x, double y) {
    return x > -0.1 && x < MAP_WIDTH && fabs(y - walker_start(index).y) < 0.2;
}

/* The scene so many times, one above the other. */
static TestRig *start_scenes(int scenes, size_t threads) {
    TestRig *rig = rig_new_on(threads);
    World *world = rig->world;
    TileId floor = tile_id(&registry_find(world->registry, "tile", "floor", NULL, NULL)->reference);
    tilemap_reset(&world->map, 0, 0, MAP_WIDTH, (uint32_t)scenes * FLOORS * STOREY);
    for (int i = 0; i < scenes * FLOORS * MAP_WIDTH; i++)
        tilemap_set(&world->map, LAYER_FRONT, i % MAP_WIDTH, i / MAP_WIDTH * STOREY, floor);
    world->gravity = WALKER_GRAVITY;
    for (int i = 0; i < scenes * WALKERS; i++) {
        WalkerStart at = walker_start(i);
        Entity entity =
            world_create(world, rig_assemblage(rig, "walker"), vec2(at.x, at.y), value_nil());
        *(double *)rig_get(rig, entity, "walker") = fabs(at.speed);
        ((Facing *)rig_get(rig, entity, "facing"))->direction = (Direction)(at.speed < 0);
        array_push(&rig->entities, entity);
    }
    rig_time_ticks(rig, WARM_UP_TICKS);
    return rig;
}

static void *start(void) {
    return start_scenes(1, 1);
}

static void *start_many(void) {
    return start_scenes(10, 1);
}

static void *start_shared(void) {
    return start_scenes(10, 2);
}

static double run(void *rig) {
    return rig_time_ticks(rig, TIMED_TICKS);
}

static bool finish(void *state) {
    TestRig *rig = state;
    bool right = *(double *)rig_get(rig, ROOT_ENTITY, "tally") > (double)rig->entities.count;
    for (int i = 0; i < (int)rig->entities.count; i++) {
        const Position *at = rig_get(rig, rig->entities.items[i], "position");
        right &= walker_is_placed(i, at->x, at->y);
    }
    return rig_finish(rig, right);
}

const Contender LOAM_WALKERS = {"10,000", start, run, finish};
const Contender LOAM_MANY_WALKERS = {"one thread", start_many, run, finish};
const Contender LOAM_SHARED_WALKERS = {"Loam", start_shared, run, finish};
