/* An ecosystem: the organisms between two region borders, which nothing outside affects. It
 * advances in steps of one game hour, from its own state alone, so it can run on any thread and in
 * batches of any size.
 *
 * Every organism ages, gets hungry and breeds in those steps. An organism in the active chunks also
 * has an entity (its `body`), which the simulation moves tick by tick. An organism with no entity
 * arrives within the step, ignoring obstacles. Both decide and act by the functions in mind.h. */
#pragma once

#include "life/model/ground_profile.h"
#include "life/model/organism.h"
#include "terrain/model/generator.h"

enum {
    STEPS_PER_DAY = 24,
    STEPS_PER_EVALUATION = 6, /* how often the laws are re-evaluated, and plants grow */
    CATCH_UP_DAYS = 100,
    NEAR_MARGIN = 5,
    MAX_NEIGHBOURS = 12,   /* an animal notices only this many of each species, the nearest */
    EXTINCTION_LIMIT = 40, /* of one species, in one ecosystem's record */
};

/* In days. Day 0 is `offset` days into a year. */
typedef struct {
    double length, offset;
} Year;

/* What all the ecosystems of a world have in common. */
typedef struct {
    const Registry *registry;
    const Terrain *terrain; /* NULL in a bounded map, which is one ecosystem with no founders */
    int64_t seed;
    double step_seconds;
    Year year;
    Vec2 climate;               /* temperature and humidity, if there is no terrain */
    const Generator *generator; /* the world's own, with its seams; NULL to use the terrain alone */
    const Renames *renames; /* for decoding one that was written under other packs; may be NULL */
} EcosystemConfig;

typedef struct {
    double x;
    Organism *organism;
} AnimalPosition;

/* A race that died out, as its last member was. */
typedef struct {
    uint32_t race, generations;
    uint32_t peak; /* the most members that the race had at once */
    Death cause;
    int64_t step;
    Vec2 at;
    double genes[GENE_LIMIT];
} Extinction;

/* The organisms of one species. */
typedef struct {
    const Species *species;
    Organisms members;      /* plants from left to right; animals in order of birth */
    ARRAY(uint32_t) before; /* for plants: by column, how many members are further left */
    uint32_t races[RACE_LIMIT];
    uint32_t peaks[RACE_LIMIT];    /* the most that each race has had since it last died out */
    ARRAY(Extinction) extinctions; /* the oldest first */
    uint64_t deaths[DEATH_COUNT], births, restocked; /* running totals */
    ARRAY(double) history; /* for each sample: the day, the population, and each gene's mean */
    bool is_new;     /* the ecosystem was saved without it, so it is yet to get its founders */
    bool is_awaited; /* a new ecosystem is settling, and its founders are not due yet */
    double hours[BEHAVIOR_LIMIT]; /* the total that its animals have spent on each instinct */

    /* Working space. */
    Evaluator formulas, derivation;
    int64_t timed_for; /* the step for which `formulas` holds what depends on the time alone */
    ARRAY(AnimalPosition) by_x; /* as of the last `animals_sort_by_x` */
    ARRAY(uint32_t) buckets;
    double buckets_per_tile;
} Population;

/* Meat on the ground that is not represented by an entity. */
typedef struct {
    Vec2 at;
    const Species *species;
    double energy, days; /* the energy in each portion; the days until it rots */
    int64_t portions;
} Carcass;

/* A nest is never removed. When its animals have died, others may claim it. */
typedef struct {
    const NestPlan *plan;      /* NULL while no loaded pack defines it */
    SharedValue *missing_plan; /* its name, meanwhile */
    Vec2 at;                   /* the bottom centre of its entrance */
    bool mirrored;
    double dug, built;                 /* how many of the plan's cells */
    uint32_t dug_in_map, built_in_map; /* how many of those the tiles show so far */
    double stores, wear;
    uint32_t members, young, hungry; /* as of the last `nests_count_members` */
    uint64_t body;                   /* its entity, or 0 */
} Nest;

typedef struct {
    uint64_t body;
    const Species *species;
    Death cause;
} DeadEntity;

