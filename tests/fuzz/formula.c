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

static void check_results(const Machine *machine, Node node, size_t count) {
    const Instruction *instruction = &machine->program->items[node];
    for (size_t i = 0; i < count; i++) {
        double result = machine->lanes[node][i];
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
    Machine machine = machine_new(program, 1);
    for (size_t i = 0; i < count; i++) {
        machine.lanes[x][i] = NUMBERS[i % COUNT(NUMBERS)];
        machine.lanes[y][i] = NUMBERS[i / COUNT(NUMBERS)];
    }
    machine_run(&machine, &routine, count);
    for (Node node = 0; node <= last; node++)
        check_results(&machine, node, count);
    machine_free(&machine);
    routine_free(&routine);
}

static bool run(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Report report = {0};
    Program program = {0};
    Checker checker = registry_checker(session.packs->registry, &arena, &report, NULL);
    Formulary formulary = formulary_new(&program, &checker, "there are x and y");
    Node x = formulary_input(&formulary, "x", false), y = formulary_input(&formulary, "y", true);
    formulary_define_all(&formulary, "let",
                         split(arena_string(&arena, (const char *)data, size), &arena));
    if (!report.total)
        evaluate(&program, x, y);
    formulary_free(&formulary);
    array_free(&program);
    arena_free(&arena);
    return report_finish(&report, &refusal);
}

static void sow(Inputs *seeds) {
    inputs_read(seeds, "seeds/formula");
}

const Harness FORMULA_HARNESS = {"formula", true, run, sow};
