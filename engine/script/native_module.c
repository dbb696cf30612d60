/* The module "native": what the engine's own Lua may do and packs may not. lua/types/native.lua
 * describes each function. */
#include "base/hash.h"
#include "content/assets.h"
#include "schema/suggest.h"
#include "script/bind/tr.h"
#include "sim/world_file.h"

static const char *copy_field(lua_State *L, int table, const char *key, Arena *arena) {
    lua_getfield(L, table, key);
    const char *text = lua_tostring(L, -1);
    text = text ? arena_format(arena, "%s", text) : NULL;
    lua_pop(L, 1);
    return text;
}

static const Origin *check_origin(lua_State *L, int index, Arena *arena) {
    luaL_checktype(L, index, LUA_TTABLE);
    Origin origin = {.file = copy_field(L, index, "file", arena),
                     .pack = copy_field(L, index, "pack", arena),
                     .label = copy_field(L, index, "label", arena)};
    lua_getfield(L, index, "line");
    origin.line = (int)lua_tointeger(L, -1);
    lua_pop(L, 1);
    return arena_copy(arena, &origin, sizeof origin);
}

/* (kind, name, body, origin) */
static Layer check_layer(lua_State *L, const char **name) {
    Script *script = script_of(L);
    Arena *arena = &script->registry->arena;
    *name = arena_format(arena, "%s", luaL_checkstring(L, 2));
    Validator validator =
        registry_validator(script->registry, arena, script->report, check_origin(L, 4, arena));
    Value body = to_value(L, 3, &validator, true);
    return (Layer){body.type == VALUE_TABLE ? body : value_table(NULL, 0), validator.origin};
}

/* The kind that the first argument means to a pack, which may be NULL. */
static Kind *check_kind(lua_State *L, const char *pack) {
    Error why;
    error_set(&why, "unknown kind \"%s\"", luaL_checkstring(L, 1));
    Kind *kind = registry_find_kind(script_of(L)->registry, lua_tostring(L, 1), pack, &why);
    if (!kind)
        luaL_error(L, "%s", why.text);
    return kind;
}

static int l_define(lua_State *L) {
    const char *name;
    Layer layer = check_layer(L, &name);
    Kind *kind = check_kind(L, layer.origin->pack);
    if (kind->spec.folder && strcmp(kind->spec.name, "world") == 0 &&
        strcmp(layer.origin->pack, script_of(L)->registry->game_pack) != 0)
        ((Origin *)layer.origin)->prefers_mods = world_file_has_no_owners(layer.body);
    lua_pushboolean(L, registry_define(script_of(L)->registry, kind, name, layer,
                                       script_of(L)->report) != NULL);
    return 1;
}

static int l_patch(lua_State *L) {
    const char *name;
    Layer layer = check_layer(L, &name);
    registry_patch(script_of(L)->registry, check_kind(L, layer.origin->pack), name, layer);
    return 0;
}

static int l_set_game_pack(lua_State *L) {
    Registry *registry = script_of(L)->registry;
    registry->game_pack = arena_format(&registry->arena, "%s", luaL_checkstring(L, 1));
    return 0;
}

static int l_claim(lua_State *L) {
    Arena *arena = &script_of(L)->registry->arena;
    string_map_put(&script_of(L)->pack_of_source, arena_format(arena, "%s", luaL_checkstring(L, 1)),
                   arena_format(arena, "%s", luaL_checkstring(L, 2)));
    return 0;
}

static int l_pack_of(lua_State *L) {
    lua_pushstring(L, string_map_get(&script_of(L)->pack_of_source, luaL_checkstring(L, 1)));
    return 1;
}

static int l_hash(lua_State *L) {
    size_t size;
    const char *text = luaL_checklstring(L, 2, &size);
    lua_pushinteger(L, (lua_Integer)hash_bytes((uint64_t)luaL_checkinteger(L, 1), text, size));
    return 1;
}

static int l_asset_kind(lua_State *L) {
    lua_pushstring(L, asset_kind(luaL_checkstring(L, 1)));
    return 1;
}

static int l_kinds(lua_State *L) {
    lua_newtable(L);
    array_each (kind, &script_of(L)->registry->kinds) {
        lua_pushboolean(L, !(*kind)->spec.folder);
        lua_setfield(L, -2, (*kind)->spec.name);
    }
    return 1;
}

