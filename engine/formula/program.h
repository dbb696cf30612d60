/* Formulas, compiled. Any number of them share one program, in which each distinct sub-expression
 * is one node, after those that it uses. A condition is a number that is 0 or 1. */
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
    OP_ADD, /* from here on they take two */
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_MODULO,
    OP_POWER,
    OP_MIN,
    OP_MAX,
    OP_LESS,
    OP_LESS_OR_EQUAL,
    OP_EQUAL,
    OP_NOISE,
    OP_SELECT, /* and this, three */
} Operation;

typedef struct {
    Operation operation;
    FormulaType type;
    Node operands[3];
    bool varies; /* it is worked out from an input that does */
    union {
        double constant;
        uint64_t label; /* of a noise, hashed; or an input's number */
    };
} Instruction;

/* All zeroes is an empty one. */
typedef ARRAY(Instruction) Program;

/* Finds or adds the node. One whose operands are all constants becomes a constant. */
Node program_add(Program *program, Instruction instruction);
Node program_constant(Program *program, double constant);

/* A node that the caller fills. One that `varies` is filled more often than the others. */
Node program_input(Program *program, uint64_t number, FormulaType type, bool varies);

/* What the names in a formula stand for. */
typedef struct Names {
    bool (*find)(struct Names *names, const char *name, Node *node, Error *error);
    int depth; /* of nesting, through the formulas of names too */
} Names;

/* parse.c. The error gives the column. */
bool formula_parse(Program *program, const char *text, Names *names, Node *node, Error *error);
bool formula_expect(const Program *program, Node node, FormulaType type, Error *error);

static inline size_t operand_count(Operation operation) {
    return operation <= OP_INPUT ? 0 : operation < OP_ADD ? 1 : operation < OP_SELECT ? 2 : 3;
}
