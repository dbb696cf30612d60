/* The world module for life, which runs a world's ecosystems. An ecosystem near the active chunks
 * is loaded, and steps with the world. The rest are in the blob store, and are fast-forwarded on a
 * worker thread as the player comes near. An organism in the active chunks also has an entity
 * (`Organism.body`), and is called "embodied". The simulation itself is in life/model/. */
#pragma once

#include "life/model/mind.h"
#include "terrain/module.h"

typedef struct {
    double day, day_length, year_length, year_offset, temperature, humidity;
} Ecology;

/* The component `organism`. Between ticks its vitals, not the Organism's, are the authoritative
 * copy. */
typedef struct {
    const Reference *species;
    SharedValue *genes, *laws, *relations, *memory;
    SharedValue *whole_memory; /* `memory` before a script last assigned a part of it */
    int64_t id, parent, mate, generation, race, nest;
    Vitals vitals;
    double life, home_x, home_y;
    Entity attacker;
    int64_t shown; /* a hash of its looks when `on_change` was last called */
    bool emigrant; /* it has left one ecosystem, and is yet to join the next */
} OrganismComponent;

typedef enum { PURPOSE_REST, PURPOSE_STROLL, PURPOSE_FOLLOW, PURPOSE_ATTACK, PURPOSE_EAT } Purpose;

/* The component `errand`. */
typedef struct {
    const Reference *behavior;
    Purpose purpose;
    Entity target, leader;
    double target_x, target_y;
    int64_t target_nest;
    bool mirrored; /* see Target */
    bool announced, arrived;
    double spent, pursued; /* the seconds at the target, and on the way to it */

    SharedValue *route; /* x, y, x, y and so on */
    int64_t next;
    double rethink, patience, recovering, stunned;

    int64_t barred; /* the instincts that it has given up on, a bit for each */
    double barred_for;
} AiState;

/* The component `nest`. */
typedef struct {
    const Reference *plan;
    int64_t id, members, young;
    double stores, stores_shown, dug, built, entrance_x, entrance_y;
} NestComponent;

typedef struct {
    const Reference *species;
    double energy, days;
} Edible;

/* An ecosystem in memory. It is `awake` once a worker has finished fast-forwarding it. */
typedef struct {
    Job job; /* first, so that its pointer casts to this struct */
    int32_t index;
    bool awake;
    int64_t step; /* until it is awake: the step that the worker is advancing it to */
    uint64_t due; /* and the tick at which it wakes, even if the worker finishes sooner */
    Bytes stored; /* the encoded ecosystem that the worker starts from */
    EcosystemConfig config;
    Ecosystem *ecosystem;

    Organisms embodied;
    bool needs_entity_update; /* entities may need spawning or destroying since `embodied` was built
                               */
    bool dirty;               /* it has changed since it was last written to the blob store */
} LoadedEcosystem;

typedef struct Wildlife {
    /* The saved state, along with the blobs "life" and "life/N". */
    ARRAY(LoadedEcosystem *) loaded; /* from left to right */
    Cells edited;                    /* inactive chunks with stale profiles, ascending */

    BlobStore *blobs;
    Bytes listed; /* the blob "life", as it was last stored */
    ThreadPool *pool;
    Pathfinder pathfinder;
    const Component *ecology, *organism, *ai_state, *edible, *quarry, *nest;
} Wildlife;

/* components.c */
void wildlife_register(Registry *registry);

/* module.c */

extern const WorldModule LIFE_MODULE;

static inline Wildlife *wildlife_of(const World *world) {
    return world_module_state(world, &LIFE_MODULE);
}

/* False if the world has no life. */
bool wildlife_config(const World *world, EcosystemConfig *config);

/* The processor "life". */
void wildlife_run(World *world);

/* The ecosystem at x, or NULL unless it is awake. */
LoadedEcosystem *wildlife_at(const World *world, double x);

