/* `loam play`: plays a game, in a window or headless. */
#include "app/command_line.h"
#include "platform/interrupt.h"
#include "runtime/open_save.h"
#include "sim/game.h"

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

static int run_play(const Options *options) {
    if (options->autosave.given && !options->save)
        return command_line_refuse(&PLAY_COMMAND, "--autosave needs --save FILE to write to");
    Report report = {0};
    FileWatcher watch = {0};
    Play play = {options, pack_request(options, options->target),
                 .mixer = mixer_open(options->headless), .tick = play_tick};
    play.request.watch = options->headless ? NULL : &watch;
    Packs *packs = packs_load(play.request, play.mixer, &report);
    if (packs) {
        session_init(&play.session, packs);
        play.session.headless = options->headless && !options->screenshot;
        play_and_save(&play, &report);
    }
    file_watcher_free(&watch);
    return play_finish(&play, &report);
}

static const Flag FLAGS[] = {
    SEED_FLAG,
    {"--save", "FILE", FLAG_TEXT, OPTION(save),
     "opens the save or creates it, and writes it on exit"},
    {"--autosave", "TICKS", FLAG_COUNT, OPTION(autosave),
     "ticks between writes of the save: 3600 if left out, 0 for never"},
    {"--record", "FILE", FLAG_OUTPUT_PATH, OPTION(record), "records the input, for loam replay"},
    WINDOW_FLAGS,
    {"--exec", "COMMAND", FLAG_TEXT_LIST, OPTION(exec),
     "runs a console line before the first tick; repeatable"},
    {"--headless", NULL, FLAG_SWITCH, OPTION(headless),
     "no window, full speed, straight into play"},
    {"--ticks", "N", FLAG_COUNT, OPTION(ticks), "runs this many ticks, 0 or more, and exits"},
    RESULT_FLAGS,
    PACK_FLAGS,
    THREADS_FLAG,
};

const Subcommand PLAY_COMMAND = {
    "play", "GAME|DIR|WORLD.lua", "Plays a bundled game, a pack in a folder, or one world file",
    FLAGS,  COUNT(FLAGS),         run_play};
