#include "content/locale/plural_forms.h"

#include <ctype.h>

enum { COUNTS_TRIED = 200 };

/* Evaluates a rule as it reads it. Rules are short, so nothing is gained by compiling them. */
typedef struct {
    const char *next;
    uint64_t n;
    bool failed;
} Rule;

typedef enum { OR, AND, EQUAL, UNEQUAL, AT_MOST, NO_LESS, LESS, MORE, ADD, SUB, MUL, DIV, MOD } Op;

/* An operator comes before any that its spelling starts with. */
static const struct {
    const char *spelling;
    int precedence;
} OPERATORS[] = {
    [OR] = {"||", 1},      [AND] = {"&&", 2},     [EQUAL] = {"==", 3}, [UNEQUAL] = {"!=", 3},
    [AT_MOST] = {"<=", 4}, [NO_LESS] = {">=", 4}, [LESS] = {"<", 4},   [MORE] = {">", 4},
    [ADD] = {"+", 5},      [SUB] = {"-", 5},      [MUL] = {"*", 6},    [DIV] = {"/", 6},
    [MOD] = {"%", 6},
};

static bool accept(Rule *rule, const char *word) {
    rule->next += strspn(rule->next, " \t");
    bool found = strncmp(rule->next, word, strlen(word)) == 0;
    rule->next += found ? strlen(word) : 0;
    return found;
}

static uint64_t read_number(Rule *rule) {
    rule->next += strspn(rule->next, " \t");
    rule->failed |= !isdigit((unsigned char)*rule->next);
    uint64_t number = 0;
    while (isdigit((unsigned char)*rule->next))
        number = number * 10 + (uint64_t)(*rule->next++ - '0');
    return number;
}

static uint64_t apply(Op op, uint64_t a, uint64_t b) {
    const uint64_t results[] = {[OR] = a || b,
                                [AND] = a && b,
                                [EQUAL] = a == b,
                                [UNEQUAL] = a != b,
                                [AT_MOST] = a <= b,
                                [NO_LESS] = a >= b,
                                [LESS] = a<b, [MORE] = a> b,
                                [ADD] = a + b,
                                [SUB] = a - b,
                                [MUL] = a * b,
                                [DIV] = b ? a / b : 0,
                                [MOD] = b ? a % b : 0};
    return results[op];
}

static uint64_t read_conditional(Rule *rule);

static uint64_t read_operand(Rule *rule) {
    if (accept(rule, "!"))
        return !read_operand(rule);
    if (accept(rule, "n"))
        return rule->n;
    if (!accept(rule, "("))
        return read_number(rule);
    uint64_t value = read_conditional(rule);
    rule->failed |= !accept(rule, ")");
    return value;
}

static uint64_t read_binary(Rule *rule, int least_precedence) {
    uint64_t value = read_operand(rule);
    for (size_t op = 0; op < COUNT(OPERATORS) && !rule->failed;) {
        int precedence = OPERATORS[op].precedence;
        if (precedence >= least_precedence && accept(rule, OPERATORS[op].spelling)) {
            value = apply((Op)op, value, read_binary(rule, precedence + 1));
            op = 0;
        } else {
            op++;
        }
    }
    return value;
}

static uint64_t read_conditional(Rule *rule) {
    uint64_t condition = read_binary(rule, 1);
    if (rule->failed || !accept(rule, "?"))
        return condition;
    uint64_t if_true = read_conditional(rule);
    rule->failed |= !accept(rule, ":");
    uint64_t if_false = rule->failed ? 0 : read_conditional(rule);
    return condition ? if_true : if_false;
}

static bool check_rule(PluralForms forms, Error *why) {
    for (unsigned n = 0; n < COUNTS_TRIED; n++) {
        Rule rule = {.next = forms.rule, .n = n};
        uint64_t form = read_conditional(&rule);
        if (rule.failed || rule.next[strspn(rule.next, " \t")])
            return error_set(why, "\"%.200s\" is not a C expression of n", forms.rule);
        if (form >= forms.count)
            return error_set(why, "for a count of %u it picks a form beyond the %zu of nplurals", n,
                             forms.count);
    }
    return true;
}

bool plural_forms_parse(const char *header, PluralForms *forms, Arena *arena, Error *why) {
    Rule rule = {.next = header};
    uint64_t count = accept(&rule, "nplurals") && accept(&rule, "=") ? read_number(&rule) : 0;
    if (!count || !accept(&rule, ";") || !accept(&rule, "plural") || !accept(&rule, "="))
        return error_set(why, "expected something like \"nplurals=2; plural=(n != 1);\"");
    if (count > PLURAL_FORM_LIMIT)
        return error_set(why, "more than %d plural forms", PLURAL_FORM_LIMIT);
    size_t length = strcspn(rule.next, ";");
    if (length > PLURAL_RULE_LIMIT)
        return error_set(why, "its expression is over %d bytes long", PLURAL_RULE_LIMIT);
    *forms = (PluralForms){(size_t)count, arena_string(arena, rule.next, length)};
    return check_rule(*forms, why);
}

size_t plural_form(PluralForms forms, uint64_t n) {
    uint64_t form = read_conditional(&(Rule){.next = forms.rule, .n = n});
    return form < forms.count ? (size_t)form : 0;
}
