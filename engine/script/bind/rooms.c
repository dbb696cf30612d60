/* The part of the table `world` that loads, remembers and saves worlds. */
#include "rooms/module.h"
#include "script/internal.h"

static int l_load(lua_State *L) {
    World *world = world_to_change(L);
    int index = lua_istable(L, 1) ? 1 : 2;
    const Reference *file =
        index == 2 && !lua_isnoneornil(L, 1) ? check_definition(L, 1, "world") : NULL;
    Scope scope;
    Validator *validator = scope_open(L, &scope);
    Value given = to_value(L, index, validator, false);
    if (given.type != VALUE_NIL)
        given = merge_record(validator, &LOAD_OPTIONS, value_nil(), given);
    value_each (carried, value_get(given, "carry"))
        if (carried->value.entity == ROOT_ENTITY)
            validator_fail_at(validator, "carry", "world.root cannot be carried; use keep");
    scope_check(L, &scope);
    LoadOptions options = {0};
    schema_store(&LOAD_OPTIONS, given, &options, validator->arena);
    travel_request(world, file, &options);
    scope_close(L, &scope);
    return 0;
}

static int l_name(lua_State *L) {
    push_value(L, value_reference(world_to_read(L)->source.file), PUSH_FRESH);
    return 1;
}

static int l_remembered(lua_State *L) {
    const Travel *travel = travel_of(world_to_read(L));
    lua_createtable(L, (int)travel->rooms.count, 0);
    for (size_t i = 0; i < travel->rooms.count; i++) {
        lua_pushstring(L, travel->rooms.items[i].name);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int l_forget(lua_State *L) {
    World *world = world_to_change(L);
    Travel *travel = travel_of(world);
    if (lua_isnoneornil(L, 1)) {
        while (travel->rooms.count)
            room_forget(world, &travel->rooms.items[travel->rooms.count - 1]);
        return 0;
    }
    Room *room = room_named(world, luaL_checkstring(L, 1));
    room = room ? room : room_named(world, check_definition(L, 1, "world")->name);
    if (room)
        room_forget(world, room);
    return 0;
}

static int l_save(lua_State *L) {
    world_to_change(L)->wants_save = true;
    return 0;
}

static const LuaFunction FUNCTIONS[] = {
    {"load", l_load, "name?: string|LoadOptions, options?: LoadOptions", NULL,
     "When the tick ends, loads the named world, or restarts this one. Only what is listed in "
     "`keep`, here or in the game, or in `carry` goes along."},
    {"name", l_name, "", "string?",
     "The world file that this world was built from, as \"pack:path\"."},
    {"remembered", l_remembered, "", "string[]",
     "The worlds that have been left, and will come back as they were."},
    {"forget", l_forget, "name?: string", NULL,
     "Makes a remembered world start afresh when it is next loaded. With no name, it does so for "
     "all of them."},
    {"save", l_save, "", NULL,
     "Writes the open save when the tick ends, as an autosave would. With none open, it does "
     "nothing."},
    {0},
};

const LuaModule WORLD_ROOMS_TABLE = {"world", .functions = FUNCTIONS};
