#include "script/key_order.h"

#include <lualib.h>

int luaopen_lfs(lua_State *L);

/* A searcher for `require`. The engine's chunks are named with "=", and the packs' with "@". */
static int find_engine_module(lua_State *L) {
    const char *name = luaL_checkstring(L, 1);
    const char *path = lua_pushfstring(L, "%s/%s.lua", lua_tostring(L, lua_upvalueindex(1)),
                                       luaL_gsub(L, name, ".", "/"));
    lua_getglobal(L, "load");
    lua_getglobal(L, "io");
    lua_getfield(L, -1, "lines");
    lua_remove(L, -2);
    lua_pushstring(L, path);
    lua_pushliteral(L, "L");
    lua_call(L, 2, 1);
    lua_pushfstring(L, "=loam/%s", name);
    lua_pushliteral(L, "t");
    lua_call(L, 3, 2);
    if (lua_isnil(L, -2))
        return lua_error(L);
    lua_pop(L, 1);
    return 1;
}

static int open_engine(lua_State *L) {
    weak_tables_open(L);
    luaL_openlibs(L);
    luaL_requiref(L, "lfs", luaopen_lfs, false);
    entity_open(L);
    luaL_requiref(L, "native", open_native_module, false);
    luaL_requiref(L, "paint", open_paint, false);
    lua_getglobal(L, "package");
    lua_newtable(L);
    lua_pushvalue(L, 1);
    lua_pushcclosure(L, find_engine_module, 1);
    lua_rawseti(L, -2, 1);
    lua_setfield(L, -2, "searchers");
    lua_getglobal(L, "require");
    lua_pushliteral(L, "sandbox.errors");
    lua_call(L, 1, 0);
    return 0;
}

Script *script_new(const char *engine_folder, Registry *registry, Error *error) {
    Script *script = memory_zeroed(1, sizeof *script);
    script->registry = registry;
    script->L = limits_open(script);
    arena_alloc(&script->scratch, 1, 1); /* so that rewinding keeps the first block */
    lua_pushcfunction(script->L, open_engine);
    lua_pushstring(script->L, engine_folder);
    if (lua_pcall(script->L, 1, 0, 0) == LUA_OK)
        return script;
    error_set(error, "the engine's own files are missing or damaged: %s",
              lua_tostring(script->L, -1));
    script_free(script);
    return NULL;
}

void script_free(Script *script) {
    if (!script)
        return;
    limits_close(script);
    arena_free(&script->scratch);
    array_free(&script->file_buffer);
    array_free(&script->listed);
    array_free(&script->keys);
    string_map_free(&script->pack_of_source);
    free(script->members);
    spatial_query_free(&script->spatial_query);
    navigator_free(&script->navigator);
    array_free(&script->path);
    free(script->failure);
    free(script);
}

typedef struct {
    const char *function;
    Value argument, result;
    Validator validator;
} Request;

static int answer(lua_State *L) {
    Request *request = lua_touserdata(L, 1);
    const char *dot = strrchr(request->function, '.');
    lua_getglobal(L, "require");
    lua_pushlstring(L, request->function, (size_t)(dot - request->function));
    lua_call(L, 1, 1);
    lua_getfield(L, -1, dot + 1);
    push_value(L, request->argument, PUSH_FRESH);
    lua_call(L, 1, 1);
    request->result = to_value(L, -1, &request->validator, false);
    return 0;
}

Value script_call_module(Script *script, const char *function, Value argument, Arena *arena,
                         Report *report) {
    lua_State *L = script->limits.running;
    Request request = {function, argument, value_nil(),
                       registry_validator(script->registry, arena, report, NULL)};
    Report *outer = script->report;
    Arena mark = script->scratch;
    script->report = report;
    lua_pushcfunction(L, answer);
    lua_pushlightuserdata(L, &request);
    if (lua_pcall(L, 1, 0, 0) != LUA_OK) {
        report_add(report, "%s", lua_isstring(L, -1) ? lua_tostring(L, -1) : "an unknown error");
        lua_pop(L, 1);
    }
    script->report = outer;
    arena_rewind(&script->scratch, mark);
    return request.result;
}

void script_ready(Script *script) {
    entity_index_members(script);
    script->mode = MODE_SIMULATING;
}

void script_attach(Script *script, World *world, Frontend frontend) {
    script->world = world;
    script->frontend = frontend;
}

void script_set_canvas(Script *script, DrawList *canvas) {
    script->canvas = canvas;
}

bool script_console(Script *script, const char *line, bool *acted, Error *error) {
    char *failure = script->failure;
    bool halted = script->limits.halted, simulating = script->simulating;
    script->failure = NULL;
    script->limits.halted = false;
    script->simulating = true;
    spatial_query_invalidate(&script->spatial_query);
    Arena arena = {0};
    Report report = {0};
    *acted = !value_is_false(
        script_call_module(script, "console.interpreter.run", value_string(line), &arena, &report));
    arena_free(&arena);
    free(script->failure);
    script->failure = failure;
    script->limits.halted = halted;
    script->simulating = simulating;
    return report_finish(&report, error);
}

bool script_wants_regeneration(Script *script) {
    bool wanted = script->regenerate;
    script->regenerate = false;
    return wanted;
}

uint64_t script_allocated(const Script *script) {
    return script->limits.allocated;
}

const char *script_failure(const Script *script) {
    return script->failure;
}

char *script_swap_failure(Script *script, char *failure) {
    char *had = script->failure;
    script->failure = failure;
    script->limits.halted = false;
    return had;
}

void script_clear_failure(Script *script) {
    free(script_swap_failure(script, NULL));
}

void script_set_driver(Script *script, Driver driver) {
    script->driver = driver;
}
