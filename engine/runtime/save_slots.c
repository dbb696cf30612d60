#include "runtime/save_slots.h"

#include "platform/clock.h"
#include "runtime/open_save.h"
#include "runtime/paths.h"

#include <stdio.h>

static Value call_lua(const Play *play, const char *function, Arena *arena, Error *error) {
    const Packs *packs = play->session.packs;
    const char *folder = play->saves_folder ? play->saves_folder : user_path(arena, "saves");
    TableBuilder request = {0};
    Report report = {0};
    builder_set(&request, "folder", folder ? value_string(folder) : value_nil());
    builder_set(&request, "game", value_string(packs->registry->game_pack));
    builder_set(&request, "name", value_string(play->session.ui.saves.request.name));
    Value answer = script_call_module(packs->script, function, builder_finish(&request, arena),
                                      arena, &report);
    return report_finish(&report, error) ? answer : value_nil();
}

/* Ends the recording when the world is replaced. If it has not got past the title screen, it
 * restarts in the first world that is played. */
static void follow_with_recording(Play *play, bool leaving) {
    Error error;
    if (!play->session.recorder)
        return;
    bool closed = recorder_close(play->session.recorder, &error);
    play->session.recorder = NULL;
    if (!closed || (!leaving && !play->switched && !play_record(play, true, &error)))
        fprintf(stderr, "%s\n", error.text);
}

static void close_screens(Ui *ui, bool saved_too) {
    for (size_t i = ui->screens.count; i-- > 0;)
        if (saved_too || !ui->screens.items[i].saved)
            ui_close(ui, ui->screens.items[i].screen);
}

static void show_world(Play *play) {
    Ui *ui = &play->session.ui;
    close_screens(ui, false);
    input_consume(&play->session.input);
    input_release_all(&play->session.input);
    play->session.view.particles.count = 0;
    view_before_tick(&play->session.view, play->session.world);
}

void save_slots_enter(Play *play, Save *save) {
    play_use_save(play, save);
    show_world(play);
    follow_with_recording(play, false);
    play->switched = true;
}

static void start(Play *play, const int64_t *seed) {
    script_clear_failure(play->session.packs->script);
    close_screens(&play->session.ui, true);
    session_start(&play->session, NULL, value_nil(), seed);
}

bool save_slots_leave(Play *play, Error *error) {
    play_use_save(play, NULL);
    bool returned = !play->extra_mods || play_load_extra_mods(play, value_nil(), error);
    start(play, NULL);
    show_world(play);
    play_show_title(play);
    follow_with_recording(play, true);
    play->switched = true;
    return returned;
}

/* A browser's clock is coarse and starts with the page, so alone it would give few seeds. */
static int64_t random_seed(void) {
    return ((int64_t)(os_seconds() * 1e9) + time(NULL)) % 1000000000;
}

static bool start_new(Play *play, const char *path, SaveRequest request, Error *error) {
    int64_t seed = request.seeded              ? request.seed
                   : play->options->seed.given ? play->options->seed.value
                                               : random_seed();
    Save *save = save_open(path, error);
    if (!save)
        return false;
    start(play, &seed);
    save_slots_enter(play, save);

    /* The world is playable even if this write fails. Autosave will retry, and report any
     * failure. */
    if (!play_save(play, error))
        fprintf(stderr, "%s\n", error->text);
    return true;
}

static bool run_request(Play *play, Arena *arena, Error *error) {
    SaveRequest request = play->session.ui.saves.request;
    if (request.kind == SAVE_REQUEST_EXIT)
        return play->session.ui.quit = play_save_and_close(play, error);
    if (request.kind == SAVE_REQUEST_LEAVE)
        return play_save(play, error) && save_slots_leave(play, error);
    Value path = call_lua(
        play, request.kind == SAVE_REQUEST_NEW ? "user.save_slots.claim" : "user.save_slots.find",
        arena, error);
    if (path.type != VALUE_STRING)
        return false;
    if (request.kind == SAVE_REQUEST_DELETE)
        return save_is_unlocked(path.string, error) &&
               call_lua(play, "user.save_slots.discard", arena, error).type != VALUE_NIL;

    /* Mods that were enabled for one save must not leak into another. */
    if (!play_save(play, error) || (play->extra_mods && !save_slots_leave(play, error)))
        return false;
    return request.kind == SAVE_REQUEST_NEW ? start_new(play, path.string, request, error)
           : request.kind == SAVE_REQUEST_BACKUPS
               ? open_save_offer_backups(play, path.string, error)
               : open_save_from_menu(play, path.string, error);
}

void save_slots_run_request(Play *play) {
    Saves *saves = &play->session.ui.saves;
    Arena arena = {0};
    Error error = {0};
    if (saves->request.kind != SAVE_REQUEST_NONE) {
        saves->problem = run_request(play, &arena, &error) ? (Error){0} : error;
        saves->request.kind = SAVE_REQUEST_NONE;
        shared_value_release(saves->list);
        saves->list = NULL;
    }
    if (saves->wanted && !saves->list) {
        Value list = call_lua(play, "user.save_slots.list", &arena, &saves->problem);
        saves->list = shared_value_new(list.type == VALUE_TABLE ? list : value_table(NULL, 0));
    }
    arena_free(&arena);
}
