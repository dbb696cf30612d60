#include "formula/evaluator.h"

#include "base/maths.h"
#include "formula/noise.h"

#include <math.h>

Routine routine_for(const Program *program, const Node *results, size_t count) {
    bool *needed = memory_zeroed(program->count, sizeof *needed);
    for (size_t i = 0; i < count; i++)
        needed[results[i]] = true;
    for (size_t node = program->count; node-- > 0;)
        for (size_t i = 0; needed[node] && i < operand_count(program->items[node].operation); i++)
            needed[program->items[node].operands[i]] = true;
    Routine routine = {0};
    for (Node node = 0; node < program->count; node++)
        if (needed[node] && program->items[node].operation > OP_INPUT)
            array_push(program->items[node].varies ? &routine.varying : &routine.uniform, node);
    free(needed);
    return routine;
}

void routine_free(Routine *routine) {
    array_free(&routine->uniform);
    array_free(&routine->varying);
}

Evaluator evaluator_new(const Program *program, int64_t seed) {
    size_t size = program->count * sizeof(double[LANES]) + CACHE_LINE;
    char *memory = memory_zeroed(size + program->count * sizeof(bool), 1);
    Evaluator evaluator = {program, seed, (void *)(memory + -(uintptr_t)memory % CACHE_LINE),
                           (bool *)(memory + size), memory};
    for (size_t node = 0; node < program->count; node++)
        for (size_t i = 0; program->items[node].operation == OP_CONSTANT && i < LANES; i++)
            evaluator.lanes[node][i] = program->items[node].constant;
    return evaluator;
}

void evaluator_free(Evaluator *evaluator) {
    free(evaluator->memory);
    evaluator->lanes = evaluator->memory = NULL;
}

/* Like Lua's %: the result has the sign of the divisor. */
static double modulo(double a, double b) {
    double rest = fmod(a, b);
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

/* A function, so that both values are loaded first and the choice needs no branch. */
static inline double either(double condition, double yes, double no) {
    return condition != 0 ? yes : no;
}

#define EACH(result)                                                                               \
    for (size_t i = 0; i < count; i++)                                                             \
        out[i] = (result);                                                                         \
    break

ALWAYS_INLINE static inline void operate(Operation operation, const double *restrict a,
                                         const double *restrict b, const double *restrict c,
                                         double *restrict out, size_t count) {
    // clang-format off
    switch (operation) {
    case OP_NEGATE: EACH(-a[i]);
    case OP_NOT: EACH(1 - a[i]);
    case OP_ABS: EACH(fabs(a[i]));
    case OP_FLOOR: EACH(floor(a[i]));
    case OP_SQRT: EACH(sqrt(a[i]));
    case OP_SIN: EACH(maths_sin(a[i]));
    case OP_COS: EACH(maths_cos(a[i]));
    case OP_EXP: EACH(maths_exp(a[i]));
    case OP_ADD: EACH(a[i] + b[i]);
    case OP_SUBTRACT: EACH(a[i] - b[i]);
    case OP_MULTIPLY: EACH(a[i] * b[i]);
    case OP_DIVIDE: EACH(a[i] / b[i]);
    case OP_MODULO: EACH(modulo(a[i], b[i]));
    case OP_POWER: EACH(maths_pow(a[i], b[i]));
    case OP_MIN: EACH(b[i] < a[i] ? b[i] : a[i]);
    case OP_MAX: EACH(b[i] > a[i] ? b[i] : a[i]);
    case OP_LESS: EACH(a[i] < b[i] ? 1.0 : 0.0);
    case OP_LESS_OR_EQUAL: EACH(a[i] <= b[i] ? 1.0 : 0.0);
    case OP_EQUAL: EACH(a[i] == b[i] ? 1.0 : 0.0);
    case OP_SELECT: EACH(either(a[i], b[i], c[i]));
    default: break;
    }
    // clang-format on
}

VECTORISED void evaluator_operate(Operation operation, const double *restrict a,
                                  const double *restrict b, const double *restrict c,
                                  double *restrict out, size_t count) {
    operate(operation, a, b, c, out, count);
}

/* A single value is common, and is quicker without the set-up of a vector loop. */
static void run_nodes(Evaluator *evaluator, const Node *nodes, size_t length, size_t count) {
    for (size_t i = 0; i < length; i++) {
        const Instruction *instruction = &evaluator->program->items[nodes[i]];
        const double *a = evaluator->lanes[instruction->operands[0]],
                     *b = evaluator->lanes[instruction->operands[1]],
                     *c = evaluator->lanes[instruction->operands[2]];
        double *out = evaluator->lanes[nodes[i]];
        if (instruction->operation == OP_NOISE)
            noise_fill(noise_key(evaluator->seed, instruction->label), a, b, out, count);
        else if (count == 1)
            operate(instruction->operation, a, b, c, out, 1);
        else
            evaluator_operate(instruction->operation, a, b, c, out, count);
    }
}

void evaluator_run_uniform(Evaluator *evaluator, const Routine *routine, size_t count) {
    run_nodes(evaluator, routine->uniform.items, routine->uniform.count, count);
}

void evaluator_run_varying(Evaluator *evaluator, const Routine *routine, size_t count) {
    run_nodes(evaluator, routine->varying.items, routine->varying.count, count);
}

void evaluator_forget(Evaluator *evaluator) {
    memset(evaluator->done, 0, evaluator->program->count * sizeof(bool));
}

VECTORISED static size_t count_true(const double *conditions, size_t count) {
    size_t found = 0;
    for (size_t i = 0; i < count; i++)
        found += conditions[i] != 0;
    return found;
}

/* The operand whose values are the instruction's own in every lane, or else the node itself. */
static Node deciding_operand(Evaluator *evaluator, Node node, size_t count) {
    const Instruction *instruction = &evaluator->program->items[node];
    Operation operation = instruction->operation;
    bool is_logic =
        instruction->type == FORMULA_CONDITION && (operation == OP_MIN || operation == OP_MAX);
    if (!is_logic && operation != OP_SELECT)
        return node;
    size_t found = count_true(evaluator_demand(evaluator, instruction->operands[0], count), count);
    if (found && found < count)
        return node;
    if (operation == OP_SELECT)
        return instruction->operands[found ? 1 : 2];
    return instruction->operands[(found > 0) == (operation == OP_MIN)];
}

const double *evaluator_demand(Evaluator *evaluator, Node node, size_t count) {
    const Instruction *instruction = &evaluator->program->items[node];
    if (!instruction->varies || instruction->operation == OP_INPUT || evaluator->done[node])
        return evaluator->lanes[node];
    evaluator->done[node] = true;
    Node deciding = deciding_operand(evaluator, node, count);
    if (deciding != node)
        return memcpy(evaluator->lanes[node], evaluator_demand(evaluator, deciding, count),
                      count * sizeof(double));
    for (size_t i = 0; i < operand_count(instruction->operation); i++)
        evaluator_demand(evaluator, instruction->operands[i], count);
    run_nodes(evaluator, &node, 1, count);
    return evaluator->lanes[node];
}
