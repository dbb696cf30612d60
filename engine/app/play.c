#include "app/play.h"

#include "app/interrupt.h"
#include "app/subcommands.h"
#include "sim/plan.h"

#include <inttypes.h>
#include <stdio.h>

enum { AUTOSAVE_TICKS = 60 * TICKS_PER_SECOND };

bool play_is_over(const Play *play) {
    return play->ended || interrupted() ||
           (play->options->ticks.given && play->ticks >= play->options->ticks.value);
}

static const char *failure_of(const Play *play) {
    return script_failure(play->session.packs->script);
}

bool play_autosave(Play *play, Error *error) {
    int64_t period = play->options->autosave.given ? play->options->autosave.value : AUTOSAVE_TICKS;
    bool due = play->save && period && ++play->unsaved_ticks >= period && !failure_of(play);

    /* A frame never waits for the disk: an autosave that is due waits for the last one instead. */
    if (autosave_is_busy(&play->autosave) && !(due && play->options->headless))
        return true;
    if (!autosave_finish(&play->autosave, error))
        return false;
    if (due) {
        play->unsaved_ticks = 0;
        autosave_begin(&play->autosave, play->save, play->session.world);
    }
    return true;
}

bool play_save(Play *play, Error *error) {
    bool autosaved = autosave_finish(&play->autosave, error);
    return !play->save || failure_of(play) ? autosaved
                                           : session_save(&play->session, play->save, error);
}

static bool open_world(Play *play, Error *error) {
    const Options *options = play->options;
    const Packs *packs = play->session.packs;
    bool named = packs->world || packs->plan.type != VALUE_NIL;
    if (!named && !game_of(packs->registry))
        return error_set(error, "there is no game to play in these packs; add --game GAME, or "
                                "define one with game \"name\" { ... }, or name a world file");
    Snapshot snapshot = {0};
    if (options->save) {
        play->save = save_open(options->save, error);
        if (!play->save || !save_read(play->save, &snapshot, error))
            return false;
    }
    bool opened = true;
    play->fresh = !named && snapshot.count == 0;
    if (snapshot.count == 0)
        session_start(&play->session, packs->world, packs->plan,
                      options->seed.given ? &options->seed.value : NULL);
    else if (!session_restore(&play->session, &snapshot, error))
        opened = error_set(error, "%s: %s", options->save, error->text);
    opened = opened && (!options->record || play_record(play, snapshot.count > 0, error));
    snapshot_free(&snapshot);
    return opened;
}

static bool run_commands(Play *play, Error *error) {
    array_each (line, &play->options->exec)
        if (!session_execute(&play->session, *line, error))
            return error_set(error, "--exec \"%s\": %s", *line, error->text);
    return true;
}

bool play_unseen(Play *play, Error *error) {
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
    if (!open_world(play, &error) || !run_commands(play, &error)) {
        report_add(report, "%s", error.text);
        return;
    }
    interrupts_catch();
    if (!(headless ? play_unseen : play_in_window)(play, &error))
        report_add(report, "%s", error.text);
    if (failure_of(play) && headless)
        report_add(report, "%s", failure_of(play));
    if (failure_of(play) && play->save)
        report_add(report, "%s was left as it was before the error", play->options->save);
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
    autosave_free(&play->autosave);
    save_close(play->save);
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
    Watch watch = {0};
    Play play = {options, pack_request(options, options->target), mixer_open(options->headless),
                 .tick = play_tick};
    play.request.watch = options->headless ? NULL : &watch;
    Packs *packs = packs_load(play.request, play.mixer, &report);
    if (packs) {
        session_init(&play.session, packs);
        play.session.unseen = options->headless && !options->screenshot;
        play_and_save(&play, &report);
    }
    watch_free(&watch);
    return play_finish(&play, &report);
}
