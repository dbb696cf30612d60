/* The Lua table `input`: the player's actions and aim in the current tick. */
#include "script/internal.h"

static int push_action(lua_State *L, const ActionSet *set) {
    lua_pushboolean(L, actions_has(set, check_action(L, 1)));
    return 1;
}

static int l_held(lua_State *L) {
    return push_action(L, &world_to_read(L)->held);
}

static int l_pressed(lua_State *L) {
    return push_action(L, &world_to_read(L)->pressed);
}

static int l_released(lua_State *L) {
    return push_action(L, &world_to_read(L)->released);
}

static int l_aim(lua_State *L) {
    lua_pushnumber(L, world_to_read(L)->aim.x);
    lua_pushnumber(L, world_to_read(L)->aim.y);
    return 2;
}

static const LuaFunction INPUT[] = {
    {"held", l_held, "action: string", "boolean", "Whether the action is held down in this tick."},
    {"pressed", l_pressed, "action: string", "boolean",
     "Whether the action was pressed in this tick."},
    {"released", l_released, "action: string", "boolean",
     "Whether the action was released in this tick."},
    {"aim", l_aim, "", "number, number",
     "The x and y in the world that the mouse or a gamepad points at."},
    {0},
};

const LuaModule INPUT_TABLE = {"input", "The player's input to this tick.", .functions = INPUT};