static void push_definition(lua_State *L, const Definition *definition, const NameScope *scope) {
    Script *script = script_of(L);
    Arena mark = script->scratch;
    Field record = {.type = FIELD_RECORD, .schema = &definition->kind->schema};
    script->reader = scope;
    push_value(
        L,
        translate_inward(script->registry, scope, &record, definition->resolved, &script->scratch),
        PUSH_FROZEN);
    script->reader = NULL;
    arena_rewind(&script->scratch, mark);
}

/* (kind, pack). With no pack, the names are the canonical ones. */
static int l_definitions(lua_State *L) {
    const Registry *registry = script_of(L)->registry;
    const char *pack = luaL_optstring(L, 2, NULL);
    const Kind *kind = check_kind(L, pack);
    const NameScope *scope = translation_scope(registry, pack);
    bool files = strcmp(kind->spec.folder ? kind->spec.folder : "", "assets") == 0;
    if (!script_of(L)->members)
        return 0;
    lua_newtable(L);
    for (size_t i = 0; i < kind->enabled.count - kind->placeholders.count; i++) {
        const Definition *definition = kind->enabled.items[i];
        if (files)
            push_value(L, value_table(NULL, 0), PUSH_FROZEN);
        else
            push_definition(L, definition, scope);
        lua_setfield(L, -2, names_spell(registry, definition, scope));
    }
    return 1;
}

/* (kind, name, pack), for a name that is not a key of `l_definitions`. A full or a former name
 * gives the key, and a missing one its placeholder definition. An ambiguous name raises an error.
 */
static int l_successor(lua_State *L) {
    const Registry *registry = script_of(L)->registry;
    const char *pack = luaL_optstring(L, 3, NULL);
    const Kind *kind = check_kind(L, pack);
    if (lua_type(L, 2) != LUA_TSTRING || kind->spec.folder)
        return 0;
    const char *name = lua_tostring(L, 2);
    const Definition *found = registry_find(registry, kind->spec.name, name,
                                            pack_meaning(L, kind->spec.name, name, pack), NULL);
    Error why;
    if (!found && names_match(registry, kind, name, &(Origin){.pack = pack}).other) {
        registry_find(registry, kind->spec.name, name, pack, &why);
        return luaL_error(L, "%s", why.text);
    }
    if (!found)
        return 0;
    bool placeholder = string_map_get(&kind->placeholders, found->reference.name);
    push_value(L,
               placeholder
                   ? found->resolved
                   : value_string(names_spell(registry, found, translation_scope(registry, pack))),
               PUSH_FROZEN);
    return 1;
}

static int l_player_component(lua_State *L) {
    lua_pushstring(L, common_name(&game_player_component(script_of(L)->registry)->common));
    return 1;
}

static int l_describe(lua_State *L) {
    const char *pack = luaL_optstring(L, 1, NULL);
    push_value(L, describe_engine(script_of(L)->registry, pack, &script_of(L)->scratch),
               PUSH_FRESH);
    return 1;
}

static int l_report(lua_State *L) {
    report_add(script_of(L)->report, "%s", luaL_checkstring(L, 1));
    return 0;
}

static int l_suggest(lua_State *L) {
    Suggestion suggestion = suggest_for(luaL_checkstring(L, 1));
    luaL_checktype(L, 2, LUA_TTABLE);
    for (lua_Integer i = 1; lua_rawgeti(L, 2, i) == LUA_TSTRING; i++) {
        suggest_offer(&suggestion, lua_tostring(L, -1));
        lua_pop(L, 1);
    }
    lua_pushstring(L, suggest_text(&suggestion));
    return 1;
}

static int l_take_failure(lua_State *L) {
    lua_pushstring(L, script_failure(script_of(L)));
    script_clear_failure(script_of(L));
    return 1;
}

/* (origin, function, ...) */
static int l_protect(lua_State *L) {
    Script *script = script_of(L);
    Arena mark = script->scratch;
    const Origin *origin = check_origin(L, 1, &script->scratch);
    luaL_checktype(L, 2, LUA_TFUNCTION);
    bool returned = protected_call(script, lua_gettop(L) - 2, 1, origin);
    arena_rewind(&script->scratch, mark);
    if (!returned)
        l_take_failure(L);
    lua_pushboolean(L, returned);
    lua_insert(L, -2);
    return 2;
}

