/* The laws of a species: formulas that turn an organism's genes and circumstances into the numbers
 * that it lives by, with a body or without one. */
#pragma once

#include "schema/schema.h"

typedef enum {
    LAW_LIFESPAN,
    LAW_MATURITY,
    LAW_BREEDING,
    LAW_DOMINANCE,
    LAW_MATING_RANGE,
    LAW_WIDTH,
    LAW_HEIGHT,
    LAW_HEALTH,
    LAW_HEALING,
    LAW_NOURISHMENT,

    LAW_ROOM,
    LAW_FRUITING,
    LAW_CROP,

    LAW_HOME_RANGE,
    LAW_SPEED,
    LAW_JUMP,
    LAW_STRENGTH,
    LAW_ATTACK_SPEED,
    LAW_COURAGE,
    LAW_STOMACH,
    LAW_HUNGER,
    LAW_APPETITE,
    LAW_STARVING,
    LAW_SHARING,
    LAW_MEAT,
    LAW_BIRTH_COST,
    LAW_ALONE,
    LAW_HOSTILITY,

    LAW_AGEING, /* the sum of the species' `ageing`, which has no entry in LAWS */
    LAW_COUNT
} Law;

/* What a law may read beside the genes. */
typedef enum {
    SENSE_AGE,
    SENSE_DAY,
    SENSE_X,
    SENSE_Y,
    SENSE_TEMPERATURE,
    SENSE_HUMIDITY,
    SENSE_KIN,
    SENSE_POPULATION,
    SENSE_CHUNKS,
    SENSE_COVER,
    SENSE_COUNT
} Sense;

extern const char *const SENSES[SENSE_COUNT];

typedef struct {
    const char *name;
    double min, max; /* a result is brought within these */

    /* With no formula, it goes from `low` to `high` with a gene of this name, or is halfway. */
    const char *gene;
    double low, high;
    const char *doc;
} LawSpec;

extern const LawSpec LAWS[LAW_AGEING];

/* Of a species' `laws`. */
const Schema *laws_schema(Arena *arena);

/* As a table by name. */
Value laws_value(const double *laws, Arena *arena);
