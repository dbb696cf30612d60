/* The garbage collector's timing differs from run to run, so a pack must never see it clear an
 * entry. A pack's weak tables therefore keep everything, as ordinary tables do.
 *
 * The exception is when the memory limit would stop the game. Tables with weak keys then lose the
 * entries whose keys nothing else refers to. No lookup can detect that, and iterating over such a
 * table is an error from then on. */
#include "script/internal.h"

/* Keys of Lua's registry. */
#define KEY_MODE "loam.mode"            /* the string that the collector looks for in a metatable */
#define KEY_WEAK_KEYED "loam.weak"      /* the set of packs' tables that have weak keys */
#define KEY_CLEARED "loam.weak_cleared" /* the set of tables that have lost entries */

void weak_tables_open(lua_State *L) {
    /* A script can put __mode in a metatable at any time, unseen. But the collector knows that name
     * only as one interned string, by its address. Once that string is spelt otherwise, a script's
     * "__mode" is another string, and means nothing to the collector. */
    char *name = (char *)lua_pushliteral(L, "__mode");
    name[0] = '\xff';
    lua_setfield(L, LUA_REGISTRYINDEX, KEY_MODE);
    push_weak_table(L, "k");
    lua_setfield(L, LUA_REGISTRYINDEX, KEY_WEAK_KEYED);
    push_weak_table(L, "k");
    lua_setfield(L, LUA_REGISTRYINDEX, KEY_CLEARED);
}

void push_weak_table(lua_State *L, const char *mode) {
    lua_newtable(L);
    lua_createtable(L, 0, 1);
    lua_getfield(L, LUA_REGISTRYINDEX, KEY_MODE);
    lua_pushstring(L, mode);
    lua_rawset(L, -3);
    lua_setmetatable(L, -2);
}

int weak_tables_new(lua_State *L) {
    push_weak_table(L, luaL_checkstring(L, 1));
    return 1;
}

static void add_to_set(lua_State *L, const char *set, int table) {
    lua_getfield(L, LUA_REGISTRYINDEX, set);
    lua_pushvalue(L, table);
    lua_pushboolean(L, true);
    lua_rawset(L, -3);
    lua_pop(L, 1);
}

void weak_tables_add(lua_State *L, int table) {
    add_to_set(L, KEY_WEAK_KEYED, table);
}

static bool has_weak_keys(lua_State *L, int table) {
    int top = lua_gettop(L);
    bool weak =
        luaL_getmetafield(L, table, "__mode") == LUA_TSTRING && strchr(lua_tostring(L, -1), 'k');
    lua_settop(L, top);
    return weak;
}

static lua_Integer count_entries(lua_State *L, int table) {
    lua_Integer count = 0;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1))
        count++;
    return count;
}

void weak_tables_clear(lua_State *L) {
    luaL_checkstack(L, 12, NULL);
    int top = lua_gettop(L), tables = top + 1, metatables = top + 2, counts = top + 3;
    int weak = top + 4, table = top + 5;
    lua_getfield(L, LUA_REGISTRYINDEX, KEY_WEAK_KEYED);
    push_weak_table(L, "k");
    push_weak_table(L, "k");
    lua_getmetatable(L, tables);
    for (lua_pushnil(L); lua_next(L, tables); lua_settop(L, table)) {
        if (!has_weak_keys(L, table))
            continue;
        lua_pushvalue(L, table);
        lua_pushinteger(L, count_entries(L, table));
        lua_rawset(L, counts);
        lua_pushvalue(L, table);
        lua_getmetatable(L, table);
        lua_rawset(L, metatables);
    }

    /* Nothing allocates, and so nothing can raise, while the metatables are swapped. */
    for (lua_pushnil(L); lua_next(L, metatables); lua_settop(L, table)) {
        lua_pushvalue(L, weak);
        lua_setmetatable(L, table);
    }
    lua_gc(L, LUA_GCCOLLECT);
    for (lua_pushnil(L); lua_next(L, metatables);)
        lua_setmetatable(L, table);

    for (lua_pushnil(L); lua_next(L, counts); lua_settop(L, table))
        if (count_entries(L, table) < lua_tointeger(L, table + 1)) {
            script_of(L)->weak_cleared = true;
            add_to_set(L, KEY_CLEARED, table);
        }
    lua_settop(L, top);
}

void weak_tables_check_walk(lua_State *L, int table) {
    if (!script_of(L)->weak_cleared)
        return;
    lua_getfield(L, LUA_REGISTRYINDEX, KEY_CLEARED);
    lua_pushvalue(L, table);
    if (lua_rawget(L, -2) != LUA_TNIL)
        luaL_error(L, "cannot walk this weak table: it lost entries when scripts ran short of "
                      "memory; remove each entry once it is no longer needed");
    lua_pop(L, 2);
}
