/* The organisms between two borders, which nothing outside them affects. It goes in steps of an
 * hour, from its own state alone, so it can be run on any thread and in batches of any size.
 *
 * Every organism ages, hungers and breeds in those steps. One with a body is moved by the
 * simulation, which calls the same `animal_bite` and `animal_eat` when it gets where it is going;
 * one with none gets there within the step, whatever is in the way. */
#pragma once

#include "life/model/ground_profile.h"
#include "life/model/organism.h"
#include "terrain/model/terrain.h"

enum {
    STEPS_PER_DAY = 24,
    STEPS_PER_EVALUATION = 6, /* the laws are worked out afresh, and plants grow */
    CATCH_UP_DAYS = 100,
    NEAR_MARGIN = 5,
    MAX_NEIGHBOURS = 12, /* the most neighbours that one notices: the nearest */
};

/* What all the ecosystems of a world have in common. */
typedef struct {
    const Registry *registry;
    const Terrain *terrain; /* NULL in a bounded map, which is one ecosystem with no founders */
    int64_t seed;
    double step_seconds;
    Vec2 climate;               /* where there is no terrain */
    const Generator *generator; /* of the world's own land; NULL to go by the terrain alone */
} EcosystemConfig;

/* The organisms of one species. */
typedef struct {
    const Species *species;
    Organisms members;      /* rooted ones from left to right; others as they were born */
    ARRAY(uint32_t) before; /* of rooted ones: by column, how many are further left */
    uint32_t races[RACE_LIMIT];
    uint64_t deaths[DEATH_COUNT], births, restocked; /* ever */
    ARRAY(double) history; /* for each sample: the day, the population, and each gene's mean */
    Evaluator laws, derivation;
} Population;

/* Meat on the ground, where it is no entity. */
typedef struct {
    Vec2 at;
    const Species *species;
    double energy, days; /* in each portion; until it rots */
    int64_t portions;
} Carcass;

typedef struct {
    uint64_t body;
    const Species *species;
    Death cause;
} DeadEntity;

typedef struct {
    double x;
    Organism *organism;
} AnimalPosition;

typedef struct {
    EcosystemConfig config;
    int32_t index;
    int32_t left, bottom, width, height; /* in tiles */
    int64_t step;                        /* since the world's day 0 */
    Random random;
    uint32_t serials;
    ARRAY(GroundProfile) profiles;
    ARRAY(Population) populations; /* by the species' id */
    ARRAY(Carcass) carcasses;      /* from left to right */
    uint32_t sampling;             /* the days between samples of history */
    Bytes missing_species;         /* the herds of species that no pack defines just now, encoded */

    /* For the simulation to set before a step: which chunks are active. And to take after one: the
     * bodies of the dead. */
    bool *near;
    ARRAY(DeadEntity) dead_entities;

    /* Working space. */
    ARRAY(AnimalPosition)
    animals_by_x; /* the animals from left to right, when they were last lined up */
    ARRAY(uint32_t) buckets;
    double buckets_per_tile;
    Organisms listed;
    Evaluator climate;
    bool any_dead;
} Ecosystem;

void life_register(Registry *registry);

/* With no organisms, and its profiles yet to be surveyed. */
Ecosystem *ecosystem_new(EcosystemConfig config, int32_t index, CellRange cells);

/* Surveys a new one as the terrain generates it, and gives it its founders. */
void ecosystem_populate(Ecosystem *ecosystem);

/* The one between two borders of an endless world, populated. */
Ecosystem *ecosystem_found(EcosystemConfig config, int32_t index, int64_t step);
void ecosystem_free(Ecosystem *ecosystem);

void ecosystem_step(Ecosystem *ecosystem);

/* Steps up to that time, but for CATCH_UP_DAYS at most. An earlier time just sets its clock. */
void ecosystem_catch_up(Ecosystem *ecosystem, int64_t step);

/* It stays in its herd, marked, until `ecosystem_remove_dead`. */
void ecosystem_kill(Ecosystem *ecosystem, Organism *organism, Death cause);
void ecosystem_remove_dead(Ecosystem *ecosystem);
void ecosystem_add_carcass(Ecosystem *ecosystem, Carcass carcass);

static inline Population *population_of(const Ecosystem *ecosystem, const Species *species) {
    return &ecosystem->populations.items[species_id(species)];
}

static inline bool population_is_full(const Ecosystem *ecosystem, const Population *population) {
    return (double)population->members.count >=
           population->species->most * (double)ecosystem->profiles.count;
}

