#include "formula/program.h"

#include "formula/evaluator.h"

static bool is_same(const Instruction *a, const Instruction *b) {
    return a->operation == b->operation && a->type == b->type && a->label == b->label &&
           memcmp(a->operands, b->operands, sizeof a->operands) == 0;
}

Node program_add(Program *program, Instruction instruction) {
    size_t operands = operand_count(instruction.operation), constants = 0;
    double values[3] = {0};
    for (size_t i = 0; i < operands; i++) {
        const Instruction *operand = &program->items[instruction.operands[i]];
        instruction.varies |= operand->varies;
        constants += operand->operation == OP_CONSTANT;
        values[i] = operand->constant;
    }
    if (operands && constants == operands && instruction.operation != OP_NOISE) {
        double result;
        evaluator_operate(instruction.operation, &values[0], &values[1], &values[2], &result, 1);
        instruction = (Instruction){OP_CONSTANT, instruction.type, .constant = result};
    }
    for (size_t node = 0; node < program->count; node++)
        if (is_same(&program->items[node], &instruction))
            return (Node)node;
    array_push(program, instruction);
    return (Node)program->count - 1;
}

Node program_constant(Program *program, double constant) {
    return program_add(program, (Instruction){OP_CONSTANT, .constant = constant});
}

Node program_input(Program *program, uint64_t number, FormulaType type, bool varies) {
    return program_add(program, (Instruction){OP_INPUT, type, .varies = varies, .label = number});
}
