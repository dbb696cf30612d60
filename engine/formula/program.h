/* Compiled formulas. Any number of formulas share one program, in which each distinct
 * sub-expression is one node, placed after its operands. A condition is a number that is 0 or 1. */
#pragma once

#include "base/error.h"

enum { FORMULA_NESTING_LIMIT = 100, FORMULA_NODE_LIMIT = 8192 };

typedef uint32_t Node;

typedef enum { FORMULA_NUMBER, FORMULA_CONDITION } FormulaType;

typedef enum {
    OP_CONSTANT,
    OP_INPUT,
    OP_NEGATE,
    OP_NOT,
    OP_ABS,
    OP_FLOOR,
    OP_SQRT,
    OP_SIN,
    OP_COS,
    OP_EXP,
    OP_ADD, /* operations from here on take two operands */
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_MODULO,
    OP_POWER,
    OP_ATAN,
    OP_MIN,
    OP_MAX,
    OP_LESS,
    OP_LESS_OR_EQUAL,
    OP_EQUAL,
    OP_NOISE,
    OP_SELECT, /* takes three operands */
} Operation;

typedef struct {
    Operation operation;
    FormulaType type;
    Node operands[3];
    bool varies; /* the node depends on a varying input */
    union {
        double constant;
        uint64_t label; /* a noise's hashed label, or an input's number */
    };
} Instruction;

/* A zeroed Program is empty. */
typedef ARRAY(Instruction) Program;

/* Returns the instruction's node, adding one if there is none. An instruction whose operands are
 * all constants is folded into a constant. */
Node program_add(Program *program, Instruction instruction);
Node program_constant(Program *program, double constant);

/* A node whose values the caller fills in. An input that `varies` changes from row to row; the
 * others keep their values for many rows. */
Node program_input(Program *program, uint64_t number, FormulaType type, bool varies);

/* Resolves the names in a formula to nodes. */
typedef struct Names {
    bool (*find)(struct Names *names, const char *name, Node *node, Error *error);
    uint64_t (*hash_label)(struct Names *names, const char *label); /* of a noise; may be NULL */
    int depth; /* the current nesting, including that of the named formulas being compiled */
} Names;

/* Defined in parse.c. An error message gives the column of the mistake. */
bool formula_parse(Program *program, const char *text, Names *names, Node *node, Error *error);
bool formula_expect(const Program *program, Node node, FormulaType type, Error *error);

static inline size_t operand_count(Operation operation) {
    return operation <= OP_INPUT ? 0 : operation < OP_ADD ? 1 : operation < OP_SELECT ? 2 : 3;
}
