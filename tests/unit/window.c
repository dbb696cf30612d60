/* A window's events, pushed through SDL's own queue, to a world's input and to the desktop. */
#include "runtime/debug_overlay.h"
#include "sim/entities.h"
#include "sim/game.h"
#include "support.h"

#include <math.h>

static struct {
    Mixer *mixer;
    Session session;
    Overlay overlay;
} rig;

static int open_game(__attribute__((unused)) void **state) {
    Report report = {0};
    Error error;
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("XDG_DATA_HOME", "/dev/null", true);
    rig.mixer = mixer_open(true);
    Packs *packs = packs_load((PackRequest){.target = "survival"}, rig.mixer, &report);
    assert_non_null(packs);
    session_init(&rig.session, packs);
    session_start(&rig.session, NULL, value_nil(), NULL);
    Options options = {.size = {480, 270}};
    assert_true(overlay_open(&rig.overlay, &rig.session, rig.mixer, &options, false, &error));
    return 0;
}

static int close_game(__attribute__((unused)) void **state) {
    Packs *packs = rig.session.packs;
    overlay_close(&rig.overlay);
    session_free(&rig.session);
    packs_free(packs);
    mixer_close(rig.mixer);
    SDL_Quit();
    return 0;
}

/* Runs so many ticks, whatever the clock says. Gives whether the window would have run any. */
static bool frame(int ticks) {
    Window *window = &rig.overlay.window;
    window->began -= 1;
    bool due = overlay_begin_frame(&rig.overlay) > 0;
    for (int i = 0; i < ticks; i++)
        session_tick(&rig.session);
    session_frame(&rig.session, display_screen(window->display), 1, false);
    overlay_draw(&rig.overlay);
    window_end_frame(window);
    return due;
}

static void key(SDL_Scancode place, bool down) {
    SDL_PushEvent(&(SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down,
                                       .keysym = {place, .sym = SDL_GetKeyFromScancode(place)}}});
}

static void tap(SDL_Scancode place) {
    key(place, true);
    key(place, false);
}

static void tell(Uint8 what) {
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = what}});
}

/* What the last tick saw of an action: p for pressed, h for held and r for released. */
static const char *seen(const char *name) {
    static char letters[4];
    const World *world = rig.session.world;
    const Reference *action = action_named(world->registry, name);
    snprintf(letters, sizeof letters, "%s%s%s",
             actions_has(&world->players[0].pressed, action) ? "p" : "",
             actions_has(&world->players[0].held, action) ? "h" : "",
             actions_has(&world->players[0].released, action) ? "r" : "");
    return letters;
}

static void expect_next_tick(const char *action, const char *letters) {
    frame(1);
    assert_string_equal(seen(action), letters);
}

TEST(a_tap_within_a_frame_is_pressed_and_released_even_if_that_frame_has_no_tick) {
    tap(SDL_SCANCODE_SPACE);
    frame(0);
    expect_next_tick("jump", "pr");
    expect_next_tick("jump", "");
}

TEST(a_key_that_comes_up_and_goes_down_within_a_frame_is_released_too) {
    key(SDL_SCANCODE_SPACE, true);
    expect_next_tick("jump", "ph");
    key(SDL_SCANCODE_SPACE, false);
    key(SDL_SCANCODE_SPACE, true);
    expect_next_tick("jump", "phr");
    expect_next_tick("jump", "h");
}

TEST(a_second_key_of_an_action_does_not_release_it) {
    key(SDL_SCANCODE_D, true);
    expect_next_tick("right", "ph");
    tap(SDL_SCANCODE_RIGHT);
    expect_next_tick("right", "ph");
    expect_next_tick("right", "h");
}

TEST(each_notch_of_the_wheel_is_a_press) {
    SDL_PushEvent(&(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = -2}});
    SDL_PushEvent(&(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = -1}});
    frame(0);
    for (int notch = 0; notch < 3; notch++)
        expect_next_tick("next_slot", "pr");
    expect_next_tick("next_slot", "");
}