/* A run of columns with liquid on their surface. `right` is the first column after it. */
typedef struct {
    int32_t left, right;
    int32_t swimmable,
        deep; /* how many of its columns are over one row deep, and too deep to wade */
} Water;

/* The columns of a part of a species' habitat that is cut off from the rest. */
typedef struct {
    int32_t left, right;
} Stretch;

typedef ARRAY(Stretch) Stretches;

/* An animal with no entity that has some of the step left. */
typedef struct {
    Organism *animal;
    uint64_t barred; /* the instincts that it has failed at in this step */
    double seconds;
} Turn;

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
    ARRAY(Nest) nests;
    Cells placed;      /* in a bounded map: the cells, ascending, that play has filled with diggable
                          tiles */
    uint32_t sampling; /* the days between samples of history */
    /* The encoded populations of species that no loaded pack defines. */
    Bytes missing_species;

    /* The simulation sets `near` before a step, to say which chunks are active. After a step it
     * takes `dead_entities`, the entities of the organisms that died. */
    bool *near;
    ARRAY(DeadEntity) dead_entities;

    /* Working space. */
    ARRAY(Vec2) shores;       /* from left to right; see `ecosystem_note_new_ground` */
    ARRAY(Water) waters;      /* likewise; see `waters_refresh` */
    ARRAY(int32_t) swimmable; /* the x of each column whose liquid is over one row deep */
    bool has_shores, has_waters;
    struct Perception *perceptions;
    ARRAY(Turn) turns;
    Organisms listed;
    Evaluator climate;
    bool any_dead;
} Ecosystem;

void life_register(Registry *registry);

/* Creates an ecosystem with no organisms, and with empty ground profiles. */
Ecosystem *ecosystem_new(EcosystemConfig config, int32_t index, CellRange cells);

/* Fills in a new ecosystem's ground profiles from the generated terrain, and adds its founders: the
 * first organisms, which have random genes. It then runs the days of its species' `settling`, which
 * end at its `step`. */
void ecosystem_populate(Ecosystem *ecosystem);

/* Creates and populates the ecosystem of one region of an endless world. Settling is slow, so the
 * result is kept in the registry's memo, if that has one. */
Ecosystem *ecosystem_generate(EcosystemConfig config, int32_t index, int64_t step);
void ecosystem_free(Ecosystem *ecosystem);

/* Replaces the ecosystem's `config`, which a game may change at any time. */
void ecosystem_configure(Ecosystem *ecosystem, EcosystemConfig config);

void ecosystem_step(Ecosystem *ecosystem);

/* Steps up to `step`, but simulates CATCH_UP_DAYS at most. An earlier `step` just sets the clock
 * back. */
void ecosystem_catch_up(Ecosystem *ecosystem, int64_t step);

/* Marks the organism as dead. It stays in its population until `ecosystem_remove_dead`. */
void ecosystem_kill(Ecosystem *ecosystem, Organism *organism, Death cause);

/* The same, for an organism that goes on living in another ecosystem. */
void ecosystem_emigrate(Ecosystem *ecosystem, Organism *organism);
void ecosystem_remove_dead(Ecosystem *ecosystem);
void ecosystem_add_carcass(Ecosystem *ecosystem, Carcass carcass);

/* The index of the first carcass that is not left of x. */
size_t ecosystem_carcasses_from(const Ecosystem *ecosystem, double x);

/* Call it after changing a ground profile. */
static inline void ecosystem_note_new_ground(Ecosystem *ecosystem) {
    ecosystem->has_shores = ecosystem->has_waters = false;
}

static inline int64_t organism_id(const Ecosystem *ecosystem, uint32_t serial) {
    return serial ? (int64_t)ecosystem->index * ((int64_t)1 << 32) + serial : 0;
}

/* NULL if it has none. */
static inline Nest *organism_nest(const Ecosystem *ecosystem, const Organism *organism) {
    return organism->nest ? &ecosystem->nests.items[organism->nest - 1] : NULL;
}

