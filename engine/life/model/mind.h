/* What an animal perceives, how it chooses a behaviour, and what its acts do. These are the same
 * for an animal with an entity (life/near_ai.c) and for one without (far_ai.c), which differ only
 * in how they move. */
#pragma once

#include "life/model/ecosystem.h"

/* How long an animal leaves alone a behaviour that it has given up on. */
#define BARRED_SECONDS 15.0

enum { DECISION_BATCH = 64 };

/* An organism, a nest, an entity that is neither, a carcass, or just a place. */
typedef struct {
    Vec2 at;
    double distance; /* squared */
    Organism *organism;
    uint64_t entity;
    uint32_t nest; /* from 1 */
    bool mirrored; /* of a site with no nest yet */
} Target;

typedef ARRAY(Target) Targets;

/* What one animal notices: the nearest target of each kind that it has a use for. */
typedef struct Perception {
    const Organism *animal;
    uint32_t wanted, found; /* a bit for each TargetKind */
    Targets *all;           /* if it is not NULL, it gains every target, and not only the nearest */
    Target nearest[TARGET_KINDS];
} Perception;

/* Adds what only the caller knows of, by `perception_offer`. */
typedef struct {
    void (*sense)(void *context, Perception *perception);
    void *context;
} Sensor;

/* perception.c. An animal with an entity notices only the organisms that have entities, and the
 * others notice only those that have none. */
void perceive(Ecosystem *ecosystem, Perception *perception, Sensor sensor);
void perception_offer(Perception *perception, uint32_t kinds, Target target);

/* senses.c */

typedef struct {
    const Organism *organism;
    const Target *target; /* may be NULL if the computation reads none */
} Subject;

/* Runs a computation for up to LANES subjects of one species. The results are in the lanes of the
 * population's `formulas`. */
void computation_run(Ecosystem *ecosystem, Population *population, const Computation *computation,
                     const Subject *subjects, size_t count);

/* A number that stays the same until the hour ends, or the organism finishes an act. */
static inline uint64_t organism_whim(const Ecosystem *ecosystem, const Organism *organism,
                                     uint64_t label) {
    return hash_mix(organism->luck + label, (uint64_t)ecosystem->step);
}

/* decision.c */

typedef struct {
    Organism *animal;
    uint64_t barred; /* a bit for each instinct that it may not choose */
    double *scores;  /* if it is not NULL, it gets the score of each instinct */

    const Instinct *chosen; /* NULL if none scores above 0 */
    Target target;
} Decision;

/* Chooses for up to DECISION_BATCH animals of one species. It changes nothing that is saved. */
void decide(Ecosystem *ecosystem, Decision *decisions, size_t count, Sensor sensor);

static inline uint64_t instinct_bit(const Species *species, const Instinct *instinct) {
    return (uint64_t)1 << (instinct - species->instincts.items);
}

/* acts.c */

static inline void animal_start(Organism *animal, const Instinct *instinct) {
    animal->doing = instinct ? (uint32_t)(instinct - animal->species->instincts.items) + 1 : 0;
    animal->hours_left = 0;
}

/* Counts time toward the animal's current behaviour, in the statistics. */
void animal_spend(Ecosystem *ecosystem, Organism *animal, double seconds);

/* Does the animal's current behaviour for some time, at its target: its `gain`, and any work. */
void animal_work(Ecosystem *ecosystem, Organism *animal, const Target *target, double seconds);

/* Completes the animal's current behaviour: what its act does, and then its `set`. `portion` is the
 * energy in an edible entity or a piece of a carcass, which the caller takes away; or else NULL.
 * Returns false, and sets nothing, if the act has become impossible. */
bool animal_finish(Ecosystem *ecosystem, Organism *animal, const Target *target,
                   const double *portion);

void animal_bite(Ecosystem *ecosystem, Organism *animal, Organism *victim, double bites);

/* far_ai.c: simulates one step of the first `count` members of a population, from `first` round,
 * that have no entity. */
void far_ai_step(Ecosystem *ecosystem, Population *population, size_t first, size_t count);
