/* The frame loop: events in, as many ticks as the clock asks for, then a picture and sound. */
#include "app/notice.h"
#include "app/places.h"
#include "app/play.h"
#include "app/settings.h"
#include "sim/plan.h"

#include <stdio.h>

/* A machine that falls further behind than this slows the game down instead of stalling on it. */
enum { CATCH_UP_TICKS = 6 };

/* Frames are never shorter, in case nothing waits for the monitor. */
#define GPU_FRAME_SECONDS (1.0 / 300)

typedef struct {
    Play *play;
    Session *session;
    Ui *ui;
    Display *display;
    Controls controls;
    double owed;   /* seconds of play that no tick has covered yet */
    bool reported; /* the script's failure has been printed */
} Window;

static double seconds_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static const char *failure_of(const Window *window) {
    return script_failure(window->session->packs->script);
}

/* Whether the key was the window's own, and is not for the game. */
static bool handle_key(Window *window, const SDL_KeyboardEvent *key) {
    SDL_Scancode code = key->keysym.scancode;
    if (code == SDL_SCANCODE_F11 || (code == SDL_SCANCODE_RETURN && key->keysym.mod & KMOD_ALT)) {
        window->ui->settings.fullscreen ^= !key->repeat;
        return true;
    }
    window->ui->quit |= failure_of(window) && code == SDL_SCANCODE_ESCAPE && !key->repeat;
    return false;
}

static void handle_pointer(Window *window, const SDL_Event *event) {
    Pointer *pointer = &window->ui->pointer;
    if (event->type == SDL_MOUSEMOTION) {
        /* A window that opens under a resting pointer is told where it is, which is no movement. */
        Vec2 at = display_to_screen(window->display, vec2(event->motion.x, event->motion.y));
        pointer->moved |= pointer->at.x >= 0 && (at.x != pointer->at.x || at.y != pointer->at.y);
        pointer->at = at;
    } else if (event->button.button == SDL_BUTTON_LEFT) {
        pointer->at = display_to_screen(window->display, vec2(event->button.x, event->button.y));
        pointer->down = event->button.state == SDL_PRESSED;
        pointer->pressed |= pointer->down;
        pointer->released |= !pointer->down;
    }
}

static void take_events(Window *window) {
    Ui *ui = window->ui;
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_KEYDOWN && handle_key(window, &event.key))
            continue;
        if (event.type == SDL_MOUSEMOTION || event.type == SDL_MOUSEBUTTONDOWN ||
            event.type == SDL_MOUSEBUTTONUP)
            handle_pointer(window, &event);
        if (event.type == SDL_RENDER_DEVICE_RESET)
            display_forget_pictures(window->display);
        ui->quit |= event.type == SDL_QUIT;
        controls_handle(&window->controls, &event);
    }
    if (ui->pointer_taken)
        controls_mute(&window->controls, CONTROL_MOUSE, CONTROL_GAMEPAD);
    controls_take(&window->controls, &window->session->packs->bindings, &ui->input.held,
                  &ui->pressed);

    /* A frame may hold no tick, so presses wait for one; but not from behind a menu. */
    for (size_t i = 0; i < COUNT(ui->pressed.bits); i++)
        ui->input.pressed.bits[i] |= ui->pressed.bits[i];
    if (ui_pauses(ui))
        ui->input.held = ui->input.pressed = (ActionSet){0};
    if (ui->view.units > 0 && ui->pointer.at.x >= 0)
        ui->input.aim = view_to_world(&ui->view, ui->pointer.at);
}

static void play_cues(Window *window) {
    World *world = window->session->world;
    mixer_play(window->play->mixer, window->session->packs->sounds, world, window->ui->view.visible,
               window->ui->settings.sound_volume);
    world->cues.count = 0;
}

