/* Updates a saved world for packs that have changed, both when a save is opened and on a hot
 * reload. It is a three-way merge: the state is compared with the baseline that it was saved with,
 * and what play has changed is applied on top of the current baseline. A change that the current
 * packs cannot hold is "set aside": it is kept as missing content, and tried again at every later
 * merge. So no change to the packs loses anything for good.
 *
 * restore.c calls `merge_begin`, `merge_entity` for each entity, `merge_map` and `merge_finish`.
 * Only the last runs scripts in the world. */
#pragma once

#include "base/int_map.h"
#include "snapshot/entity_diff.h"
#include "snapshot/snapshot.h"

/* An entity whose components' callbacks are still to run. */
typedef struct {
    Entity entity;
    bool departs;        /* it is losing components, which are among its set-aside changes */
    bool withdrawn;      /* the entity itself is going, since the world file no longer places it */
    const Table *stayed; /* the components that it had all along */
    const Table *back;   /* `stayed`, plus the set-aside components that it regains */
} PendingCallbacks;

/* An entity whose entity fields are set by the world file. */
typedef struct {
    Entity entity;
    Value before, after; /* its templates' links */
} Linked;

typedef struct {
    World *world;
    World *model;           /* the unplayed world that `after` describes */
    Value before, after;    /* the saved baseline and the current one */
    bool guessed;           /* `before` is an estimate, as the snapshot had none */
    const Renames *renames; /* have been applied to `before`, but for its map; may be NULL */
    Arena arena;

    /* merge_placements.c */
    ARRAY(uint64_t) new_keys; /* of the placements that only `after` has */
    IntMap successors;        /* from a key that is gone to 1 + its new key's index in `new_keys` */
    IntMap holders;           /* from a current key to 1 + the slot of the entity that has it */
    IntMap made;              /* the current keys that must not spawn a new entity */
    ARRAY(Linked) linked;

    Bytes missing; /* the entities that earlier merges set aside */
    ARRAY(PendingCallbacks) pending;
    Entities dormant; /* these become dormant again at the end, if they are far from every anchor */

    /* Working space. */
    Changes changes;
    ComponentNames names;
    Bytes set_aside;
} Merge;

/* The world has its slots, and no entities yet. The merge frees the model. */
Merge *merge_begin(World *world, World *model, Value before, Value after, bool guessed);
void merge_free(Merge *merge);

/* Puts an entity into the world, or else sets it aside. */
void merge_entity(Merge *merge, const EntityRecord *record, bool dormant);

/* merge_map.c: merges a bounded map, and has the modules merge their state. Call it once the world
 * has its map and its blob store, and before the modules resume. */
void merge_map(Merge *merge, LandPolicy policy);

/* Runs on_remove, on_add and the migrations, and suspends the dormant entities again. `hooks` may
 * be NULL. */
void merge_finish(Merge *merge, const RestoreHooks *hooks);

/* merge_entity.c */

/* Stores a template's values in a component's data, which has its defaults. */
void merge_store_template(const Registry *registry, const Template *template,
                          const Component *component, void *data);

/* Gives a living entity that has no components the template, with `merge->changes` laid over it.
 * With no template, the entity is marked `withdrawn`. `saved` may be NULL. */
void merge_apply(Merge *merge, Entity entity, const Template *template,
                 const SavedProvenance *saved);

/* These run on_remove for the components that an entity loses, and on_add for those that it
 * gains. */
void merge_run_on_remove(Merge *merge, const PendingCallbacks *pending);
void merge_run_on_add(Merge *merge, const PendingCallbacks *pending);

/* merge_placements.c */

/* Finds the placements that have only had their assemblages renamed. */
void merge_match_placements(Merge *merge);

/* Maps a placement's key in an earlier baseline to its current key. */
uint64_t merge_current_key(const Merge *merge, uint64_t key);

/* For an entity with a `controller`. If its placement has moved, the entity takes the new
 * placement, and the two templates are made to differ in whatever on_add derives from the starting
 * point, but not in position. */
void merge_follow_start(Merge *merge, uint64_t key, Template *before, Template *after);

/* Notes which entity has a placement. */
void merge_claim(Merge *merge, Entity entity, uint64_t key);

/* Call it once every entity has claimed its placement. Spawns the entities of the new placements,
 * and updates the links that have changed. */
void merge_place_new(Merge *merge);
