/* `loam test`: runs the test scenarios of packs. */
#include "app/command_line.h"
#include "platform/clock.h"
#include "tools/test/junit.h"
#include "tools/test/scenario_driver.h"

#include <stdio.h>

#define WATCH_SLEEP_SECONDS 0.015

/* One pass over all the scenarios that were asked for. */
typedef struct {
    const Options *options;
    Mixer *mixer;
    FileWatcher *watch;
    Outcomes outcomes;
    size_t failed;
    bool abandoned; /* its window was closed */
    Arena arena;
} Run;

/* Standard output first, so that the two stay in order when they go to one place. */
static void print_problems(Report *report) {
    fflush(stdout);
    report_print(report);
    report_free(report);
}

/* Records a scenario's outcome and prints the report. Any entry in the report means failure. */
static void note_outcome(Run *run, Outcome outcome, Report *report) {
    Bytes text = {0};
    array_each (line, &report->lines) {
        bytes_append(&text, *line, strlen(*line));
        bytes_append(&text, "\n", 1);
    }
    if (report->total)
        outcome.failure = arena_string(&run->arena, (const char *)text.items, text.count - 1);
    outcome.file = arena_format(&run->arena, "%s", outcome.file);
    outcome.name = arena_format(&run->arena, "%s", outcome.name);
    array_push(&run->outcomes, outcome);
    run->failed += report->total > 0;
    array_free(&text);
    print_problems(report);
}

static void run_scenario(Run *run, ScenarioDriver *driver, const char *target,
                         const Entry *scenario) {
    Packs *packs = driver->play.session.packs;
    Outcome outcome = {target, value_get(scenario->value, "file").string,
                       value_get(scenario->value, "name").string, .seconds = -os_seconds()};
    Report report = {0};
    TableBuilder request = {0};
    builder_set(&request, "index", scenario->key);
    if (run->options->reload_every.given)
        builder_set(&request, "reload_every", value_integer(run->options->reload_every.value));
    scenario_driver_begin(driver, outcome.name);
    Value failure =
        script_call_module(packs->script, "testing.runner.run",
                           builder_finish(&request, &packs->arena), &packs->arena, &report);
    outcome.seconds += os_seconds();
    run->abandoned = !scenario_driver_end(driver);
    if (failure.type == VALUE_STRING)
        report_add(&report, "%s", failure.string);
    if (report.total)
        scenario_driver_screenshot_failure(driver, run->failed + 1, &run->arena, &report);
    printf("%s  %s\n", report.total ? "FAIL" : "ok  ", outcome.name);
    note_outcome(run, outcome, &report);
}

static void run_scenarios(Run *run, Packs *packs, const char *target, Value scenarios,
                          Report *report) {
    ScenarioDriver driver;
    Error error;
    const char *filter = run->options->filter;
    scenario_driver_init(&driver, packs);
    if (run->options->show && !scenario_driver_show(&driver, run->mixer, run->options, &error)) {
        report_add(report, "%s", error.text);
        run->abandoned = true;
    }
    value_each (scenario, scenarios)
        if (!run->abandoned &&
            (!filter || strstr(value_get(scenario->value, "name").string, filter)))
            run_scenario(run, &driver, target, scenario);
    scenario_driver_free(&driver);
}

/* Packs or test files that don't load count as one failure. */
static void test_target(Run *run, const char *target) {
    Report report = {0};
    PackRequest request = pack_request(run->options, target);
    request.tests = true;
    request.watch = run->watch;
    Packs *packs = packs_load(request, run->mixer, &report);
    if (packs)
        run_scenarios(run, packs, target,
                      script_call_module(packs->script, "testing.runner.find", value_nil(),
                                         &packs->arena, &report),
                      &report);
    if (report.total)
        note_outcome(run, (Outcome){target, target, .name = "it loads"}, &report);
    packs_free(packs);
}

static bool test_all(Run run) {
    const Options *options = run.options;
    Report report = {0};
    Error error;
    Value targets = packs_targets(options, &run.arena, &report);
    value_each (target, targets)
        if (!run.abandoned)
            test_target(&run, target->value.string);
    if (run.outcomes.count == 0 && options->filter)
        report_add(&report, "no scenario has \"%s\" in its name", options->filter);
    else if (run.outcomes.count == 0)
        report_add(&report, "no scenarios were found; they go in a pack's tests folder");
    if (options->junit && !junit_write(&run.outcomes, options->junit, &error))
        report_add(&report, "%s", error.text);
    bool passed = !report.total && !run.failed;
    print_problems(&report);
    printf("%zu passed, %zu failed\n", run.outcomes.count - run.failed, run.failed);
    array_free(&run.outcomes);
    arena_free(&run.arena);
    return passed;
}

static int run_test(const Options *options) {
    FileWatcher watch = {0};
    Run run = {options, mixer_open(!options->show), .watch = options->watch ? &watch : NULL};
    bool passed = test_all(run);
    while (options->watch) {
        puts("Watching for changes. Ctrl+C stops.\n");
        fflush(stdout);
        while (!file_watcher_changed(&watch))
            os_sleep(WATCH_SLEEP_SECONDS);
        test_all(run);
    }
    mixer_close(run.mixer);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

static const Flag FLAGS[] = {
    WINDOW_FLAGS,
    {"--filter", "TEXT", FLAG_TEXT, OPTION(filter), "runs only scenarios with this in their name"},
    {"--watch", NULL, FLAG_SWITCH, OPTION(watch), "runs them again whenever a file is saved"},
    {"--show", NULL, FLAG_SWITCH, OPTION(show), "plays them in a window, at the game's pace"},
    {"--junit", "FILE", FLAG_OUTPUT_PATH, OPTION(junit), "writes the results as JUnit XML"},
    {"--reload-every", "TICKS", FLAG_POSITIVE, OPTION(reload_every),
     "saves and reloads the scripts this often, to expose state kept in Lua"},
    PACK_FLAGS,
    THREADS_FLAG,
};

const Subcommand TEST_COMMAND = {
    "test", "[DIR|FILE]", "Runs a pack's scenarios with no window, or all the bundled ones",
    FLAGS,  COUNT(FLAGS), run_test};
