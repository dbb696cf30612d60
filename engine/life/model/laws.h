/* The laws of a species: formulas that turn an organism's genes and circumstances into its stats,
 * such as lifespan and speed. They apply whether or not the organism has an entity. */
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
    LAW_BAND,
    LAW_CONFINED,
    LAW_BIRTH_RANGE,
    LAW_LOAD,
    LAW_DIGGING,
    LAW_SWIMMING,
    LAW_FALL_SPEED,
    LAW_OUT_OF_REACH,

    LAW_AGEING, /* the sum of the species' `ageing`, which has no entry in LAWS */
    LAW_COUNT
} Law;

typedef struct {
    const char *name;
    double min, max; /* the formula's result is clamped to these */

    /* If a species gives no formula, the law goes from `low` to `high` over the range of the gene
     * of this name. With no such gene it is halfway between them. */
    const char *gene;
    double low, high;
    const char *doc;
} LawSpec;

extern const LawSpec LAWS[LAW_AGEING];

static inline const char *law_name(Law law) {
    return law == LAW_AGEING ? "ageing" : LAWS[law].name;
}

/* LAW_COUNT if there is none of that name. */
Law law_named(const char *name);

/* The schema of a species' `laws` field. */
const Schema *laws_schema(Arena *arena);

/* The laws as a table, keyed by name. */
Value laws_value(const double *laws, Arena *arena);
