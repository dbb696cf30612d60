/* Carries values between Lua and C, and makes the read-only views that packs are given. */
#include "script/internal.h"

#include <math.h>

#define EDIT_TYPE "loam.edit"

/* The largest value that is converted. A table that is referred to twice counts twice. */
enum { SIZE_LIMIT_MB = 128 };

Validator *scope_open(lua_State *L, Scope *scope) {
    Script *script = script_of(L);
    scope->report = (Report){0};
    scope->origin = (Origin){.pack = calling_pack(L)};
    scope->mark = script->scratch;
    scope->validator =
        registry_validator(script->registry, &script->scratch, &scope->report, &scope->origin);
    return &scope->validator;
}

void scope_check(lua_State *L, Scope *scope) {
    Error error;
    if (report_finish(&scope->report, &error))
        return;
    arena_rewind(&script_of(L)->scratch, scope->mark);
    luaL_error(L, "%s", error.text);
}

void scope_close(lua_State *L, Scope *scope) {
    scope_check(L, scope);
    arena_rewind(&script_of(L)->scratch, scope->mark);
}

static int refuse_write(lua_State *L) {
    const char *key = lua_type(L, 2) == LUA_TSTRING ? lua_tostring(L, 2) : "an entry";
    return luaL_error(L, "cannot set %s: this table is read-only; change a copy of it", key);
}

bool push_frozen_contents(lua_State *L, int index) {
    if (lua_type(L, index) != LUA_TTABLE || !lua_getmetatable(L, index))
        return false;
    lua_rawgeti(L, -1, 1);
    bool frozen = lua_tocfunction(L, -1) == refuse_write;
    lua_rawgeti(L, -2, 2);
    lua_replace(L, -3);
    lua_pop(L, frozen ? 1 : 2);
    return frozen;
}

static int frozen_length(lua_State *L) {
    lua_pushinteger(L, push_frozen_contents(L, 1) ? luaL_len(L, -1) : 0);
    return 1;
}

/* The view is an empty proxy table. Item 1 of its metatable marks it as a view, and item 2 is the
 * real table. Item 3 is free, to keep another object alive. */
void freeze(lua_State *L) {
    luaL_checkstack(L, 4, NULL);
    lua_createtable(L, 0, 0);
    lua_createtable(L, 3, 4);
    lua_pushcfunction(L, refuse_write);
    lua_rawseti(L, -2, 1);
    lua_pushvalue(L, -3);
    lua_rawseti(L, -2, 2);
    lua_pushvalue(L, -3);
    lua_setfield(L, -2, "__index");
    lua_pushcfunction(L, refuse_write);
    lua_setfield(L, -2, "__newindex");
    lua_pushcfunction(L, frozen_length);
    lua_setfield(L, -2, "__len");
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    lua_setmetatable(L, -2);
    lua_replace(L, -2);
}

int convert_edit(lua_State *L) {
    static const char *const EDITS[] = {"append", "remove", "wrap", NULL};
    ValueType type = VALUE_APPEND + (ValueType)luaL_checkoption(L, 1, NULL, EDITS);
    *(ValueType *)lua_newuserdatauv(L, sizeof type, 1) = type;
    luaL_newmetatable(L, EDIT_TYPE);
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    lua_setmetatable(L, -2);
    lua_pushvalue(L, 2);
    lua_setiuservalue(L, -2, 1);
    return 1;
}

typedef struct {
    lua_State *L;
    Validator *validator;
    bool code;
    size_t size;
    bool abandoned;
} Conversion;

static Value convert(Conversion *conversion, int index, int depth);

static bool spend(Conversion *conversion, size_t bytes) {
    conversion->size += bytes;
    if (conversion->size > (size_t)SIZE_LIMIT_MB << 20 && !conversion->abandoned) {
        validator_fail(conversion->validator, "it holds more than %d MB", SIZE_LIMIT_MB);
        conversion->abandoned = true;
    }
    return !conversion->abandoned;
}

static Value convert_entries(Conversion *conversion, int table, int depth) {
    lua_State *L = conversion->L;
    size_t count = 0, used = 0;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1))
        count++;
    if (!spend(conversion, (count + 1) * sizeof(Entry)))
        return value_nil();
    Entry *entries = arena_alloc(conversion->validator->arena, count, sizeof *entries);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        if (conversion->abandoned)
            continue;
        if (lua_type(L, -2) != LUA_TSTRING && !lua_isinteger(L, -2)) {
            validator_fail(conversion->validator, "its keys must be strings or integers");
            conversion->abandoned = true;
            continue;
        }
        Value key = convert(conversion, lua_gettop(L) - 1, depth);
        size_t mark = validator_enter(conversion->validator, key);
        entries[used] = (Entry){key, convert(conversion, lua_gettop(L), depth + 1), NULL};
        used += entries[used].value.type != VALUE_NIL;
        validator_leave(conversion->validator, mark);
    }
    return value_table(entries, conversion->abandoned ? 0 : used);
}

static Value convert_table(Conversion *conversion, int index, int depth) {
    lua_State *L = conversion->L;
    if (depth >= VALUE_DEPTH_LIMIT || !lua_checkstack(L, 8)) {
        validator_fail(conversion->validator,
                       "tables are nested over %d deep; does one contain itself?",
                       VALUE_DEPTH_LIMIT);
        conversion->abandoned = true;
        return value_nil();
    }
    if (!push_frozen_contents(L, index))
        lua_pushvalue(L, index);
    Value table = convert_entries(conversion, lua_gettop(L), depth);
    lua_pop(L, 1);
    return table;
}

