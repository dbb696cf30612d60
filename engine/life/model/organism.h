/* One plant or animal, and the rules for what it wants. The rules are the same whether or not the
 * organism has an entity. */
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

/* The state that changes from tick to tick while an organism has an entity, and is then kept in the
 * entity's `organism` component. */
typedef struct {
    double age, health, energy, fruit;
    bool hostile, tame, eager;
} Vitals;

typedef struct {
    Vec2 at, home; /* the bottom centre of its box: now, and at birth */
    const Species *species;
    uint64_t body; /* the organism's entity, or 0 */
    uint64_t relations;
    uint32_t race; /* from 0 */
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

    uint32_t serial, parents[2]; /* ids within the ecosystem, from 1 */
    uint32_t generation;
    Vec2 climate; /* temperature and humidity, at home */
    double genes[];
} Organism;

typedef ARRAY(Organism *) Organisms;

static inline Organism *organism_new(const Species *species) {
    Organism *organism =
        memory_zeroed(1, sizeof(Organism) + species_genome(species)->count * sizeof(double));
    organism->species = species;
    return organism;
}

/* In a large ecosystem, the next organism to act is rarely in the CPU's nearer caches. */
static inline void organism_prefetch(const Organism *organism) {
    for (size_t at = 0; at < sizeof *organism; at += CACHE_LINE)
        PREFETCH((const char *)organism + at);
}

static inline double distance_squared(Vec2 a, Vec2 b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline Relation organism_relation(const Organism *organism, uint32_t race) {
    return (Relation)(organism->relations >> 2 * race & 3);
}

static inline void organism_relate(Organism *organism, uint32_t race, Relation regard) {
    organism->relations &= ~((uint64_t)3 << 2 * race);
    organism->relations |= (uint64_t)regard << 2 * race;
}

/* Tame organisms are all friends with each other. */
static inline Relation organism_relation_to(const Organism *organism, const Organism *other) {
    if (organism->vitals.tame && other->vitals.tame)
        return RELATION_FRIEND;
    if (organism->species == other->species)
        return organism_relation(organism, other->race);
    return organism->species->prey >> species_id(other->species) & 1 ? RELATION_FOOD
                                                                     : RELATION_NEUTRAL;
}

static inline bool organism_is_adult(const Organism *organism) {
    return organism->vitals.age >= organism->laws[LAW_MATURITY];
}

static inline bool organism_is_hungry(const Organism *organism) {
    return organism->vitals.energy < organism->laws[LAW_APPETITE] * organism->laws[LAW_STOMACH];
}

static inline bool organism_is_bold(const Organism *organism) {
    return organism_is_adult(organism) &&
           organism->vitals.health >=
               (1 - organism->laws[LAW_COURAGE]) * organism->laws[LAW_HEALTH];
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

/* A quick test: if this is false, `organism_threatens` is false for every other organism. */
static inline bool organism_may_threaten(const Organism *organism) {
    _Static_assert(RELATION_ENEMY == 2, "an enemy is a high bit with no low one");
    uint64_t enemies = organism->relations >> 1 & ~organism->relations & 0x5555555555555555;
    return organism_is_hungry(organism) || (enemies && organism_is_bold(organism));
}

/* Whether `organism` would attack `other` unprovoked. */
static inline bool organism_threatens(const Organism *organism, const Organism *other) {
    Relation regard = organism_relation_to(organism, other);
    return regard >= RELATION_ENEMY &&
           (organism_is_hungry(organism) ||
            (regard == RELATION_ENEMY && organism_is_bold(organism))) &&
           organism_can_meet(organism, other);
}