/* Starts a job that fast-forwards the ecosystem to its `step`, from its stored state or, if it has
 * none, from its founding. */
void wildlife_start_catch_up(World *world, LoadedEcosystem *loaded);
void wildlife_mark_near(const World *world, Ecosystem *ecosystem);

/* module_codec.c */

void wildlife_store(Wildlife *wildlife, LoadedEcosystem *loaded);
void wildlife_fetch(const Wildlife *wildlife, int32_t index, Bytes *bytes);

/* The module's hooks. A merge that reshapes the ground puts every stored organism on the new
 * ground. */
void wildlife_flush(World *world);
void wildlife_merge(World *world, const ModuleMerge *merge);
bool wildlife_resume(World *world);

/* entity_sync.c */

/* Rebuilds `loaded->embodied`, the list of the organisms that have entities. */
void organism_entities_list(LoadedEcosystem *loaded);

/* These copy state from the entities to their organisms, and the vitals back. Between the two the
 * organisms are authoritative, and no script may run. */
void organism_entities_read(World *world, LoadedEcosystem *loaded);
void organism_entity_read(World *world, LoadedEcosystem *loaded, Organism *organism);
void organism_entity_write(World *world, const Organism *organism);

/* Takes an entity's organism out of its ecosystem, to join one in the world that it is carried to.
 */
void organism_entity_leave_world(World *world, Entity entity);

/* Also writes the organism's memory, home and nest. */
void organism_entity_write_mind(World *world, Organism *organism);

/* Makes `entity` the organism's entity, and adds the components that it needs. */
void organism_entity_attach(World *world, LoadedEcosystem *loaded, Organism *organism,
                            Entity entity);

/* Updates the entity's components after the organism's laws or relations have changed. */
void organism_entity_write_laws(World *world, Organism *organism);

/* Destroys the entities of the organisms that have left the active chunks, or of all organisms.
 * Meat entities likewise go back to being carcasses in the ecosystem. */
void organism_entities_despawn(World *world, LoadedEcosystem *loaded, bool all);

/* Destroys the entities of dead organisms, and spawns entities for the organisms and carcasses in
 * the active chunks that have none. */
void organism_entities_update(World *world, LoadedEcosystem *loaded);

/* Calls `on_change` for organisms whose looks have changed. Unless `all` is set, it handles only a
 * few each tick, so that no frame stalls. */
void organism_entities_notify_changes(World *world, const LoadedEcosystem *loaded, bool all);

static inline OrganismComponent *organism_component_of(const World *world, Entity entity) {
    return ecs_get(&world->ecs, entity, wildlife_of(world)->organism->id);
}

static inline AiState *ai_state_of(const World *world, Entity entity) {
    return ecs_get(&world->ecs, entity, wildlife_of(world)->ai_state->id);
}

/* organism_tables.c: the fields `genes`, `relations` and `memory` of the component `organism`. */

/* Copies those that differ from what the engine last wrote into the organism. Returns whether that
 * changed it. A bad entry is passed over, and sets `error` if that is empty. */
bool organism_tables_read(const OrganismComponent *embodied, Organism *organism, Error *error);
void organism_tables_write_genes(OrganismComponent *embodied, Organism *organism);
void organism_tables_write_relations(OrganismComponent *embodied, Organism *organism);
void organism_tables_write_memory(OrganismComponent *embodied, Organism *organism);

/* The `on_change` of `memory`: a table that a script assigns need have only the keys to change. */
void organism_tables_complete_memory(void *component);

/* kept_components.c */

/* Destroys the entity that has been the organism's. It may run scripts. */
void kept_components_despawn(World *world, Organism *organism, Entity body);

/* Call it after the new entity's on_add. */
void kept_components_restore(World *world, const Organism *organism);
void kept_components_rename(Ecosystem *ecosystem, const Renames *renames);

/* nest_sync.c */

/* Makes the tiles of the nests in the active chunks show the work that has been done on them. It
 * appends the entities that it spawns for them to `made`, and runs no script. */
