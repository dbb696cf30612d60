/* `loam import`: turns a Tiled map or an LDtk project into the worlds of a pack. */
#include "app/command_line.h"
#include "runtime/paths.h"
#include "sim/game.h"
#include "tools/import/import.h"

#include <stdio.h>

/* The game is the one named, or the one that the mods depend on, or the first that is bundled. */
static Packs *load_with_game(PackRequest *request, Mixer *mixer, Arena *arena, Report *report) {
    if (!request->game && request->mods.count) {
        Report ignored = {0};
        Packs *packs = packs_load(*request, mixer, &ignored);
        report_free(&ignored);
        if (packs && game_of(packs->registry))
            return packs;
        packs_free(packs);
    }
    if (!request->game) {
        Packs *bare = packs_load((PackRequest){0}, mixer, report);
        if (!bare)
            return NULL;
        request->game = script_call_module(bare->script, "import.run.first_game",
                                           value_string(data_path(arena, "")), arena, report)
                            .string;
        packs_free(bare);
    }
    return packs_load(*request, mixer, report);
}

/* The pack may name worlds and entities that only this import brings, so its errors are reported
 * afterwards, if they are still there. */
static Packs *load_destination(PackRequest *request, const char *folder, Mixer *mixer, Arena *arena,
                               Report *report) {
    request->target = arena_format(arena, "%s/", folder);
    request->blank_worlds = request->despite_errors = true;
    Report problems = {0};
    Packs *packs = packs_load(*request, mixer, &problems);
    if (!packs)
        report_append(report, &problems);
    report_free(&problems);
    return packs;
}

static int run_import(const Options *options) {
    if (!options->target || !options->output) {
        fputs("loam import: write loam import MAP -o DIR\n", stderr);
        return EXIT_USAGE;
    }
    Arena arena = {0};
    Report report = {0};
    PackRequest request = pack_request(options, NULL);
    Mixer *mixer = mixer_open(true);
    Packs *packs = import_is_into_pack(options)
                       ? load_destination(&request, options->output, mixer, &arena, &report)
                       : load_with_game(&request, mixer, &arena, &report);
    if (packs)
        import_file(options, request, packs, mixer, &report);
    int status = report.total ? EXIT_FAILURE : EXIT_SUCCESS;
    report_print(&report);
    report_free(&report);
    packs_free(packs);
    mixer_close(mixer);
    arena_free(&arena);
    return status;
}

static const Flag FLAGS[] = {
    {"-o", "PATH", FLAG_OUTPUT_PATH, OPTION(output), "where to write; it is required"},
    PACK_FLAGS,
};

const Subcommand IMPORT_COMMAND = {
    "import", "MAP",        "Turns a Tiled map or an LDtk project into worlds, in the pack -o DIR",
    FLAGS,    COUNT(FLAGS), run_import};