static inline bool ecosystem_holds(const Ecosystem *ecosystem, double x) {
    return x >= ecosystem->left && x < (double)ecosystem->left + ecosystem->width;
}

/* From its left edge; the nearest, for a place outside it. */
static inline uint32_t ecosystem_column(const Ecosystem *ecosystem, double x) {
    return (uint32_t)clamp(x - ecosystem->left, 0, ecosystem->width - 1);
}

/* Whether one there would have a body: it is far enough into the active chunks for the widest. */
static inline bool ecosystem_is_near(const Ecosystem *ecosystem, double x) {
    return ecosystem->near[ecosystem_column(ecosystem, x - NEAR_MARGIN) / CHUNK_WIDTH] &&
           ecosystem->near[ecosystem_column(ecosystem, x + NEAR_MARGIN) / CHUNK_WIDTH];
}

/* evaluate_laws.c: works out the laws of some organisms of one species. */
void ecosystem_evaluate_laws(Ecosystem *ecosystem, Organism *const *organisms, size_t count);

/* places.c */

/* The surface at x, if the species can be founded there. */
bool place_on_surface(Ecosystem *ecosystem, const Species *species, double x, Vec2 *place);

/* Where it could be at `wish.x`, as near to `wish.y` as there is: in a cave, perhaps. */
bool place_near(Ecosystem *ecosystem, const Species *species, Vec2 wish, Vec2 *place);

/* For when the ground has been replaced by other ground, `rise` higher: puts it on that. One that
 * cannot live there dies. */
void place_after_terrain_change(Ecosystem *ecosystem, Organism *organism, double rise);

/* Surveys a chunk that may have been generated anew, and puts its organisms on the new ground.
 * Those that move lose their bodies. */
void ecosystem_resurvey(Ecosystem *ecosystem, size_t chunk, const TileMap *map);

/* births.c. A new organism is in no herd until it is admitted. */

Organism *founder_new(Ecosystem *ecosystem, const Species *species);
Organism *child_new(Ecosystem *ecosystem, const Organism *parent, const Organism *mate);

/* Makes that its home, and works out all that follows from its genes there. */
void organism_place(Ecosystem *ecosystem, Organism *organism, Vec2 at);
void organism_admit(Ecosystem *ecosystem, Organism *organism);

/* Adds founders up to that many to a chunk, as far as there are places. Gives how many. */
size_t population_stock(Ecosystem *ecosystem, Population *population, double per_chunk);

/* plants.c */

void plants_grow(Ecosystem *ecosystem, Population *population);

/* Keeps the members in order. After any other change to them, index them afresh. */
void plants_insert(const Ecosystem *ecosystem, Population *population, Organism *plant);
void plants_index(const Ecosystem *ecosystem, Population *population);

bool plant_fits(const Ecosystem *ecosystem, const Organism *plant);

/* How much taller plants overtop it: their excess of height, fading to nothing at their height's
 * distance. */
double plant_cover(const Ecosystem *ecosystem, const Organism *plant);

/* Appends those in the animal's range that have fruit: of each species, on each side, the nearest
 * so many. */
void plants_with_fruit(const Ecosystem *ecosystem, const Organism *animal, size_t most,
                       Organisms *found);

/* neighbours.c */

void animals_sort_by_x(Ecosystem *ecosystem);

/* Those nearest to it in the last line-up, dead or alive. Gives how many. */
size_t animals_around(const Ecosystem *ecosystem, const Organism *animal,
                      Organism *around[MAX_NEIGHBOURS]);

/* animals.c */

void animals_live(Ecosystem *ecosystem);

/* `provoked` is for one that did not seek the fight. */
void animal_bite(Ecosystem *ecosystem, Organism *animal, Organism *victim, double bites,
                 bool provoked);
void animal_eat(Ecosystem *ecosystem, Organism *animal, double energy);

/* A place in its range to stroll to. False if it would rather rest. */
bool animal_wander_target(Ecosystem *ecosystem, const Organism *animal, Random *random,
                          Vec2 *place);

/* far_ai.c: an hour in the life of one that has no body. */
void far_ai_step(Ecosystem *ecosystem, Organism *animal);

/* codec.c. Genes and laws are written by name, so that it can be read with other packs loaded. */

void ecosystem_encode(const Ecosystem *ecosystem, Bytes *bytes);

/* NULL if the bytes are damaged. */
Ecosystem *ecosystem_decode(EcosystemConfig config, const uint8_t *bytes, size_t size);
