/* Compiles the formulas of one definition into one program. A formula may have a name, by which the
 * others can use it, whichever is defined first. Each mistake is reported once, to a Validator. */
#pragma once

#include "base/string_map.h"
#include "formula/program.h"
#include "schema/suggest.h"
#include "schema/validator.h"

typedef struct FormulaSet {
    Names names; /* must be first: the `find` callback casts it back to the FormulaSet */
    Program *program;
    Validator *validator;
    const char *hint;     /* ends the message about an unknown name, if no known name is close */
    const Origin *origin; /* of the formula that is being parsed */

    /* Optional: makes the node for a name that has been neither declared nor defined. If there is
     * no such name it gives false, and either sets the error or offers the names that there are. */
    bool (*find_other)(struct FormulaSet *formula_set, const char *name, Node *node,
                       Suggestion *suggestion, Error *error);

    StringMap by_name;
    ARRAY(struct Named *) named;
    Arena arena;
    bool repeats; /* the last error came from using a formula that was already reported as broken */
} FormulaSet;

FormulaSet formula_set_new(Program *program, Validator *validator, const char *hint);
void formula_set_free(FormulaSet *formula_set);

/* Declares a named input: a number that whoever runs the program fills in. */
Node formula_set_input(FormulaSet *formula_set, const char *name, bool varies);

/* Defines a formula whose name is its entry's key. `path` locates the formula in messages. Reports
 * an error and returns false if the name is taken. */
bool formula_set_define(FormulaSet *formula_set, const char *path, const Entry *formula);

/* Adds `addend` to the result of a named formula, wherever the name is used. Call this before the
 * formula is compiled. */
void formula_set_add_to(FormulaSet *formula_set, const char *name, Node addend);

/* Defines and compiles each formula in the map `formulas`, which is the definition's field
 * `key`. */
void formula_set_define_all(FormulaSet *formula_set, const char *key, Value formulas);

/* These return the node of a named formula, and of an anonymous one. After reporting a mistake they
 * return an arbitrary node. */
Node formula_set_named(FormulaSet *formula_set, const char *name, FormulaType type);
Node formula_set_compile(FormulaSet *formula_set, const char *path, const Entry *formula,
                         FormulaType type);
