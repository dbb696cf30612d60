#include "app/stage.h"
#include "app/subcommands.h"

#include <stdio.h>

typedef struct {
    const Options *options;
    size_t passed, failed;
} Tally;

/* Standard output first, so that the two stay in order when they go to one place. */
static void print_problems(Report *report) {
    fflush(stdout);
    report_print(report);
    report_free(report);
}

static void run_scenario(Tally *tally, Packs *packs, const Entry *scenario) {
    Report report = {0};
    Value failure =
        script_ask(packs->script, "scenarios.run", scenario->key, &packs->arena, &report);
    if (failure.type == VALUE_STRING)
        report_add(&report, "%s", failure.string);
    printf("%s  %s\n", report.total ? "FAIL" : "ok  ", value_get(scenario->value, "name").string);
    *(report.total ? &tally->failed : &tally->passed) += 1;
    print_problems(&report);
}

/* Packs or test files that don't load count as one failure. */
static void test_target(Tally *tally, const char *target, const Mixer *mixer) {
    Report report = {0};
    PackRequest request = pack_request(tally->options, target);
    request.tests = true;
    Packs *packs = packs_load(request, mixer, &report);
    Value scenarios =
        packs ? script_ask(packs->script, "scenarios.find", value_nil(), &packs->arena, &report)
              : value_nil();
    tally->failed += report.total > 0;
    print_problems(&report);
    if (!packs)
        return;
    Stage stage;
    stage_init(&stage, packs);
    const char *filter = tally->options->filter;
    value_each (scenario, scenarios)
        if (!filter || strstr(value_get(scenario->value, "name").string, filter))
            run_scenario(tally, packs, scenario);
    stage_free(&stage);
    packs_free(packs);
}

int run_test(const Options *options) {
    Arena arena = {0};
    Report report = {0};
    Tally tally = {.options = options};
    Mixer *mixer = mixer_open(true);
    Value targets = packs_targets(options, &arena, &report);
    value_each (target, targets)
        test_target(&tally, target->value.string, mixer);
    if (tally.passed + tally.failed == 0 && options->filter)
        report_add(&report, "no scenario has \"%s\" in its name", options->filter);
    else if (tally.passed + tally.failed == 0)
        report_add(&report, "no scenarios were found; they go in a pack's tests folder");
    print_problems(&report);
    printf("%zu passed, %zu failed\n", tally.passed, tally.failed);
    mixer_close(mixer);
    arena_free(&arena);
    return tally.passed && !tally.failed ? EXIT_SUCCESS : EXIT_FAILURE;
}