TEST(a_game_waits_while_it_lacks_the_focus_or_is_minimised_and_lets_the_screen_sleep) {
    frame(0);
    assert_true(frame(0) && !SDL_IsScreenSaverEnabled());
    const Uint8 leaving[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_MINIMIZED},
                returning[] = {SDL_WINDOWEVENT_FOCUS_GAINED, SDL_WINDOWEVENT_RESTORED};
    for (size_t i = 0; i < COUNT(leaving); i++) {
        tell(leaving[i]);
        assert_true(!frame(0) && SDL_IsScreenSaverEnabled());
        tell(returning[i]);
        assert_true(frame(0) && !SDL_IsScreenSaverEnabled());
    }
}

TEST(a_window_that_is_only_watched_goes_on_unfocused_and_lets_the_screen_sleep) {
    rig.overlay.window.spectating = true;
    frame(0);
    tell(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_true(frame(0) && SDL_IsScreenSaverEnabled());
}

static bool is_typing_after_a_while(void) {
    for (int i = 0; i < 6; i++)
        frame(0);
    return SDL_IsTextInputActive();
}

TEST(text_input_is_on_only_while_something_is_typed_and_at_once_then) {
    assert_false(is_typing_after_a_while());
    tap(SDL_SCANCODE_LEFT);
    assert_false(SDL_IsTextInputActive());
    tap(SDL_SCANCODE_F1);
    assert_true(SDL_IsTextInputActive() && is_typing_after_a_while());
    tap(SDL_SCANCODE_F1);
    assert_false(is_typing_after_a_while());
    ui_open(&rig.session.ui, registry_data(rig.session.packs->registry, "screen", "new_game"),
            false);
    assert_true(is_typing_after_a_while());
    tap(SDL_SCANCODE_ESCAPE);
    assert_false(is_typing_after_a_while());
}

static SDL_Joystick *plug_in_gamepad(void) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    frame(2);
    return pad;
}

/* Checks the next tick's aim, as an offset from where the player's middle is now. */
static void expect_aim(double x, double y) {
    World *world = rig.session.world;
    Box box = {0};
    array_each (table, &world->ecs.tables)
        if ((*table)->count && table_has(*table, game_player_component(world->registry)->id))
            world_box(world, ecs_entity_at(&world->ecs, *table, 0), &box);
    frame(1);
    assert_true(fabs(world->players[0].aim.x - (box.low.x + box.high.x) / 2 - x) < 0.01);
    assert_true(fabs(world->players[0].aim.y - (box.low.y + box.high.y) / 2 - y) < 0.01);
}

TEST(a_gamepad_aims_with_its_right_stick_or_else_ahead_until_the_mouse_moves) {
    SDL_Joystick *pad = plug_in_gamepad();
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, -SDL_JOYSTICK_AXIS_MAX);
    expect_aim(0, 5.75);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, 0);
    expect_aim(1.1, 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -25000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 25000);
    expect_aim(-1.1, -1.6);
    frame(5);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    expect_aim(-1.1, 0);

    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 0, .y = 0, .xrel = -3}});
    Box visible = rig.session.view.visible;
    frame(1);
    assert_true(fabs(rig.session.world->players[0].aim.x - visible.low.x) < 0.01);
}

TEST(clicking_the_right_stick_is_wildmarks_whistle) {
    SDL_JoystickSetVirtualButton(plug_in_gamepad(), SDL_CONTROLLER_BUTTON_RIGHTSTICK, SDL_PRESSED);
    expect_next_tick("whistle", "ph");
}

#define IN_A_GAME(test) cmocka_unit_test_setup_teardown(test, open_game, close_game)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_GAME(a_tap_within_a_frame_is_pressed_and_released_even_if_that_frame_has_no_tick),
        IN_A_GAME(a_key_that_comes_up_and_goes_down_within_a_frame_is_released_too),
        IN_A_GAME(a_second_key_of_an_action_does_not_release_it),
        IN_A_GAME(each_notch_of_the_wheel_is_a_press),
        IN_A_GAME(a_game_waits_while_it_lacks_the_focus_or_is_minimised_and_lets_the_screen_sleep),
        IN_A_GAME(a_window_that_is_only_watched_goes_on_unfocused_and_lets_the_screen_sleep),
        IN_A_GAME(text_input_is_on_only_while_something_is_typed_and_at_once_then),
        IN_A_GAME(a_gamepad_aims_with_its_right_stick_or_else_ahead_until_the_mouse_moves),
        IN_A_GAME(clicking_the_right_stick_is_wildmarks_whistle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
