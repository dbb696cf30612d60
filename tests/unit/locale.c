/* Plural rules, PO files and deferred messages, against obvious models. */
#include "content/locale/locale.h"
#include "base/random.h"
#include "support.h"

enum { CASES = 300 };

/* Writes a random expression, and gives its value for `n`. Brackets go only where C needs them, so
 * `precedence` is the least that the expression may have. */
static uint64_t random_rule(Random *random, uint64_t n, int depth, int precedence,
                            const char **text, Arena *arena) {
    static const char *const SIGNS[] = {"||", "&&", "==", "!=", "<", ">=", "+", "-", "*", "%", "?"};
    static const int LEVELS[] = {1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 0};
    if (depth == 0) {
        int number = roll(random, -9, 12);
        *text = number < 0 ? "n" : arena_format(arena, "%d", number);
        return number < 0 ? n : (uint64_t)number;
    }
    int op = roll(random, 0, (int)COUNT(SIGNS) - 1), level = LEVELS[op];
    const char *left, *right, *other = NULL;
    uint64_t a = random_rule(random, n, depth - 1, level ? level : 1, &left, arena);
    uint64_t b = random_rule(random, n, depth - 1, level + 1, &right, arena);
    uint64_t c = level ? 0 : random_rule(random, n, depth - 1, 0, &other, arena);
    *text = arena_format(arena, "%s %s%s%s%s", left, SIGNS[op], right, other ? ":" : "",
                         other ? other : "");
    *text = level < precedence ? arena_format(arena, "(%s)", *text) : *text;
    const uint64_t values[] = {a || b, a && b, a == b, a != b,        a < b,    a >= b,
                               a + b,  a - b,  a * b,  b ? a % b : 0, a ? b : c};
    return values[op];
}

TEST(a_plural_rule_means_what_it_does_in_c) {
    for (uint64_t seed = 0; seed < CASES; seed++) {
        Random random = random_seeded(seed);
        Arena arena = {0};
        const char *rule;
        uint64_t n = (uint64_t)roll(&random, 0, 120);
        uint64_t value = random_rule(&random, n, 3, 0, &rule, &arena);
        PluralForms forms = {13, arena_format(&arena, "(%s) %% 13", rule)};
        expect(plural_form(forms, n) == value % 13, "seed %d: %s", (int)seed, rule);
        arena_free(&arena);
    }
}

/* Makes a random text, and one of the ways to write it in a PO file. */
static void random_text(Random *random, const char **text, const char **written, Arena *arena) {
    static const char *const PIECES[][2] = {
        {"a", "a"},     {" ", " "},    {"é", "é"},         {"é", "\\303\\251"}, {"\"", "\\\""},
        {"\\", "\\\\"}, {"\n", "\\n"}, {"\t", "\\x09"},    {"#", "#"},          {"msgid", "msgid"},
        {"", "\"\n\""}, {"", "\" \""}, {"", "\"\t\r\n \""}};
    *text = *written = "";
    for (int i = roll(random, 0, 12); i > 0; i--) {
        const char *const *piece = PIECES[roll(random, 0, (int)COUNT(PIECES) - 1)];
        *text = arena_format(arena, "%s%s", *text, piece[0]);
        *written = arena_format(arena, "%s%s", *written, piece[1]);
    }
}

TEST(a_po_file_gives_back_its_strings_and_no_part_of_one_does) {
    for (uint64_t seed = 0; seed < CASES; seed++) {
        Random random = random_seeded(seed);
        Arena arena = {0};
        const char *texts[3], *written[3];
        for (size_t i = 0; i < COUNT(texts); i++)
            random_text(&random, &texts[i], &written[i], &arena);
        const char *file = arena_format(&arena, "msgctxt \"%s\"\nmsgid \"%s\"\nmsgstr \"%s!\"",
                                        written[0], written[1], written[2]);
        PoEntries entries = {0};
        Error error;
        expect(po_parse("a.po", file, strlen(file), &entries, &arena, &error), "%s", error.text);
        assert_int_equal(entries.count, 1);
        assert_string_equal(entries.items[0].context, texts[0]);
        assert_string_equal(entries.items[0].text, texts[1]);
        assert_string_equal(entries.items[0].forms[0], arena_format(&arena, "%s!", texts[2]));
        size_t before_msgstr = (size_t)(strstr(file, "\nmsgstr") - file);
        size_t cut = (size_t)roll(&random, 1, (int)before_msgstr);
        expect(!po_parse("a.po", file, cut, &entries, &arena, &error), "seed %d", (int)seed);
        array_free(&entries);
        arena_free(&arena);
    }
}

