/* Deterministic replacements for the parts of Lua's library whose results depend on addresses, on
 * the time or on the CPU: how objects print, random numbers and transcendental functions. */
#include "base/maths.h"
#include "script/internal.h"

#include <math.h>

/* Lua's ^ operator calls this by name, and the linker prefers it to the C library's. */
double pow(double x, double y) {
    return maths_pow(x, y);
}

static bool prints_address(lua_State *L, int index) {
    if (lua_type(L, index) <= LUA_TSTRING)
        return false;
    if (luaL_getmetafield(L, index, "__tostring") == LUA_TNIL)
        return true;
    lua_pop(L, 1);
    return false;
}

static int l_tostring(lua_State *L) {
    luaL_checkany(L, 1);
    if (prints_address(L, 1))
        lua_pushstring(L, luaL_typename(L, 1));
    else if (lua_type(L, 1) == LUA_TNUMBER && isnan(lua_tonumber(L, 1)))
        lua_pushliteral(L, "nan"); /* its sign depends on the processor */
    else
        luaL_tolstring(L, 1, NULL);
    return 1;
}

/* The upvalue is Lua's own string.format. */
static int l_format(lua_State *L) {
    size_t length;
    const char *format = luaL_checklstring(L, 1, &length), *end = format + length;
    while (format < end && (format = memchr(format, '%', (size_t)(end - format)))) {
        format += 1 + strspn(format + 1, "-+ #0123456789.");
        luaL_argcheck(L, *format++ != 'p', 1, "%p would differ from run to run");
    }
    for (int i = 2; i <= lua_gettop(L); i++)
        if (prints_address(L, i)) {
            lua_pushstring(L, luaL_typename(L, i));
            lua_replace(L, i);
        }
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

static Random *random_stream(lua_State *L) {
    Script *script = script_of(L);
    return script->mode == MODE_SIMULATING && script->world ? &script->world->random
                                                            : &script->side_random;
}

static int l_random(lua_State *L) {
    int count = lua_gettop(L);
    if (count == 0) {
        lua_pushnumber(L, random_unit(random_stream(L)));
        return 1;
    }
    lua_Integer low = count > 1 ? luaL_checkinteger(L, 1) : 1;
    lua_Integer high = luaL_checkinteger(L, count > 1 ? 2 : 1);
    bool any = count == 1 && high == 0;
    luaL_argcheck(L, any || low <= high, count, "interval is empty");
    uint64_t span = any ? UINT64_MAX : (uint64_t)high - (uint64_t)low;
    uint64_t wrapped = random_up_to(random_stream(L), span) + (uint64_t)low;
    lua_pushinteger(L, (lua_Integer)wrapped);
    return 1;
}

static int l_randomseed(lua_State *L) {
    double seed = luaL_checknumber(L, 1);
    *random_stream(L) = random_seeded(hash_bytes(0, &seed, sizeof seed));
    return 0;
}

static const struct {
    const char *name;
    double (*function)(double);
} UNARY[] = {{"sin", maths_sin},   {"cos", maths_cos},   {"tan", maths_tan},
             {"asin", maths_asin}, {"acos", maths_acos}, {"exp", maths_exp}};

static int l_unary(lua_State *L) {
    lua_pushnumber(L,
                   UNARY[lua_tointeger(L, lua_upvalueindex(1))].function(luaL_checknumber(L, 1)));
    return 1;
}

static int l_atan(lua_State *L) {
    lua_pushnumber(L, maths_atan2(luaL_checknumber(L, 1), luaL_optnumber(L, 2, 1)));
    return 1;
}

static int l_log(lua_State *L) {
    double x = luaL_checknumber(L, 1);
    lua_pushnumber(L, lua_isnoneornil(L, 2) ? maths_log(x)
                                            : maths_log_base(x, luaL_checknumber(L, 2)));
    return 1;
}

void push_deterministic_library(lua_State *L) {
    static const luaL_Reg BASE[] = {{"tostring", l_tostring}, {NULL, NULL}};
    static const luaL_Reg MATH[] = {{"random", l_random},
                                    {"randomseed", l_randomseed},
                                    {"atan", l_atan},
                                    {"log", l_log},
                                    {NULL, NULL}};
    luaL_newlib(L, BASE);
    set_table_functions(L);
    lua_getglobal(L, "string");
    lua_getfield(L, -1, "format");
    lua_pushcclosure(L, l_format, 1);
    lua_setfield(L, -3, "format");
    lua_pop(L, 1);
    luaL_newlib(L, MATH);
    for (size_t i = 0; i < COUNT(UNARY); i++) {
        lua_pushinteger(L, (lua_Integer)i);
        lua_pushcclosure(L, l_unary, 1);
        lua_setfield(L, -2, UNARY[i].name);
    }
    lua_setfield(L, -2, "math");
}
