/* A virtual gamepad, through SDL's own events, to actions. */
#include "input/seats.h"
#include "runtime/modules.h"
#include "support.h"

#include <math.h>

typedef struct {
    Registry *registry;
    Bindings bindings;
    Controls controls;
    SDL_Joystick *pad;
    ActionSet held, pressed;
    Tilts tilts;
} Rig;

static void define_action(Rig *rig, const char *name, const char *control, Report *report) {
    static const Origin HERE = {.file = "gamepad.c", .pack = "tests"};
    Value body = TABLE(&rig->registry->arena, {"gamepad", value_string(control)});
    registry_define(rig->registry, registry_kind(rig->registry, "action"), name,
                    (Layer){body, &HERE}, report);
}

static void poll(Rig *rig) {
    for (SDL_Event event; SDL_PollEvent(&event);)
        controls_handle(&rig->controls, &event);
    seats_update(&rig->controls, &rig->bindings, rig->registry, 1);
    Actions actions = seats_actions(&rig->controls, &rig->bindings, 0, false);
    controls_end_frame(&rig->controls);
    rig->tilts = actions.tilts;
    rig->held = actions.held;
    rig->pressed = presses_take(&actions.presses);
}

static bool has(const Rig *rig, const ActionSet *set, const char *action) {
    return actions_has(set, action_named(rig->registry, action));
}

static int plug_in(void **state) {
    Rig *rig = *state = memory_zeroed(1, sizeof *rig);
    Report report = {0};
    rig->registry = registry_new();
    modules_register(rig->registry);
    define_action(rig, "jump", "a", &report);
    define_action(rig, "brake", "left_trigger", &report);
    define_action(rig, "left", "stick_left", &report);
    define_action(rig, "right", "stick_right", &report);
    registry_resolve(rig->registry, &report);
    rig->bindings = bindings_read(rig->registry, &report);
    assert_int_equal(report.total, 0);

    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    rig->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(rig->pad);
    poll(rig);
    return 0;
}

static int put_away(void **state) {
    Rig *rig = *state;
    controls_free(&rig->controls);
    SDL_Quit();
    array_free(&rig->bindings);
    registry_free(rig->registry);
    free(rig);
    return 0;
}

static void tilt(Rig *rig, Sint16 value) {
    SDL_JoystickSetVirtualAxis(rig->pad, SDL_CONTROLLER_AXIS_LEFTX, value);
    poll(rig);
}

