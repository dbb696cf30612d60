/* The frame loop of a game in a window. */
#include "platform/clock.h"
#include "platform/interrupt.h"
#include "platform/main_loop.h"
#include "platform/page.h"
#include "runtime/mod_menu.h"
#include "runtime/page_requests.h"
#include "runtime/save_slots.h"

#include <stdio.h>

static void run_ticks(Play *play, int due) {
    for (; due > 0 && !play_is_over(play) && !play->question.shown; due--, play->ticks++) {
        if (script_failure(play->session.packs->script) || session_is_paused(&play->session))
            continue;
        overlay_before_tick(play->overlay, play->session.world);
        double began = os_seconds();
        play->tick(play);
        play->session.ui.tick_seconds = os_seconds() - began;
        window_play_cues(&play->overlay->window);
        Error error;
        if (!play_autosave(play, &error))
            play_notify(play, error.text);
    }
}

static void pass_problems_to_tool(Play *play) {
    ToolLayer *tool_layer = &play->overlay->window.tool_layer;
    TableBuilder lines = {0};
    array_each (line, &play->problems.lines)
        builder_append(&lines, value_string(*line));
    builder_set(&tool_layer->frame_args, "problems", builder_finish(&lines, &tool_layer->arena));
}

enum { TRY_AGAIN, QUIT_UNSAVED, KEEP_PLAYING };

static void answer_closing(Play *play, int answer) {
    if (answer == QUIT_UNSAVED)
        play_use_save(play, NULL);
    play->overlay->window.closing = answer != KEEP_PLAYING;
}

/* The window stays open if the world cannot be saved, so that the player can free some disk
 * space. */
static bool may_close(Play *play) {
    Window *window = &play->overlay->window;
    Error error;
    if (!window->closing && !play->session.ui.quit)
        return false;
    if (script_failure(play->session.packs->script) || play_save_and_close(play, &error))
        return true;
    window->closing = play->session.ui.quit = false;
    fprintf(stderr, "%s\n", error.text);
    const Choice choices[] = {{"Try again", TRY_AGAIN},
                              {"Quit without saving", QUIT_UNSAVED},
                              {"Keep playing", KEEP_PLAYING}};
    question_ask(&play->question, "The game could not be saved", error.text, choices,
                 COUNT(choices), answer_closing);
    return false;
}

static void update_choices(Play *play) {
    Error *problem = &play->choices_file.problem;
    choices_file_update(&play->choices_file, &play->session);
    if (*problem->text)
        tool_set_text(&play->overlay->window.tool_layer, "news", problem->text);
    *problem->text = '\0';
}

static void run_frame(Play *play) {
    Overlay *overlay = play->overlay;
    Window *window = &overlay->window;
    Session *session = &play->session;
    int answer;
    if (overlay_answer(overlay, &answer))
        question_answer(&play->question, play, answer);
    /* Only a page can change its own files, and it asks for a reload when it has. */
    if (play->request.watch && !os_page_exists() && file_watcher_changed(play->request.watch))
        play_reload(play);
    save_slots_run_request(play);
    mod_menu_update(play);
    update_choices(play);
    int due = overlay_begin_frame(overlay);
    if (play->question.shown)
        overlay_ask(overlay, shared_value_get(play->question.shown));
    run_ticks(play, due);
    window->minimised &= !play_is_over(play); /* the last frame may be wanted for a screenshot */
    session->ui.time += window->seconds;
    double began = os_seconds();
    session_frame(session, display_screen(window->display),
                  play_is_over(play) || play->question.shown ? 1 : overlay_blend(overlay),
                  !window->minimised);
    ui_storage_update(&play->remembered, window);
    pass_problems_to_tool(play);
    overlay_draw(overlay);
    session->ui.draw_seconds = os_seconds() - began;
}

void play_attach_window(Play *play, Overlay *overlay) {
    play->overlay = overlay;
    view_aim(&play->session.view, play->session.world, display_screen(overlay->window.display), 1);
}

void play_detach_window(Play *play) {
    report_free(&play->problems);
    play->overlay = NULL;
}

/* The last frame is left unpresented, for a screenshot. */
bool play_frame(void *context) {
    Play *play = context;
    Window *window = &play->overlay->window;
    run_frame(play);
    if (may_close(play) || tool_flag(&window->tool_layer, "leave") || play_is_over(play))
        return false;
    window_end_frame(window);
    return true;
}

/* When the display is lost, Xlib exits the program from within a call to SDL. No such call is made
 * during a tick, so the world is consistent and can be saved. In a browser, every game ends this
 * way. */
static void save_at_exit(void *context) {
    Play *play = context;
    Error error;
    if (!play_save(play, &error))
        fprintf(stderr, "%s\n", error.text);
    play_use_save(play, NULL);
    if (play->session.recorder)
        recorder_close(play->session.recorder, &error);
    ui_storage_close(&play->remembered, &play->overlay->window);
    choices_file_close(&play->choices_file, &play->session);
    window_save_settings(&play->overlay->window);
}

bool play_in_window(Play *play, Error *error) {
    Session *session = &play->session;
    Overlay overlay;
    if (!overlay_open(&overlay, session, play->mixer, play->options, play->replay, error))
        return false;
    if (play->fresh)
        play_show_title(play);
    if (!play->replay)
        ui_storage_open(&play->remembered, &overlay.window);
    os_on_sudden_exit(save_at_exit, play);
    play_attach_window(play, &overlay);
    os_page_serve(page_answer, play);
    os_main_loop(play_frame, play);
    os_page_serve(NULL, NULL);
    play_detach_window(play);
    os_on_sudden_exit(NULL, NULL);
    ui_storage_close(&play->remembered, &overlay.window);
    const char *screenshot = play->options->screenshot;
    bool done = !screenshot || display_screenshot(overlay.window.display, screenshot, error);
    overlay_close(&overlay);
    return done;
}
