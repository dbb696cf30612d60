#include "runtime/window.h"

#include "input/rumble.h"
#include "platform/clock.h"
#include "platform/page.h"
#include "runtime/gamepad_aim.h"
#include "runtime/paths.h"
#include "runtime/settings.h"
#include "runtime/text_input.h"

#include <math.h>

/* The minimum frame time, in case there is no vsync. */
#define GPU_FRAME_SECONDS (1.0 / 300)
#define MINIMISED_FRAME_SECONDS 0.05

bool window_open(Window *window, const Options *options, const char *title, Error *error) {
    const Packs *packs = window->session->packs;
    const Reference *icon = game_icon(packs->registry);
    Arena arena = {0};
    window->display =
        display_open((DisplayOptions){.title = title,
                                      .font_path = data_path(&arena, "font.otf"),
                                      .icon = icon ? &packs->images.items[icon->id] : NULL,
                                      .width = options->size.width,
                                      .height = options->size.height,
                                      .fixed = session_fixed_screen(window->session),
                                      .renderer = options->renderer},
                     error);
    arena_free(&arena);
    if (!window->display)
        return false;
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    if (!window->spectating)
        settings_read(window->session);

    /* A page may fill the screen only in answer to a gesture. */
    window->session->ui.settings.fullscreen &= !os_page_exists();
    window->settings_read = settings_copy(&window->session->ui.settings);
    window->tool_layer.pointer = vec2(-1, -1);
    text_input_start(window);
    window->began = os_seconds();
    return true;
}

void window_save_settings(Window *window) {
    bool changed = false;
    for (size_t i = 0; i < SETTINGS.count; i++)
        changed |=
            !field_same(&SETTINGS.fields[i], &window->settings_read, &window->session->ui.settings);
    if (!changed || window->spectating)
        return;
    settings_write(window->session);
    settings_free(&window->settings_read);
    window->settings_read = settings_copy(&window->session->ui.settings);
}

void window_close(Window *window) {
    window_save_settings(window);
    text_input_finish(window);
    settings_free(&window->settings_read);
    tool_layer_free(&window->tool_layer);
    controls_free(&window->controls);
    display_close(window->display);
}

static bool is_fullscreen_key(const SDL_Keysym *key) {
    return key->scancode == SDL_SCANCODE_F11 ||
           (key->scancode == SDL_SCANCODE_RETURN && key->mod & KMOD_ALT);
}

static void move_pointer(Window *window, const SDL_Event *event) {
    Pointer *pointer = &window->session->ui.pointer;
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

static void type(Ui *ui, const char *text) {
    SDL_utf8strlcpy(ui->typed + strlen(ui->typed), text, sizeof ui->typed - strlen(ui->typed));
}

void window_type(Window *window, const char *text) {
    if (window->session->ui.typing)
        type(&window->session->ui, text);
}

/* Whether a menu consumes the key, as typed text or as an action's new binding. */
static bool is_for_menu(Ui *ui, const SDL_Event *event) {
    if (event->type == SDL_TEXTINPUT && ui->typing)
        type(ui, event->text.text);
    if (event->type != SDL_KEYDOWN)
        return false;
    SDL_Scancode key = event->key.keysym.scancode;
    if (ui->rebinding && !event->key.repeat) {
        if (key == SDL_SCANCODE_ESCAPE || !*SDL_GetScancodeName(key))
            ui->rebinding = NULL;
        else if (key == SDL_SCANCODE_BACKSPACE)
            ui_rebind(ui, NULL);
        else if (ui->rebinding_scheme != SCHEME_GAMEPAD)
            ui_rebind(ui, SDL_GetScancodeName(key));
        return true;
    }
    if (ui->typing && key == SDL_SCANCODE_BACKSPACE)
        type(ui, "\b");
    if (ui->typing && key == SDL_SCANCODE_TAB)
        type(ui, "\t");
    return ui->typing && (key == SDL_SCANCODE_TAB || !event_needs_own_frame(event));
}

/* Key and button releases always reach the game, so that no input sticks down. A window that is
 * only watched still notes gamepads, as the editor's may be played in later. */
static void pass_to_game(Window *window, const SDL_Event *event) {
    bool mouse = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEWHEEL;
    bool plugged =
        event->type == SDL_CONTROLLERDEVICEADDED || event->type == SDL_CONTROLLERDEVICEREMOVED;
    if ((window->spectating && !plugged) || (mouse && tool_flag(&window->tool_layer, "pointer")) ||
        ((event->type == SDL_KEYDOWN || event->type == SDL_TEXTINPUT) &&
         tool_flag(&window->tool_layer, "keys")))
        return;
    if (event->type == SDL_MOUSEMOTION || event->type == SDL_MOUSEBUTTONDOWN ||
        event->type == SDL_MOUSEBUTTONUP)
        move_pointer(window, event);
    controls_handle(&window->controls, event);
}

/* A click or a key that changes what the next one means gets a frame to itself, so that a slow
 * frame loses no step of a drag, or of a form. */
static bool needs_own_frame(Window *window, const SDL_Event *event) {
    bool repeated = event->type == SDL_KEYDOWN && event->key.repeat;
    bool in_menu = window->session->ui.screens.count && !repeated;
    return (in_menu || tool_flag(&window->tool_layer, "keys")) && event_needs_own_frame(event);
}

static void note_window_event(Window *window, Uint8 what) {
    if (what == SDL_WINDOWEVENT_FOCUS_LOST || what == SDL_WINDOWEVENT_FOCUS_GAINED)
        window->unfocused = what == SDL_WINDOWEVENT_FOCUS_LOST;
    if (what == SDL_WINDOWEVENT_MINIMIZED || what == SDL_WINDOWEVENT_HIDDEN)
        window->minimised = true;
    if (what == SDL_WINDOWEVENT_RESTORED || what == SDL_WINDOWEVENT_MAXIMIZED ||
        what == SDL_WINDOWEVENT_SHOWN || what == SDL_WINDOWEVENT_FOCUS_GAINED)
        window->minimised = false;
}

static void take_events(Window *window) {
    SDL_Event event;
    SDL_PumpEvents();
    for (bool alone = false;
         !alone && SDL_PeepEvents(&event, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
        alone = needs_own_frame(window, &event);
        if (alone && (window->tool_layer.events.count || *window->session->ui.typed))
            break;
        SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT);
        if (event.type == SDL_KEYDOWN && is_fullscreen_key(&event.key.keysym)) {
            window->session->ui.settings.fullscreen ^= !event.key.repeat;
            continue;
        }
        if (event.type == SDL_RENDER_DEVICE_RESET)
            display_forget_images(window->display);
        if (event.type == SDL_WINDOWEVENT)
            note_window_event(window, event.window.event);
        window->closing |= event.type == SDL_QUIT;
        if (!window->spectating && !tool_flag(&window->tool_layer, "keys") &&
            is_for_menu(&window->session->ui, &event))
            continue;
        tool_layer_handle(&window->tool_layer, window->display, &event);
        pass_to_game(window, &event);
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT)
            SDL_free(event.drop.file);
    }
}

