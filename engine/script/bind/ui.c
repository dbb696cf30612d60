/* The Lua table `ui`: screens, widgets, commands and settings. */
#include "script/bind/input.h"

static Ui *ui_of(lua_State *L) {
    world_to_read(L);
    return script_of(L)->frontend.ui;
}

Ui *ui_to_draw(lua_State *L) {
    if (script_of(L)->mode != MODE_DRAWING)
        luaL_error(L, "this works only in the draw function of a HUD or a screen");
    return ui_of(L);
}

Ui *ui_outside_simulation(lua_State *L) {
    return script_of(L)->simulating ? ui_to_draw(L) : ui_of(L);
}

static const UiScreen *check_screen(lua_State *L) {
    world_to_read(L);
    return check_definition(L, 1, "screen")->data;
}

static int l_open(lua_State *L) {
    Ui *ui = ui_of(L);
    ui_open(ui, check_screen(L), script_of(L)->simulating || ui->drawing_saved);
    return 0;
}

static int l_close(lua_State *L) {
    ui_close(ui_of(L), check_screen(L));
    return 0;
}

/* A scenario may call this too. The simulation may not, since the answer is not part of its
 * recorded input. */
static int l_is_open(lua_State *L) {
    const Ui *ui = ui_outside_simulation(L);
    lua_pushboolean(L, ui_is_open(ui, check_screen(L)));
    return 1;
}

/* The command's name is at index `name`, and its arguments follow. */
static int send_command(lua_State *L, int player, int name) {
    Input *input = script_of(L)->frontend.input;
    const Reference *command = check_definition(L, name, "command");
    int count = lua_gettop(L);
    Scope scope;
    Validator *validator = scope_open(L, &scope);
    TableBuilder call = {0};
    builder_append(&call, value_string(command->name));
    for (int i = name + 1; i <= count; i++) {
        Value given = to_value(L, i, validator, false);
        const char *file = given.type == VALUE_STRING
                               ? command_file_argument(L, command, i - name, given.string)
                               : NULL;
        builder_append(&call, file ? value_string(file) : translate_outward(validator, given));
    }
    Value list = builder_finish(&call, validator->arena);
    if (input->commands.count >= COMMAND_LIMIT)
        validator_fail(validator, "more than %d commands are waiting for one tick", COMMAND_LIMIT);
    scope_check(L, &scope);
    input_send(input, player, list);
    scope_close(L, &scope);
    return 0;
}

static int last_player(lua_State *L) {
    int player = ui_outside_simulation(L)->last_player;
    return player_is_in(script_of(L)->frontend.input->players, player) ? player : 0;
}

static int l_command(lua_State *L) {
    return send_command(L, last_player(L), 1);
}

static int l_command_from(lua_State *L) {
    ui_outside_simulation(L);
    return send_command(L, check_player(L, 1), 2);
}

static int l_player(lua_State *L) {
    lua_pushinteger(L, last_player(L) + 1);
    return 1;
}

static int l_widget(lua_State *L) {
    Ui *ui = ui_to_draw(L);
    const char *label = check_shown_text(L, 1);
    Vec2 corner = check_point(L, 2);
    WidgetState state =
        ui_widget(ui, script_of(L)->registry, label, box_at(corner, check_point(L, 4)));
    lua_pushboolean(L, state.activated);
    lua_pushboolean(L, state.focused);
    lua_pushboolean(L, state.held);
    return 3;
}

static int l_pressed(lua_State *L) {
    const Ui *ui = ui_to_draw(L);
    const Reference *action = check_action(L, 1);
    bool theirs =
        lua_isnoneornil(L, 2) || actions_has(&ui->players[check_player(L, 2)].pressed, action);
    lua_pushboolean(L, theirs && actions_has(&ui->pressed, action) && ui->interactive);
    return 1;
}

static int l_held(lua_State *L) {
    const Ui *ui = ui_to_draw(L);
    const Reference *action = check_action(L, 1);
    const ActionSet *held =
        lua_isnoneornil(L, 2) ? &ui->held : &ui->players[check_player(L, 2)].held;
    lua_pushboolean(L, actions_has(held, action) && ui->interactive);
    return 1;
}