static const char CATALOGUE[] = "msgid \"{a} and {b}\"\nmsgstr \"{b} i {a}\"\n"
                                "msgctxt \"tool\"\nmsgid \"{a} and {b}\"\nmsgstr \"{a}+{b}+{a}\"\n"
                                "msgid \"one {a}\"\nmsgid_plural \"many {a}\"\n"
                                "msgstr[0] \"un {a}\"\nmsgstr[1] \"molts {a}\"\n";

/* Makes a random nest of messages, both formatted at once and deferred. */
static void random_message(Random *random, const Locale *locale, int depth, const char *results[2],
                           Arena *arena) {
    static const Message MESSAGES[] = {{.text = "{a} and {b}"},
                                       {.text = "{a} and {b}", .context = "tool"},
                                       {.text = "one {a}", .plural = "many {a}"},
                                       {.text = "new {b} {c}"}};
    if (depth == 0) {
        results[0] = results[1] = roll(random, 0, 1) ? "{a} and {b}" : "";
        return;
    }
    const char *a[2], *b[2];
    random_message(random, locale, roll(random, 0, depth - 1), a, arena);
    random_message(random, locale, depth - 1, b, arena);
    Message message = MESSAGES[roll(random, 0, (int)COUNT(MESSAGES) - 1)];
    message.count = roll(random, 0, 2);
    message.value_count = 2;
    bool capital = roll(random, 0, 1);
    for (size_t i = 0; i < 2; i++) {
        Placeholder values[] = {{"a", a[i]}, {"b", b[i]}};
        message.values = values;
        results[i] = i ? message_defer(&message, arena) : message_format(locale, &message, arena);
        results[i] = capital ? text_capitalize(results[i], arena) : results[i];
    }
}

static Locale locale_of(const char *const *codes, size_t count) {
    Locale locale = {0};
    Report report = {0};
    for (size_t i = 0; i < count; i++)
        locale_add(&locale, (Catalogue){"a.po", codes[i], "pack", CATALOGUE, strlen(CATALOGUE)},
                   &report);
    assert_int_equal(report.total, 0);
    return locale;
}

TEST(a_deferred_message_reads_as_it_would_have_at_once) {
    Locale locale = locale_of((const char *[]){"ca"}, 1);
    for (uint64_t seed = 0; seed < CASES; seed++) {
        Random random = random_seeded(seed);
        Arena arena = {0};
        const char *results[2];
        locale_choose(&locale, seed % 2 ? "ca" : "en");
        random_message(&random, &locale, 4, results, &arena);
        assert_string_equal(locale_resolve(&locale, results[1], &arena), results[0]);
        arena_free(&arena);
    }
    locale_free(&locale);
}

TEST(the_first_wanted_language_that_has_text_is_chosen) {
    static const char *const CHOICES[][2] = {
        {"gl_ES,es_ES,", "es"}, {"en_GB,es", "en"}, {"pt_PT", "pt_BR"}, {"es_MX", "es_MX"},
        {"fr,de", "en"},        {"", "en"},         {"C", "en"}};
    Locale locale = locale_of((const char *[]){"es_MX", "es", "pt_BR"}, 3);
    for (size_t i = 0; i < COUNT(CHOICES); i++) {
        locale_choose(&locale, CHOICES[i][0]);
        assert_string_equal(locale.chosen ? locale.chosen->code : "en", CHOICES[i][1]);
    }
    locale_free(&locale);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plural_rule_means_what_it_does_in_c),
        cmocka_unit_test(a_po_file_gives_back_its_strings_and_no_part_of_one_does),
        cmocka_unit_test(a_deferred_message_reads_as_it_would_have_at_once),
        cmocka_unit_test(the_first_wanted_language_that_has_text_is_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
