/* The formulas of one definition, compiled into one program. Some have names, by which the others
 * can use them, in any order. Mistakes go to a checker, each once. */
#pragma once

#include "base/string_map.h"
#include "formula/program.h"
#include "schema/validator.h"

typedef struct {
    Names names; /* first, so that it leads back here */
    Program *program;
    Validator *validator;
    const char *hint; /* ends the message about an unknown name that is like no known one */
    StringMap by_name;
    ARRAY(struct Named *) named;
    Arena arena;
    bool repeats; /* the last error came from a name whose own has been reported */
} FormulaSet;

FormulaSet formula_set_new(Program *program, Validator *validator, const char *hint);
void formula_set_free(FormulaSet *formula_set);

/* Names a number that the caller of the program will fill in. */
Node formula_set_input(FormulaSet *formula_set, const char *name, bool varies);

/* Names a formula by its key. `path` is where it is, for messages. False, with a message, if the
 * name is taken. */
bool formula_set_define(FormulaSet *formula_set, const char *path, const Entry *formula);

/* Adds a node to what a formula that has just been named comes to, wherever the name is used. */
void formula_set_add_to(FormulaSet *formula_set, const char *name, Node addend);

/* As `formula_set_define` for each of a map, which is the definition's entry `key`; and compiles
 * them. */
void formula_set_define_all(FormulaSet *formula_set, const char *key, Value formulas);

/* These give the node of a named formula, or of one with no name; or any node after a mistake. */
Node formula_set_named(FormulaSet *formula_set, const char *name, FormulaType type);
Node formula_set_compile(FormulaSet *formula_set, const char *path, const Entry *formula,
                         FormulaType type);