static inline Population *population_of(const Ecosystem *ecosystem, const Species *species) {
    return &ecosystem->populations.items[species_id(species)];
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

/* waters.c */

/* Brings `waters` and `swimmable` up to date with the ground profiles. */
void waters_refresh(Ecosystem *ecosystem);

/* Whether one of the species that has no entity can get from one x to another. Wide water stops
 * walkers and seeds, and dry land stops swimmers. */
bool waters_let_pass(Ecosystem *ecosystem, const Species *species, double from, double to);

/* Appends the stretches of the species' habitat, from left to right. */
void waters_list_stretches(Ecosystem *ecosystem, const Species *species, Stretches *stretches);

/* What the species' `per_chunk` is multiplied by. */
double habitat_chunks(Ecosystem *ecosystem, const Species *species);

static inline double population_limit(Ecosystem *ecosystem, const Population *population) {
    return population->species->most * habitat_chunks(ecosystem, population->species);
}

static inline bool population_is_full(Ecosystem *ecosystem, const Population *population) {
    return (double)population->members.count >= population_limit(ecosystem, population);
}

/* extinctions.c. A full record forgets the oldest entry whose race has died out again since. */
void extinction_record(const Ecosystem *ecosystem, Population *population, const Organism *last);

/* senses.c */

/* Evaluates the laws of some organisms, which must all be of one species. */
void ecosystem_evaluate_laws(Ecosystem *ecosystem, Organism *const *organisms, size_t count);

/* Gives an organism's memory the values that it is born with. */
void ecosystem_evaluate_birth(Ecosystem *ecosystem, Organism *organism);

/* placement.c */

/* Finds the surface at x. Returns whether a founder or a seed of the species can be placed
 * there. */
bool place_on_surface(Ecosystem *ecosystem, const Species *species, double x, Vec2 *place);

/* Finds a place for a founder at x: on the surface or, at random, at any depth of a swimmer's water
 * or on any floor of an underground species' layer. */
bool place_founder(Ecosystem *ecosystem, const Species *species, double x, Vec2 *place);

/* Finds where the species can be at `wish.x`, as near to `wish.y` as possible. That may be in a
 * cave. An underground species finds only the floors of its layer that are near to `wish.y`. */
bool place_near(Ecosystem *ecosystem, const Species *species, Vec2 wish, Vec2 *place);

/* Where an animal comes to if it goes to column `x`. One that is under the open sky stays under it,
 * unless it is in a pen, which may have a roof. Any other keeps as near to its level as it can.
 * False if `waters_let_pass` is. */
bool place_ahead(Ecosystem *ecosystem, const Organism *animal, double x, Vec2 *place);

/* Whether an organism stands in the open, on one of its species' `ground`. */
bool place_is_soil(const Ecosystem *ecosystem, const Species *species, Vec2 at);

/* Finds the nearest dry place beside a liquid. */
bool place_by_water(Ecosystem *ecosystem, double x, Vec2 *place);

/* NULL outside the ecosystem, and at its edges, where nothing lives. */
const GroundProfile *ground_profile_at(const Ecosystem *ecosystem, double x, uint32_t *column);

/* Moves an organism onto the ground that has replaced its old ground, `rise` higher. The organism
 * dies if it cannot live there. */
void place_after_terrain_change(Ecosystem *ecosystem, Organism *organism, double rise);

/* Rebuilds the ground profile of a chunk that may have been regenerated, and puts its organisms on
 * the new ground. Organisms that move lose their entities. */
void ecosystem_rebuild_profile(Ecosystem *ecosystem, size_t chunk, const TileMap *map);

/* births.c. A new organism is in no population until `population_add` adds it. */

Organism *founder_new(Ecosystem *ecosystem, const Species *species);
Organism *child_new(Ecosystem *ecosystem, const Organism *parent, const Organism *mate);

/* Sets the organism's position and home, and computes its derived genes, memory, laws and starting
 * vitals there. */
void organism_place(Ecosystem *ecosystem, Organism *organism, Vec2 at);
void population_add(Ecosystem *ecosystem, Organism *organism);

/* Adds founders until the population has `per_chunk` members for each chunk, as far as places can
 * be found. Returns how many were added. */
size_t population_stock(Ecosystem *ecosystem, Population *population, double per_chunk);

/* By the species' `castaways`, gives each empty stretch of its habitat a child of one of its
 * members. Returns how many were added. */
size_t population_add_castaways(Ecosystem *ecosystem, Population *population);

/* plants.c */

void plants_grow(Ecosystem *ecosystem, Population *population);

/* `plants_insert` keeps the members sorted and indexed. After any other change to them, call
 * `plants_index`. */
void plants_insert(const Ecosystem *ecosystem, Population *population, Organism *plant);
void plants_index(const Ecosystem *ecosystem, Population *population);

bool plant_fits(const Ecosystem *ecosystem, const Organism *plant);

/* Whether the stem of a plant passes through the cell. */
bool plant_grows_at(const Ecosystem *ecosystem, int32_t x, int32_t y);

/* How much taller plants shade this one: the sum of their excess heights, each fading to nothing at
 * a distance equal to the taller plant's height. */
double plant_cover(const Ecosystem *ecosystem, const Organism *plant);

/* Appends the plants that suit in the animal's home range: the nearest `most` of each species, on
 * each side. */
void plants_around(const Ecosystem *ecosystem, const Organism *animal,
                   bool (*suits)(const Organism *plant), size_t most, Organisms *found);

/* neighbours.c */

void animals_sort_by_x(Ecosystem *ecosystem);

/* Lists the animals of a population that are nearest to `animal`, dead or alive, as of the last
 * `animals_sort_by_x`. Returns how many. */
size_t animals_around(const Ecosystem *ecosystem, const Population *population,
                      const Organism *animal, Organism *around[MAX_NEIGHBOURS]);

/* The same, for its own species. */
static inline size_t animals_alike_around(const Ecosystem *ecosystem, const Organism *animal,
                                          Organism *around[MAX_NEIGHBOURS]) {
    return animals_around(ecosystem, population_of(ecosystem, animal->species), animal, around);
}

/* animals.c */

void animals_step(Ecosystem *ecosystem);

/* Does nothing if the population is full. `mate` may be NULL. */
void animal_give_birth(Ecosystem *ecosystem, Organism *animal, const Organism *mate);

/* An animal leaves a nest that is no longer in its range. */
void animal_move_home(Ecosystem *ecosystem, Organism *animal, Vec2 home);

/* nests.c */

void nests_step(Ecosystem *ecosystem);

/* Whether a nest opens, or is built, in the column of `x`. */
bool nests_take_column(const Ecosystem *ecosystem, double x);
void nests_count_members(Ecosystem *ecosystem);

/* Whether a nest can be started at the surface at x: the ground suits it, and no other is near. */
bool nest_fits(const Ecosystem *ecosystem, const NestPlan *plan, double x, bool mirrored, Vec2 *at);

/* The bottom centre of one of its plan's cells. */
Vec2 nest_cell(const Nest *nest, PlanCell cell);

/* A bed ('b') or a store ('s') that has been dug, chosen by `which`; or else the entrance. */
Vec2 nest_room(const Nest *nest, char mark, uint64_t which);

/* Where the next cell to dig or build is; or the entrance, if there is none. */
Vec2 nest_next_work(const Nest *nest, Act act);

/* Whether an animal is down inside its own nest. */
bool nest_holds(const Ecosystem *ecosystem, const Organism *animal);

/* Where an animal sets out from: where it is, or its nest's entrance if it is inside. */
static inline Vec2 nest_way_out(const Ecosystem *ecosystem, const Organism *animal) {
    return nest_holds(ecosystem, animal) ? organism_nest(ecosystem, animal)->at : animal->at;
}

/* ecosystem_codec.c. Species and nests are written by name, so that the ecosystem can be read with
 * other packs loaded. */

void ecosystem_encode(const Ecosystem *ecosystem, Bytes *bytes);

/* NULL if the bytes are damaged. */
Ecosystem *ecosystem_decode(EcosystemConfig config, const uint8_t *bytes, size_t size);
