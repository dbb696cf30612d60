#include "formula/formula_set.h"

#include "schema/suggest.h"

typedef struct Named {
    const char *name, *path;
    const Entry *formula; /* NULL for an input */
    Node node;
    Node addend; /* 0 for none */
    enum { WAITING, COMPILING, COMPILED, BROKEN } state;
} Named;

static void complain(Formulary *formulary, const char *path, const Entry *formula,
                     const Error *error) {
    if (formula->origin)
        formulary->checker->origin = formula->origin;
    checker_fail_at(formulary->checker, path, "%s", error->text);
}

static bool parse(Formulary *formulary, const char *path, const Entry *formula, Node *node) {
    Error error;
    formulary->repeats = false;
    if (formula_parse(formulary->program, formula->value.string, &formulary->names, node, &error))
        return true;
    if (!formulary->repeats)
        complain(formulary, path, formula, &error);
    *node = 0;
    return false;
}

static bool refuse(const Formulary *formulary, const char *name, Error *error) {
    Suggestion suggestion = suggest_for(name);
    array_each (named, &formulary->named)
        suggest_offer(&suggestion, (*named)->name);
    if (suggestion.best)
        return error_set(error, "unknown name \"%s\"%s", name, suggest_text(&suggestion));
    return error_set(error, "unknown name \"%s\"; %s", name, formulary->hint);
}

static bool find(Names *names, const char *name, Node *node, Error *error) {
    Formulary *formulary = (Formulary *)names;
    Named *named = names_get(&formulary->by_name, name);
    if (!named)
        return refuse(formulary, name, error);
    if (named->state == COMPILING)
        return error_set(error, "\"%s\" is made from itself", name);
    if (named->state == WAITING) {
        named->state = COMPILING;
        named->state =
            parse(formulary, named->path, named->formula, &named->node) ? COMPILED : BROKEN;
        if (named->addend && formulary->program->items[named->node].type == FORMULA_NUMBER)
            named->node =
                program_add(formulary->program,
                            (Instruction){OP_ADD, .operands = {named->node, named->addend}});
    }
    *node = named->node;
    formulary->repeats = named->state == BROKEN;
    return named->state == COMPILED || error_set(error, "it has a mistake");
}

Formulary formulary_new(Program *program, Checker *checker, const char *hint) {
    return (Formulary){{.find = find}, program, checker, .hint = hint};
}

void formulary_free(Formulary *formulary) {
    names_free(&formulary->by_name);
    array_free(&formulary->named);
    arena_free(&formulary->arena);
}

static void add(Formulary *formulary, Named named) {
    Named *kept = arena_copy(&formulary->arena, &named, sizeof named);
    names_put(&formulary->by_name, named.name, kept);
    array_push(&formulary->named, kept);
}

Node formulary_input(Formulary *formulary, const char *name, bool varies) {
    Node node = program_input(formulary->program, formulary->named.count, FORMULA_NUMBER, varies);
    add(formulary, (Named){name, .node = node, .state = COMPILED});
    return node;
}

bool formulary_define(Formulary *formulary, const char *path, const Entry *formula) {
    const char *name = formula->key.string;
    Error error;
    if (!names_get(&formulary->by_name, name)) {
        add(formulary, (Named){name, path, formula, .state = WAITING});
        return true;
    }
    error_set(&error, "\"%s\" has a meaning already; choose another name", name);
    complain(formulary, path, formula, &error);
    return false;
}

void formulary_add_to(Formulary *formulary, const char *name, Node addend) {
    ((Named *)names_get(&formulary->by_name, name))->addend = addend;
}

void formulary_define_all(Formulary *formulary, const char *key, Value formulas) {
    size_t first = formulary->named.count;
    value_each (formula, formulas)
        formulary_define(
            formulary, arena_format(&formulary->arena, "%s.%s", key, formula->key.string), formula);
    for (size_t i = first; i < formulary->named.count; i++)
        find(&formulary->names, formulary->named.items[i]->name, &(Node){0}, &(Error){0});
}

Node formulary_named(Formulary *formulary, const char *name, FormulaType type) {
    const Named *named = names_get(&formulary->by_name, name);
    Node node = 0;
    Error error;
    if (find(&formulary->names, name, &node, &error) &&
        !formula_expect(formulary->program, node, type, &error))
        complain(formulary, named->path, named->formula, &error);
    return node;
}

Node formulary_compile(Formulary *formulary, const char *path, const Entry *formula,
                       FormulaType type) {
    Node node = 0;
    Error error;
    if (formula && parse(formulary, path, formula, &node) &&
        !formula_expect(formulary->program, node, type, &error))
        complain(formulary, path, formula, &error);
    return node;
}
