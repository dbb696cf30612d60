/* One plant or animal, and how it stands to others. That is the same whether or not the organism
 * has an entity. */
#pragma once

#include "base/geometry.h"
#include "life/model/species.h"

typedef enum {
    DEATH_NONE,
    DEATH_AGE,
    DEATH_HUNGER,
    DEATH_FIGHT,
    DEATH_HUNT,
    DEATH_SUPPLANTED,
    DEATH_HARM, /* anything that a script or the player did */
    DEATH_COUNT
} Death;

extern const char *const DEATHS[DEATH_COUNT];

/* A key of `Organism.kept` that is no component's name. */
#define KEPT_NUMBERS ""

/* The state that changes from tick to tick while an organism has an entity, and is then kept in the
 * entity's `organism` component. */
typedef struct {
    double age, health, energy, fruit, load;
    bool hostile, tame, eager;
} Vitals;

typedef struct {
    Vec2 at, home; /* the bottom centre of its box, and the middle of its range */
    const Species *species;
    uint64_t body; /* the organism's entity, or 0 */
    uint64_t relations;
    int64_t id, parents[2]; /* unique in the world; 0 for no parent */
    uint64_t luck;          /* seeds the sense `random`, and changes whenever an act is done */
    uint32_t race;          /* from 0 */
    uint32_t nest;          /* from 1, among its ecosystem's; 0 if it has none */
    uint32_t doing;         /* from 1, among its species' instincts; 0 between two */
    uint32_t hours_left;    /* for which it keeps at that without deciding, if it has no entity */
    Death died;
    Vitals vitals;
    double life; /* the days left of its lifespan */
    double laws[LAW_COUNT];
    double pen_low, pen_high; /* the range of x that it is fenced into; equal if it is free */

    /* For an organism with an entity: its state at the last step, from which it continues if the
     * entity is lost. */
    struct {
        Vec2 at;
        Vitals vitals;
    } last_step;

    /* How play has changed its entity's components: see life/kept_components.c. Under KEPT_NUMBERS
     * are the genes and memories of missing mods. */
    SharedValue *kept;

    /* Not saved: the hashes of its entity's tables when they last agreed with it, or else 0. */
    struct {
        uint64_t genes, relations, memory;
    } mirrored;

    uint32_t generation;
    Vec2 climate;   /* temperature and humidity, at home */
    double genes[]; /* followed by what the functions below give */
} Organism;

typedef ARRAY(Organism *) Organisms;

static inline Organism *organism_new(const Species *species) {
    size_t numbers =
        species_genome(species)->count + 2 * species->memories.count + species->instincts.count;
    Organism *organism = memory_zeroed(1, sizeof(Organism) + numbers * sizeof(double));
    organism->species = species;
    return organism;
}

static inline void organism_free(Organism *organism) {
    shared_value_release(organism->kept);
    free(organism);
}

static inline double *organism_memory(const Organism *organism) {
    return (double *)organism->genes + species_genome(organism->species)->count;
}

/* What is added to each memory per day. */
static inline double *organism_rates(const Organism *organism) {
    return organism_memory(organism) + organism->species->memories.count;
}

/* By instinct, for tools. It is not saved. */
static inline double *organism_hours(const Organism *organism) {
    return organism_rates(organism) + organism->species->memories.count;
}

static inline void organism_remember(Organism *organism, size_t index, double number) {
    const Memory *memory = &organism->species->memories.items[index];
    organism_memory(organism)[index] = clamp(number, memory->min, memory->max);
}

static inline void organism_age_memory(Organism *organism, double days) {
    const double *memory = organism_memory(organism), *rates = organism_rates(organism);
    for (size_t i = 0; i < organism->species->memories.count; i++)
        organism_remember(organism, i, memory[i] + rates[i] * days);
}

/* NULL if it is doing nothing. */
static inline const Instinct *organism_instinct(const Organism *organism) {
    return organism->doing ? &organism->species->instincts.items[organism->doing - 1] : NULL;
}

/* In a large ecosystem, the next organism to act is rarely in the CPU's nearer caches. */
static inline void organism_prefetch(const Organism *organism) {
    for (size_t at = 0; at < sizeof *organism; at += CACHE_LINE)
        PREFETCH((const char *)organism + at);
}

static inline Relation organism_relation(const Organism *organism, uint32_t race) {
    return (Relation)(organism->relations >> 2 * race & 3);
}

static inline void organism_relate(Organism *organism, uint32_t race, Relation regard) {
    organism->relations &= ~((uint64_t)3 << 2 * race);
    organism->relations |= (uint64_t)regard << 2 * race;
}

static inline Relation organism_relation_to(const Organism *organism, const Organism *other) {
    double band = organism->laws[LAW_BAND], other_band = other->laws[LAW_BAND];
    if (band != 0 && band == other_band)
        return RELATION_FRIEND;
    if (organism->species != other->species)
        return species_hunts(organism->species, other->species) ? RELATION_FOOD : RELATION_NEUTRAL;
    return band != 0 && other_band != 0 ? RELATION_ENEMY : organism_relation(organism, other->race);
}

static inline bool organism_is_adult(const Organism *organism) {
    return organism->vitals.age >= organism->laws[LAW_MATURITY];
}

static inline bool organism_is_hungry(const Organism *organism) {
    return organism->vitals.energy < organism->laws[LAW_APPETITE] * organism->laws[LAW_STOMACH];
}

static inline bool plant_has_fruit_in_reach(const Organism *plant) {
    return plant->vitals.fruit >= plant->laws[LAW_OUT_OF_REACH] + 1;
}

static inline bool organism_is_penned(const Organism *organism) {
    return organism->pen_low != organism->pen_high;
}

static inline bool organism_pen_holds(const Organism *organism, double x) {
    return !organism_is_penned(organism) || (x >= organism->pen_low && x <= organism->pen_high);
}

static inline bool organism_ranges_to(const Organism *organism, Vec2 at) {
    double range = organism->laws[LAW_HOME_RANGE];
    return distance_squared(organism->home, at) <= range * range &&
           organism_pen_holds(organism, at.x);
}

static inline bool organism_can_meet(const Organism *organism, const Organism *other) {
    return other != organism && !other->died && organism_ranges_to(organism, other->at) &&
           (!organism_is_penned(other) || organism_is_penned(organism));
}

/* An `eager` animal needs a mate that is eager too. */
static inline bool organism_can_mate(const Organism *organism, const Organism *other, bool eager) {
    return other->species == organism->species && organism_is_adult(other) &&
           other->laws[LAW_BAND] == organism->laws[LAW_BAND] && (other->vitals.eager || !eager) &&
           organism_relation_to(organism, other) == RELATION_FRIEND;
}