static int l_just_opened(lua_State *L) {
    lua_pushboolean(L, ui_just_opened(ui_to_draw(L)));
    return 1;
}

static int l_pointer(lua_State *L) {
    lua_pushnumber(L, ui_to_draw(L)->pointer.at.x);
    lua_pushnumber(L, ui_to_draw(L)->pointer.at.y);
    return 2;
}

static int l_time(lua_State *L) {
    lua_pushnumber(L, ui_to_draw(L)->time);
    return 1;
}

static int l_timings(lua_State *L) {
    lua_pushnumber(L, ui_to_draw(L)->tick_seconds);
    lua_pushnumber(L, ui_to_draw(L)->draw_seconds);
    return 2;
}

static int l_setting(lua_State *L) {
    Ui *ui = ui_to_draw(L);
    const char *name = luaL_checkstring(L, 1);
    const Field *field = schema_field(&SETTINGS, name);
    Scope scope;
    Validator *validator = scope_open(L, &scope);
    validator_enter(validator, value_string(name));
    Value value = to_value(L, 2, validator, false);
    if (!field)
        validator_unknown_field(validator, &SETTINGS, name);
    else if (field->type == FIELD_TABLE)
        validator_fail(validator, "use ui.keys and ui.rebind for these");
    else if (value.type != VALUE_NIL)
        value = check_scalar(validator, field, value);
    scope_close(L, &scope);
    if (value.type != VALUE_NIL)
        field_store(field, value, &ui->settings, NULL);
    push_value(L, field_load(field, &ui->settings, NULL), PUSH_FRESH);
    return 1;
}

static int l_quit(lua_State *L) {
    ui_to_draw(L)->quit = true;
    return 0;
}

static const LuaFunction FUNCTIONS[] = {
    {"open", l_open, "screen: string", NULL,
     "Opens a screen on top of any others. A screen that the simulation opens is saved, and is "
     "open again after a load."},
    {"close", l_close, "screen: string", NULL,
     "Closes a screen. Does nothing if the screen is not open."},
    {"is_open", l_is_open, "screen: string", "boolean", "Whether the screen is open."},
    {"command", l_command, "name: string, ...: any", NULL,
     "Runs a command at the start of the next tick, as sent by `ui.player()`. The arguments must "
     "be plain data."},
    {"command_from", l_command_from, "player: integer, name: string, ...: any", NULL,
     "Like `ui.command`, as sent by that player."},
    {"player", l_player, "", "integer", "The player who last pressed anything."},
    {"widget", l_widget, "label: string, x: number, y: number, w: number, h: number",
     "boolean, boolean, boolean",
     "Makes a rectangle usable by pointer, keys and gamepad. Returns whether the widget was "
     "activated, has the focus, and is held by the pointer."},
    {"pressed", l_pressed, "action: string, player?: integer", "boolean",
     "Whether the action was pressed in this frame, by that player or else by any. False if "
     "another screen is on top of the caller."},
    {"held", l_held, "action: string, player?: integer", "boolean",
     "Whether the action is held down, by that player or else by any. False if another screen is "
     "on top of the caller."},
    {"just_opened", l_just_opened, "", "boolean",
     "True the first time that a screen calls this after being opened, so that it can reset its "
     "state."},
    {"pointer", l_pointer, "", "number, number", "The pointer's x and y on the screen."},
    {"time", l_time, "", "number",
     "A time in seconds, for UI animation. It keeps running while the game is paused."},
    {"timings", l_timings, "", "number, number",
     "The seconds that the last tick took, and that the last frame took to draw, less any wait for "
     "the screen. Both are 0 in a scenario, and with no window."},
    {"setting", l_setting,
     "name: \"sound_volume\"|\"music_volume\"|\"rumble\"|\"fullscreen\"|\"language\", value?: any",
     "any", "Reads or sets one of the player's settings, which last between runs."},
    {"remember", ui_remember, "name: string, value?: any", "any",
     "Reads or sets plain data that this pack keeps between runs of this game. Passing nil deletes "
     "the value."},
    {"quit", l_quit, "", NULL, "Ends the game."},
    {0},
};

const LuaModule UI_TABLE = {
    "ui", "Menus and panels. The simulation may call only `ui.open` and `ui.close`.",
    .functions = FUNCTIONS};
