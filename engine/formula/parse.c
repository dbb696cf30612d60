/* Reads a formula, which is a Lua expression, by precedence climbing. */
#include "base/hash.h"
#include "formula/program.h"
#include "schema/suggest.h"

#include <ctype.h>
#include <stdio.h>

enum { WORD_SIZE = 128, ARGUMENT_LIMIT = 32, UNARY_PRIORITY = 12 };

typedef struct {
    Program *program;
    Names *names;
    const char *text, *next;
    Error *error;
} Parser;

/* The priorities are Lua's. Conditions are 0 or 1, so `and` is min and `or` is max. */
static const struct Operator {
    const char *symbol;
    Operation operation;
    int left, right;
    FormulaType takes, gives;
    bool swapped, negated;
} OPERATORS[] = {
    {"or", OP_MAX, 1, 1, FORMULA_CONDITION, .gives = FORMULA_CONDITION},
    {"and", OP_MIN, 2, 2, FORMULA_CONDITION, .gives = FORMULA_CONDITION},
    {"<=", OP_LESS_OR_EQUAL, 3, 3, .gives = FORMULA_CONDITION},
    {">=", OP_LESS_OR_EQUAL, 3, 3, .gives = FORMULA_CONDITION, .swapped = true},
    {"<", OP_LESS, 3, 3, .gives = FORMULA_CONDITION},
    {">", OP_LESS, 3, 3, .gives = FORMULA_CONDITION, .swapped = true},
    {"==", OP_EQUAL, 3, 3, .gives = FORMULA_CONDITION},
    {"~=", OP_EQUAL, 3, 3, .gives = FORMULA_CONDITION, .negated = true},
    {"+", OP_ADD, 10, .right = 10},
    {"-", OP_SUBTRACT, 10, .right = 10},
    {"*", OP_MULTIPLY, 11, .right = 11},
    {"/", OP_DIVIDE, 11, .right = 11},
    {"%", OP_MODULO, 11, .right = 11},
    {"^", OP_POWER, 14, .right = 13},
};

/* Functions listed with OP_CONSTANT have no operation of their own; `apply` builds them from
 * others. */
static const struct Function {
    const char *name, *usage;
    Operation operation;
    size_t fewest, most;
} FUNCTIONS[] = {
    {"abs", "x", OP_ABS, 1, 1},
    {"floor", "x", OP_FLOOR, 1, 1},
    {"sqrt", "x", OP_SQRT, 1, 1},
    {"sin", "x", OP_SIN, 1, 1},
    {"cos", "x", OP_COS, 1, 1},
    {"atan", "y [, x]", OP_ATAN, 1, 2},
    {"exp", "x", OP_EXP, 1, 1},
    {"min", "a, b, ...", OP_MIN, 1, ARGUMENT_LIMIT},
    {"max", "a, b, ...", OP_MAX, 1, ARGUMENT_LIMIT},
    {"clamp", "x, low, high", OP_CONSTANT, 3, 3},
    {"lerp", "a, b, t", OP_CONSTANT, 3, 3},
    {"select", "condition, a, b", OP_SELECT, 3, 3},
    {"noise", "'label', x [, y]", OP_NOISE, 1, 2},
};

/* Operators from other languages, each with what to write instead. */
static const char *const FOREIGN_OPERATORS[][2] = {
    {"!=", "~="}, {"&&", "and"}, {"||", "or"},          {"!", "not"},
    {"=", "=="},  {"**", "^"},   {"//", "floor(a / b)"}};

static bool add_error_column(Parser *parser, const char *at) {
    return error_set(parser->error, "column %d: %s", (int)(at - parser->text) + 1,
                     parser->error->text);
}

