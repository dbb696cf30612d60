#include "runtime/play.h"

#include "app/subcommands.h"
#include "platform/interrupt.h"
#include "runtime/open_save.h"
#include "sim/world_file.h"

#include <inttypes.h>
#include <stdio.h>

enum { AUTOSAVE_TICKS = 60 * TICKS_PER_SECOND };

bool play_is_over(const Play *play) {
    return play->ended || os_interrupted() ||
           (play->options->ticks.given && play->ticks >= play->options->ticks.value);
}

static const char *failure_of(const Play *play) {
    return script_failure(play->session.packs->script);
}

void play_notify(Play *play, const char *message) {
    fprintf(stderr, "%s\n", message);
    if (play->overlay)
        tool_set_text(&play->overlay->window.tool_layer, "news", message);
}

void play_show_title(Play *play) {
    const Game *game = game_of(play->session.packs->registry);
    if (game && game->title_screen)
        ui_open(&play->session.ui, game->title_screen->data, false);
}

static bool finish_writing(Play *play, Error *error) {
    bool written = autosave_finish(&play->autosave, error);
    if (written && *play->autosave.warning.text)
        play_notify(play, play->autosave.warning.text);
    *play->autosave.warning.text = '\0';
    return written;
}

bool play_autosave(Play *play, Error *error) {
    int64_t period = play->options->autosave.given ? play->options->autosave.value : AUTOSAVE_TICKS;
    bool due = play->save && period && ++play->unsaved_ticks >= period && !failure_of(play);

    /* A frame never waits for the disk: an autosave that is due waits for the last one instead. */
    if (autosave_is_busy(&play->autosave) && !(due && play->options->headless))
        return true;
    if (!finish_writing(play, error))
        return false;
    if (due) {
        play->unsaved_ticks = 0;
        autosave_begin(&play->autosave, play->save, session_snapshot(&play->session), false);
    }
    return true;
}

bool play_save(Play *play, Error *error) {
    bool autosaved = finish_writing(play, error);
    if (!play->save || failure_of(play))
        return autosaved;
    autosave_begin(&play->autosave, play->save, session_snapshot(&play->session), true);
    return finish_writing(play, error);
}

void play_use_save(Play *play, Save *save) {
    autosave_free(&play->autosave);
    save_close(play->save);
    play->save = save;
    play->session.ui.saves.open = save != NULL;
    play->unsaved_ticks = 0;
}

bool play_save_and_close(Play *play, Error *error) {
    bool saved = play_save(play, error);
    if (saved)
        play_use_save(play, NULL);
    return saved;
}

bool play_begin(Play *play, bool from_save, Error *error) {
    if (play->options->record && !play_record(play, from_save, error))
        return false;
    array_each (line, &play->options->exec)
        if (!session_execute(&play->session, *line, error))
            return error_set(error, "--exec \"%s\": %s", *line, error->text);
    return true;
}

static bool open_world(Play *play, Error *error) {
    const Packs *packs = play->session.packs;
    if (!packs->world && packs->world_file.type == VALUE_NIL && !game_of(packs->registry))
        return error_set(error, "there is no game to play in these packs; add --game GAME, or "
                                "define one with game \"name\" { ... }, or name a world file");
    return opening_first_world(play, error);
}

bool play_headless(Play *play, Error *error) {
    Session *session = &play->session;
    const char *screenshot = play->options->screenshot;
    for (; !play_is_over(play) && !failure_of(play); play->ticks++) {
        play->tick(play);
        session->world->cues.count = 0;
        session->ui.time += TICK_SECONDS;
        if (!play_autosave(play, error))
            return false;
    }
    if (failure_of(play) || !screenshot)
        return true;
    return session_screenshot(session, play->options->size, screenshot, error);
}

/* What was played is saved even if something else has failed, unless a script left it half done. */
static void play_and_save(Play *play, Report *report) {
    Error error;
    bool headless = play->options->headless;
    if (!open_world(play, &error)) {
        report_add(report, "%s", error.text);
        return;
    }
    os_interrupts_catch();
    if (!(headless ? play_headless : play_in_window)(play, &error))
        report_add(report, "%s", error.text);
    if (failure_of(play) && headless)
        report_add(report, "%s", failure_of(play));
    if (failure_of(play) && play->save)
        report_add(report, "%s was left as it was before the error", save_path(play->save));
    if (*play->failure.text)
        report_add(report, "%s", play->failure.text);
    if (!play_save(play, &error))
        report_add(report, "%s", error.text);
}

int play_finish(Play *play, Report *report) {
    Packs *packs = play->session.packs;
    Error error;
    if (play->session.recorder && !recorder_close(play->session.recorder, &error))
        report_add(report, "%s", error.text);
    bool played = packs && report->total == 0 && !failure_of(play);
    if (played && play->options->hash)
        printf("%016" PRIx64 "\n", world_hash(play->session.world));
    report_print(report);
    report_free(report);
    play_use_save(play, NULL);
    question_free(&play->question);
    opening_free(&play->opening);
    shared_value_release(play->extra_mods);
    session_free(&play->session);
    packs_free(packs);
    mixer_close(play->mixer);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}

void play_tick(Play *play) {
    session_tick(&play->session);
}

int run_play(const Options *options) {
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
