#include "app/subcommands.h"
#include "runtime/packs.h"

#include <stdio.h>

int run_api(const Options *options) {
    if (options->markdown == options->luals) {
        fputs("loam api: give either --markdown or --luals\n", stderr);
        return EXIT_USAGE;
    }
    if (options->output && !options->luals) {
        fputs("loam api: -o is for --luals\n", stderr);
        return EXIT_USAGE;
    }
    Report report = {0};
    Mixer *mixer = mixer_open(true);
    Packs *packs = packs_load(pack_request(options, NULL), mixer, &report);
    if (packs && options->output) {
        script_call_module(packs->script, "docgen.stubs.install", value_string(options->output),
                           &packs->arena, &report);
    } else if (packs) {
        Value text = script_call_module(
            packs->script, options->luals ? "docgen.stubs.write" : "docgen.reference.write",
            value_nil(), &packs->arena, &report);
        fputs(text.type == VALUE_STRING ? text.string : "", stdout);
    }
    int status = report.total ? EXIT_FAILURE : EXIT_SUCCESS;
    report_print(&report);
    report_free(&report);
    packs_free(packs);
    mixer_close(mixer);
    return status;
}
