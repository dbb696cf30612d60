/* The input is formulas, split by ";" and named a, b, c and so on. They may use x, y and each
 * other. */
#include "formula/evaluator.h"
#include "formula/formula_set.h"
#include "harness.h"

#include <float.h>
#include <math.h>

static const double NUMBERS[] = {0, -0.0, 1, -2.5, 1e9, 0x1p63, DBL_MIN, -DBL_MAX, INFINITY, NAN};

static Value split(char *text, Arena *arena) {
    TableBuilder formulas = {0};
    for (char name = 'a'; text && name < 'x'; name++)
        builder_set(&formulas, arena_string(arena, &name, 1), value_string(strsep(&text, ";")));
    return builder_finish(&formulas, arena);
}

static void check_results(const Evaluator *evaluator, Node node, size_t count) {
    const Instruction *instruction = &evaluator->program->items[node];
    for (size_t i = 0; i < count; i++) {
        double result = evaluator->lanes[node][i];
        promise(instruction->type != FORMULA_CONDITION || result == 0 || result == 1,
                "a condition is 0 or 1");
        promise(instruction->operation != OP_NOISE || (result >= 0 && result <= 1),
                "noise is from 0 to 1");
    }
}

static void evaluate(const Program *program, Node x, Node y) {
    size_t count = COUNT(NUMBERS) * COUNT(NUMBERS);
    Node last = (Node)program->count - 1;
    Routine routine = routine_for(program, &last, 1);
    Evaluator evaluator = evaluator_new(program, 1);
    for (size_t i = 0; i < count; i++) {
        evaluator.lanes[x][i] = NUMBERS[i % COUNT(NUMBERS)];
        evaluator.lanes[y][i] = NUMBERS[i / COUNT(NUMBERS)];
    }
    evaluator_run(&evaluator, &routine, count);
    for (Node node = 0; node <= last; node++)
        check_results(&evaluator, node, count);
    evaluator_free(&evaluator);
    routine_free(&routine);
}

static bool run(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Report report = {0};
    Program program = {0};
    Validator validator = registry_validator(session.packs->registry, &arena, &report, NULL);
    FormulaSet formula_set = formula_set_new(&program, &validator, "there are x and y");
    Node x = formula_set_input(&formula_set, "x", false),
         y = formula_set_input(&formula_set, "y", true);
    formula_set_define_all(&formula_set, "let",
                           split(arena_string(&arena, (const char *)data, size), &arena));
    if (!report.total)
        evaluate(&program, x, y);
    formula_set_free(&formula_set);
    array_free(&program);
    arena_free(&arena);
    return report_finish(&report, &refusal);
}

static void sow(Inputs *seeds) {
    inputs_read(seeds, "seeds/formula");
}

const Harness FORMULA_HARNESS = {"formula", true, run, sow};
