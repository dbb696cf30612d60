/* Carries a world over to packs that have changed, for a save that is opened and for a hot reload
 * alike. It is a three-way merge: the state is compared with the baseline that it was saved with,
 * and what play has changed is laid over today's baseline. What has no place there is set aside,
 * and is tried again at every later merge. So no change to the packs loses anything for good.
 *
 * restore.c drives it: begin, each entity, the map, and finish, which alone runs the world's
 * scripts. */
#pragma once

#include "base/int_map.h"
#include "snapshot/entity_diff.h"
#include "snapshot/snapshot.h"

/* An entity whose components' callbacks are still to run. */
typedef struct {
    Entity entity;
    bool departs;   /* some of its components are to go; they are among its set-aside changes */
    bool withdrawn; /* and so is it, since its world's file no longer places it */
    const Table *stayed; /* the components that it had all along */
    const Table *back;   /* those, and the ones that return to it */
} Pending;

/* An entity whose entity fields its world's file fills. */
typedef struct {
    Entity entity;
    Value before, after; /* its templates' links */
} Linked;

typedef struct {
    World *world;
    World *model;        /* of today's baseline */
    Value before, after; /* the two baselines */
    bool guessed;        /* the first was not in the snapshot */
    Arena arena;

    /* merge_placements.c */
    ARRAY(uint64_t) new_keys; /* of the placements that only today's baseline has */
    IntMap successors;        /* by a key that is gone: 1 plus the place in those of its new key */
    IntMap holders;           /* by today's key: 1 plus the slot of the entity that has it */
    IntMap made;              /* today's keys that are not to be placed anew */
    ARRAY(Linked) linked;

    Bytes missing; /* the entities that earlier merges set aside */
    ARRAY(Pending) pending;
    Entities dormant; /* these go back to sleep at the end, if they are far from every anchor */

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

/* Runs on_remove, on_add and the migrations, and puts the dormant back to sleep. */
void merge_finish(Merge *merge);

/* merge_entity.c */

/* Stores a template's values in a component's data, which has its defaults. */
void merge_store_template(const Registry *registry, const Template *template,
                          const Component *component, void *data);

/* Gives a living entity that has no components the template, with `merge->changes` laid over it.
 * With no template, it is withdrawn. `saved` may be NULL. */
void merge_apply(Merge *merge, Entity entity, const Template *template,
                 const SavedProvenance *saved);

/* Run the callbacks of the components that go, and of those that come. */
void merge_departures(Merge *merge, const Pending *pending);
void merge_arrivals(Merge *merge, const Pending *pending);

/* merge_placements.c */

/* Finds the placements that have only had their assemblages renamed. */
void merge_match_placements(Merge *merge);

/* Today's key for one from an earlier baseline. */
uint64_t merge_current_key(const Merge *merge, uint64_t key);

/* For what the player steers: if its placement has moved, it takes the new one, and the templates
 * are made to differ in all that on_add makes of the start, but not in position. */
void merge_follow_start(Merge *merge, uint64_t key, Template *before, Template *after);

/* Notes which entity has a placement. */
void merge_claim(Merge *merge, Entity entity, uint64_t key);

/* Once every entity has claimed its own: makes the new ones, and fills the links that have changed.
 */
void merge_place_new(Merge *merge);
