/* The inputs of a species' formulas. A formula is about one organism, its subject, and in a
 * behaviour about a target too. It reads their genes, memory and laws, and their senses. */
#pragma once

#include "formula/evaluator.h"

typedef enum {
    SENSE_DAY, /* up to SENSE_HOUR, these are the same for every organism */
    SENSE_TIME_OF_YEAR,
    SENSE_HOUR,
    SENSE_AGE,
    SENSE_GENERATION,
    SENSE_X,
    SENSE_Y,
    SENSE_DEPTH,
    SENSE_TEMPERATURE,
    SENSE_HUMIDITY,
    SENSE_KIN,
    SENSE_POPULATION,
    SENSE_CHUNKS,
    SENSE_COVER,
    SENSE_HEALTH,
    SENSE_ENERGY,
    SENSE_FRUIT,
    SENSE_LOAD,
    SENSE_HEALTH_SHARE,
    SENSE_ENERGY_SHARE,
    SENSE_HUNGRY,
    SENSE_ADULT,
    SENSE_TAME,
    SENSE_HOSTILE,
    SENSE_EAGER,
    SENSE_NEST,
    SENSE_NEST_STORES,
    SENSE_NEST_MEMBERS,
    SENSE_NEST_YOUNG,
    SENSE_NEST_HUNGRY,
    SENSE_NEST_DUG,
    SENSE_NEST_BUILT,
    SENSE_NEST_WEAR,
    SENSE_FROM_HOME,
    SENSE_FROM_NEST,
    SENSE_IN_NEST,
    SENSE_ON_SOIL,
    SENSE_PACE,
    SENSE_BITING,
    SENSE_FRIENDS,
    SENSE_NEIGHBOURS,
    SENSE_RANDOM,
    SENSE_CURRENT,
    SENSE_DISTANCE,
    SENSE_KINSHIP,
    SENSE_RELATIVE_STRENGTH,
    SENSE_COUNT
} Sense;

/* The formulas that may read a sense. Each sort may also read those of the sorts before it. */
typedef enum {
    IN_LAWS,      /* also `fields`, `ageing` and the rates of memory */
    IN_BIRTH,     /* the first values of memory */
    IN_BEHAVIORS, /* a behaviour's `when` */
    WITH_TARGET,  /* its other formulas, if it has a target */
} FormulaScope;

typedef struct {
    const char *name;
    FormulaScope scope;
    FormulaType type;
} SenseSpec;

extern const SenseSpec SENSE_SPECS[SENSE_COUNT];

typedef enum {
    INPUT_SENSE,
    INPUT_LAW,
    INPUT_OWN_NUMBER, /* a gene or a memory, which only this species has */
} InputSource;

typedef struct {
    Node node;
    InputSource source;
    bool of_target;
    size_t index;   /* a Sense, a Law, or a place in `Organism.genes` */
    uint64_t label; /* tells apart the `random` and `current` of each formula's owner */
} FormulaInput;

typedef ARRAY(FormulaInput) FormulaInputs;

/* What is needed to compute some of the formulas in a species' program. */
typedef struct {
    Routine routine;
    FormulaInputs inputs;
} Computation;

static inline void computation_free(Computation *computation) {
    routine_free(&computation->routine);
    array_free(&computation->inputs);
}
