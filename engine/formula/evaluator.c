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

void routine_follow(Routine *routine, const Program *program, const Routine *earlier,
                    Node changed) {
    bool *is_stale = memory_zeroed(program->count, sizeof(bool)),
         *is_known = memory_zeroed(program->count, sizeof(bool));
    is_stale[changed] = true;
    array_each (node, &earlier->uniform) {
        const Instruction *instruction = &program->items[*node];
        for (size_t i = 0; i < operand_count(instruction->operation); i++)
            is_stale[*node] |= is_stale[instruction->operands[i]];
        is_known[*node] = !is_stale[*node];
    }
    size_t kept = 0;
    array_each (node, &routine->uniform)
        if (!is_known[*node])
            routine->uniform.items[kept++] = *node;
    routine->uniform.count = kept;
    free(is_stale);
    free(is_known);
}

void routine_free(Routine *routine) {
    array_free(&routine->uniform);
    array_free(&routine->varying);
}

Evaluator evaluator_new(const Program *program, int64_t seed) {
    char *memory = memory_zeroed(program->count * sizeof(double[LANES]) + CACHE_LINE, 1);
    Evaluator evaluator = {program, seed, (void *)(memory + -(uintptr_t)memory % CACHE_LINE),
                           memory};
    for (size_t node = 0; node < program->count; node++)
        for (size_t i = 0; program->items[node].operation == OP_CONSTANT && i < LANES; i++)
            evaluator.lanes[node][i] = program->items[node].constant;
    return evaluator;
}

void evaluator_free(Evaluator *evaluator) {
    free(evaluator->memory);
    evaluator->lanes = evaluator->memory = NULL;
}

/* Like Lua's %: the result has the sign of the divisor. Whole numbers are common, and dividing them
 * is several times quicker than fmod. */
static double modulo(double a, double b) {
    bool whole =
        fabs(a) < 0x1p31 && fabs(b) < 0x1p31 && a == (int32_t)a && b == (int32_t)b && b != 0;
    double rest = whole ? copysign((int32_t)a % (int32_t)b, a) : fmod(a, b);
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
    case OP_ATAN: EACH(maths_atan2(a[i], b[i]));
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
ALWAYS_INLINE static inline void apply(const Evaluator *evaluator, const Instruction *instruction,
                                       const double *const in[3], double *out, size_t count) {
    if (instruction->operation == OP_NOISE)
        noise_fill(noise_key(evaluator->seed, instruction->label), in[0], in[1], out, count);
    else if (count == 1)
        operate(instruction->operation, in[0], in[1], in[2], out, 1);
    else
        evaluator_operate(instruction->operation, in[0], in[1], in[2], out, count);
}

void evaluator_apply(const Evaluator *evaluator, const Instruction *instruction,
                     const double *const in[3], double *out, size_t count) {
    apply(evaluator, instruction, in, out, count);
}

static void run_nodes(Evaluator *evaluator, const Node *nodes, size_t length, size_t count) {
    for (size_t i = 0; i < length; i++) {
        const Instruction *instruction = &evaluator->program->items[nodes[i]];
        const Node *operands = instruction->operands;
        const double *in[] = {evaluator->lanes[operands[0]], evaluator->lanes[operands[1]],
                              evaluator->lanes[operands[2]]};
        apply(evaluator, instruction, in, evaluator->lanes[nodes[i]], count);
    }
}

void evaluator_run_uniform(Evaluator *evaluator, const Routine *routine, size_t count) {
    run_nodes(evaluator, routine->uniform.items, routine->uniform.count, count);
}

void evaluator_run_varying(Evaluator *evaluator, const Routine *routine, size_t count) {
    run_nodes(evaluator, routine->varying.items, routine->varying.count, count);
}
