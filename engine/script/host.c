/* Calls into packs: the simulation's callbacks, and the drawing of HUDs and screens. */
#include "script/internal.h"

typedef struct {
    World *world;
    Mode mode;
    bool simulating;
} Context;

static Context enter(Script *script, World *world, Mode mode) {
    Context outer = {script->world, script->mode, script->simulating};
    script->world = world;
    script->mode = mode;
    script->simulating = mode == MODE_SIMULATING;
    spatial_query_invalidate(&script->spatial_query);
    return outer;
}

static void leave(Script *script, Context outer) {
    script->world = outer.world;
    script->mode = outer.mode;
    script->simulating = outer.simulating;
    spatial_query_invalidate(&script->spatial_query);
}

/* Runs `body` with `data` as its argument, so that even pushing values is protected. */
static bool protect(Script *script, lua_CFunction body, void *data, const Callback *callback) {
    lua_State *L = script->limits.running;
    if (!lua_checkstack(L, 4))
        return false;
    lua_pushcfunction(L, body);
    lua_pushlightuserdata(L, data);
    return protected_call(script, 1, 0, callback->origin);
}

typedef struct {
    const Callback *callback;
    const Value *arguments;
    size_t count;
    bool takes_any; /* any result but nil and false counts as true */
    bool result;
} Call;

static int call_once(lua_State *L) {
    Call *call = lua_touserdata(L, 1);
    luaL_checkstack(L, (int)call->count + 1, "too many arguments");
    push_callback(L, call->callback);

    /* Push only the arguments that the function declares: most collision rules don't take the
     * contact, and its table is costly to build. */
    lua_Debug function;
    lua_pushvalue(L, -1);
    lua_getinfo(L, ">u", &function);
    size_t count =
        function.isvararg || function.nparams > call->count ? call->count : function.nparams;
    for (size_t i = 0; i < count; i++)
        push_value(L, call->arguments[i], PUSH_FRESH);
    lua_call(L, (int)count, 1);
    call->result = (call->takes_any || lua_isboolean(L, -1)) && lua_toboolean(L, -1);
    return 0;
}

static bool call_in(Script *script, World *world, Mode mode, Call call) {
    Context outer = enter(script, world, mode);
    protect(script, call_once, &call, call.callback);
    leave(script, outer);
    return call.result;
}

static bool host_call(void *script, World *world, const Callback *callback, const Value *arguments,
                      size_t count) {
    return call_in(script, world, MODE_SIMULATING,
                   (Call){callback, arguments, count, false, false});
}

static bool host_test(void *script, World *world, const Callback *callback, const Value *arguments,
                      size_t count) {
    return call_in(script, world, MODE_SIMULATING, (Call){callback, arguments, count, true, false});
}

typedef struct {
    const Callback *callback;
    const Entities *entities;
    Filter filter;
    size_t next;
} Visit;

/* One protected call covers the whole list. After an error, a new call resumes at the next
 * entity. */
static int call_each(lua_State *L) {
    Script *script = script_of(L);
    Visit *visit = lua_touserdata(L, 1);
    const Ecs *ecs = &script->world->ecs;
    const Table *matching = NULL;
    push_callback(L, visit->callback);
    while (visit->next < visit->entities->count) {
        Entity entity = visit->entities->items[visit->next++];
        const Slot *slot = ecs_slot(ecs, entity);
        if (!slot || (slot->table != matching && !filter_matches(visit->filter, slot->table)))
            continue;
        matching = slot->table;
        limits_restart_clock(script);
        lua_pushvalue(L, 2);
        push_entity(L, entity);
        lua_pushnumber(L, TICK_SECONDS);
        lua_call(L, 2, 0);
    }
    return 0;
}

static void host_each(void *context, World *world, const Callback *callback,
                      const Entities *entities, Filter filter) {
    Script *script = context;
    Context outer = enter(script, world, MODE_SIMULATING);
    Visit visit = {callback, entities, filter, 0};
    for (size_t before = SIZE_MAX; visit.next < entities->count && visit.next != before;) {
        before = visit.next;
        protect(script, call_each, &visit, callback);
    }
    leave(script, outer);
}

static void host_fail(void *context, const char *message) {
    Script *script = context;
    script->failure = script->failure ? script->failure : memory_string(message);
}

ScriptHost script_host(Script *script) {
    return (ScriptHost){script, host_call, host_test, host_each, host_fail};
}

static void draw_with(Script *script, const Callback *draw, bool interactive) {
    script->frontend.ui->interactive = interactive;
    call_in(script, script->world, MODE_DRAWING, (Call){.callback = draw});
}

void script_draw(Script *script) {
    Ui *ui = script->frontend.ui;
    ui_begin(ui, script->registry);

    /* A copy, as screens open and close others while they draw. */
    OpenScreen screens[SCREEN_LIMIT];
    size_t count = 0;
    bool hud = true;
    array_each (open, &ui->screens) {
        count = open->screen->pauses ? 0 : count;
        screens[count++] = *open;
        hud &= !open->screen->hides_hud;
    }
    array_each (definition, &registry_kind(script->registry, "hud")->ordered)
        if (hud && (ui->debugging || !((const Hud *)(*definition)->reference.data)->debug))
            draw_with(script, ((const Hud *)(*definition)->reference.data)->draw, count == 0);
    for (size_t i = 0; i < count; i++) {
        ui->drawing_saved = screens[i].saved;
        draw_with(script, screens[i].screen->draw, i + 1 == count);
    }
    ui->drawing_saved = false;
    ui_end(ui);
}
