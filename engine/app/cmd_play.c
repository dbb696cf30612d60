/* `loam play`: plays a game, in a window or headless. An exported game does only this. */
#include "app/alert.h"
#include "app/command_line.h"
#include "platform/interrupt.h"
#include "runtime/exported_game.h"
#include "runtime/mod_menu.h"
#include "runtime/open_save.h"
#include "sim/game.h"

#include <stdio.h>

static bool open_world(Play *play, Error *error) {
    const Packs *packs = play->session.packs;
    if (!packs->world && packs->world_file.type == VALUE_NIL && !game_of(packs->registry))
        return error_set(error, "there is no game to play in these packs; add --game GAME, or "
                                "define one with game \"name\" { ... }, or name a world file");
    return open_first_world(play, error);
}

/* The world is saved even after another failure, unless a script error left it half updated. */
static void play_and_save(Play *play, Report *report) {
    Error error;
    bool headless = play->options->headless;
    if (!headless)
        choices_file_open(&play->choices_file, &play->session);
    if (!open_world(play, &error)) {
        report_add(report, "%s", error.text);
        return;
    }
    os_interrupts_catch();
    if (!(headless ? play_headless : play_in_window)(play, &error))
        report_add(report, "%s", error.text);
    if (play_script_failure(play) && headless)
        report_add(report, "%s", play_script_failure(play));
    if (play_script_failure(play) && play->save)
        report_add(report, "%s was left as it was before the error", save_path(play->save));
    if (*play->failure.text)
        report_add(report, "%s", play->failure.text);
    if (!play_save(play, &error))
        report_add(report, "%s", error.text);
}

/* A player's broken mod does not keep the game from starting. `mod_problem` is then set. */
static Packs *load(Play *play, Error *mod_problem, Report *report) {
    if (play->request.player_mods) {
        Report with_mods = {0};
        Packs *packs = packs_load(play->request, play->mixer, &with_mods);
        report_finish(&with_mods, mod_problem);
        if (packs)
            return packs;
        play->request.player_mods = false;
    }
    return packs_load(play->request, play->mixer, report);
}

static int play_game(const Options *options, PackRequest request, bool hot_reload) {
    Report report = {0};
    FileWatcher watch = {0};
    Play play = {options, request, .mixer = mixer_open(options->headless), .tick = play_tick};
    play.request.watch = hot_reload && !options->headless ? &watch : NULL;
    Error mod_problem = {0};
    Packs *packs = load(&play, &mod_problem, &report);
    if (packs) {
        session_init(&play.session, packs);
        play.session.headless = options->headless && !options->screenshot;
        if (*mod_problem.text)
            fprintf(stderr, "%s\nThe game starts without the player's mods.\n", mod_problem.text);
        if (*mod_problem.text && !options->headless)
            mod_menu_explain(&play, mod_problem.text);
        play_and_save(&play, &report);
    }
    file_watcher_free(&watch);
    if (exported_game() && report.total && !options->headless && !options->ticks.given)
        alert_show(exported_game()->title, report.lines.items[0]);
    return play_finish(&play, &report);
}

static int run_play(const Options *options) {
    if (options->autosave.given && !options->save)
        return command_line_refuse(&PLAY_COMMAND, "--autosave needs --save FILE to write to");
    return play_game(options, pack_request(options, options->target), true);
}

/* It reloads changed files only for someone who is working on it, or on a mod. */
static int run_exported_game(const Options *options) {
    const ExportedGame *game = exported_game();
    if (options->exec.count && !game->allow_console)
        return command_line_refuse(&EXPORTED_GAME_COMMAND, "this game has no console for --exec");
    PackRequest request = pack_request(options, NULL);
    request.game = game->game;
    request.player_mods = game->allow_mods;
    return play_game(options, request, game->allow_console || options->mods.count);
}

// clang-format off
#define SAVE_FLAG \
    {"--save", "FILE", FLAG_PATH, OPTION(save), \
     "opens the save or creates it, and writes it on exit"}
#define RUN_FLAGS \
    {"--exec", "COMMAND", FLAG_TEXT_LIST, OPTION(exec), \
     "runs a console line before the first tick; repeatable"}, \
    {"--headless", NULL, FLAG_SWITCH, OPTION(headless), \
     "no window, full speed, straight into play"}, \
    {"--ticks", "N", FLAG_COUNT, OPTION(ticks), "runs this many ticks, 0 or more, and exits"}
// clang-format on

static const Flag FLAGS[] = {
    SEED_FLAG,
    SAVE_FLAG,
    {"--autosave", "TICKS", FLAG_COUNT, OPTION(autosave),
     "ticks between writes of the save: 3600 if left out, 0 for never"},
    {"--record", "FILE", FLAG_OUTPUT_PATH, OPTION(record), "records the input, for loam replay"},
    WINDOW_FLAGS,
    RUN_FLAGS,
    RESULT_FLAGS,
    PACK_FLAGS,
    THREADS_FLAG,
};

const Subcommand PLAY_COMMAND = {
    "play", "GAME|DIR|WORLD.lua", "Plays a bundled game, a pack in a folder, or one world file",
    FLAGS,  COUNT(FLAGS),         run_play};

static const Flag EXPORTED_GAME_FLAGS[] = {
    SEED_FLAG, SAVE_FLAG, WINDOW_FLAGS, RUN_FLAGS, RESULT_FLAGS, MOD_FLAG, THREADS_FLAG,
};

const Subcommand EXPORTED_GAME_COMMAND = {
    "", NULL, "Plays the game", EXPORTED_GAME_FLAGS, COUNT(EXPORTED_GAME_FLAGS), run_exported_game};
