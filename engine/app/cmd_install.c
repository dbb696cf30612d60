/* `loam install`: puts a zipped pack in the user's mods folder. */
#include "app/command_line.h"
#include "runtime/packs.h"
#include "runtime/paths.h"

/* Only the pack core is loaded, for the sake of the engine's Lua. */
static void install(const char *file, const Mixer *mixer, Report *report) {
    Packs *packs = packs_load((PackRequest){0}, mixer, report);
    if (!packs)
        return;
    Arena *arena = &packs->arena;
    const char *mods = user_path(arena, "mods");
    if (mods) {
        TableBuilder request = {0};
        builder_set(&request, "file", value_string(file));
        builder_set(&request, "data", value_string(data_path(arena, "")));
        builder_set(&request, "mods", value_string(mods));
        script_call_module(packs->script, "tools.install.run", builder_finish(&request, arena),
                           arena, report);
    } else {
        report_add(report, "%s: there is no user folder to install it in: %s", file,
                   SDL_GetError());
    }
    packs_free(packs);
}

static int run_install(const Options *options) {
    Report report = {0};
    Mixer *mixer = mixer_open(true);
    install(options->target, mixer, &report);
    int status = report.total ? EXIT_FAILURE : EXIT_SUCCESS;
    report_print(&report);
    report_free(&report);
    mixer_close(mixer);
    return status;
}

const Subcommand INSTALL_COMMAND = {
    "install", "FILE.zip", "Installs or updates a zipped pack in your mods folder",
    NULL,      0,          run_install};
