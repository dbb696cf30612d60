/* The list of Lua tables that packs see, and the checks that bindings share: of their arguments,
 * and of whether they may be called now. */
#include "script/bind/tr.h"
#include "script/internal.h"

#include <math.h>

const LuaModule *const MODULES[] = {&WORLD_TABLE,
                                    &WORLD_TIME_TABLE,
                                    &WORLD_QUERIES_TABLE,
                                    &WORLD_ROOMS_TABLE,
                                    &WORLD_TERRAIN_TABLE,
                                    &WORLD_LOOT_TABLE,
                                    &WORLD_FACING_TABLE,
                                    &INPUT_TABLE,
                                    &SOUND_TABLE,
                                    &PARTICLES_TABLE,
                                    &DRAW_TABLE,
                                    &DRAW_TEXT_TABLE,
                                    &DRAW_SHAPES_TABLE,
                                    &UI_TABLE,
                                    &UI_MENUS_TABLE,
                                    &LIFE_TABLE,
                                    &SETTING_TABLE,
                                    &RUMBLE_TABLE,
                                    &TR_TABLE,
                                    NULL};

World *world_to_read(lua_State *L) {
    World *world = script_of(L)->world;
    if (!world)
        luaL_error(L, "there is no world yet while files are loading; do this in a callback, such "
                      "as a processor's");
    return world;
}

World *world_to_change(lua_State *L) {
    World *world = world_to_read(L);
    if (script_of(L)->mode == MODE_DRAWING)
        luaL_error(L, "a HUD or a screen cannot change the world; define a command and call "
                      "ui.command");
    return world;
}

double check_finite(lua_State *L, int index) {
    luaL_checktype(L, index, LUA_TNUMBER);
    double number = lua_tonumber(L, index);
    luaL_argcheck(L, isfinite(number), index, "finite number expected");
    return number;
}

Vec2 check_point(lua_State *L, int index) {
    double x = check_finite(L, index);
    return vec2(x, check_finite(L, index + 1));
}

const char *calling_pack(lua_State *L) {
    const char *pack = NULL;
    lua_Debug frame;
    for (int level = 1; !pack && lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "S", &frame);
        pack = string_map_get(&script_of(L)->pack_of_source, frame.source);
    }
    return pack;
}

const Reference *check_definition(lua_State *L, int index, const char *kind) {
    const Registry *registry = script_of(L)->registry;
    luaL_checktype(L, index, LUA_TSTRING);
    const char *name = lua_tostring(L, index);
    const Definition *found = registry_find(registry, kind, name, NULL, NULL);
    Error error;
    if (!found || found->kind->spec.folder || found->full_name)
        found = registry_find(registry, kind, name, pack_meaning(L, kind, name, calling_pack(L)),
                              &error);
    if (!found)
        luaL_error(L, "%s", error.text);
    return (const Reference *)found;
}

const Reference *check_action(lua_State *L, int index) {
    luaL_checktype(L, index, LUA_TSTRING);
    const Registry *registry = script_of(L)->registry;
    const char *name = lua_tostring(L, index);
    Origin origin = {.pack =
                         registry_is_contested(registry, "action", name) ? calling_pack(L) : NULL};
    const Definition *action =
        names_match(registry, registry_kind(registry, "action"), name, &origin).found;
    if (action)
        return action->disabled_by ? NULL : &action->reference;
    return check_definition(L, index, "action");
}

Filter check_filter(lua_State *L, int first, int last, Entry room[static FILTER_LIMIT]) {
    luaL_argcheck(L, last - first < FILTER_LIMIT, last, "too many components");
    int count = 0;
    for (; first + count <= last; count++)
        room[count] =
            (Entry){value_integer(count + 1),
                    value_reference(check_definition(L, first + count, "component")), NULL};
    return (Filter){.with = value_table(room, (size_t)count)};
}

/* Its grid is valid only within a simulation callback, where nothing but the script moves
 * entities. */
SpatialQuery *spatial_query_of(lua_State *L) {
    Script *script = script_of(L);
    if (!script->simulating)
        spatial_query_invalidate(&script->spatial_query);
    return &script->spatial_query;
}
