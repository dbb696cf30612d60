/* Runs a program, a row of values at a time. A program never changes once it is built, so any
 * number of threads may each run a machine of their own on it. */
#pragma once

#include "formula/lanes.h"
#include "formula/program.h"

/* The nodes that some results need, in order. Those that don't vary can be run once for many rows.
 */
typedef struct {
    ARRAY(Node) steady, varying;
} Routine;

Routine routine_for(const Program *program, const Node *results, size_t count);
void routine_free(Routine *routine);

typedef struct {
    const Program *program;
    int64_t seed;
    double (*lanes)[LANES]; /* by node */
    void *memory;           /* that they lie in, moved up so that no vector straddles two lines */
} Evaluator;

Evaluator evaluator_new(const Program *program, int64_t seed);
void evaluator_free(Evaluator *evaluator);

/* Fill the inputs' lanes first. */
void evaluator_run_steady(Evaluator *evaluator, const Routine *routine, size_t count);
void evaluator_run_varying(Evaluator *evaluator, const Routine *routine, size_t count);

static inline void evaluator_run(Evaluator *evaluator, const Routine *routine, size_t count) {
    evaluator_run_steady(evaluator, routine, count);
    evaluator_run_varying(evaluator, routine, count);
}

/* Any operation but a noise. */
void evaluator_operate(Operation operation, const double *a, const double *b, const double *c,
                       double *out, size_t count);
