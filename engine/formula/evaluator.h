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
} Machine;

Machine machine_new(const Program *program, int64_t seed);
void machine_free(Machine *machine);

/* Fill the inputs' lanes first. */
void machine_run_steady(Machine *machine, const Routine *routine, size_t count);
void machine_run_varying(Machine *machine, const Routine *routine, size_t count);

static inline void machine_run(Machine *machine, const Routine *routine, size_t count) {
    machine_run_steady(machine, routine, count);
    machine_run_varying(machine, routine, count);
}

/* Any operation but a noise. */
void machine_operate(Operation operation, const double *a, const double *b, const double *c,
                     double *out, size_t count);