void nests_update(World *world, LoadedEcosystem *loaded, Entities *made);

/* Brings the nests and their entities into agreement. */
void nests_sync(World *world, LoadedEcosystem *loaded);

/* Appends the entities of the nests that have left the active chunks, or of all, to `gone`. */
void nests_despawn(World *world, LoadedEcosystem *loaded, bool all, Entities *gone);

/* For a bounded map, which does not record the cells that play has changed. */
void nests_note_placed(World *world, int32_t x, int32_t y);

/* enclosures.c: where an animal's entity spawns, and how pens hold animals that have no entity. */

typedef ARRAY(Box) Enclosures;

/* Call it before an animal loses its entity. If the animal is fenced in, this records how far it
 * can go, and it stays within that range. */
void enclosure_measure(World *world, Organism *animal);

/* Appends the pens of the animals that have no entity. */
void enclosures_list(const Ecosystem *ecosystem, Enclosures *enclosures);

/* The nearest place where the animal's entity fits and can stay: in its own pen, and in no
 * other. */
Vec2 find_spawn_place(const World *world, const Organism *animal, const Enclosures *enclosures);

/* script_spawns.c: creates an organism for each entity that a script has given the component
 * `organism`. */
void wildlife_register_spawns(World *world);

/* steering.c */

PathAgent path_agent_of(const Organism *animal);

/* The cell that a search should start from. False if the animal is in the air, or in a tight
 * spot. */
bool steering_start_cell(const World *world, const Organism *animal, PathNode *cell);

/* Gives the animal the route that the last path search found to its reached cell number `end`. */
void steering_set_route(const World *world, const Organism *animal, AiState *ai, size_t end);

/* Sets the animal's velocity, to follow its route at `pace` times its speed, or to stand still. */
void steering_run(World *world, const Organism *animal, AiState *ai, double pace);

static inline void steering_stop(AiState *ai) {
    ai->next = shared_value_get(ai->route).count;
}

static inline bool ai_has_route(const AiState *ai) {
    return 2 * ai->next + 1 < shared_value_get(ai->route).count;
}

/* near_routes.c */

/* The box that an animal must touch to be at the target of its behaviour. False if the target was
 * an entity, and has gone. */
bool near_target_box(const World *world, const Organism *animal, const Behavior *behavior,
                     Target target, Box *box);

/* Gives the animal a route for a behaviour, to the nearest of the targets that it can reach, which
 * is returned. NULL if there is none. */
const Target *near_find_route(World *world, const Ecosystem *ecosystem, const Organism *animal,
                              const Behavior *behavior, const Targets *targets, PathNode start);

/* Moves an animal to the entrance of its nest if only its size keeps it inside, as when it has
 * grown there or has gone in without an entity. Returns whether it did. */
bool near_squeeze_out(World *world, const Ecosystem *ecosystem, Organism *animal, PathNode start);

/* For scripts: routes an animal to a place, whether or not that is in its home range. */
bool near_route_to(World *world, const Organism *animal, Vec2 place);

/* near_ai.c */

/* Runs one tick of the animals that have entities. */
void near_ai_run(World *world, LoadedEcosystem *loaded);

/* Fills in the score of each of an animal's instincts, as it would find them now. */
void near_ai_scores(World *world, LoadedEcosystem *loaded, Organism *animal, double *scores);

/* The animal stands still, and decides again as soon as it can. */
void near_ai_stop(Organism *animal, AiState *ai);

/* The target that is recorded in an `errand`. `organism` is its organism, or NULL. */
Target near_ai_target(const World *world, const Organism *animal, const AiState *ai,
                      Organism *organism);

/* The living organism whose entity this is, or NULL. */
Organism *near_ai_organism_of(const LoadedEcosystem *loaded, Entity entity);

/* near_acts.c: moves the animals along their routes, and does their acts when they arrive. */
void near_acts_run(World *world, LoadedEcosystem *loaded);
