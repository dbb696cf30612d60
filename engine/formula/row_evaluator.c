#include "formula/row_evaluator.h"

VECTORISED static bool is_flat(const double *lanes, size_t count) {
    uint64_t first, differences = 0;
    memcpy(&first, lanes, sizeof first);
    for (size_t i = 0; i < count; i++) {
        uint64_t bits;
        memcpy(&bits, &lanes[i], sizeof bits);
        differences |= bits ^ first;
    }
    return !differences;
}

VECTORISED static void spread(double value, double *lanes, size_t count) {
    for (size_t i = 0; i < count; i++)
        lanes[i] = value;
}

RowEvaluator row_evaluator_new(Evaluator *evaluator, const Routine *routine, size_t count) {
    const Program *program = evaluator->program;
    RowEvaluator rows = {evaluator, count,
                         .values = memory_zeroed(program->count, sizeof(RowValues))};
    evaluator_run_uniform(evaluator, routine, count);
    for (Node node = 0; node < program->count; node++) {
        const Instruction *instruction = &program->items[node];
        if (!instruction->varies)
            rows.values[node] =
                (RowValues){evaluator->lanes[node], instruction->operation == OP_CONSTANT ||
                                                        (instruction->type == FORMULA_CONDITION &&
                                                         is_flat(evaluator->lanes[node], count))};
    }
    return rows;
}

void row_evaluator_free(RowEvaluator *rows) {
    free(rows->values);
    array_free(&rows->computed);
}

void row_evaluator_start(RowEvaluator *rows, Node input, double value) {
    array_each (node, &rows->computed)
        rows->values[*node].lanes = NULL;
    rows->computed.count = 0;
    rows->evaluator->lanes[input][0] = value;
    rows->values[input] = (RowValues){rows->evaluator->lanes[input], true};
}

/* A uniform node has all its lanes already. */
const double *row_lanes(RowEvaluator *rows, Node node) {
    RowValues values = row_values(rows, node);
    if (!values.flat || !rows->evaluator->program->items[node].varies)
        return values.lanes;
    spread(values.lanes[0], rows->evaluator->lanes[node], rows->count);
    return rows->evaluator->lanes[node];
}

/* The operand whose values are the instruction's own in every lane, or else the node itself. */
static Node deciding_operand(RowEvaluator *rows, Node node) {
    const Instruction *instruction = &rows->evaluator->program->items[node];
    Operation operation = instruction->operation;
    bool is_logic =
        instruction->type == FORMULA_CONDITION && (operation == OP_MIN || operation == OP_MAX);
    if (!is_logic && operation != OP_SELECT)
        return node;
    RowValues condition = row_values(rows, instruction->operands[0]);
    if (!condition.flat && !is_flat(condition.lanes, rows->count))
        return node;
    rows->values[instruction->operands[0]].flat = true;
    bool holds = condition.lanes[0] != 0;
    return instruction->operands[is_logic ? holds == (operation == OP_MIN) : holds ? 1 : 2];
}

static RowValues operate(RowEvaluator *rows, Node node) {
    const Instruction *instruction = &rows->evaluator->program->items[node];
    size_t operands = operand_count(instruction->operation);
    bool flat = true;
    for (size_t i = 0; i < operands; i++)
        flat &= row_values(rows, instruction->operands[i]).flat != 0;
    const double *in[3] = {0};
    for (size_t i = 0; i < operands; i++)
        in[i] = flat ? rows->values[instruction->operands[i]].lanes
                     : row_lanes(rows, instruction->operands[i]);
    double *out = rows->evaluator->lanes[node];
    evaluator_apply(rows->evaluator, instruction, in, out, flat ? 1 : rows->count);
    return (RowValues){out, flat};
}

RowValues row_evaluator_compute(RowEvaluator *rows, Node node) {
    Node deciding = deciding_operand(rows, node);
    RowValues values = deciding == node ? operate(rows, node) : row_values(rows, deciding);
    array_push(&rows->computed, node);
    return rows->values[node] = values;
}