/* So that the press that opened or closed a screen does nothing else. */
static void ignore_what_is_held(Window *window) {
    controls_mute(&window->controls, 0, CONTROL_COUNT);
    input_release_all(&window->session->input);
    memset(&window->for_menus, 0, sizeof window->for_menus);
}

void window_begin_frame(Window *window) {
    double shortest = window->minimised                      ? MINIMISED_FRAME_SECONDS
                      : display_is_software(window->display) ? TICK_SECONDS
                                                             : GPU_FRAME_SECONDS;
    if (!os_page_exists()) /* a browser asks for each frame when it is due */
        os_sleep(floor(1000 * (window->began + shortest - os_seconds())) / 1000);
    double now = os_seconds();
    window->seconds = now - window->began;
    window->began = now;
    window->session->ui.key_label = key_label;
    display_fix_screen(window->display, session_fixed_screen(window->session));
    /* Screens also change between frames, as when a menu's request for a save is carried out. */
    if (window->session->ui.screens_changed && !window->spectating)
        ignore_what_is_held(window);
    take_events(window);
    if (!window->spectating)
        window_take_actions(window);
}

void window_play_cues(Window *window) {
    Session *session = window->session;
    if (!session->world)
        return;
    mixer_play(window->mixer, session->packs->sounds, session->world, session->view.visible,
               session->ui.settings.sound_volume);
    rumble_play(&window->controls, session->world, session->ui.settings.rumble);
    session->world->cues.count = 0;
}

void window_paint(Window *window) {
    if (window->minimised)
        return;
    display_draw(window->display, &window->session->list);
    display_overlay(window->display, &window->tool_layer.list);
}

void window_draw(Window *window) {
    gamepad_aim_draw(window->session, &window->controls);
    tool_layer_frame(&window->tool_layer, window->session, window->display);
    window->closing |= tool_flag(&window->tool_layer, "quit");
    window_paint(window);
}

static Soundtrack current_music(const Session *session) {
    Soundtrack soundtrack = session->world ? soundtrack_of(session->world) : (Soundtrack){0};
    array_each (open, &session->ui.screens)
        if (open->screen->music) {
            soundtrack.music = open->screen->music;
            soundtrack.volume = 1;
        }
    return soundtrack;
}

/* A game keeps the screen awake, since the desktop does not count a gamepad as input. */
static void allow_screensaver(bool allowed) {
    if (allowed != (bool)SDL_IsScreenSaverEnabled())
        (allowed ? SDL_EnableScreenSaver : SDL_DisableScreenSaver)();
}

void window_end_frame(Window *window) {
    Ui *ui = &window->session->ui;
    if (!window->minimised)
        display_present(window->display);
    ui->settings.fullscreen = display_sync_fullscreen(window->display, ui->settings.fullscreen);
    allow_screensaver(window->spectating || window_is_in_background(window));
    text_input_update(window);
    window_play_cues(window);
    mixer_update_music(window->mixer, current_music(window->session),
                       window->minimised ? 0 : ui->settings.music_volume, window->seconds);
    if (ui->screens_changed && !window->spectating) {
        ignore_what_is_held(window);
        window_save_settings(window);
    }
    ui->screens_changed = false;
}
