/* `loam check`: loads packs, and reports their errors and warnings. */
#include "app/command_line.h"
#include "sim/world_file.h"
#include "tools/check/dump.h"
#include "tools/check/warnings.h"

#include <stdio.h>

static size_t count_from_packs(const Registry *registry) {
    size_t count = 0;
    array_each (kind, &registry->kinds)
        array_each (definition, &(*kind)->enabled)
            count += !(*definition)->native;
    return count;
}

/* Validates the scenarios' files and maps, without running the scenarios. */
static void check_scenarios(Packs *packs, Report *report) {
    Value scenarios = script_call_module(packs->script, "testing.runner.plans", value_nil(),
                                         &packs->arena, report);
    value_each (scenario, scenarios) {
        Value at = value_get(scenario->value, "origin");
        Origin origin = {value_get(at, "file").string, (int)value_get(at, "line").integer,
                         value_get(at, "pack").string, .label = value_get(at, "label").string};
        Arena arena = {0};
        Validator validator = registry_validator(packs->registry, &arena, report, &origin);
        world_file_check(packs->registry, &validator, value_get(scenario->value, "plan"));
        arena_free(&arena);
    }
}

/* `dumps` may be NULL. */
static void check_target(const Options *options, const char *target, const Mixer *mixer,
                         cJSON *dumps, Report *report) {
    size_t problems = report->total;
    Packs *packs = packs_load(pack_request(options, target), mixer, report);
    if (!packs)
        return;
    if (!packs->world && packs->world_file.type == VALUE_NIL)
        check_scenarios(packs, report);
    Report warnings = {0};
    warnings_find(packs, &warnings);
    report_print(&warnings);
    if (dumps)
        cJSON_AddItemToObject(dumps, target, dump_packs(packs));
    else if (report->total == problems)
        printf("%s: no %s in %zu definitions, worlds and assets\n", target,
               warnings.total ? "errors" : "problems", count_from_packs(packs->registry));
    report_free(&warnings);
    packs_free(packs);
}

static int run_check(const Options *options) {
    Arena arena = {0};
    Report report = {0};
    Mixer *mixer = mixer_open(true);
    cJSON *dumps = options->dump ? cJSON_CreateObject() : NULL;
    Value targets = packs_targets(options, &arena, &report);

    /* The mods all load together, so checking one checks them all. */
    if (options->mods.count)
        targets.count = 1;
    value_each (target, targets)
        check_target(options, target->value.string, mixer, dumps, &report);
    size_t problems = report.total;
    if (dumps && !problems) {
        char *text = cJSON_Print(targets.count == 1 ? dumps->child : dumps);
        puts(text);
        cJSON_free(text);
    }
    fflush(stdout);
    report_print(&report);
    if (problems > 1)
        fprintf(stderr, "%zu problems\n", problems);
    cJSON_Delete(dumps);
    report_free(&report);
    mixer_close(mixer);
    arena_free(&arena);
    return problems ? EXIT_FAILURE : EXIT_SUCCESS;
}

static const Flag FLAGS[] = {
    {"--dump", NULL, FLAG_SWITCH, OPTION(dump), "prints the resolved definitions as JSON"},
    PACK_FLAGS,
};

const Subcommand CHECK_COMMAND = {
    "check", "[DIR]",      "Validates a pack with its worlds and assets, or all the bundled ones",
    FLAGS,   COUNT(FLAGS), run_check};
