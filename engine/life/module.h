/* The world module for life, which runs a world's ecosystems. An ecosystem near the active chunks
 * is loaded, and steps with the world. The rest are in the blob store, and are fast-forwarded on a
 * worker thread as the player comes near. An organism in the active chunks also has an entity
 * (`Organism.body`), and is called "embodied". The simulation itself is in life/model/. */
#pragma once

#include "life/model/ecosystem.h"
#include "life/model/pathfinding.h"
#include "terrain/module.h"

typedef struct {
    double day, day_length, temperature, humidity;
} Ecology;

/* The component `organism`. Between ticks its vitals, not the Organism's, are the authoritative
 * copy. */
typedef struct {
    const Reference *species;
    SharedValue *genes, *laws, *relations;
    int64_t id, parent, mate, generation, race;
    Vitals vitals;
    double life, home_x, home_y;
    Entity attacker;
    int64_t shown; /* a hash of its looks when `on_change` was last called */
} OrganismComponent;

typedef enum { AI_GOAL_REST, AI_GOAL_WANDER, AI_GOAL_FOLLOW, AI_GOAL_ATTACK, AI_GOAL_EAT } AiGoal;

typedef struct {
    Entity target, leader;
    SharedValue *route; /* x, y, x, y and so on */
    int64_t next;
    double rethink, patience, recovering, stunned;
    AiGoal purpose;
} AiState;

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
    const Component *ecology, *organism, *ai_state, *edible, *quarry;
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

/* These copy state from the entities to their organisms, and back. Between the two calls the
 * organisms are authoritative, and no script may run. */
void organism_entities_read(World *world, LoadedEcosystem *loaded);
void organism_entities_write(World *world, const LoadedEcosystem *loaded);

/* The same for a single organism. */
void organism_entity_read(World *world, LoadedEcosystem *loaded, Organism *organism);
void organism_entity_write(World *world, const Organism *organism);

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

static inline int64_t organism_id(const Ecosystem *ecosystem, uint32_t serial) {
    return serial ? (int64_t)ecosystem->index * ((int64_t)1 << 32) + serial : 0;
}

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

/* Sets the animal's velocity, to follow its route or to stand still. */
void steering_run(World *world, const Organism *animal, AiState *ai);

static inline bool ai_has_route(const AiState *ai) {
    return 2 * ai->next + 1 < shared_value_get(ai->route).count;
}

/* near_ai.c: the animals that have entities choose targets, go to them, and bite or eat. */
void near_ai_run(World *world, LoadedEcosystem *loaded);
