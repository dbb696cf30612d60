/* `loam new`: creates a mod or a game from a template. */
#include "app/command_line.h"
#include "runtime/packs.h"
#include "runtime/paths.h"

#include <stdio.h>

/* Loads some packs, and calls a function of their engine's Lua. */
static void call_lua(PackRequest request, const Mixer *mixer, const char *function, Value argument,
                     Report *report) {
    Packs *packs = packs_load(request, mixer, report);
    if (packs)
        script_call_module(packs->script, function, argument, &packs->arena, report);
    packs_free(packs);
}

static int run_new(const Options *options) {
    const char *what = options->target ? options->target : "";
    bool mod = strcmp(what, "mod") == 0;
    bool game = strcmp(what, "game") == 0;
    if (!options->second || !((mod && !options->top_down) || (game && !options->game))) {
        fputs("loam new: write loam new mod DIR [--game GAME], or loam new game DIR [--top-down]\n",
              stderr);
        return EXIT_USAGE;
    }
    Arena arena = {0};
    Report report = {0};
    TableBuilder table = {0};
    builder_set(&table, "data", value_string(data_path(&arena, "")));
    builder_set(&table, "template", value_string(options->top_down ? "top_down" : what));
    builder_set(&table, "folder", value_string(options->second));
    if (options->game)
        builder_set(&table, "game", value_string(options->game));
    Value arguments = builder_finish(&table, &arena);

    Mixer *mixer = mixer_open(true);
    call_lua(pack_request(options, NULL), mixer, "tools.new_pack.copy", arguments, &report);
    if (!report.total)
        call_lua(pack_request(options, arena_format(&arena, "%s/", options->second)), mixer,
                 "tools.new_pack.finish", arguments, &report);
    int status = report.total ? EXIT_FAILURE : EXIT_SUCCESS;
    report_print(&report);
    report_free(&report);
    mixer_close(mixer);
    arena_free(&arena);
    return status;
}

static const Flag FLAGS[] = {
    {"--top-down", NULL, FLAG_SWITCH, OPTION(top_down),
     "makes a game that is seen from above, and not from the side"},
    PACK_FLAGS,
};

const Subcommand NEW_COMMAND = {"new", "mod|game DIR", "Writes a small working pack to start from",
                                FLAGS, COUNT(FLAGS),   run_new};
