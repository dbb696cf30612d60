/* Runs a compiled formula program on a row of up to LANES values at a time. A program never changes
 * once it is built, so any number of threads may run it, each with its own Evaluator. */
#pragma once

#include "formula/lanes.h"
#include "formula/program.h"

/* The nodes needed to compute some results, in the order to evaluate them. The `uniform` nodes
 * depend on no varying input, so they can be run once for many rows. */
typedef struct {
    ARRAY(Node) uniform, varying;
} Routine;

Routine routine_for(const Program *program, const Node *results, size_t count);

/* Drops the uniform nodes that `earlier` has computed, unless they depend on the input `changed`.
 */
void routine_follow(Routine *routine, const Program *program, const Routine *earlier, Node changed);
void routine_free(Routine *routine);

typedef struct {
    const Program *program;
    int64_t seed;
    double (*lanes)[LANES]; /* a row of values for each node */
    void *memory;           /* holds `lanes`, aligned so that no vector spans two cache lines */
} Evaluator;

Evaluator evaluator_new(const Program *program, int64_t seed);
void evaluator_free(Evaluator *evaluator);

/* Fill the `lanes` of the input nodes before calling these. */
void evaluator_run_uniform(Evaluator *evaluator, const Routine *routine, size_t count);
void evaluator_run_varying(Evaluator *evaluator, const Routine *routine, size_t count);

static inline void evaluator_run(Evaluator *evaluator, const Routine *routine, size_t count) {
    evaluator_run_uniform(evaluator, routine, count);
    evaluator_run_varying(evaluator, routine, count);
}

/* Runs one instruction on the given operands. */
void evaluator_apply(const Evaluator *evaluator, const Instruction *instruction,
                     const double *const in[3], double *out, size_t count);

/* Applies an operation to `count` values. Handles every operation but OP_NOISE. */
void evaluator_operate(Operation operation, const double *a, const double *b, const double *c,
                       double *out, size_t count);