static bool is_word_part(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

static void skip_space(Parser *parser) {
    while (isspace((unsigned char)*parser->next) || strncmp(parser->next, "--", 2) == 0)
        parser->next += *parser->next == '-' ? strcspn(parser->next, "\n") : 1;
}

static bool next_is(Parser *parser, const char *symbol) {
    skip_space(parser);
    size_t length = strlen(symbol);
    return strncmp(parser->next, symbol, length) == 0 &&
           !(is_word_part(*symbol) && is_word_part(parser->next[length]));
}

static bool accept(Parser *parser, const char *symbol) {
    bool seen = next_is(parser, symbol);
    parser->next += seen ? strlen(symbol) : 0;
    return seen;
}

static bool expected(Parser *parser, const char *what) {
    skip_space(parser);
    int length = (int)strcspn(parser->next, " \t\r\n");
    if (*parser->next)
        error_set(parser->error, "expected %s, got \"%.*s\"", what, length < 40 ? length : 40,
                  parser->next);
    else
        error_set(parser->error, "expected %s, but the formula ends", what);
    for (size_t i = COUNT(FOREIGN_OPERATORS); i-- > 0;)
        if (next_is(parser, FOREIGN_OPERATORS[i][0]))
            error_set(parser->error, "there is no %s; write %s", FOREIGN_OPERATORS[i][0],
                      FOREIGN_OPERATORS[i][1]);
    return add_error_column(parser, parser->next);
}

bool formula_expect(const Program *program, Node node, FormulaType type, Error *error) {
    return program->items[node].type == type ||
           error_set(error,
                     type == FORMULA_CONDITION
                         ? "expected a condition, got a number; compare it, as in x > 0, or "
                           "choose between numbers with select(condition, a, b)"
                         : "expected a number, got a condition; write select(condition, 1, 0)");
}

static bool has_type(Parser *parser, Node node, FormulaType type, const char *at) {
    return formula_expect(parser->program, node, type, parser->error) ||
           add_error_column(parser, at);
}

static Node emit(Parser *parser, Operation operation, FormulaType type, Node a, Node b) {
    return program_add(parser->program, (Instruction){operation, type, .operands = {a, b}});
}

static bool parse_expression(Parser *parser, int limit, Node *node);

static bool parse_label(Parser *parser, uint64_t *label) {
    skip_space(parser);
    const char *end = *parser->next == '\'' || *parser->next == '"'
                          ? strchr(parser->next + 1, *parser->next)
                          : NULL;
    if (!end)
        return expected(parser, "a label in quotes, as in noise('hills', x / 50)");
    char text[WORD_SIZE];
    snprintf(text, sizeof text, "%.*s", (int)(end - parser->next - 1), parser->next + 1);
    Names *names = parser->names;
    *label = names->hash_label ? names->hash_label(names, text) : hash_name(text);
    parser->next = end + 1;
    return accept(parser, ",") || expected(parser, "a comma");
}

static Node apply(Parser *parser, const struct Function *function, const Node *given, size_t count,
                  uint64_t label) {
    Program *program = parser->program;
    Node node = given[0];
    if (function->operation == OP_NOISE)
        return program_add(
            program,
            (Instruction){OP_NOISE,
                          .operands = {node, count > 1 ? given[1] : program_constant(program, 0)},
                          .label = label});
    if (function->operation == OP_SELECT)
        return program_add(program, (Instruction){OP_SELECT, program->items[given[1]].type,
                                                  .operands = {node, given[1], given[2]}});
    if (function->operation == OP_ATAN && count == 1)
        return emit(parser, OP_ATAN, FORMULA_NUMBER, node, program_constant(program, 1));
    if (strcmp(function->name, "clamp") == 0)
        return emit(parser, OP_MIN, FORMULA_NUMBER,
                    emit(parser, OP_MAX, FORMULA_NUMBER, node, given[1]), given[2]);
    if (strcmp(function->name, "lerp") == 0) {
        Node span = emit(parser, OP_SUBTRACT, FORMULA_NUMBER, given[1], node);
        return emit(parser, OP_ADD, FORMULA_NUMBER, node,
                    emit(parser, OP_MULTIPLY, FORMULA_NUMBER, span, given[2]));
    }
    for (size_t i = 1; i < count; i++)
        node = emit(parser, function->operation, FORMULA_NUMBER, node, given[i]);
    return function->most == 1 ? emit(parser, function->operation, FORMULA_NUMBER, node, 0) : node;
}

static bool parse_call(Parser *parser, const char *name, const char *at, Node *node) {
    const struct Function *function = NULL;
    Suggestion suggestion = suggest_for(strncmp(name, "math.", 5) == 0 ? name + 5 : name);
    for (size_t i = 0; i < COUNT(FUNCTIONS); i++) {
        function = strcmp(FUNCTIONS[i].name, name) == 0 ? &FUNCTIONS[i] : function;
        suggest_offer(&suggestion, FUNCTIONS[i].name);
    }
    if (!function)
        return error_set(parser->error, "unknown function \"%s\"%s", name,
                         suggest_text(&suggestion)) ||
               add_error_column(parser, at);
    Node given[ARGUMENT_LIMIT] = {0};
    size_t count = 0;
    uint64_t label = 0;
    if (function->operation == OP_NOISE && !parse_label(parser, &label))
        return false;
    do {
        skip_space(parser);
        const char *start = parser->next;
        if (count == function->most || !parse_expression(parser, 0, &given[count]))
            return count == function->most &&
                   (error_set(parser->error, "write %s(%s)", name, function->usage) ||
                    add_error_column(parser, at));
        bool selects = function->operation == OP_SELECT;
        FormulaType type = !selects     ? FORMULA_NUMBER
                           : count == 0 ? FORMULA_CONDITION
                                        : parser->program->items[given[1]].type;
        if (!has_type(parser, given[count++], type, start))
            return false;
    } while (accept(parser, ","));
    if (!accept(parser, ")"))
        return expected(parser, "a comma or a closing bracket");
    if (count < function->fewest)
        return error_set(parser->error, "write %s(%s)", name, function->usage) ||
               add_error_column(parser, at);
    *node = apply(parser, function, given, count, label);
    return true;
}

static bool parse_name(Parser *parser, Node *node) {
    const char *start = parser->next, *pack_end = start;

    /* A full name starts with a pack's, which may have hyphens: my-mod:shiny.glow. */
    while (is_word_part(*pack_end) || *pack_end == '-')
        pack_end++;
    if (*pack_end == ':')
        parser->next = pack_end + 1;
    while (is_word_part(*parser->next) || *parser->next == '.')
        parser->next++;
    char name[WORD_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)(parser->next - start), start);
    if (accept(parser, "("))
        return parse_call(parser, name, start, node);
    if (strcmp(name, "true") != 0 && strcmp(name, "false") != 0)
        return parser->names->find(parser->names, name, node, parser->error) ||
               add_error_column(parser, start);
    *node = program_add(parser->program,
                        (Instruction){OP_CONSTANT, FORMULA_CONDITION, .constant = *name == 't'});
    return true;
}

