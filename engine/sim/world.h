/* A World is all the state of a running game. It advances in fixed ticks, from its definitions, its
 * seed and its input alone. Any number of worlds can share a registry. */
#pragma once

#include "base/blob_store.h"
#include "base/int_map.h"
#include "base/random.h"
#include "base/thread_pool.h"
#include "ecs/query.h"
#include "physics/physics.h"
#include "sim/input.h"
#include "sim/missing_content.h"
#include "sim/module.h"
#include "sim/provenance.h"

enum { TICKS_PER_SECOND = 60 };
#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

/* The first entity of every world. It is never destroyed. */
#define ROOT_ENTITY ((Entity)1 << SLOT_BITS)

/* How the simulation calls scripts. The host records any script error, so these functions always
 * return. */
typedef struct {
    void *context;

    /* Whether the function returned true. */
    bool (*call)(void *context, World *world, const Callback *callback, const Value *arguments,
                 size_t count);

    /* Whether the function returned anything but nil or false. */
    bool (*test)(void *context, World *world, const Callback *callback, const Value *arguments,
                 size_t count);

    /* Calls `callback(entity, dt)` for each entity that, by its turn, is alive and still matches.
     */
    void (*each)(void *context, World *world, const Callback *callback, const Entities *entities,
                 Filter filter);

    /* Records an error in a formula, in the same way as an error in a script. */
    void (*fail)(void *context, const char *message);
} ScriptHost;

/* A host whose callbacks do nothing, for worlds that are only looked at. */
extern const ScriptHost NO_SCRIPTS;

/* Something to hear, see or feel that does not affect the state: a sound, a burst of particles, a
 * rumble. */
typedef struct {
    const Reference *what;
    bool placed;
    Vec2 at;
    int player; /* who feels a rumble */
} Cue;

typedef struct {
    uint64_t due, serial;
    const Reference *event;
    SharedValue *data;
} Timer;

/* A contact that a collision rule has entered and not yet left. */
typedef struct {
    uint32_t rule; /* its place in the order */
    ContactType type;
    Entity who;
    uint64_t other; /* as Contact.second */
} Touch;

/* What a world was built from: one of the packs' world files, or else a table like one. */
typedef struct {
    const Reference *file;
    SharedValue *table;
    SharedValue
        *missing_file; /* the name of its file, if no loaded pack has that. The table is then empty
                        */
} WorldSource;

/* A decorative layer of tiles. It comes from the world file, and is not part of the state. */
typedef struct {
    TileMap map; /* in its front layer */
    int depth;
    Vec2 offset;
    Color color;
    bool visible;
} Decor;

struct World {
    const Registry *registry;
    ScriptHost host;

    /* The state. A snapshot holds all of it. */
    uint64_t tick;
    int64_t seed;
    Random random;
    double gravity;
    bool paused;
    Ecs ecs;
    TileMap map;
    ARRAY(ModuleInstance) modules;
    BlobStore blobs; /* what is far away: kept chunks, dormant entities */
    PlayerInput players[PLAYER_LIMIT];
    ARRAY(Timer) timers; /* a heap */
    uint64_t timers_started;
    ARRAY(Touch) touches;
    WorldSource source;
    struct {
        bool asked;
        const Reference *file; /* NULL to restart */
        SharedValue *keep;     /* names of the root's components */
    } load;
    Provenances provenances;
    MissingContent missing;
    SharedValue *migrations; /* a list of the migrations that have run, or are not needed */
    SharedValue
        *missing_owners; /* of the names in it that no loaded pack defines: see content/renames.h */

    SharedValue *room_names; /* the known names (see content/placeholders.h) of remembered worlds */

    /* Output, for whoever presents the world to take and clear. */
    ARRAY(Cue) cues;
    bool wants_save; /* a script has asked for the save to be written */
    uint64_t builds; /* counts the times that the map and the entities were replaced */

    /* For a profiler: called before the processors and after each, with the number done. Or NULL.
     */
    void (*profile_hook)(void *context, size_t done);
    void *profile_context;

    /* Caches and working space. */
    ThreadPool *pool; /* runs the stages of a tick in parallel */
    Bytes baseline;   /* empty until `baseline_of` has worked it out */
    ARRAY(Decor) decor;
    IntMap timer_places; /* from a timer's serial to 1 + its index; empty until one is looked up */
    ActionSet held_while_muted[PLAYER_LIMIT];
    bool muted;  /* during a tick: see players.h */
    bool frozen; /* during a tick: see hit_stop.h */
    PhysicsIds ids;
    Physics *physics;
    struct Collisions *collisions;
    struct Schedule *schedule;
    struct Arrival *arrivals;
    const struct Removal *removals;
    struct DeferredCallbacks *deferred_callbacks;
    int callback_depth; /* of on_add and on_remove */
    int sender;         /* the player whose command is running; otherwise the first */
};

/* Creates a world with no map and no entities, not even the root. Call `world_start` next, or use
 * `snapshot_restore` instead. */
World *world_new(const Registry *registry, ScriptHost host);
void world_free(World *world);
void world_clear_decor(World *world);

/* The blobs of remembered worlds have names that start with this. */
#define ROOM_BLOBS "room/"

/* Makes the world as `world_new` gives it, but for its clock, its input, the modules that survive a
 * load, and the slots of `spared`, which must be suspended. */
void world_empty(World *world, const Entities *spared);

/* Gives new state to every module that does not survive a load, and empties the blob store. The map
 * must not be endless. */
void world_reset_modules(World *world);

/* The state of a module that the world has. Each module wraps this in an accessor of its own type.
 */
static inline void *world_module_state(const World *world, const WorldModule *module) {
    const ModuleInstance *instance = world->modules.items;
    while (instance->module != module)
        instance++;
    return instance->state;
}

/* Change one cell and tell the modules, so that liquid flows and blocks collapse. Both give false
 * outside the map. */
bool world_set_tile(World *world, MapLayer layer, int32_t x, int32_t y, TileId tile);
bool world_set_liquid(World *world, int32_t x, int32_t y, uint8_t kind, int amount);

void world_tick(World *world, const Input *input);

/* Runs a command now. `call` is a list: its name, then its arguments. */
bool world_command(World *world, Value call, Error *error);

/* A component of the root, or NULL. */
static inline void *world_root(const World *world, const char *component) {
    const Component *found = component_named(world->registry, component);
    return found ? ecs_get(&world->ecs, ROOT_ENTITY, found->id) : NULL;
}

static inline bool world_call(World *world, const Callback *callback, const Value *arguments,
                              size_t count) {
    return world->host.call(world->host.context, world, callback, arguments, count);
}

/* Past this many cues in a tick, more could be neither heard nor seen, and are dropped. */
enum { CUE_LIMIT = 4096 };

static inline void world_cue(World *world, Cue cue) {
    if (world->cues.count < CUE_LIMIT)
        array_push(&world->cues, cue);
}
