/* The Lua tables `input`, for the players' actions and aims in the current tick, and `rumble`. */
#include "script/bind/input.h"

#include "sim/players.h"

#include <math.h>

int check_player(lua_State *L, int index) {
    lua_Integer number = luaL_optinteger(L, index, 1);
    if (number < 1 || number > PLAYER_LIMIT)
        luaL_argerror(L, index,
                      lua_pushfstring(L, "a player is from 1 to %d, not %I", PLAYER_LIMIT, number));
    return (int)number - 1;
}

static const PlayerInput *check_input(lua_State *L, int index) {
    const World *world = world_to_read(L);
    return &world->players[check_player(L, index)];
}

static int push_action(lua_State *L, const ActionSet *set) {
    lua_pushboolean(L, actions_has(set, check_action(L, 1)));
    return 1;
}

static int l_held(lua_State *L) {
    return push_action(L, &check_input(L, 2)->held);
}

static int l_pressed(lua_State *L) {
    return push_action(L, &check_input(L, 2)->pressed);
}

static int l_released(lua_State *L) {
    return push_action(L, &check_input(L, 2)->released);
}

static double check_axis(lua_State *L, int index, const PlayerInput *player) {
    const InputAxis *axis = check_definition(L, index, "axis")->data;
    return action_strength(player, axis->positive) - action_strength(player, axis->negative);
}

static int l_axis(lua_State *L) {
    lua_pushnumber(L, check_axis(L, 1, check_input(L, 2)));
    return 1;
}

static int l_vector(lua_State *L) {
    const PlayerInput *player = check_input(L, 3);
    double x = check_axis(L, 1, player);
    double y = check_axis(L, 2, player);
    double length = max_double(sqrt(x * x + y * y), 1);
    lua_pushnumber(L, x / length);
    lua_pushnumber(L, y / length);
    return 2;
}

static int l_aim(lua_State *L) {
    Vec2 aim = check_input(L, 1)->aim;
    lua_pushnumber(L, aim.x);
    lua_pushnumber(L, aim.y);
    return 2;
}

static int l_players(lua_State *L) {
    const World *world = world_to_read(L);
    lua_newtable(L);
    for (int player = 0, count = 0; player < PLAYER_LIMIT; player++)
        if (player_is_in(world->players, player)) {
            lua_pushinteger(L, player + 1);
            lua_rawseti(L, -2, ++count);
        }
    return 1;
}

static int l_entity(lua_State *L) {
    const World *world = world_to_read(L);
    Entity entity = player_entity(world, check_player(L, 1));
    if (entity)
        push_entity(L, entity);
    else
        lua_pushnil(L);
    return 1;
}

static int l_sender(lua_State *L) {
    lua_pushinteger(L, world_to_read(L)->sender + 1);
    return 1;
}

static const LuaFunction INPUT[] = {
    {"held", l_held, "action: string, player?: integer", "boolean",
     "Whether the action is held down in this tick."},
    {"pressed", l_pressed, "action: string, player?: integer", "boolean",
     "Whether the action was pressed in this tick."},
    {"released", l_released, "action: string, player?: integer", "boolean",
     "Whether the action was released in this tick."},
    {"axis", l_axis, "axis: string, player?: integer", "number",
     "The axis's value in this tick, from -1 to 1."},
    {"vector", l_vector, "x_axis: string, y_axis: string, player?: integer", "number, number",
     "Two axes as a vector whose length is at most 1, so that diagonals are no faster."},
    {"aim", l_aim, "player?: integer", "number, number",
     "The x and y in the world that the mouse or a gamepad points at."},
    {"players", l_players, "", "integer[]",
     "The numbers of the players who are in the game, in order. The first player always is."},
    {"entity", l_entity, "player?: integer", "Entity?",
     "The entity that has the game's `player_component` and belongs to that player."},
    {"sender", l_sender, "", "integer", "In a command: the player who sent it. Elsewhere, 1."},
    {0},
};

const LuaModule INPUT_TABLE = {
    "input",
    "The players' input to this tick. Players count from 1, and a call that names none means the "
    "first.",
    .functions = INPUT};

static int l_play(lua_State *L) {
    World *world = world_to_read(L);
    Cue cue = {.what = check_definition(L, 1, "rumble")};
    cue.player = lua_islightuserdata(L, 2) ? player_of_entity(world, check_living(L, 2))
                                           : check_player(L, 2);
    if (cue.player >= 0)
        world_cue(world, cue);
    return 0;
}

static const LuaFunction RUMBLE[] = {
    {"play", l_play, "name: string, who?: integer|Entity", NULL,
     "Shakes the gamepad of a player, or of the player whose entity that is. It does nothing for a "
     "player who is using keys, or for an entity that is nobody's."},
    {0},
};

const LuaModule RUMBLE_TABLE = {"rumble", "Gamepad rumble. It does not affect the world's state.",
                                .functions = RUMBLE};
