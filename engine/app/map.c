#include "app/packs.h"
#include "app/subcommands.h"
#include "render/png.h"
#include "render/poster.h"
#include "sim/plan.h"

#include <errno.h>
#include <stdio.h>

static bool draw(const Packs *packs, Picture *poster, Error *error) {
    const Game *game = game_of(packs->registry);
    bool loose = packs->plan.type != VALUE_NIL;
    const Reference *file = packs->world || loose || !game ? packs->world : game->world;
    if (!file && !loose)
        return error_set(error, "it has no first world to draw; name a world file");
    Value plan = file ? definition_of(file)->resolved : packs->plan;
    World *world = world_new(packs->registry, NO_SCRIPTS);
    plan_start(world, file, plan, NULL);
    bool drawn = poster_draw(poster, world, value_get(plan, "legend"), &packs->pictures, error);
    world_free(world);
    return drawn;
}

int run_map(const Options *options) {
    const char *named = options->target ? options->target : options->game;
    if (!named || !options->output) {
        fputs("loam map: write loam map WORLD.lua|GAME -o PNG\n", stderr);
        return EXIT_USAGE;
    }
    Report report = {0};
    Picture poster = {0};
    Error error;
    Mixer *mixer = mixer_open(true);
    Packs *packs = packs_load(pack_request(options, options->target), mixer, &report);
    if (packs && !draw(packs, &poster, &error))
        report_add(&report, "%s: %s", named, error.text);
    else if (packs && !png_save(options->output, poster.width, poster.height, 4, poster.pixels))
        report_add(&report, "%s: cannot write the picture: %s", options->output, strerror(errno));
    int status = report.total ? EXIT_FAILURE : EXIT_SUCCESS;
    report_print(&report);
    report_free(&report);
    free(poster.pixels);
    packs_free(packs);
    mixer_close(mixer);
    return status;
}
