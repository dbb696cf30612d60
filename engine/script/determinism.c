/* Stand-ins for the parts of Lua's library whose results depend on addresses, on the time or on the
 * processor: the order of keys, how objects print, random numbers and transcendental functions. */
#include "base/maths.h"
#include "script/runtime.h"

#include <math.h>

/* Lua's ^ operator calls this by name, and the linker prefers it to the C library's. */
double pow(double x, double y) {
    return maths_pow(x, y);
}

typedef struct {
    int rank; /* numbers, then strings, booleans and entities */
    bool whole;
    lua_Integer integer;
    double number;
    const char *text;
    size_t length;
    lua_Integer place;
} Key;

static Key key_at(lua_State *L, int index) {
    Key key = {.whole = true};
    switch (lua_type(L, index)) {
    case LUA_TNUMBER:
        key.whole = lua_isinteger(L, index);
        key.integer = key.whole ? lua_tointeger(L, index) : 0;
        key.number = lua_tonumber(L, index);
        break;
    case LUA_TSTRING:
        key.rank = 1;
        key.text = lua_tolstring(L, index, &key.length);
        break;
    case LUA_TBOOLEAN:
        key.rank = 2;
        key.integer = lua_toboolean(L, index);
        break;
    case LUA_TLIGHTUSERDATA: {
        uint64_t handle = (uintptr_t)lua_touserdata(L, index);
        key.rank = 3;
        key.number = entity_slot(handle);
        key.integer = (lua_Integer)(handle >> SLOT_BITS);
        break;
    }
    default:
        luaL_error(L,
                   "cannot walk a table whose keys are %ss: their order would differ from run to "
                   "run; keep them in a list",
                   luaL_typename(L, index));
    }
    return key;
}

static int compare_keys(const void *first, const void *second) {
    const Key *a = first, *b = second;
    if (a->rank != b->rank)
        return COMPARE(a->rank, b->rank);
    if (a->text && b->text) {
        int order = memcmp(a->text, b->text, a->length < b->length ? a->length : b->length);
        return order ? order : COMPARE(a->length, b->length);
    }
    if (a->number != b->number)
        return COMPARE(a->number, b->number);
    return a->whole != b->whole ? COMPARE(b->whole, a->whole) : COMPARE(a->integer, b->integer);
}

/* Leaves the table that is really to be walked at index 1. */
static void check_walkable(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    if (push_thawed(L, 1))
        lua_replace(L, 1);
}

/* Pushes a list of the keys of the table at index 1, in order. */
static void push_sorted_keys(lua_State *L) {
    lua_Integer count = 0;
    bool sorted = true;
    Key last = {0};
    lua_newtable(L);
    int found = lua_gettop(L);
    for (lua_pushnil(L); lua_next(L, 1); lua_rawseti(L, found, ++count)) {
        Key key = key_at(L, -2);
        sorted = sorted && (count == 0 || compare_keys(&last, &key) < 0);
        last = key;
        lua_copy(L, -2, -1);
    }
    if (sorted)
        return;
    Key *keys = lua_newuserdatauv(L, (size_t)count * sizeof *keys, 0);
    for (lua_Integer i = 0; i < count; i++) {
        lua_rawgeti(L, found, i + 1);
        keys[i] = key_at(L, -1);
        keys[i].place = i + 1;
        lua_pop(L, 1);
    }
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    lua_createtable(L, (int)count, 0);
    for (lua_Integer i = 0; i < count; i++) {
        lua_rawgeti(L, found, keys[i].place);
        lua_rawseti(L, -2, i + 1);
    }
    lua_replace(L, found);
    lua_settop(L, found);
}

/* Pushes the next key of the list that is still in the table, and its value. The list's item 0 is
 * how far it has got. */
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

static int first_key(lua_State *L) {
    Key least = {0};
    lua_settop(L, 1);
    lua_pushnil(L);
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1)) {
        Key key = key_at(L, -2);
        if (lua_isnil(L, 2) || compare_keys(&key, &least) < 0) {
            least = key;
            lua_copy(L, -2, 2);
        }
    }
    if (lua_isnil(L, 2))
        return 1;
    lua_pushvalue(L, 2);
    lua_rawget(L, 1);
    return 2;
}

/* A walk in progress keeps its sorted keys in the upvalue, a weak table, until the next one starts.
 */
static int l_next(lua_State *L) {
    check_walkable(L);
    lua_settop(L, 2);
    lua_pushvalue(L, 1);
    if (lua_isnil(L, 2)) {
        lua_pushnil(L);
        lua_rawset(L, lua_upvalueindex(1));
        return first_key(L);
    }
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
        if (compare_keys(&key, &previous) > 0)
            break;
    }
    lua_pushinteger(L, passed);
    lua_rawseti(L, 3, 0);
    return advance(L, 1, 3);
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

void push_weak_table(lua_State *L, const char *mode) {
    lua_newtable(L);
    lua_createtable(L, 0, 1);
    lua_pushstring(L, mode);
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, -2);
}

void push_deterministic_library(lua_State *L) {
    static const luaL_Reg BASE[] = {
        {"pairs", deterministic_pairs}, {"tostring", l_tostring}, {NULL, NULL}};
    static const luaL_Reg MATH[] = {{"random", l_random},
                                    {"randomseed", l_randomseed},
                                    {"atan", l_atan},
                                    {"log", l_log},
                                    {NULL, NULL}};
    luaL_newlib(L, BASE);
    push_weak_table(L, "k");
    lua_pushcclosure(L, l_next, 1);
    lua_setfield(L, -2, "next");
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
