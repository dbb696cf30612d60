/* Play in a window, where the packs are loaded afresh whenever their files change. */
#include "app/clock.h"
#include "app/slots.h"
#include "sim/plan.h"

#include <stdio.h>

typedef struct {
    Play *play;
    Overlay *overlay;
    Report problems; /* with the files as they are now */
} Live;

static void end_recording(Live *live) {
    Session *session = &live->play->session;
    Error error;
    if (!session->recorder)
        return;
    if (recorder_close(session->recorder, &error))
        error_set(&error, "%s: the recording ends here, as the packs have changed",
                  live->play->options->record);
    session->recorder = NULL;
    fprintf(stderr, "%s\n", error.text);
}

static void reload(Live *live) {
    Play *play = live->play;
    Window *window = &live->overlay->window;
    Packs *old = play->session.packs;
    Error error;
    report_free(&live->problems);
    PackRequest request = play->request;
    request.earlier = &old->pictures;
    Packs *fresh = packs_load(request, play->mixer, &live->problems);

    /* What is dropped would be lost from the save for good. */
    if (fresh &&
        !session_adopt(&play->session, fresh, play->save ? MISSING_KEEP : MISSING_DROP, &error))
        report_add(&live->problems, "the game cannot go on with these files: %s", error.text);
    if (!fresh || live->problems.total) {
        report_print(&live->problems);
        packs_free(fresh);
        return;
    }
    desk_hand_over(&window->desk, old->script, fresh->script);
    packs_free(old);
    play->session.ui.rebinding = NULL;
    display_forget_pictures(window->display);
    mixer_refresh(play->mixer);
    end_recording(live);
    live->overlay->reported = false;
    desk_tell(&window->desk, "news", "Reloaded");
    fputs("Reloaded.\n", stderr);
}

static void run_ticks(Live *live, int due) {
    Play *play = live->play;
    for (; due > 0 && !play_is_over(play); due--, play->ticks++) {
        if (script_failure(play->session.packs->script) || session_is_held(&play->session))
            continue;
        overlay_before_tick(live->overlay, play->session.world);
        double began = seconds_now();
        play->tick(play);
        play->session.ui.tick_seconds = seconds_now() - began;
        window_play_cues(&live->overlay->window);
        Error error;
        if (!play_autosave(play, &error)) {
            fprintf(stderr, "%s\n", error.text);
            desk_tell(&live->overlay->window.desk, "news", error.text);
        }
    }
}

static void tell_problems(Live *live) {
    Desk *desk = &live->overlay->window.desk;
    TableBuilder lines = {0};
    array_each (line, &live->problems.lines)
        builder_append(&lines, value_string(*line));
    builder_set(&desk->facts, "problems", builder_finish(&lines, &desk->arena));
}

void play_frames(Play *play, Overlay *overlay) {
    Live live = {play, .overlay = overlay};
    Window *window = &overlay->window;
    Session *session = &play->session;
    view_aim(&session->ui.view, session->world, display_screen(window->display), 1);
    for (;; window_end_frame(window)) {
        if (play->request.watch && watch_changed(play->request.watch))
            reload(&live);
        slots_serve(play);
        run_ticks(&live, overlay_begin_frame(overlay));
        session->ui.time += window->seconds;
        double began = seconds_now();
        session_frame(session, display_screen(window->display),
                      play_is_over(play) ? 1 : overlay_blend(overlay), true);
        remembered_update(&play->remembered, window);
        tell_problems(&live);
        overlay_draw(overlay);
        session->ui.draw_seconds = seconds_now() - began;
        if (window->closing || desk_wants(&window->desk, "leave") || session->ui.quit ||
            play_is_over(play))
            break;
    }
    report_free(&live.problems);
}

bool play_in_window(Play *play, Error *error) {
    Session *session = &play->session;
    Overlay overlay;
    if (!overlay_open(&overlay, session, play->mixer, play->options, play->replay, error))
        return false;
    const Game *game = game_of(session->packs->registry);
    if (play->fresh && game->title_screen)
        ui_open(&session->ui, game->title_screen->data);
    if (!play->replay)
        remembered_open(&play->remembered, &overlay.window);
    play_frames(play, &overlay);
    remembered_close(&play->remembered, &overlay.window);
    const char *screenshot = play->options->screenshot;
    bool done = !screenshot || display_screenshot(overlay.window.display, screenshot, error);
    overlay_close(&overlay);
    return done;
}
