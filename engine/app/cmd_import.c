/* `loam import`: turns a Tiled map into a pack. */
#include "app/command_line.h"
#include "runtime/paths.h"
#include "sim/game.h"
#include "tools/tiled/import.h"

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
        request->game = script_call_module(bare->script, "tiled.import.first_game",
                                           value_string(data_path(arena, "")), arena, report)
                            .string;
        packs_free(bare);
    }
    return packs_load(*request, mixer, report);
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
    Packs *packs = load_with_game(&request, mixer, &arena, &report);
    if (packs)
        import_map(options, request, packs, mixer, &report);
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
    "import", "MAP",        "Turns a Tiled map into a pack with one world, in -o DIR",
    FLAGS,    COUNT(FLAGS), run_import};
