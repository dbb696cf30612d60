#include "runtime/play.h"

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

const char *play_script_failure(const Play *play) {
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
    bool *wanted = &play->session.world->wants_save;
    *wanted &= play->save != NULL;
    bool due = play->save && ((period && ++play->unsaved_ticks >= period) || *wanted) &&
               !play_script_failure(play);

    /* A frame never waits for the disk: an autosave that is due is put off until the previous one
     * has finished. A headless run does wait. */
    if (autosave_is_busy(&play->autosave) && !(due && play->options->headless))
        return true;
    if (!finish_writing(play, error))
        return false;
    if (due) {
        play->unsaved_ticks = 0;
        *wanted = false;
        autosave_begin(&play->autosave, play->save, session_snapshot(&play->session), false);
    }
    return true;
}

bool play_save(Play *play, Error *error) {
    bool autosaved = finish_writing(play, error);
    if (!play->save || play_script_failure(play))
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

bool play_headless(Play *play, Error *error) {
    Session *session = &play->session;
    const char *screenshot = play->options->screenshot;
    for (; !play_is_over(play) && !play_script_failure(play); play->ticks++) {
        play->tick(play);
        session->world->cues.count = 0;
        session->ui.time += TICK_SECONDS;
        if (!play_autosave(play, error))
            return false;
    }
    if (play_script_failure(play) || !screenshot)
        return true;
    return session_screenshot(session, play->options->size, screenshot, error);
}

int play_finish(Play *play, Report *report) {
    Packs *packs = play->session.packs;
    Error error;
    if (play->session.recorder && !recorder_close(play->session.recorder, &error))
        report_add(report, "%s", error.text);
    bool played = packs && report->total == 0 && !play_script_failure(play);
    if (played && play->options->hash)
        printf("%016" PRIx64 "\n", world_hash(play->session.world));
    report_print(report);
    report_free(report);
    play_use_save(play, NULL);
    question_free(&play->question);
    pending_save_free(&play->pending_save);
    shared_value_release(play->extra_mods);
    choices_file_close(&play->choices_file, &play->session);
    session_free(&play->session);
    packs_free(packs);
    mixer_close(play->mixer);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}

void play_tick(Play *play) {
    session_tick(&play->session);
}
