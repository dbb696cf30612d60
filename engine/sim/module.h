/* A world module is an optional part of the simulation that has state of its own, such as terrain
 * or life. The world and its snapshots know a module only through these hooks, and
 * runtime/modules.c lists the modules. Work that is done every tick belongs in a processor, not
 * here.
 *
 * A module saves small state with `encode` and `decode`. It keeps large state in the world's blob
 * store, which is saved and hashed as a whole. */
#pragma once

#include "tiles/chunk.h"

typedef struct World World;

typedef enum { CELL_TILE_CHANGED, CELL_LIQUID_CHANGED } CellChange;

/* What a merge does with generated land that the player has visited but not changed. */
typedef enum {
    LAND_KEPT,
    LAND_FOLLOWS_FORMULAS, /* it is generated again if the formulas have changed */
    LAND_REGENERATED,
} LandPolicy;

/* A merge of a saved world into changed packs, as a module sees it. */
typedef struct {
    Value before, after; /* the saved baseline and today's: see snapshot/baseline.h */
    bool guessed;        /* the snapshot had no baseline, so `before` is an estimate */
    LandPolicy land;
    const Renames *renames; /* for the names in the module's blobs; may be NULL */
} ModuleMerge;

/* Any hook but `create` and `destroy` may be NULL. Each hook runs for the modules in the order of
 * their list, except `destroy`, which runs in reverse. */
typedef struct WorldModule {
    const char *name; /* its key in a baseline */
    const char *part; /* the name of its snapshot part, if it has `encode` */

    /* The state is destroyed and created again whenever the world is built from a world file,
     * unless `survives_load` is set. */
    bool survives_load;
    void *(*create)(World *world);
    void (*destroy)(void *state);

    /* While a world is built: after its tiles are laid, and before its entities are made. */
    void (*build)(World *world, Value world_file);
    void (*started)(World *world); /* after the game's on_start */

    void (*before_tick)(World *world); /* after the input is read, and before any timer */
    void (*after_tick)(World *world);
    void (*entity_leaving)(World *world, uint64_t entity); /* for another world */
    void (*cell_changed)(World *world, int32_t x, int32_t y, CellChange change);

    /* Saving. `flush` brings the blob store up to date. What `encode` writes is hashed too, and if
     * it writes nothing the snapshot has no such part. `baseline` says what the packs give the
     * module, for a later `merge` to compare. */
    void (*flush)(World *world);
    void (*encode)(const World *world, Bytes *bytes);
    Value (*baseline)(const World *model, Arena *arena);

    /* Loading, in this order. The blob store is attached after `decode`. `upgrade` runs only for a
     * snapshot of an older format, and `merge` only under changed packs. `resume` gives false if
     * the state is damaged. */
    void (*decode)(World *world, Reader *reader, Finder finder);
    void (*upgrade)(World *world, Value known_names, const Renames *renames);
    void (*merge)(World *world, const ModuleMerge *merge);
    bool (*resume)(World *world);
} WorldModule;

typedef struct {
    const WorldModule *module;
    void *state;
} ModuleInstance;

/* Calls a hook of each of the world's modules that has it. */
#define modules_call(world, hook, ...)                                                             \
    array_each (instance, &(world)->modules)                                                       \
        if (instance->module->hook)                                                                \
    instance->module->hook(__VA_ARGS__)
