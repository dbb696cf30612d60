/* `loam api`: generates the Lua reference, or the stubs for lua-language-server. */
#include "app/command_line.h"
#include "runtime/packs.h"

#include <stdio.h>

static int run_api(const Options *options) {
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

static const Flag FLAGS[] = {
    {"-o", "DIR", FLAG_OUTPUT_PATH, OPTION(output),
     "writes the stubs there, with those of the packs' libraries"},
    {"--markdown", NULL, FLAG_SWITCH, OPTION(markdown), "prints the reference"},
    {"--luals", NULL, FLAG_SWITCH, OPTION(luals), "prints stubs for lua-language-server"},
    PACK_FLAGS,
};

const Subcommand API_COMMAND = {
    "api", NULL,         "Prints the Lua reference or the autocomplete stubs",
    FLAGS, COUNT(FLAGS), run_api};
