/* `loam map`: draws a finite world, or a chart of part of an endless one, to a PNG. */
#include "app/command_line.h"
#include "render/backend/display.h"
#include "render/png.h"
#include "runtime/packs.h"
#include "runtime/paths.h"
#include "sim/world_file.h"
#include "terrain/module.h"
#include "tools/map/terrain_chart.h"
#include "tools/map/world_image.h"

#include <errno.h>
#include <stdio.h>

enum { DEFAULT_SPAN = 2000 };

static bool write_chart(const Packs *packs, const World *world, const Options *options,
                        Error *error) {
    double from = options->from.given ? (double)options->from.value
                  : options->to.given ? (double)options->to.value - DEFAULT_SPAN
                                      : -DEFAULT_SPAN / 2.0;
    double to = options->to.given ? (double)options->to.value : from + DEFAULT_SPAN;
    if (to <= from || to - from > CHART_SPAN_LIMIT || from < -ENDLESS_REACH || to > ENDLESS_REACH)
        return error_set(error, "--to must be 1 to %d more than --from, and both within %d of 0",
                         CHART_SPAN_LIMIT, ENDLESS_REACH);
    Arena arena = {0};
    DrawList list = {.images = &packs->images};
    terrain_chart_draw(world, (int32_t)from, (int32_t)to, &list);
    bool written = display_write_png(&list, data_path(&arena, "font.otf"), options->output, error);
    array_free(&list.quads);
    arena_free(&arena);
    return written;
}

static bool write_world_image(const Packs *packs, World *world, Value world_file,
                              const Options *options, Error *error) {
    Image image = {0};
    bool written =
        world_image_draw(&image, world, value_get(world_file, "legend"), &packs->images, error) ||
        error_set(error, "%s: %s", options->target ? options->target : options->game, error->text);
    if (written && !png_save(options->output, image.width, image.height, 4, image.pixels))
        written =
            error_set(error, "%s: cannot write the picture: %s", options->output, strerror(errno));
    free(image.pixels);
    return written;
}

static bool draw(const Packs *packs, const Options *options, Error *error) {
    const Game *game = game_of(packs->registry);
    const char *named = options->target ? options->target : options->game;
    bool loose = packs->world_file.type != VALUE_NIL;
    const Reference *file = packs->world || loose || !game ? packs->world : game->world;
    if (!file && !loose)
        return error_set(error, "%s: it has no first world to draw; name a world file", named);
    Value world_file = file ? definition_of(file)->resolved : packs->world_file;
    World *world = world_new(packs->registry, NO_SCRIPTS);
    world_start(world, file, world_file, options->seed.given ? &options->seed.value : NULL);
    bool drawn = land_terrain(world) ? write_chart(packs, world, options, error)
                 : options->from.given || options->to.given
                     ? error_set(error, "%s: --from and --to are for an endless world", named)
                     : write_world_image(packs, world, world_file, options, error);
    world_free(world);
    return drawn;
}

static int run_map(const Options *options) {
    if ((!options->target && !options->game) || !options->output) {
        fputs("loam map: write loam map WORLD.lua|GAME -o PNG\n", stderr);
        return EXIT_USAGE;
    }
    return packs_use(options, draw);
}

static const Flag FLAGS[] = {
    SEED_FLAG,
    {"--from", "X", FLAG_INTEGER, OPTION(from),
     "where to start, in an endless world; -1000 if left out"},
    {"--to", "X", FLAG_INTEGER, OPTION(to), "where to end; 2000 further on if left out"},
    {"-o", "PATH", FLAG_OUTPUT_PATH, OPTION(output), "where to write; it is required"},
    PACK_FLAGS,
};

const Subcommand MAP_COMMAND = {
    "map", "WORLD.lua|GAME", "Draws a world, or a stretch of an endless one, to -o PNG",
    FLAGS, COUNT(FLAGS),     run_map};
