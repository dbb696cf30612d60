/* Species definitions (the kind "species"): a genome, the laws (see laws.h) that its organisms
 * live by, and the behaviours (see behavior.h) that its animals choose between. */
#pragma once

#include "life/model/behavior.h"
#include "life/model/genome.h"
#include "life/model/laws.h"
#include "life/model/nest_plan.h"
#include "tiles/pathfinding.h"

enum { RACE_LIMIT = 32, SPECIES_LIMIT = 64, MEMORY_LIMIT = 32 };

/* An organism's attitude to a race. Each takes two bits of the organism's `relations`. */
typedef enum {
    RELATION_NEUTRAL,
    RELATION_FRIEND,
    RELATION_ENEMY,
    RELATION_FOOD,
    RELATION_COUNT
} Relation;

extern const char *const RELATION_NAMES[RELATION_COUNT];

/* A number that each organism has, which is not inherited, and changes through its life. */
typedef struct {
    const char *name;
    double min, max;
    Node born, rate;
} Memory;

typedef struct {
    Common common;
    const Reference *genome, *assemblage, *remains, *nest;
    Moves moves;
    int64_t races, settling;
    double crossing, castaways;
    Value per_chunk, underground, ground, hunts, relations, drift, fields, ageing, laws, memory,
        behaviors;
    const Callback *on_change, *on_bite, *on_eat, *on_death;

    double fewest, founders, most; /* organisms per chunk */
    bool counts_water;             /* only the chunks' worth of open water counts toward those */
    bool is_underground;
    double lowest, highest;         /* the rows of its cave floors */
    double regards[RELATION_COUNT]; /* cumulative weights of each Relation, for founders */
    struct {
        double race, relation, hostility;
    } chances;
    uint64_t prey; /* a bit for each species that it hunts */

    /* See species_formulas.c. */
    Program program;
    Node nodes[LAW_COUNT];
    ARRAY(Memory) memories;
    ARRAY(Instinct) instincts;
    Computation
        timed; /* all that depends on the day and the hour alone, which the rest leave out */
    Computation living;     /* the laws, and the rates of memory */
    Computation birth;      /* the first values of memory */
    Computation conditions; /* every behaviour's `when` */
} Species;

void species_register(Registry *registry);

/* species_formulas.c */
void species_compile(Species *species, Validator *validator);
void species_free_formulas(Species *species);

/* The count of memories if there is none of that name. */
size_t species_memory_named(const Species *species, const char *name);

/* NULL if the species does not list the behaviour. */
const Instinct *species_instinct(const Species *species, const Reference *behavior);

static inline const Genome *species_genome(const Species *species) {
    return species->genome->data;
}

static inline uint32_t species_id(const Species *species) {
    return species->common.definition->reference.id;
}

static inline bool species_hunts(const Species *species, const Species *prey) {
    return species->prey >> species_id(prey) & 1;
}