/* (verb, argument, origin). Any ticks that the verb runs are separate callbacks, each with its own
 * time limit. */
static int l_drive(lua_State *L) {
    Script *script = script_of(L);
    const char *verb = luaL_checkstring(L, 1);
    if (!script->driver.tables || script->simulating || script->mode == MODE_DRAWING)
        return luaL_error(L, "only a scenario's own code can do this, not a callback");
    Arena mark = script->scratch;
    const Origin *origin = lua_istable(L, 3) ? check_origin(L, 3, &script->scratch) : NULL;
    Scope scope;
    Validator *validator = scope_open(L, &scope);
    scope.mark = mark;
    validator->origin = origin ? origin : validator->origin;
    Value argument = to_value(L, 2, validator, false), result = value_nil();
    int depth = script->limits.depth;
    script->limits.depth = 0;
    if (!scope.report.total)
        result = driver_run(script->driver, verb, argument, validator);
    limits_restart_clock(script);
    script->limits.depth = depth;
    Error error;
    bool done = report_finish(&scope.report, &error);
    push_value(L,
               translate_inward(script->registry, calling_scope(L), NULL, result, &script->scratch),
               PUSH_FRESH);
    lua_pushstring(L, done ? NULL : error.text);
    scope_close(L, &scope);
    return 2;
}

static int l_freeze(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 1);
    freeze(L);
    return 1;
}

static int l_thawed(lua_State *L) {
    return push_frozen_contents(L, 1);
}

static int l_set_explainer(lua_State *L) {
    lua_settop(L, 1);
    lua_setfield(L, LUA_REGISTRYINDEX, KEY_EXPLAIN);
    return 0;
}

static int l_regenerate(lua_State *L) {
    if (!world_to_change(L)->map.stream)
        return luaL_error(L, "this world has no generated terrain");
    script_of(L)->regenerate = true;
    return 0;
}

static void push_modules(lua_State *L) {
    lua_newtable(L);
    for (const LuaModule *const *module = MODULES; *module; module++) {
        luaL_getsubtable(L, -1, (*module)->name);
        for (const LuaFunction *function = (*module)->functions; function->name; function++) {
            lua_pushcfunction(L, function->function);
            lua_setfield(L, -2, function->name);
        }
        if (*module == &WORLD_TABLE) {
            push_entity(L, ROOT_ENTITY);
            lua_setfield(L, -2, "root");
        }
        lua_pop(L, 1);
    }
}

int open_native_module(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"define", l_define},
        {"patch", l_patch},
        {"edit", convert_edit},
        {"set_game_pack", l_set_game_pack},
        {"claim", l_claim},
        {"pack_of", l_pack_of},
        {"hash", l_hash},
        {"entities_within", entities_within},
        {"mask_runs", entity_mask_runs},
        {"asset_kind", l_asset_kind},
        {"kinds", l_kinds},
        {"definitions", l_definitions},
        {"player_component", l_player_component},
        {"describe", l_describe},
        {"report", l_report},
        {"suggest", l_suggest},
        {"protect", l_protect},
        {"take_failure", l_take_failure},
        {"set_explainer", l_set_explainer},
        {"switcher", limits_wrap_coroutine_call},
        {"limit_passed", limits_exceeded},
        {"drive", l_drive},
        {"freeze", l_freeze},
        {"weak_table", weak_tables_new},
        {"number_from", keys_set_next_serial},
        {"successor", l_successor},
        {"thawed", l_thawed},
        {"regenerate", l_regenerate},
        {"setting", setting_from_console},

        {NULL, NULL},
    };
    luaL_newlib(L, FUNCTIONS);
    luaL_setfuncs(L, NATIVE_FILE_FUNCTIONS, 0);
    luaL_setfuncs(L, NATIVE_NAME_FUNCTIONS, 0);
    luaL_setfuncs(L, NATIVE_LOCALE_FUNCTIONS, 0);
    push_modules(L);
    lua_setfield(L, -2, "modules");
    push_deterministic_library(L);
    lua_setfield(L, -2, "deterministic");
    return 1;
}
