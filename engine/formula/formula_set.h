/* The formulas of one definition, compiled into one program. Some have names, by which the others
 * can use them, in any order. Mistakes go to a checker, each once. */
#pragma once

#include "base/string_map.h"
#include "formula/program.h"
#include "schema/validator.h"

typedef struct {
    Names names; /* first, so that it leads back here */
    Program *program;
    Checker *checker;
    const char *hint; /* ends the message about an unknown name that is like no known one */
    NameMap by_name;
    ARRAY(struct Named *) named;
    Arena arena;
    bool repeats; /* the last error came from a name whose own has been reported */
} Formulary;

Formulary formulary_new(Program *program, Checker *checker, const char *hint);
void formulary_free(Formulary *formulary);

/* Names a number that the caller of the program will fill in. */
Node formulary_input(Formulary *formulary, const char *name, bool varies);

/* Names a formula by its key. `path` is where it is, for messages. False, with a message, if the
 * name is taken. */
bool formulary_define(Formulary *formulary, const char *path, const Entry *formula);

/* Adds a node to what a formula that has just been named comes to, wherever the name is used. */
void formulary_add_to(Formulary *formulary, const char *name, Node addend);

/* As `formulary_define` for each of a map, which is the definition's entry `key`; and compiles
 * them. */
void formulary_define_all(Formulary *formulary, const char *key, Value formulas);

/* These give the node of a named formula, or of one with no name; or any node after a mistake. */
Node formulary_named(Formulary *formulary, const char *name, FormulaType type);
Node formulary_compile(Formulary *formulary, const char *path, const Entry *formula,
                       FormulaType type);
