/* `loam export`: checks a game, and writes it with a runtime as a zip for players. */
#include "app/command_line.h"
#include "base/file.h"
#include "runtime/paths.h"
#include "tools/export/export.h"

#include <stdio.h>

static bool is_system(const char *name) {
    static const char *const SYSTEMS[] = {"linux", "windows", "web"};
    for (size_t i = 0; name && i < COUNT(SYSTEMS); i++)
        if (strcmp(name, SYSTEMS[i]) == 0)
            return true;
    return false;
}

static bool has_runtime(const char *system, Report *report) {
    Arena arena = {0};
    const char *folder = data_path(&arena, arena_format(&arena, "runtimes/%s", system));
    bool found = os_file_info(folder).type == OS_FOLDER;
    if (!found)
        report_add(report,
                   "there is no runtime for %s in %s\nRun scripts/runtimes.sh %s in Loam's "
                   "sources, or use a release package of Loam, which has them all.",
                   system, folder, system);
    arena_free(&arena);
    return found;
}

static bool write_zip(const Options *options, Report *report) {
    Mixer *mixer = mixer_open(true);
    Packs *packs = packs_load(pack_request(options, options->target), mixer, report);
    const char *path = packs ? export_game(packs, options->system, options->output, report) : NULL;
    bool written = path != NULL;
    if (written)
        printf("Wrote %s (%.1f MB).\n", path, (double)os_file_info(path).size / 1e6);
    packs_free(packs);
    mixer_close(mixer);
    return written;
}

static int run_export(const Options *options) {
    if (!is_system(options->system))
        return command_line_refuse(&EXPORT_COMMAND, "it needs --for linux, windows or web");
    if (options->output && !path_has_extension(options->output, ".zip"))
        return command_line_refuse(&EXPORT_COMMAND, "the name after -o must end in .zip");
    Report report = {0};
    bool exported = has_runtime(options->system, &report) &&
                    CHECK_COMMAND.run(options) == EXIT_SUCCESS && write_zip(options, &report);
    fflush(stdout);
    report_print(&report);
    report_free(&report);
    if (!exported)
        fputs("No zip was written.\n", stderr);
    return exported ? EXIT_SUCCESS : EXIT_FAILURE;
}

static const Flag FLAGS[] = {
    {"--for", "linux|windows|web", FLAG_TEXT, OPTION(system), "the system that it is to run on"},
    {"-o", "FILE.zip", FLAG_OUTPUT_PATH, OPTION(output),
     "the zip to write; if left out, NAME-VERSION-SYSTEM.zip in this folder"},
    PACK_FLAGS,
};

const Subcommand EXPORT_COMMAND = {
    "export", "GAME|DIR",   "Checks a game, and writes it as a zip that runs without Loam",
    FLAGS,    COUNT(FLAGS), run_export};