static void run_ticks(Window *window, double seconds) {
    Play *play = window->play;
    window->owed = lesser(window->owed + seconds, CATCH_UP_TICKS * TICK_SECONDS);
    for (; window->owed >= TICK_SECONDS && !play_is_over(play); play->ticks++) {
        window->owed -= TICK_SECONDS;
        if (failure_of(window) || session_is_held(window->session))
            continue;
        session_tick(window->session);
        play_cues(window);
        Error error;
        if (!play_autosave(play, &error))
            fprintf(stderr, "%s\n", error.text);
    }
}

static Soundtrack current_music(const Window *window) {
    Soundtrack soundtrack = soundtrack_of(window->session->world);
    array_each (open, &window->ui->screens)
        if (open->screen->music)
            soundtrack = (Soundtrack){open->screen->music, 1};
    return soundtrack;
}

static void draw(Window *window) {
    Ui *ui = window->ui;
    bool still = failure_of(window) || ui_pauses(ui) || play_is_over(window->play);
    session_frame(window->session, display_screen(window->display),
                  still ? 1 : window->owed / TICK_SECONDS, true);
    if (failure_of(window)) {
        notice_draw(&ui->list, "A script failed", failure_of(window), "Escape quits.");
        if (!window->reported)
            fprintf(stderr, "%s\n", failure_of(window));
    }
    window->reported = failure_of(window) != NULL;
    display_draw(window->display, &ui->list);
}

static void finish_frame(Window *window, double seconds) {
    Ui *ui = window->ui;
    display_present(window->display);
    display_set_fullscreen(window->display, ui->settings.fullscreen);
    play_cues(window);
    mixer_follow(window->play->mixer, current_music(window), ui->settings.music_volume, seconds);
    if (ui->screens_changed) {
        controls_mute(&window->controls, 0, CONTROL_COUNT);
        ui->input.pressed = (ActionSet){0};
    }
    ui->screens_changed = false;
}

static void run_frames(Window *window) {
    double shortest = display_is_software(window->display) ? TICK_SECONDS : GPU_FRAME_SECONDS;
    for (double before = seconds_now();;) {
        double now = seconds_now(), seconds = now - before;
        before = now;
        window->ui->time += seconds;
        take_events(window);
        run_ticks(window, seconds);
        draw(window);
        if (window->ui->quit || play_is_over(window->play))
            return;
        finish_frame(window, seconds);
        SDL_Delay((Uint32)(1000 * greater(now + shortest - seconds_now(), 0)));
    }
}

static Display *open_display(const Play *play, Error *error) {
    const Packs *packs = play->session.packs;
    const Game *game = game_of(packs->registry);
    const Definition *icon = registry_find(packs->registry, "image", "core:icon.png", NULL, NULL);
    const char *title = game ? held_text(game->title) : "";
    Arena arena = {0};
    Display *display = display_open(
        (DisplayOptions){.title = *title ? title : "Loam",
                         .font_path = data_path(&arena, "font.otf"),
                         .icon = icon ? &packs->pictures.items[icon->reference.id] : NULL,
                         .width = play->options->size.width,
                         .height = play->options->size.height,
                         .software = play->options->renderer == RENDERER_SOFTWARE},
        error);
    arena_free(&arena);
    return display;
}

static bool same_settings(Settings a, Settings b) {
    Arena arena = {0};
    bool same = value_equal(schema_load(&SETTINGS, &a, &arena), schema_load(&SETTINGS, &b, &arena));
    arena_free(&arena);
    return same;
}

bool window_run(Play *play, Error *error) {
    Session *session = &play->session;
    Window window = {play, session, &session->ui, .display = open_display(play, error)};
    if (!window.display)
        return false;
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    settings_read(session);
    Settings before = session->ui.settings;
    const Game *game = game_of(session->packs->registry);
    if (play->fresh && game->title_screen)
        ui_open(window.ui, game->title_screen->data);
    view_aim(&window.ui->view, session->world, display_screen(window.display), 1);

    run_frames(&window);

    const char *screenshot = play->options->screenshot;
    bool done = !screenshot || display_screenshot(window.display, screenshot, error);
    if (!same_settings(before, session->ui.settings))
        settings_write(session);
    controls_free(&window.controls);
    display_close(window.display);
    return done;
}
