/* Evaluates a program for one row of a grid after another, and does as little as it can. A node is
 * computed only when it is asked for; only once if it is the same all along the row; and not at all
 * if it is a half of an `and`, an `or` or a `select` that no lane needs. The results are those of
 * an Evaluator. */
#pragma once

#include "formula/evaluator.h"

/* A node's values. If they are `flat`, only the first is there, and stands for them all. */
typedef struct {
    const double *lanes;
    uint64_t
        flat; /* a whole word, as copying the struct just after writing a bool stalls the CPU */
} RowValues;

typedef struct {
    Evaluator *evaluator;
    size_t count;
    RowValues *values; /* by node; with no lanes until it has been computed */
    ARRAY(Node) computed;
} RowEvaluator;

/* Runs the routine's uniform nodes. Only that routine's results can then be asked for. */
RowEvaluator row_evaluator_new(Evaluator *evaluator, const Routine *routine, size_t count);
void row_evaluator_free(RowEvaluator *rows);

/* Starts a row, by giving the program's one varying input a value for all lanes. */
void row_evaluator_start(RowEvaluator *rows, Node input, double value);

RowValues row_evaluator_compute(RowEvaluator *rows, Node node);

static inline RowValues row_values(RowEvaluator *rows, Node node) {
    return rows->values[node].lanes ? rows->values[node] : row_evaluator_compute(rows, node);
}

static inline double row_value(RowEvaluator *rows, Node node, size_t lane) {
    RowValues values = row_values(rows, node);
    return values.lanes[values.flat ? 0 : lane];
}

/* The values in every lane, even if they are flat. */
const double *row_lanes(RowEvaluator *rows, Node node);