TEST(a_button_is_pressed_once_and_held_until_let_go) {
    Rig *rig = *state;
    SDL_JoystickSetVirtualButton(rig->pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    poll(rig);
    assert_true(has(rig, &rig->pressed, "jump") && has(rig, &rig->held, "jump"));
    poll(rig);
    assert_true(!has(rig, &rig->pressed, "jump") && has(rig, &rig->held, "jump"));
    SDL_JoystickSetVirtualButton(rig->pad, SDL_CONTROLLER_BUTTON_A, SDL_RELEASED);
    poll(rig);
    assert_false(has(rig, &rig->held, "jump"));
}

TEST(a_stick_has_a_dead_zone_and_does_not_flutter_at_its_edge) {
    Rig *rig = *state;
    tilt(rig, -14000);
    assert_false(has(rig, &rig->held, "left"));
    tilt(rig, -20000);
    assert_true(has(rig, &rig->held, "left") && !has(rig, &rig->held, "right"));
    tilt(rig, -14000);
    assert_true(has(rig, &rig->held, "left"));
    tilt(rig, 20000);
    assert_true(!has(rig, &rig->held, "left") && has(rig, &rig->held, "right"));
}

TEST(unplugging_lets_go_of_everything) {
    Rig *rig = *state;
    tilt(rig, 30000);
    assert_true(has(rig, &rig->held, "right"));
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    poll(rig);
    assert_false(has(rig, &rig->held, "right"));
}

TEST(an_idle_second_gamepad_does_not_let_go_of_what_the_first_holds) {
    Rig *rig = *state;
    SDL_Joystick *idle = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    SDL_JoystickSetVirtualButton(rig->pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    tilt(rig, 30000);
    for (Sint16 drift = 500; drift < 9000; drift += 4000) {
        SDL_JoystickSetVirtualAxis(idle, SDL_CONTROLLER_AXIS_LEFTX, drift);
        poll(rig);
        assert_true(has(rig, &rig->held, "right"));
    }
    SDL_JoystickSetVirtualAxis(idle, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    poll(rig);
    assert_true(has(rig, &rig->held, "left"));
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    poll(rig);
    assert_true(has(rig, &rig->held, "right") && has(rig, &rig->held, "jump"));
    assert_true(!has(rig, &rig->held, "left") && !has(rig, &rig->pressed, "right"));
}

static Vec2 tilt_right_stick(Rig *rig, Sint16 x, Sint16 y) {
    SDL_JoystickSetVirtualAxis(rig->pad, SDL_CONTROLLER_AXIS_RIGHTX, x);
    SDL_JoystickSetVirtualAxis(rig->pad, SDL_CONTROLLER_AXIS_RIGHTY, y);
    poll(rig);
    return gamepad_stick(&rig->controls.gamepads.items[0], STICK_RIGHT);
}

TEST(the_right_stick_rises_from_its_dead_zone_to_a_length_of_one) {
    Rig *rig = *state;
    Vec2 drifting = tilt_right_stick(rig, 5000, -5000);
    assert_true(drifting.x == 0 && drifting.y == 0 && !rig->controls.gamepad_points);
    assert_true(fabs(tilt_right_stick(rig, 20479, 0).x - 0.5) < 0.001);
    Vec2 corner = tilt_right_stick(rig, -32768, -32768);
    assert_true(fabs(corner.x + 0.707) < 0.001);
    assert_true(fabs(corner.y - 0.707) < 0.001);
    assert_true(rig->controls.gamepad_points);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    poll(rig);
    assert_true(!seats_gamepad(&rig->controls, 0) && !rig->controls.gamepad_points);
}

static double strength(const Rig *rig, const char *action) {
    PlayerInput player = {.held = rig->held, .tilts = rig->tilts};
    return action_strength(&player, action_named(rig->registry, action));
}

TEST(a_stick_and_a_trigger_give_their_actions_a_strength) {
    Rig *rig = *state;
    tilt(rig, 6000);
    assert_true(strength(rig, "right") == 0);
    tilt(rig, 13107);
    assert_true(fabs(strength(rig, "right") - 0.2) < 0.005 && !has(rig, &rig->held, "right"));
    tilt(rig, -32768);
    assert_true(strength(rig, "left") == 1 && strength(rig, "right") == 0);

    /* SDL maps the whole of a joystick's axis on to the trigger's travel. */
    SDL_JoystickSetVirtualAxis(rig->pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 32767);
    poll(rig);
    SDL_JoystickSetVirtualAxis(rig->pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 3277);
    poll(rig);
    assert_true(fabs(strength(rig, "brake") - 0.5) < 0.005);
}

TEST(a_stick_that_was_held_in_a_menu_does_nothing_until_it_has_rested) {
    Rig *rig = *state;
    tilt(rig, 30000);
    controls_mute(&rig->controls, 0, CONTROL_COUNT);
    tilt(rig, 29000);
    assert_true(strength(rig, "right") == 0);
    tilt(rig, 0);
    tilt(rig, 13107);
    assert_true(strength(rig, "right") > 0);
}

#define WITH_PAD(test) cmocka_unit_test_setup_teardown(test, plug_in, put_away)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_PAD(a_button_is_pressed_once_and_held_until_let_go),
        WITH_PAD(a_stick_has_a_dead_zone_and_does_not_flutter_at_its_edge),
        WITH_PAD(a_stick_and_a_trigger_give_their_actions_a_strength),
        WITH_PAD(a_stick_that_was_held_in_a_menu_does_nothing_until_it_has_rested),
        WITH_PAD(unplugging_lets_go_of_everything),
        WITH_PAD(an_idle_second_gamepad_does_not_let_go_of_what_the_first_holds),
        WITH_PAD(the_right_stick_rises_from_its_dead_zone_to_a_length_of_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
