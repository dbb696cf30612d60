#include "formula/formula_set.h"

typedef struct Named {
    const char *name, *path;
    const Entry *formula; /* NULL for an input */
    Node node;
    Node addend; /* 0 for none */
    enum { WAITING, COMPILING, COMPILED, BROKEN } state;
} Named;

static void report_error(FormulaSet *formula_set, const char *path, const Entry *formula,
                         const Error *error) {
    if (formula->origin)
        formula_set->validator->origin = formula->origin;
    validator_fail_at(formula_set->validator, path, "%s", error->text);
}

static bool parse(FormulaSet *formula_set, const char *path, const Entry *formula, Node *node) {
    Error error;
    formula_set->repeats = false;
    const Origin *outer = formula_set->origin;
    formula_set->origin = formula->origin;
    bool parsed = formula_parse(formula_set->program, formula->value.string, &formula_set->names,
                                node, &error);
    formula_set->origin = outer;
    if (parsed)
        return true;
    if (!formula_set->repeats)
        report_error(formula_set, path, formula, &error);
    *node = 0;
    return false;
}

static bool find_undeclared(FormulaSet *formula_set, const char *name, Node *node, Error *error) {
    Suggestion suggestion = suggest_for(name);
    *error = (Error){0};
    if (formula_set->find_other &&
        formula_set->find_other(formula_set, name, node, &suggestion, error))
        return true;
    if (*error->text)
        return false;
    array_each (named, &formula_set->named)
        suggest_offer(&suggestion, (*named)->name);
    if (suggestion.best)
        return error_set(error, "unknown name \"%s\"%s", name, suggest_text(&suggestion));
    return error_set(error, "unknown name \"%s\"; %s", name, formula_set->hint);
}

static bool find(Names *names, const char *name, Node *node, Error *error) {
    FormulaSet *formula_set = (FormulaSet *)names;
    Named *named = string_map_get(&formula_set->by_name, name);
    if (!named)
        return find_undeclared(formula_set, name, node, error);
    if (named->state == COMPILING)
        return error_set(error, "\"%s\" is made from itself", name);
    if (named->state == WAITING) {
        named->state = COMPILING;
        named->state =
            parse(formula_set, named->path, named->formula, &named->node) ? COMPILED : BROKEN;
        if (named->addend && formula_set->program->items[named->node].type == FORMULA_NUMBER)
            named->node =
                program_add(formula_set->program,
                            (Instruction){OP_ADD, .operands = {named->node, named->addend}});
    }
    *node = named->node;
    formula_set->repeats = named->state == BROKEN;
    return named->state == COMPILED || error_set(error, "it has a mistake");
}

static uint64_t hash_label(Names *names, const char *label) {
    const FormulaSet *formula_set = (FormulaSet *)names;
    const Catalog *catalog = formula_set->validator->catalog;
    return catalog->hash_noise_label(catalog, label, formula_set->origin);
}

FormulaSet formula_set_new(Program *program, Validator *validator, const char *hint) {
    return (FormulaSet){{find, hash_label, 0}, program, validator, .hint = hint};
}

void formula_set_free(FormulaSet *formula_set) {
    string_map_free(&formula_set->by_name);
    array_free(&formula_set->named);
    arena_free(&formula_set->arena);
}

static void add(FormulaSet *formula_set, Named named) {
    Named *kept = arena_copy(&formula_set->arena, &named, sizeof named);
    string_map_put(&formula_set->by_name, named.name, kept);
    array_push(&formula_set->named, kept);
}

Node formula_set_input(FormulaSet *formula_set, const char *name, bool varies) {
    Node node =
        program_input(formula_set->program, formula_set->named.count, FORMULA_NUMBER, varies);
    add(formula_set, (Named){name, .node = node, .state = COMPILED});
    return node;
}

bool formula_set_define(FormulaSet *formula_set, const char *path, const Entry *formula) {
    const char *name = formula->key.string;
    Error error;
    if (!string_map_get(&formula_set->by_name, name)) {
        add(formula_set, (Named){name, path, formula, .state = WAITING});
        return true;
    }
    error_set(&error, "\"%s\" has a meaning already; choose another name", name);
    report_error(formula_set, path, formula, &error);
    return false;
}

void formula_set_add_to(FormulaSet *formula_set, const char *name, Node addend) {
    ((Named *)string_map_get(&formula_set->by_name, name))->addend = addend;
}

void formula_set_define_all(FormulaSet *formula_set, const char *key, Value formulas) {
    size_t first = formula_set->named.count;
    value_each (formula, formulas)
        formula_set_define(formula_set,
                           arena_format(&formula_set->arena, "%s.%s", key, formula->key.string),
                           formula);
    for (size_t i = first; i < formula_set->named.count; i++)
        find(&formula_set->names, formula_set->named.items[i]->name, &(Node){0}, &(Error){0});
}

Node formula_set_named(FormulaSet *formula_set, const char *name, FormulaType type) {
    const Named *named = string_map_get(&formula_set->by_name, name);
    Node node = 0;
    Error error;
    if (find(&formula_set->names, name, &node, &error) &&
        !formula_expect(formula_set->program, node, type, &error))
        report_error(formula_set, named->path, named->formula, &error);
    return node;
}

Node formula_set_compile(FormulaSet *formula_set, const char *path, const Entry *formula,
                         FormulaType type) {
    Node node = 0;
    Error error;
    if (formula && parse(formula_set, path, formula, &node) &&
        !formula_expect(formula_set->program, node, type, &error))
        report_error(formula_set, path, formula, &error);
    return node;
}
