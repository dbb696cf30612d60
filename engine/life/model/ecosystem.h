/* An ecosystem: the organisms between two region borders, which nothing outside affects. It
 * advances in steps of one game hour, from its own state alone, so it can run on any thread and in
 * batches of any size.
 *
 * Every organism ages, gets hungry and breeds in those steps. An organism in the active chunks also
 * has an entity (its `body`), which the simulation moves tick by tick, calling the same
 * `animal_bite` and `animal_eat` on arrival. An organism with no entity arrives within the step,
 * ignoring obstacles. */
#pragma once

#include "life/model/ground_profile.h"
#include "life/model/organism.h"
#include "terrain/model/terrain.h"

enum {
    STEPS_PER_DAY = 24,
    STEPS_PER_EVALUATION = 6, /* how often the laws are re-evaluated, and plants grow */
    CATCH_UP_DAYS = 100,
    NEAR_MARGIN = 5,
    MAX_NEIGHBOURS = 12, /* an animal notices only this many of its nearest neighbours */
};

/* What all the ecosystems of a world have in common. */
typedef struct {
    const Registry *registry;
    const Terrain *terrain; /* NULL in a bounded map, which is one ecosystem with no founders */
    int64_t seed;
    double step_seconds;
    Vec2 climate;               /* temperature and humidity, if there is no terrain */
    const Generator *generator; /* the world's own, with its seams; NULL to use the terrain alone */
    const Renames *renames; /* for decoding one that was written under other packs; may be NULL */
} EcosystemConfig;

/* The organisms of one species. */
typedef struct {
    const Species *species;
    Organisms members;      /* plants from left to right; animals in order of birth */
    ARRAY(uint32_t) before; /* for plants: by column, how many members are further left */
    uint32_t races[RACE_LIMIT];
    uint64_t deaths[DEATH_COUNT], births, restocked; /* running totals */
    ARRAY(double) history; /* for each sample: the day, the population, and each gene's mean */
    Evaluator laws, derivation;
} Population;

/* Meat on the ground that is not represented by an entity. */
typedef struct {
    Vec2 at;
    const Species *species;
    double energy, days; /* the energy in each portion; the days until it rots */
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
    /* The encoded populations of species that no loaded pack defines. */
    Bytes missing_species;

    /* The simulation sets `near` before a step, to say which chunks are active. After a step it
     * takes `dead_entities`, the entities of the organisms that died. */
    bool *near;
    ARRAY(DeadEntity) dead_entities;

    /* Working space. */
    ARRAY(AnimalPosition) animals_by_x; /* as of the last `animals_sort_by_x` */
    ARRAY(uint32_t) buckets;
    double buckets_per_tile;
    Organisms listed;
    Evaluator climate;
    bool any_dead;
} Ecosystem;

void life_register(Registry *registry);

/* Creates an ecosystem with no organisms, and with empty ground profiles. */
Ecosystem *ecosystem_new(EcosystemConfig config, int32_t index, CellRange cells);

/* Fills in a new ecosystem's ground profiles from the generated terrain, and adds its founders: the
 * first organisms, which have random genes. */
void ecosystem_populate(Ecosystem *ecosystem);

/* Creates and populates the ecosystem of one region of an endless world. */
Ecosystem *ecosystem_generate(EcosystemConfig config, int32_t index, int64_t step);
void ecosystem_free(Ecosystem *ecosystem);

void ecosystem_step(Ecosystem *ecosystem);

/* Steps up to `step`, but simulates CATCH_UP_DAYS at most. An earlier `step` just sets the clock
 * back. */
void ecosystem_catch_up(Ecosystem *ecosystem, int64_t step);

/* Marks the organism as dead. It stays in its population until `ecosystem_remove_dead`. */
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

/* The column of x, from the ecosystem's left edge. Clamped, for an x outside the ecosystem. */
static inline uint32_t ecosystem_column(const Ecosystem *ecosystem, double x) {
    return (uint32_t)clamp(x - ecosystem->left, 0, ecosystem->width - 1);
}

/* Whether an organism at x would have an entity: x is far enough into the active chunks for the
 * widest organism to fit. */
