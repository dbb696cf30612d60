/* The part of the table `ui` that a game's main menus need: text, controls, players and saves. */
#include "base/hash.h"
#include "script/bind/input.h"

#include <stdio.h>

static int l_typed(lua_State *L) {
    Ui *ui = ui_to_draw(L);
    ui->typing |= ui->interactive;
    lua_pushstring(L, ui->interactive ? ui->typed : "");
    return 1;
}

static Scheme check_scheme(lua_State *L, int index) {
    return (Scheme)luaL_checkoption(L, index, SCHEME_NAMES[SCHEME_KEYS], SCHEME_NAMES);
}

static void append_label(lua_State *L, const Ui *ui, Scheme scheme, const char *control) {
    lua_pushstring(L, ui->key_label && scheme != SCHEME_GAMEPAD ? ui->key_label(control) : control);
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

static int l_keys(lua_State *L) {
    const Ui *ui = ui_to_draw(L);
    const Reference *action = check_action(L, 1);
    Scheme scheme = check_scheme(L, 2);
    const Entry *entry =
        action ? action_chosen_key(shared_value_get(ui->settings.controls[scheme]), action) : NULL;
    Value chosen = entry ? entry->value : value_nil();
    lua_newtable(L);
    if (chosen.type == VALUE_STRING)
        append_label(L, ui, scheme, chosen.string);
    else if (action)
        value_each (control, ((const Action *)action->data)->controls[scheme])
            append_label(L, ui, scheme, control->value.string);
    lua_pushboolean(L, action && ui->rebinding == action && ui->rebinding_scheme == scheme);
    return 2;
}

static int l_scheme(lua_State *L) {
    const Ui *ui = ui_outside_simulation(L);
    int player = check_player(L, 1);
    bool is_in = player_is_in(script_of(L)->frontend.input->players, player);
    lua_pushstring(L, is_in ? SCHEME_NAMES[ui->players[player].scheme] : NULL);
    return 1;
}

static int l_dismiss(lua_State *L) {
    Ui *ui = ui_to_draw(L);
    ui->players[check_player(L, 1)].dismissed = true;
    return 0;
}

/* Raises unless the player has just activated a widget, so that no pack can rebind keys or touch
 * saves unasked. */
static Ui *ui_after_button_press(lua_State *L) {
    Ui *ui = ui_to_draw(L);
    if (!ui->activated)
        luaL_error(L, "this works only when the player has just pressed a button");
    return ui;
}

static int l_rebind(lua_State *L) {
    Ui *ui = ui_after_button_press(L);
    ui->rebinding_scheme = check_scheme(L, 2);
    ui->rebinding = check_definition(L, 1, "action");
    return 0;
}

static int l_reset_controls(lua_State *L) {
    Ui *ui = ui_after_button_press(L);
    field_store(schema_field(&SETTINGS, SCHEME_NAMES[check_scheme(L, 1)]), value_nil(),
                &ui->settings, NULL);
    ui->rebinding = NULL;
    return 0;
}

static int l_saves(lua_State *L) {
    Saves *saves = &ui_outside_simulation(L)->saves;
    saves->wanted = true;
    push_value(L, saves->list ? shared_value_get(saves->list) : value_table(NULL, 0), PUSH_FRESH);
    return 1;
}

static int l_save_status(lua_State *L) {
    const Saves *saves = &ui_to_draw(L)->saves;
    lua_pushboolean(L, saves->open);
    lua_pushstring(L, *saves->problem.text ? saves->problem.text : NULL);
    return 2;
}

static int send(lua_State *L, SaveRequest request) {
    if (request.kind != SAVE_REQUEST_LEAVE && request.kind != SAVE_REQUEST_EXIT)
        snprintf(request.name, sizeof request.name, "%s", luaL_checkstring(L, 1));
    ui_after_button_press(L)->saves.request = request;
    return 0;
}

static int l_new_save(lua_State *L) {
    int whole;
    int64_t number = lua_tointegerx(L, 2, &whole);
    const char *word = luaL_optstring(L, 2, "");
    return send(L, (SaveRequest){SAVE_REQUEST_NEW,
                                 .seed = whole ? number : (int64_t)(hash_name(word) >> 1),
                                 .seeded = *word != '\0'});
}

static int l_open_save(lua_State *L) {
    return send(L, (SaveRequest){.kind = SAVE_REQUEST_OPEN});
}

static int l_delete_save(lua_State *L) {
    return send(L, (SaveRequest){.kind = SAVE_REQUEST_DELETE});
}

static int l_show_backups(lua_State *L) {
    return send(L, (SaveRequest){.kind = SAVE_REQUEST_BACKUPS});
}

static int l_leave(lua_State *L) {
    return send(L, (SaveRequest){.kind = SAVE_REQUEST_LEAVE});
}

static int l_save_and_quit(lua_State *L) {
    return send(L, (SaveRequest){.kind = SAVE_REQUEST_EXIT});
}

static int l_has_mod_menu(lua_State *L) {
    lua_pushboolean(L, ui_to_draw(L)->mod_menu.available);
    return 1;
}

static int l_show_mod_menu(lua_State *L) {
    ui_after_button_press(L)->mod_menu.wanted = true;
    return 0;
}

#define SCHEMES "\"keys\"|\"keys_2\"|\"keys_3\"|\"keys_4\"|\"gamepad\""

static const LuaFunction FUNCTIONS[] = {
    {"typed", l_typed, "", "string",
     "The text typed in this frame, with \"\\b\" for Backspace and \"\\t\" for Tab. While a screen "
     "calls this, letter keys trigger no actions."},
    {"keys", l_keys, "action: string, scheme?: " SCHEMES, "string[], boolean",
     "The labels of an action's keys in the player's keyboard layout, or the names of its gamepad "
     "controls; and whether the action is waiting for a new one."},
    {"rebind", l_rebind, "action: string, scheme?: " SCHEMES, NULL,
     "Binds the next key or gamepad control that is pressed to the action, in place of those of "
     "that scheme, and keeps that in the settings. Backspace restores the defaults, and Escape "
     "cancels."},
    {"reset_controls", l_reset_controls, "scheme?: " SCHEMES, NULL,
     "Gives every action its default controls in that scheme."},
    {"scheme", l_scheme, "player?: integer", "string?",
     "The control scheme that a player is using, for `ui.keys`; nil if they have not joined. It is "
     "up to date even while the world is paused."},
    {"dismiss", l_dismiss, "player: integer", NULL,
     "Makes a player leave the game, and frees their gamepad or keys. The first player stays, and "
     "only gives up their gamepad."},
    {"saves", l_saves, "", "{ name: string, saved: string }[]",
     "The player's saves of this game, with the date and time of each, the latest first."},
    {"save_status", l_save_status, "", "boolean, string?",
     "Whether this world is being saved; and the error, if the last request to create, open, "
     "delete, restore or leave a save failed."},
    {"new_save", l_new_save, "name: string, seed?: integer|string", NULL,
     "After this frame, saves this world, starts a new one in a save of that name, and closes the "
     "screens. The seed may be a word; with none, it is random."},
    {"open_save", l_open_save, "name: string", NULL,
     "After this frame, saves this world and opens an existing save. If that save is damaged or "
     "read-only, or lacks some of its packs, Loam first asks the player what to do."},
    {"delete_save", l_delete_save, "name: string", NULL,
     "After this frame, moves the save and its backups to the folder `deleted`."},
    {"show_backups", l_show_backups, "name: string", NULL,
     "After this frame, lists that save's backups, and lets the player go back to one."},
    {"leave", l_leave, "", NULL,
     "After this frame, saves this world and goes back to the title screen."},
    {"save_and_quit", l_save_and_quit, "", NULL,
     "After this frame, saves this world and ends the game. If saving fails, the game goes on."},
    {"has_mod_menu", l_has_mod_menu, "", "boolean",
     "Whether this is an exported game to which players can add mods."},
    {"show_mod_menu", l_show_mod_menu, "", NULL,
     "After this frame, lets the player switch mods on and off, if `ui.has_mod_menu()`."},
    {0},
};

const LuaModule UI_MENUS_TABLE = {"ui", .functions = FUNCTIONS};
