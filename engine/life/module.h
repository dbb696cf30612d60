/* The ecosystems of a world. Those near the active chunks are awake and keep time with it; the rest
 * lie on the shelf, and are caught up on a worker as the player comes near. Organisms in the active
 * chunks have bodies, which are entities. */
#pragma once

#include "life/model/ecosystem.h"
#include "life/model/pathfinding.h"
#include "terrain/module.h"

typedef struct {
    double day, day_length, temperature, humidity;
} Ecology;

/* The component `organism`. Between ticks it holds the truth about its vitals. */
typedef struct {
    const Reference *species;
    SharedValue *genes, *laws, *relations;
    int64_t id, parent, mate, generation, race;
    Vitals vitals;
    double life, home_x, home_y;
    Entity attacker;
    int64_t shown; /* stands for how it was when `on_change` last saw it */
} OrganismComponent;

typedef enum { AI_GOAL_REST, AI_GOAL_STROLL, AI_GOAL_FOLLOW, AI_GOAL_ATTACK, AI_GOAL_EAT } AiGoal;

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

/* An ecosystem that is awake, or soon will be. */
typedef struct {
    Job job; /* first, so that it leads back here */
    int32_t index;
    bool awake;
    int64_t step; /* until then: the time that the worker is bringing it up to */
    uint64_t due; /* and the tick at which it is taken, however soon that is done */
    Bytes stored; /* what the worker starts from */
    EcosystemConfig config;
    Ecosystem *ecosystem;

    Organisms embodied;
    bool unsettled; /* some may have lost or be due a body, since that list was made */
    bool dirty;     /* it has changed since it was last put there */
} LoadedEcosystem;

typedef struct Wildlife {
    /* The state, with the parts "life" and "life/N" of the shelf. */
    ARRAY(LoadedEcosystem *) loaded; /* from left to right */
    Cells edited;                    /* inactive chunks whose profiles are out of date, ascending */

    BlobStore *blobs;
    Bytes listed; /* as "life" was last shelved */
    ThreadPool *pool;
    Pathfinder pathfinder;
    const Component *ecology, *organism, *errand, *edible, *quarry;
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

/* NULL unless that at x is awake. */
LoadedEcosystem *wildlife_at(const World *world, double x);

/* Has the worker bring it up to its `step`, from the shelf or else from nothing. */
void wildlife_start(World *world, LoadedEcosystem *loaded);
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

/* Makes `embodied` afresh. */
void organism_entities_list(LoadedEcosystem *loaded);

/* Between these two the organisms hold the truth, and no script may run. */
void organism_entities_read(World *world, LoadedEcosystem *loaded);
void organism_entities_write(World *world, const LoadedEcosystem *loaded);

/* The same for one alone. */
void organism_entity_read(World *world, LoadedEcosystem *loaded, Organism *organism);
void organism_entity_write(World *world, const Organism *organism);

/* Makes the entity its body. */
void organism_entity_attach(World *world, LoadedEcosystem *loaded, Organism *organism,
                            Entity entity);

/* Tells the components what follows from new laws and relations. */
void organism_entity_write_laws(World *world, Organism *organism);

/* Takes the bodies of those that have left the active chunks, or of all; and their meat likewise.
 */
void organism_entities_despawn(World *world, LoadedEcosystem *loaded, bool all);

/* Destroys the bodies of the dead, and makes those that are due. */
void organism_entities_update(World *world, LoadedEcosystem *loaded);

/* Calls `on_change` for those that have, or a few of them. */
void organism_entities_notify_changes(World *world, const LoadedEcosystem *loaded, bool all);

static inline OrganismComponent *organism_component_of(const World *world, Entity entity) {
    return ecs_get(&world->ecs, entity, wildlife_of(world)->organism->id);
}

static inline int64_t organism_id(const Ecosystem *ecosystem, uint32_t serial) {
    return serial ? (int64_t)ecosystem->index * ((int64_t)1 << 32) + serial : 0;
}

/* enclosures.c: where a body is put, and how walls hold for those that have none. */

typedef ARRAY(Box) Enclosures;

/* For one that is about to lose its body. If it is shut in, it will keep to where it can get to. */
void enclosure_measure(World *world, Organism *animal);

/* Appends those of the animals that have no body. */
void enclosures_list(const Ecosystem *ecosystem, Enclosures *pens);

/* The nearest place where its body fits and can stay: in its own pen, and in nobody else's. */
Vec2 find_spawn_place(const World *world, const Organism *animal, const Enclosures *pens);

/* script_spawns.c: makes organisms of the entities that scripts have given the component. */
void wildlife_register_spawns(World *world);

/* steering.c */

PathAgent path_agent_of(const Organism *animal);

/* The cell that a search should start from. False if it is in the air, or in a tight spot. */
bool steering_start_cell(const World *world, const Organism *animal, PathNode *cell);

/* Gives it the route that the last search found to one of the cells that it reached. */
void steering_set_route(const World *world, const Organism *animal, AiState *errand, size_t end);

/* Sets its velocity, to follow its route or to stand. */
void steering_run(World *world, const Organism *animal, AiState *errand);

static inline bool ai_has_route(const AiState *errand) {
    return 2 * errand->next + 1 < shared_value_get(errand->route).count;
}

/* near_ai.c: the animals with bodies choose targets, go to them, and bite or eat. */
void near_ai_run(World *world, LoadedEcosystem *loaded);