static inline bool ecosystem_is_near(const Ecosystem *ecosystem, double x) {
    return ecosystem->near[ecosystem_column(ecosystem, x - NEAR_MARGIN) / CHUNK_WIDTH] &&
           ecosystem->near[ecosystem_column(ecosystem, x + NEAR_MARGIN) / CHUNK_WIDTH];
}

/* evaluate_laws.c: evaluates the laws of some organisms, which must all be of one species. */
void ecosystem_evaluate_laws(Ecosystem *ecosystem, Organism *const *organisms, size_t count);

/* placement.c */

/* Finds the surface at x. Returns whether a founder or a seed of the species can be placed
 * there. */
bool place_on_surface(Ecosystem *ecosystem, const Species *species, double x, Vec2 *place);

/* Finds where the species can be at `wish.x`, as near to `wish.y` as possible. That may be in a
 * cave. */
bool place_near(Ecosystem *ecosystem, const Species *species, Vec2 wish, Vec2 *place);

/* Moves an organism onto the ground that has replaced its old ground, `rise` higher. The organism
 * dies if it cannot live there. */
void place_after_terrain_change(Ecosystem *ecosystem, Organism *organism, double rise);

/* Rebuilds the ground profile of a chunk that may have been regenerated, and puts its organisms on
 * the new ground. Organisms that move lose their entities. */
void ecosystem_rebuild_profile(Ecosystem *ecosystem, size_t chunk, const TileMap *map);

/* births.c. A new organism is in no population until `population_add` adds it. */

Organism *founder_new(Ecosystem *ecosystem, const Species *species);
Organism *child_new(Ecosystem *ecosystem, const Organism *parent, const Organism *mate);

/* Sets the organism's position and home, and computes its derived genes, laws and starting vitals
 * there. */
void organism_place(Ecosystem *ecosystem, Organism *organism, Vec2 at);
void population_add(Ecosystem *ecosystem, Organism *organism);

/* Adds founders until the population has `per_chunk` members for each chunk, as far as places can
 * be found. Returns how many were added. */
size_t population_stock(Ecosystem *ecosystem, Population *population, double per_chunk);

/* plants.c */

void plants_grow(Ecosystem *ecosystem, Population *population);

/* `plants_insert` keeps the members sorted and indexed. After any other change to them, call
 * `plants_index`. */
void plants_insert(const Ecosystem *ecosystem, Population *population, Organism *plant);
void plants_index(const Ecosystem *ecosystem, Population *population);

bool plant_fits(const Ecosystem *ecosystem, const Organism *plant);

/* How much taller plants shade this one: the sum of their excess heights, each fading to nothing at
 * a distance equal to the taller plant's height. */
double plant_cover(const Ecosystem *ecosystem, const Organism *plant);

/* Appends the plants with fruit in the animal's home range: the nearest `most` of each species, on
 * each side. */
void plants_with_fruit(const Ecosystem *ecosystem, const Organism *animal, size_t most,
                       Organisms *found);

/* neighbours.c */

void animals_sort_by_x(Ecosystem *ecosystem);

/* Lists the animals nearest to `animal`, dead or alive, as of the last `animals_sort_by_x`. Returns
 * how many. */
size_t animals_around(const Ecosystem *ecosystem, const Organism *animal,
                      Organism *around[MAX_NEIGHBOURS]);

/* animals.c */

void animals_step(Ecosystem *ecosystem);

/* `provoked` is true if the biter did not start the fight. */
void animal_bite(Ecosystem *ecosystem, Organism *animal, Organism *victim, double bites,
                 bool provoked);
void animal_eat(Ecosystem *ecosystem, Organism *animal, double energy);

/* Picks a place in the animal's home range to wander to. Returns false if the animal rests
 * instead. */
bool animal_wander_target(Ecosystem *ecosystem, const Organism *animal, Random *random,
                          Vec2 *place);

/* far_ai.c: simulates one step of an animal that has no entity. */
void far_ai_step(Ecosystem *ecosystem, Organism *animal);

/* ecosystem_codec.c. Species and genes are written by name, so that the ecosystem can be read with
 * other packs loaded. */

void ecosystem_encode(const Ecosystem *ecosystem, Bytes *bytes);

/* NULL if the bytes are damaged. */
Ecosystem *ecosystem_decode(EcosystemConfig config, const uint8_t *bytes, size_t size);
