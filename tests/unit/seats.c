/* Several players at one window: virtual gamepads and keys, through SDL's own events, to a world.
 */
#include "runtime/debug_overlay.h"
#include "support.h"

#include <stdio.h>
#include <unistd.h>

typedef struct {
    SDL_Joystick *joystick;
    Uint16 low, high; /* of its last rumble */
} Pad;

static struct {
    Mixer *mixer;
    Session session;
    Overlay overlay;
    Pad pads[4];
} rig;

static void frame(void) {
    Window *window = &rig.overlay.window;
    window->began -= 1;
    overlay_begin_frame(&rig.overlay);
    if (!session_is_paused(&rig.session))
        session_tick(&rig.session);
    session_frame(&rig.session, display_screen(window->display), 1, false);
    overlay_draw(&rig.overlay);
    window_end_frame(window);
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
static int note_rumble(void *pad, Uint16 low, Uint16 high) {
    ((Pad *)pad)->low = low;
    ((Pad *)pad)->high = high;
    return 0;
}

static int attach(Pad *pad) {
    return SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
        SDL_VIRTUAL_JOYSTICK_DESC_VERSION, SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, .userdata = pad,
        .Rumble = note_rumble});
}
#else
static int attach(__attribute__((unused)) Pad *pad) {
    return SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                     SDL_CONTROLLER_BUTTON_MAX, 0);
}
#endif

static int open_game(__attribute__((unused)) void **state) {
    Error error;
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("XDG_DATA_HOME", "/dev/null", true);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    rig.mixer = mixer_open(true);
    Packs *packs =
        packs_load((PackRequest){.target = SOURCES "/tests/packs/party"}, rig.mixer, &(Report){0});
    assert_non_null(packs);
    session_init(&rig.session, packs);
    session_start(&rig.session, NULL, value_nil(), NULL);
    Options options = {.size = {480, 270}};
    assert_true(overlay_open(&rig.overlay, &rig.session, rig.mixer, &options, false, &error));
    for (size_t i = 0; i < COUNT(rig.pads); i++)
        rig.pads[i] = (Pad){.joystick = SDL_JoystickOpen(attach(&rig.pads[i]))};
    frame();
    return 0;
}

static int close_game(__attribute__((unused)) void **state) {
    Packs *packs = rig.session.packs;
    rig.overlay.window.spectating = true; /* so that it writes no settings */
    overlay_close(&rig.overlay);
    session_free(&rig.session);
    packs_free(packs);
    mixer_close(rig.mixer);
    SDL_Quit();
    return 0;
}

static void button(int pad, SDL_GameControllerButton which, bool down) {
    SDL_JoystickSetVirtualButton(rig.pads[pad].joystick, which, down);
    frame();
}

static void tap_button(int pad, SDL_GameControllerButton which) {
    button(pad, which, true);
    button(pad, which, false);
}

static void key(SDL_Scancode place, bool down) {
    SDL_PushEvent(&(SDL_Event){
        .key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym.scancode = place}});
    frame();
}

static void tap_key(SDL_Scancode place) {
    key(place, true);
    key(place, false);
}

/* The numbers of the players who hold an action, such as "13". */
static const char *holding(const char *name) {
    static char numbers[PLAYER_LIMIT + 1];
    const World *world = rig.session.world;
    memset(numbers, 0, sizeof numbers);
    for (int i = 0; i < PLAYER_LIMIT; i++)
        if (actions_has(&world->players[i].held, action_named(world->registry, name)))
            numbers[strlen(numbers)] = (char)('1' + i);
    return numbers;
}

static const char *diary(void) {
    return shared_value_text(*(SharedValue **)world_root(rig.session.world, "diary"));
}

static void open_screen(const char *name) {
    ui_open(&rig.session.ui, registry_data(rig.session.packs->registry, "screen", name), false);
    frame();
}

static void click(const char *label) {
    rig.session.ui.click = label;
    frame();
    assert_null(rig.session.ui.click);
}

TEST(the_first_gamepad_used_is_the_first_players_and_others_join_until_the_game_is_full) {
    button(1, SDL_CONTROLLER_BUTTON_START, true);
    assert_string_equal(holding("pause"), "1");
    button(1, SDL_CONTROLLER_BUTTON_START, false);
    button(0, SDL_CONTROLLER_BUTTON_A, true);
    assert_string_equal(holding("jump"), "");
    button(0, SDL_CONTROLLER_BUTTON_START, true);
    assert_string_equal(holding("pause"), "");
    assert_string_equal(holding("jump"), "2");
    tap_button(2, SDL_CONTROLLER_BUTTON_START);
    tap_button(3, SDL_CONTROLLER_BUTTON_START);
    button(2, SDL_CONTROLLER_BUTTON_A, true);
    button(3, SDL_CONTROLLER_BUTTON_A, true);
    assert_string_equal(holding("jump"), "23");
    assert_string_equal(diary(), "joined 2;joined 3;");
}

