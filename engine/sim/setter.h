/* A processor's `set`: formulas that give fields their next values, a column at a time. */
#pragma once

#include "formula/machine.h"
#include "sim/world.h"

typedef struct Setter Setter;

/* `set` leads from "component.field" to a formula, and `query` lists the components. */
Setter *setter_compile(Value set, Value query, Checker *checker);
void setter_free(Setter *setter);

/* `machine` is the world's own for this setter, all zeroes at first. */
void setter_run(const Setter *setter, World *world, const Tables *tables, Machine *machine);
