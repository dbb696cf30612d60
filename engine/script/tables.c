/* The versions of `pairs`, `next`, `getmetatable`, `setmetatable` and `rawset` that packs get.
 * `pairs` and `next` follow the order of key_order.h. */
#include "script/key_order.h"

/* Checks the table at index 1, and replaces a read-only view with the table behind it. */
static void check_walkable(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    if (push_frozen_contents(L, 1))
        lua_replace(L, 1);
    weak_tables_check_walk(L, 1);
}

/* Pushes the next key of the list that is still in the table, and its value. Item 0 of the list is
 * the current position. */
static int advance(lua_State *L, int table, int keys) {
    lua_rawgeti(L, keys, 0);
    for (lua_Integer at = lua_tointeger(L, -1) + 1; lua_rawgeti(L, keys, at) != LUA_TNIL; at++) {
        lua_pushvalue(L, -1);
        if (lua_rawget(L, table) != LUA_TNIL) {
            lua_pushinteger(L, at);
            lua_rawseti(L, keys, 0);
            return 2;
        }
        lua_pop(L, 2);
    }
    return 1;
}

static int step_pairs(lua_State *L) {
    return advance(L, lua_upvalueindex(1), lua_upvalueindex(2));
}

int deterministic_pairs(lua_State *L) {
    if (luaL_getmetafield(L, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(L, 1);
        lua_call(L, 1, 3);
        return 3;
    }
    check_walkable(L);
    lua_settop(L, 1);
    push_sorted_keys(L);
    lua_pushcclosure(L, step_pairs, 2);
    return 1;
}

/* An iteration caches its sorted keys in the upvalue, a weak table. The cache is dropped when a new
 * iteration starts on a table that may have gained keys. */
static int l_next(lua_State *L) {
    check_walkable(L);
    lua_settop(L, 2);
    if (lua_isnil(L, 2)) {
        if (!push_first_key(L)) {
            lua_pushvalue(L, 1);
            lua_pushnil(L);
            lua_rawset(L, lua_upvalueindex(1));
        }
        lua_pushvalue(L, 3);
        return lua_rawget(L, 1) == LUA_TNIL ? 1 : 2;
    }
    lua_pushvalue(L, 1);
    if (lua_rawget(L, lua_upvalueindex(1)) == LUA_TTABLE) {
        lua_rawgeti(L, 3, 0);
        lua_rawget(L, 3);
        if (lua_rawequal(L, 2, -1))
            return advance(L, 1, 3);
    }
    lua_settop(L, 2);
    push_sorted_keys(L);
    lua_pushvalue(L, 1);
    lua_pushvalue(L, 3);
    lua_rawset(L, lua_upvalueindex(1));
    Key previous = key_at(L, 2);
    lua_Integer passed = 0;
    for (; lua_rawgeti(L, 3, passed + 1) != LUA_TNIL; lua_pop(L, 1), passed++) {
        Key key = key_at(L, -1);
        if (key_before(&previous, &key))
            break;
    }
    lua_pushinteger(L, passed);
    lua_rawseti(L, 3, 0);
    return advance(L, 1, 3);
}

static int l_getmetatable(lua_State *L) {
    luaL_checkany(L, 1);
    if (is_watched(L, 1) || !lua_getmetatable(L, 1))
        lua_pushnil(L);
    else
        luaL_getmetafield(L, 1, "__metatable");
    return 1;
}

static int l_setmetatable(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    luaL_argexpected(L, lua_istable(L, 2) || lua_isnoneornil(L, 2), 2, "nil or table");
    lua_settop(L, 2);
    if (luaL_getmetafield(L, 1, "__metatable") != LUA_TNIL)
        return luaL_error(L, "cannot change a protected metatable");
    if (lua_istable(L, 2)) {
        lua_pushliteral(L, "__gc");
        if (lua_rawget(L, 2) != LUA_TNIL)
            return luaL_error(
                L, "packs have no __gc: when garbage is collected differs from run to run");
        lua_pushliteral(L, "__mode");
        if (lua_rawget(L, 2) != LUA_TNIL)
            weak_tables_add(L, 1);
        lua_settop(L, 2);
    }
    lua_setmetatable(L, 1);
    return 1;
}

static int l_rawset(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    if (luaL_getmetafield(L, 1, "__metatable") != LUA_TNIL) {
        if (!lua_toboolean(L, -1))
            return luaL_error(L, "rawset cannot change a read-only table");
        lua_pop(L, 1);
    }
    raw_assign(L);
    return 1;
}

void set_table_functions(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"pairs", deterministic_pairs},
                                         {"getmetatable", l_getmetatable},
                                         {"setmetatable", l_setmetatable},
                                         {"rawset", l_rawset},
                                         {NULL, NULL}};
    luaL_setfuncs(L, FUNCTIONS, 0);
    push_weak_table(L, "k");
    lua_pushcclosure(L, l_next, 1);
    lua_setfield(L, -2, "next");
    lua_newtable(L);
    lua_pushvalue(L, -1);
    lua_setfield(L, LUA_REGISTRYINDEX, KEY_BUILTINS);
    lua_setfield(L, -2, "builtins");
}
