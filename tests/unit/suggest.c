/* "Did you mean". */
#include "schema/suggest.h"
#include "support.h"

#include <stdio.h>

static const char *const NAMES[] = {"position", "velocity", "gravity",   "walker",     "controller",
                                    "spawner",  "lifetime", "on_ground", "on_ceiling", "sprite",
                                    "camera",   "facing",   "anchor"};
_Static_assert(COUNT(NAMES) > SUGGEST_LISTED, "there must be too many to list");

static Suggestion among(const char *typed, size_t count) {
    Suggestion suggestion = suggest_for(typed);
    for (size_t i = 0; i < count; i++)
        suggest_offer(&suggestion, NAMES[i]);
    return suggestion;
}

static void expect_text(const char *typed, size_t count, const char *text) {
    Suggestion suggestion = among(typed, count);
    assert_string_equal(suggest_text(&suggestion), text);
}

enum { DROP, DOUBLE, REPLACE, SWAP, CAPITAL, SLIPS };

static void mistype(char *word, size_t at, int slip) {
    char letter = word[at];
    if (slip == DROP) {
        memmove(word + at, word + at + 1, strlen(word + at));
    } else if (slip == DOUBLE) {
        memmove(word + at + 1, word + at, strlen(word + at) + 1);
    } else if (slip == SWAP && word[at + 1]) {
        word[at] = word[at + 1];
        word[at + 1] = letter;
    } else {
        word[at] = (char)(slip == CAPITAL ? letter & ~32 : 'z');
    }
}

TEST(every_single_slip_leads_back_to_its_name) {
    for (size_t name = 0; name < COUNT(NAMES); name++)
        for (size_t at = 0; NAMES[name][at]; at++)
            for (int slip = 0; slip < SLIPS; slip++) {
                char typed[32];
                snprintf(typed, sizeof typed, "%s", NAMES[name]);
                mistype(typed, at, slip);
                expect(among(typed, COUNT(NAMES)).best == NAMES[name], "%s", typed);
            }
}

/* The textbook recursion, with swaps of neighbours. */
static size_t slow_distance(const char *a, const char *b) {
    if (!*a || !*b)
        return strlen(a) + strlen(b);
    bool swap = a[1] && b[1] && a[0] == b[1] && a[1] == b[0];
    size_t ways[] = {slow_distance(a + 1, b + 1) + (*a != *b), slow_distance(a + 1, b) + 1,
                     slow_distance(a, b + 1) + 1, swap ? slow_distance(a + 2, b + 2) + 1 : 99};
    size_t least = ways[0];
    for (size_t i = 1; i < COUNT(ways); i++)
        least = ways[i] < least ? ways[i] : least;
    return least;
}

TEST(the_suggestion_is_the_fewest_edits_away) {
    Random random = random_seeded(1);
    for (int round = 0; round < 500; round++) {
        char words[7][6] = {0};
        for (size_t i = 0; i < COUNT(words); i++)
            for (int at = 0; at < 5; at++)
                words[i][at] = (char)roll(&random, 'a', 'c');
        Suggestion suggestion = suggest_for(words[0]);
        const char *best = NULL;
        size_t least = 3; /* five letters may have two slips */
        for (size_t i = 1; i < COUNT(words); i++) {
            suggest_offer(&suggestion, words[i]);
            size_t distance = slow_distance(words[0], words[i]);
            best = distance < least ? words[i] : best;
            least = distance < least ? distance : least;
        }
        expect(suggestion.best == best, "round %d", round);
    }
}

TEST(the_start_of_a_name_suggests_all_of_it) {
    expect_text("cont", COUNT(NAMES), "; did you mean \"controller\"?");
}

TEST(with_nothing_close_a_few_names_are_listed_and_many_are_not) {
    expect_text("hat", 0, "");
    expect_text("hat", 1, "; expected \"position\"");
    expect_text("hat", 3, "; expected \"position\", \"velocity\" or \"gravity\"");
    expect_text("hat", SUGGEST_LISTED + 1, "");
}

TEST(very_long_names_are_cut_to_fit) {
    char name[1000] = {0};
    memset(name, 'a', sizeof name - 1);
    Suggestion suggestion = suggest_for(name + 1);
    for (int i = 0; i < SUGGEST_LISTED; i++)
        suggest_offer(&suggestion, name);
    assert_int_equal(strlen(suggest_text(&suggestion)), sizeof suggestion.text - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_single_slip_leads_back_to_its_name),
        cmocka_unit_test(the_suggestion_is_the_fewest_edits_away),
        cmocka_unit_test(the_start_of_a_name_suggests_all_of_it),
        cmocka_unit_test(with_nothing_close_a_few_names_are_listed_and_many_are_not),
        cmocka_unit_test(very_long_names_are_cut_to_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
