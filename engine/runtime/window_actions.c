/* Once a frame, hands what the players hold and press to the UI and to the next tick. */
#include "runtime/gamepad_aim.h"
#include "runtime/window.h"
#include "sim/players.h"

void window_touch(Window *window, const Reference *action, double strength) {
    Actions *touch = &window->touch;
    bool held = strength >= 0.5;
    if (held && !actions_has(&touch->held, action))
        touch->presses.counts[action->id] = 1;
    actions_put(&touch->held, action, held);
    touch->tilts.of[action->id] =
        strength > 0 && strength < 1 ? (uint8_t)(strength * FULL_TILT) : 0;
}

static Actions actions_of(const Window *window, const Bindings *bindings, int player,
                          bool muted_too) {
    Actions actions = seats_actions(&window->controls, bindings, player, muted_too);
    if (player != 0 && player != ANY_PLAYER)
        return actions;
    const Actions *touch = &window->touch;
    presses_add(&actions.presses, &touch->presses);
    for (size_t word = 0; word < COUNT(touch->held.bits); word++)
        actions.held.bits[word] |= touch->held.bits[word];
    for (size_t id = 0; id < ACTION_LIMIT; id++)
        if (touch->tilts.of[id])
            actions.tilts.of[id] = touch->tilts.of[id];
    return actions;
}

static void update_seats(Window *window, const Bindings *bindings) {
    Session *session = window->session;
    const Registry *registry = session->packs->registry;
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        if (session->ui.players[i].dismissed)
            seats_vacate(&window->controls, i);
        session->ui.players[i].dismissed = false;
    }
    seats_update(&window->controls, bindings, registry, players_most(registry));
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        session->input.players[i].joined = i > 0 && seats_is_taken(&window->controls, i);
        session->ui.players[i].scheme = seats_scheme(&window->controls, i);
    }
}

/* The UI sees even the buttons that its widgets keep from the game. */
static void give_to_menus(Window *window, const Bindings *bindings) {
    Ui *ui = &window->session->ui;
    Actions any = actions_of(window, bindings, ANY_PLAYER, true);
    presses_add(&window->for_menus.any, &any.presses);
    ui->held = any.held;
    ui->pressed = presses_take(&window->for_menus.any);
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        Actions own = actions_of(window, bindings, i, true);
        presses_add(&window->for_menus.players[i], &own.presses);
        ui->players[i].held = own.held;
        ui->players[i].pressed = presses_take(&window->for_menus.players[i]);
    }
}

/* A frame may run no tick, so presses are queued for the next tick. A modal screen discards them.
 */
static void give_to_game(Window *window, const Bindings *bindings) {
    Input *input = &window->session->input;
    for (int i = 0; i < PLAYER_LIMIT; i++) {
        Actions own = actions_of(window, bindings, i, false);
        PlayerInput *player = &input->players[i];
        player->held = own.held;
        player->tilts = own.tilts;
        presses_add(&input->waiting[i], &own.presses);
        for (size_t word = 0; word < COUNT(own.released.bits); word++)
            player->released.bits[word] |= own.released.bits[word];
    }
    if (ui_is_modal(&window->session->ui) || window_is_in_background(window))
        input_release_all(input);
}

void window_take_actions(Window *window) {
    Session *session = window->session;
    Ui *ui = &session->ui;
    Controls *controls = &window->controls;
    const char *chosen = ui->rebinding && ui->rebinding_scheme == SCHEME_GAMEPAD
                             ? controls_take_gamepad_press(controls)
                             : NULL;
    if (chosen)
        ui_rebind(ui, chosen);
    Bindings bindings =
        bindings_chosen(&session->packs->bindings, session->packs->registry, ui->settings.controls);
    update_seats(window, &bindings);
    give_to_menus(window, &bindings);
    if (ui->pointer_taken)
        controls_mute(controls, CONTROL_MOUSE, CONTROL_GAMEPAD);
    give_to_game(window, &bindings);
    controls_end_frame(controls);
    window->touch.presses = (Presses){0};
    array_free(&bindings);

    gamepad_aim(session, controls);
    if (!controls->gamepad_points && session->view.units > 0 && ui->pointer.at.x >= 0)
        session->input.players[0].aim = view_to_world(&session->view, ui->pointer.at);
}
