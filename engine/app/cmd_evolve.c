/* `loam evolve`: simulates one ecosystem with no window, and reports the results. */
#include "app/command_line.h"
#include "life/module.h"
#include "platform/process.h"
#include "render/backend/display.h"
#include "runtime/packs.h"
#include "runtime/paths.h"
#include "sim/world_file.h"
#include "terrain/model/regions.h"
#include "tools/evolve/csv.h"
#include "tools/evolve/plot.h"

#include <errno.h>

enum { DEFAULT_DAYS = 100, DAY_LIMIT = 36500, BAR = 40 };

static void show_progress(int64_t day, int64_t days) {
    int done = (int)(day * BAR / days);
    if (!os_stderr_is_terminal() || (day > 1 && done == (day - 1) * BAR / days))
        return;
    char bar[BAR + 1] = {0};
    memset(memset(bar, '.', BAR), '#', (size_t)done);
    fprintf(stderr, "\r[%s] day %lld of %lld%s", bar, (long long)day, (long long)days,
            day == days ? "\n" : "");
}

static void print_population(const DailyStats *stats, const Ecosystem *ecosystem,
                             const Population *population) {
    const Census *first = &daily_stats_of(stats, ecosystem, 0, population)->census,
                 *last = &daily_stats_of(stats, ecosystem, stats->days - 1, population)->census;
    printf("\n%s: %zu at first, %zu now; %zu born, %zu restocked\n",
           common_name(&population->species->common), first->population, last->population,
           (size_t)population->births, (size_t)population->restocked);
    if (population->species->races > 1 && last->population)
        printf("  %zu races, of which the largest has %.0f%%\n", last->races,
               100.0 * (double)last->largest_race / (double)last->population);
    if (population->extinctions.count)
        printf("  %zu extinctions on record\n", population->extinctions.count);
    for (Death cause = DEATH_AGE; cause < DEATH_COUNT; cause++)
        if (population->deaths[cause])
            printf("  deaths, %-14s %8zu\n", DEATHS[cause], (size_t)population->deaths[cause]);
    const Genome *genome = species_genome(population->species);
    for (size_t i = 0; first->population && last->population && i < genome->count; i++)
        printf("  %-22s %8.2f -> %.2f\n", genome->genes[i].name, first->means[i], last->means[i]);
    for (size_t i = 0; i < population->species->instincts.count; i++) {
        double share = daily_stats_time_share(
            daily_stats_of(stats, ecosystem, 0, population),
            daily_stats_of(stats, ecosystem, stats->days - 1, population), i);
        if (share > 0)
            printf("  time, %-16s %7.2f%%\n",
                   instinct_name(&population->species->instincts.items[i]), 100 * share);
    }
    size_t nests = 0, occupied = 0;
    double stores = 0;
    array_each (nest, &ecosystem->nests)
        if (population->species->nest && nest->plan == population->species->nest->data) {
            stores += nest->stores;
            nests++;
            occupied += nest->members > 0;
        }
    if (nests)
        printf("  %zu nests, of which %zu are in use; they store %.0f energy\n", nests, occupied,
               stores);
}

static bool write_plot(const DailyStats *stats, const Ecosystem *ecosystem, const Packs *packs,
                       const char *path, Error *error) {
    DrawList list = {.images = &packs->images};
    plot_draw(stats, ecosystem, &list);
    Arena arena = {0};
    bool written = display_write_png(&list, data_path(&arena, "font.otf"), path, error);
    arena_free(&arena);
    array_free(&list.quads);
    return written;
}

static bool cannot_write(const char *path, Error *error) {
    return error_set(error, "%s: cannot write it: %s", path, strerror(errno));
}

/* Writes the daily statistics, or the census if `stats` is NULL. */
static bool write_table(const char *path, const DailyStats *stats, const Ecosystem *ecosystem,
                        Error *error) {
    FILE *file = fopen(path, "w");
    if (!file)
        return cannot_write(path, error);
    if (stats)
        csv_write_days(file, stats, ecosystem);
    else
        csv_write_census(file, ecosystem);
    bool failed = ferror(file);
    return (fclose(file) == 0 && !failed) || cannot_write(path, error);
}

static bool run(EcosystemConfig config, const Packs *packs, const Options *options, Error *error) {
    int64_t days = options->days.given ? options->days.value : DEFAULT_DAYS;
    Ecosystem *ecosystem =
        ecosystem_generate(config, region_at(config.seed, (double)options->at.value), 0);
    DailyStats stats = {0};
    daily_stats_add_day(&stats, ecosystem);
    for (int64_t day = 1; day <= days; day++) {
        ecosystem_catch_up(ecosystem, day * STEPS_PER_DAY);
        daily_stats_add_day(&stats, ecosystem);
        show_progress(day, days);
    }
    printf("Seed %lld, x from %d to %d (%zu chunks), after %lld days\n", (long long)config.seed,
           ecosystem->left, ecosystem->left + ecosystem->width, ecosystem->profiles.count,
           (long long)days);
    array_each (population, &ecosystem->populations)
        print_population(&stats, ecosystem, population);
    bool written = (!options->csv || write_table(options->csv, &stats, ecosystem, error)) &&
                   (!options->census || write_table(options->census, NULL, ecosystem, error)) &&
                   (!options->plot || write_plot(&stats, ecosystem, packs, options->plot, error));
    daily_stats_free(&stats);
    ecosystem_free(ecosystem);
    return written;
}

static bool evolve(const Packs *packs, const Options *options, Error *error) {
    const Game *game = game_of(packs->registry);
    const char *named = options->target ? options->target : options->game;
    const Reference *file = packs->world || !game ? packs->world : game->world;
    if (!file || !registry_kind(packs->registry, "species")->enabled.count)
        return error_set(error, "%s: it has no %s", named ? named : options->mods.items[0],
                         file ? "species" : "first world");
    World *world = world_new(packs->registry, NO_SCRIPTS);
    world_start(world, file, value_nil(), options->seed.given ? &options->seed.value : NULL);
    EcosystemConfig config;
    bool alive = wildlife_config(world, &config) && config.terrain;
    bool done =
        alive ? run(config, packs, options, error)
              : error_set(error, "world \"%s\": it needs a terrain, and `ecology` on its root",
                          file->name);
    world_free(world);
    return done;
}

static int run_evolve(const Options *options) {
    if (options->days.value > DAY_LIMIT || options->at.value < -ENDLESS_REACH ||
        options->at.value >= ENDLESS_REACH) {
        fprintf(stderr, "loam evolve: --days can be %d at most, and --at within %d of 0\n",
                DAY_LIMIT, ENDLESS_REACH);
        return EXIT_USAGE;
    }
    return packs_use(options, evolve);
}

static const Flag FLAGS[] = {
    SEED_FLAG,
    {"--days", "N", FLAG_COUNT, OPTION(days), "how many days to run, 0 or more; 100 if left out"},
    {"--at", "X", FLAG_INTEGER, OPTION(at), "selects the ecosystem at this x; 0 if left out"},
    {"--csv", "FILE", FLAG_OUTPUT_PATH, OPTION(csv), "writes a row for each day"},
    {"--census", "FILE", FLAG_OUTPUT_PATH, OPTION(census),
     "writes a row for each organism that is alive at the end"},
    {"--plot", "PNG", FLAG_OUTPUT_PATH, OPTION(plot),
     "draws the populations, the genes and the territories"},
    PACK_FLAGS,
};

const Subcommand EVOLVE_COMMAND = {
    "evolve", "GAME",       "Runs an ecosystem with no window, and tells what became of it",
    FLAGS,    COUNT(FLAGS), run_evolve};