TEST(a_player_leaves_by_a_button_or_by_unplugging_and_the_others_keep_their_numbers) {
    tap_key(SDL_SCANCODE_W);
    tap_button(0, SDL_CONTROLLER_BUTTON_START);
    tap_button(3, SDL_CONTROLLER_BUTTON_START);
    tap_button(0, SDL_CONTROLLER_BUTTON_BACK);
    button(3, SDL_CONTROLLER_BUTTON_A, true);
    assert_string_equal(holding("jump"), "3");
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    frame();
    assert_string_equal(diary(), "joined 2;joined 3;left 2;left 3;");
}

TEST(a_second_player_at_the_keyboard_takes_the_arrows_from_the_first_until_they_leave) {
    key(SDL_SCANCODE_LEFT, true);
    assert_string_equal(holding("left"), "1");
    tap_key(SDL_SCANCODE_RSHIFT);
    assert_string_equal(holding("left"), "2");
    key(SDL_SCANCODE_A, true);
    assert_string_equal(holding("left"), "12");
    key(SDL_SCANCODE_A, false);
    tap_key(SDL_SCANCODE_DELETE);
    assert_string_equal(holding("left"), "1");
    assert_string_equal(diary(), "joined 2;left 2;");
}

TEST(a_menus_command_is_sent_by_whoever_pressed) {
    tap_key(SDL_SCANCODE_W);
    tap_button(0, SDL_CONTROLLER_BUTTON_START);
    open_screen("greeting");
    tap_button(0, SDL_CONTROLLER_BUTTON_A);
    tap_key(SDL_SCANCODE_RETURN);
    assert_string_equal(diary(), "joined 2;wave 2;hop 2;wave 1;");
}

TEST(a_gamepads_control_is_rebound_in_the_settings_and_reset_there) {
    tap_button(0, SDL_CONTROLLER_BUTTON_X);
    open_screen("core_keys");
    click("Jump");
    tap_button(0, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(rig.session.ui.screens.count, 1);
    click("Back");
    button(0, SDL_CONTROLLER_BUTTON_A, true);
    assert_string_equal(holding("jump"), "");
    button(0, SDL_CONTROLLER_BUTTON_B, true);
    assert_string_equal(holding("jump"), "1");
    button(0, SDL_CONTROLLER_BUTTON_A, false);
    open_screen("core_keys");
    click("Defaults");
    click("Back");
    button(0, SDL_CONTROLLER_BUTTON_A, true);
    assert_string_equal(holding("jump"), "1");
}

TEST(a_rumble_reaches_only_its_players_gamepad_at_the_strength_in_the_settings) {
    if (!SDL_VERSION_ATLEAST(2, 24, 0))
        skip();
    tap_button(0, SDL_CONTROLLER_BUTTON_A);
    tap_button(1, SDL_CONTROLLER_BUTTON_START);
    rig.session.ui.settings.rumble = 0.5;
    assert_true(session_execute(&rig.session, "rumble.play('thud', 2)", &(Error){0}));
    frame();
    assert_true(rig.pads[1].low == UINT16_MAX / 2 && rig.pads[1].high == 0 && !rig.pads[0].low);
    tap_key(SDL_SCANCODE_W);
    assert_true(session_execute(&rig.session, "rumble.play('thud')", &(Error){0}));
    frame();
    assert_int_equal(rig.pads[0].low, 0);
}

TEST(a_recording_has_each_players_joining_sticks_and_commands) {
    char path[] = "seats-XXXXXX";
    Error error;
    close(mkstemp(path));
    Session *session = &rig.session, replay;
    session->recorder = recorder_open(path, value_nil(), session->world, &error);
    tap_key(SDL_SCANCODE_W);
    tap_button(0, SDL_CONTROLLER_BUTTON_START);
    SDL_JoystickSetVirtualAxis(rig.pads[0].joystick, SDL_CONTROLLER_AXIS_LEFTY, 12000);
    frame();
    open_screen("greeting");
    tap_button(0, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(diary(), "joined 2;wave 2;hop 2;");
    assert_true(recorder_close(session->recorder, &error));
    session->recorder = NULL;

    Recording recording;
    session_init(&replay, session->packs);
    assert_true(recording_open(&recording, path, &error));
    remove(path);
    assert_true(session_restore(&replay, &recording.start, &error));
    while (recording_next(&recording, replay.packs->registry, &replay.input).type == STEP_TICK)
        session_tick(&replay);
    assert_true(world_hash(replay.world) == world_hash(session->world));
    recording_free(&recording);
    session_free(&replay);
}

#define IN_A_GAME(test) cmocka_unit_test_setup_teardown(test, open_game, close_game)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_A_GAME(
            the_first_gamepad_used_is_the_first_players_and_others_join_until_the_game_is_full),
        IN_A_GAME(a_player_leaves_by_a_button_or_by_unplugging_and_the_others_keep_their_numbers),
        IN_A_GAME(a_second_player_at_the_keyboard_takes_the_arrows_from_the_first_until_they_leave),
        IN_A_GAME(a_menus_command_is_sent_by_whoever_pressed),
        IN_A_GAME(a_gamepads_control_is_rebound_in_the_settings_and_reset_there),
        IN_A_GAME(a_rumble_reaches_only_its_players_gamepad_at_the_strength_in_the_settings),
        IN_A_GAME(a_recording_has_each_players_joining_sticks_and_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
