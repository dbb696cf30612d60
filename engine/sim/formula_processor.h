/* Compiles and runs a processor's `set`: formulas that give fields their next values, a column at a
 * time. */
#pragma once

#include "formula/evaluator.h"
#include "sim/processor.h"

typedef struct SetProcessor SetProcessor;

/* A field that formulas read or set. */
typedef struct FieldBinding FieldBinding;

/* `set` maps "component.field" to a formula, and `query` lists the components. It adds to
 * `accesses` what the formulas read and write. */
SetProcessor *set_processor_compile(Value set, Value query, Accesses *accesses,
                                    Validator *validator);
void set_processor_free(SetProcessor *set_processor);

/* Roughly, the nanoseconds that a row takes. */
size_t set_processor_cost(const SetProcessor *set_processor);

/* Runs the formulas on some rows. Each thread needs its own `evaluator` for each processor, zeroed
 * at first. Returns the first field whose result was not finite, or NULL. */
const FieldBinding *set_processor_run(const SetProcessor *set_processor, int64_t seed,
                                      const Rows *rows, Evaluator *evaluator);
void set_processor_report_fault(World *world, const FieldBinding *port);