static bool parse_operand(Parser *parser, Node *node) {
    skip_space(parser);
    const char *start = parser->next;
    bool is_not = accept(parser, "not");
    if (is_not || accept(parser, "-")) {
        FormulaType type = is_not ? FORMULA_CONDITION : FORMULA_NUMBER;
        if (!parse_expression(parser, UNARY_PRIORITY, node) ||
            !has_type(parser, *node, type, start))
            return false;
        *node = emit(parser, is_not ? OP_NOT : OP_NEGATE, type, *node, 0);
        return true;
    }
    if (accept(parser, "("))
        return parse_expression(parser, 0, node) &&
               (accept(parser, ")") || expected(parser, "a closing bracket"));
    if (isalpha((unsigned char)*start) || *start == '_')
        return parse_name(parser, node);
    char *end;
    double number = strtod(start, &end);
    if (end == start || *start == '+' || is_word_part(*end) || *end == '.')
        return expected(parser, "a number or a name");
    parser->next = end;
    *node = program_constant(parser->program, number);
    return true;
}

static const struct Operator *next_operator(Parser *parser) {
    if (next_is(parser, "**") || next_is(parser, "//"))
        return NULL;
    for (size_t i = 0; i < COUNT(OPERATORS); i++)
        if (next_is(parser, OPERATORS[i].symbol))
            return &OPERATORS[i];
    return NULL;
}

static bool parse_operators(Parser *parser, int limit, Node *node) {
    for (const struct Operator *next = next_operator(parser); next && next->left > limit;
         next = next_operator(parser)) {
        const char *at = parser->next;
        Node right;
        accept(parser, next->symbol);
        FormulaType type =
            next->operation == OP_EQUAL ? parser->program->items[*node].type : next->takes;
        if (!parse_expression(parser, next->right, &right) || !has_type(parser, *node, type, at) ||
            !has_type(parser, right, type, at))
            return false;
        *node = emit(parser, next->operation, next->gives, next->swapped ? right : *node,
                     next->swapped ? *node : right);
        *node = next->negated ? emit(parser, OP_NOT, FORMULA_CONDITION, *node, 0) : *node;
    }
    /* Report a foreign operator now, or the operand before it would get a misleading type error. */
    for (size_t i = 0; i < COUNT(FOREIGN_OPERATORS) && !next_operator(parser); i++)
        if (next_is(parser, FOREIGN_OPERATORS[i][0]))
            return expected(parser, "an operator");
    return true;
}

static bool parse_expression(Parser *parser, int limit, Node *node) {
    *node = 0;
    if (parser->names->depth >= FORMULA_NESTING_LIMIT)
        return error_set(parser->error, "it is nested over %d deep", FORMULA_NESTING_LIMIT);
    if (parser->program->count >= FORMULA_NODE_LIMIT)
        return error_set(parser->error, "its formulas have over %d parts", FORMULA_NODE_LIMIT);
    parser->names->depth++;
    bool parsed = parse_operand(parser, node) && parse_operators(parser, limit, node);
    parser->names->depth--;
    return parsed;
}

bool formula_parse(Program *program, const char *text, Names *names, Node *node, Error *error) {
    Parser parser = {program, names, text, text, error};
    if (!parse_expression(&parser, 0, node))
        return false;
    skip_space(&parser);
    return !*parser.next || expected(&parser, "an operator");
}