static Value convert_function(Conversion *conversion, int index) {
    Callback *callback = arena_alloc(conversion->validator->arena, 1, sizeof *callback);
    lua_pushvalue(conversion->L, index);
    *callback = (Callback){.handle = luaL_ref(conversion->L, LUA_REGISTRYINDEX),
                           .origin = conversion->validator->origin};
    return (Value){.type = VALUE_FUNCTION, .callback = callback};
}

static Value convert_edited(Conversion *conversion, int index, int depth) {
    lua_State *L = conversion->L;
    lua_getiuservalue(L, index, 1);
    Value edit = convert(conversion, lua_gettop(L), depth);
    lua_pop(L, 1);
    if (edit.type != VALUE_NIL)
        edit.type = *(ValueType *)lua_touserdata(L, index);
    return edit;
}

static Value convert(Conversion *conversion, int index, int depth) {
    lua_State *L = conversion->L;
    int type = lua_type(L, index);
    if (type == LUA_TNIL || type == LUA_TNONE)
        return value_nil();
    if (type == LUA_TBOOLEAN)
        return value_boolean(lua_toboolean(L, index));
    if (type == LUA_TNUMBER && lua_isinteger(L, index))
        return value_integer(lua_tointeger(L, index));
    if (type == LUA_TNUMBER && isfinite(lua_tonumber(L, index)))
        return value_number(lua_tonumber(L, index));
    if (type == LUA_TSTRING) {
        size_t length;
        const char *text = lua_tolstring(L, index, &length);
        if (!spend(conversion, length))
            return value_string("");
        return (Value){.type = VALUE_STRING,
                       .count = (uint32_t)length,
                       .string = arena_string(conversion->validator->arena, text, length)};
    }
    if (type == LUA_TTABLE)
        return convert_table(conversion, index, depth);
    if (type == LUA_TLIGHTUSERDATA)
        return handle_value(L, index, conversion->validator);
    if (type == LUA_TFUNCTION && conversion->code)
        return convert_function(conversion, index);
    if (type == LUA_TUSERDATA && conversion->code && luaL_testudata(L, index, EDIT_TYPE))
        return convert_edited(conversion, index, depth);
    if (type == LUA_TNUMBER)
        validator_expected(conversion->validator, "a finite number",
                           value_number(lua_tonumber(L, index)));
    else
        validator_fail(conversion->validator, "expected plain data that a save can hold, got a %s",
                       type == LUA_TUSERDATA ? "patch's append, remove or wrap"
                                             : lua_typename(L, type));
    return value_nil();
}

Value to_value(lua_State *L, int index, Validator *validator, bool code) {
    Conversion conversion = {.L = L, .validator = validator, .code = code};
    return convert(&conversion, lua_absindex(L, index), 0);
}

static int call_wrapper(lua_State *L) {
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_pushvalue(L, lua_upvalueindex(2));
    lua_rotate(L, 1, 2);
    lua_call(L, lua_gettop(L) - 1, LUA_MULTRET);
    return lua_gettop(L);
}

/* The function of a pack that translates is wrapped, so that it takes and gives canonical names. */
static void push_function(lua_State *L, const Callback *callback) {
    const NameScope *scope = translation_scope(script_of(L)->registry, callback->origin->pack);
    if (scope) {
        if (lua_rawgetp(L, LUA_REGISTRYINDEX, &callback->origin) != LUA_TNIL)
            return;
        lua_pop(L, 1);
    }
    lua_rawgeti(L, LUA_REGISTRYINDEX, callback->handle);
    if (!scope)
        return;
    cross_boundary(L, "outward", scope);
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &callback->origin);
}

void push_callback(lua_State *L, const Callback *callback) {
    if (!callback->wrapped) {
        push_function(L, callback);
        return;
    }
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, callback) != LUA_TNIL)
        return;
    lua_pop(L, 1);
    luaL_checkstack(L, 4, NULL);
    push_function(L, callback);
    push_callback(L, callback->wrapped);
    lua_pushcclosure(L, call_wrapper, 2);
    block_header(lua_topointer(L, -1))->serial = 0; /* unordered: its creation time varies */
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, callback);
}

static void push_table(lua_State *L, Value table, Push how) {
    luaL_checkstack(L, 4, NULL);
    bool list = value_is_list(table);
    lua_createtable(L, list ? (int)table.count : 0, list ? 0 : (int)table.count);
    value_each (entry, table) {
        push_value(L, entry->key, how);
        push_value(L, entry->value, how);
        lua_rawset(L, -3);
    }
    if (how == PUSH_FROZEN)
        freeze(L);
}

void push_value(lua_State *L, Value value, Push how) {
    switch (value.type) {
    case VALUE_BOOLEAN:
        lua_pushboolean(L, value.boolean);
        break;
    case VALUE_INTEGER:
        lua_pushinteger(L, value.integer);
        break;
    case VALUE_NUMBER:
        lua_pushnumber(L, value.number);
        break;
    case VALUE_STRING:
        lua_pushlstring(L, value.string, value.count);
        break;
    case VALUE_REFERENCE:
        lua_pushstring(L, value.reference->name);
        break;
    case VALUE_ENTITY:
        push_entity(L, value.entity & (((Entity)1 << HANDLE_COMPONENT_SHIFT) - 1));
        break;
    case VALUE_FUNCTION:
        push_callback(L, value.callback);
        cross_boundary(L, "inward", script_of(L)->reader);
        break;
    case VALUE_TABLE:
        push_table(L, value, how);
        break;
    default:
        lua_pushnil(L);
    }
}
