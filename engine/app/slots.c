#include "app/slots.h"

#include "app/places.h"
#include "sim/plan.h"

#include <stdio.h>

static Value ask(const Play *play, const char *function, Arena *arena, Error *error) {
    const Packs *packs = play->session.packs;
    const char *folder = user_path(arena, "saves");
    TableBuilder request = {0};
    Report report = {0};
    builder_set(&request, "folder", folder ? value_string(folder) : value_nil());
    builder_set(&request, "game", value_string(packs->registry->game_pack));
    builder_set(&request, "name", value_string(play->session.ui.saves.errand.name));
    Value answer =
        script_ask(packs->script, function, builder_finish(&request, arena), arena, &report);
    return report_finish(&report, error) ? answer : value_nil();
}

/* A recording that has not got past the title screen moves on to the first world that is played. */
static void follow_with_recording(Play *play, bool leaving) {
    Error error;
    if (!play->session.recorder)
        return;
    bool closed = recorder_close(play->session.recorder, &error);
    play->session.recorder = NULL;
    if (!closed || (!leaving && !play->switched && !play_record(play, true, &error)))
        fprintf(stderr, "%s\n", error.text);
}

/* The world has been replaced already. */
static void take_up(Play *play, Save *save) {
    Ui *ui = &play->session.ui;
    const Game *game = game_of(play->session.packs->registry);
    save_close(play->save);
    play->save = save;
    play->unsaved_ticks = 0;
    while (ui->screens.count)
        ui_close(ui, ui->screens.items[0].screen);
    if (!save && game && game->title_screen)
        ui_open(ui, game->title_screen->data);
    input_consume(&ui->input);
    ui->view.particles.count = 0;
    view_before_tick(&ui->view, play->session.world);
    follow_with_recording(play, !save);
    play->switched = true;
}

static void start(Play *play, const int64_t *seed) {
    script_clear_failure(play->session.packs->script);
    session_start(&play->session, NULL, value_nil(), seed);
}

static bool start_new(Play *play, const char *path, Error *error) {
    const MenuErrand *errand = &play->session.ui.saves.errand;
    int64_t seed = errand->seeded ? errand->seed
                   : play->options->seed.given
                       ? play->options->seed.value
                       : (int64_t)(SDL_GetPerformanceCounter() % 1000000000);
    Save *save = play_save(play, error) ? save_open(path, error) : NULL;
    if (!save)
        return false;
    start(play, &seed);
    take_up(play, save);

    /* It can be played all the same, and autosave will try again, and say so. */
    if (!play_save(play, error))
        fprintf(stderr, "%s\n", error->text);
    return true;
}

static bool open_old(Play *play, const char *path, Error *error) {
    Snapshot snapshot = {0};
    Save *save = play_save(play, error) ? save_open(path, error) : NULL;
    bool opened = save && save_read(save, &snapshot, error) &&
                  (snapshot.count || error_set(error, "%s: this save is empty", path)) &&
                  (session_restore(&play->session, &snapshot, error) ||
                   error_set(error, "%s: %s", path, error->text));
    snapshot_free(&snapshot);
    if (!opened) {
        save_close(save);
        return false;
    }
    script_clear_failure(play->session.packs->script);
    take_up(play, save);
    return true;
}

static bool run_errand(Play *play, Arena *arena, Error *error) {
    const MenuErrand *errand = &play->session.ui.saves.errand;
    if (errand->kind == ERRAND_EXIT)
        return play->session.ui.quit = play_save(play, error);
    if (errand->kind == ERRAND_LEAVE) {
        if (!play_save(play, error))
            return false;
        start(play, NULL);
        take_up(play, NULL);
        return true;
    }
    Value path = ask(play, errand->kind == ERRAND_NEW ? "slots.claim" : "slots.find", arena, error);
    if (path.type != VALUE_STRING)
        return false;
    if (errand->kind == ERRAND_DELETE)
        return save_is_free(path.string, error) &&
               ask(play, "slots.discard", arena, error).type != VALUE_NIL;
    return (errand->kind == ERRAND_NEW ? start_new : open_old)(play, path.string, error);
}

void slots_serve(Play *play) {
    Saves *saves = &play->session.ui.saves;
    Arena arena = {0};
    Error error = {0};
    if (saves->errand.kind != ERRAND_NONE) {
        saves->problem = run_errand(play, &arena, &error) ? (Error){0} : error;
        saves->errand.kind = ERRAND_NONE;
        held_release(saves->list);
        saves->list = NULL;
    }
    if (saves->wanted && !saves->list) {
        Value list = ask(play, "slots.list", &arena, &saves->problem);
        saves->list = held_new(list.type == VALUE_TABLE ? list : value_table(NULL, 0));
    }
    saves->open = play->save != NULL;
    arena_free(&arena);
}
