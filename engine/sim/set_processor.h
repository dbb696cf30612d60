/* A processor's `set`: formulas that give fields their next values, a column at a time. */
#pragma once

#include "formula/evaluator.h"
#include "sim/processor.h"

typedef struct Setter Setter;

/* A field that formulas read or set. */
typedef struct Port Port;

/* `set` leads from "component.field" to a formula, and `query` lists the components. It adds to
 * `accesses` what the formulas read and write. */
Setter *setter_compile(Value set, Value query, Accesses *accesses, Checker *checker);
void setter_free(Setter *setter);

/* Roughly, the nanoseconds that a row takes. */
size_t setter_cost(const Setter *setter);

/* `machine` is the thread's own for this setter, all zeroes at first. Gives the first field whose
 * result was not finite, or NULL. */
const Port *setter_run(const Setter *setter, int64_t seed, const Rows *rows, Machine *machine);
void setter_complain(World *world, const Port *port);
