/* The part of the table `world` that deals with time: ticks, timers, tweens and pauses. */
#include "behaviours/tween.h"
#include "script/internal.h"
#include "sim/entities.h"
#include "sim/hit_stop.h"
#include "sim/timers.h"

static int l_tick(lua_State *L) {
    lua_pushinteger(L, (lua_Integer)world_to_read(L)->tick);
    return 1;
}

static int l_after(lua_State *L) {
    World *world = world_to_change(L);
    double seconds = check_finite(L, 1);
    const Reference *event = check_definition(L, 2, "event");
    Scope scope;
    Validator *validator = scope_open(L, &scope);
    Value data = translate_outward(validator, to_value(L, 3, validator, false));
    scope_check(L, &scope);
    uint64_t id = timers_start(world, seconds, event, data);
    if (!id)
        validator_fail(validator, "more than %d events are waiting", TIMER_LIMIT);
    scope_close(L, &scope);
    lua_pushinteger(L, (lua_Integer)id);
    return 1;
}

static int l_cancel(lua_State *L) {
    lua_pushboolean(L, timers_cancel(world_to_change(L), (uint64_t)luaL_optinteger(L, 1, 0)));
    return 1;
}

static int l_time_left(lua_State *L) {
    World *world = world_to_read(L);
    const Timer *timer = timers_find(world, (uint64_t)luaL_optinteger(L, 1, 0));
    if (timer)
        lua_pushnumber(L, ((double)timer->due - (double)world->tick) / TICKS_PER_SECOND);
    else
        lua_pushnil(L);
    return 1;
}

/* Turns { ["position.x"] = 6 } into a checked { position = { x = 6 } }. */
static Value nest_goals(Validator *validator, Value goals) {
    Value nested = value_table(NULL, 0);
    value_each (goal, goals) {
        const char *path = value_text(goal->key), *dot = strrchr(path, '.');
        if (!dot) {
            validator_fail(validator, "expected a key like \"position.x\", got %s",
                           value_describe(validator->arena, goal->key));
            continue;
        }
        Entry field = {value_string(dot + 1), goal->value, NULL};
        Entry component = {value_string(arena_string(validator->arena, path, (size_t)(dot - path))),
                           value_table(&field, 1), NULL};
        nested = merge_record(validator, &OVERRIDES, nested, value_table(&component, 1));
    }
    return nested;
}

static void check_goals(Validator *validator, const World *world, Entity entity, Value goals) {
    value_each (named, goals) {
        const Component *component = component_named(world->registry, named->key.string);
        size_t mark = validator_enter(validator, named->key);
        if (!ecs_get(&world->ecs, entity, component->id))
            validator_fail(validator, "this entity has no such component");
        value_each (entry, named->value) {
            const Field *field = schema_field(&component->schema, entry->key.string);
            if (tween_refusal(field))
                validator_fail_at(validator, field->name, "%s", tween_refusal(field));
            else if (entry->value.type == VALUE_NIL)
                validator_fail_at(validator, field->name, "expected a value to go to, got false");
        }
        validator_leave(validator, mark);
    }
}

static int l_tween(lua_State *L) {
    World *world = world_to_change(L);
    Entity entity = check_living(L, 1);
    luaL_checktype(L, 2, LUA_TTABLE);
    Scope scope;
    Validator *validator = scope_open(L, &scope);
    Value goals = nest_goals(validator, to_value(L, 2, validator, false)), options = value_nil();
    if (!lua_isnoneornil(L, 3))
        options =
            merge_record(validator, &TWEEN_OPTIONS, options, to_value(L, 3, validator, false));
    if (!scope.report.total)
        check_goals(validator, world, entity, goals);
    scope_check(L, &scope);

    TableBuilder track = {0};
    value_each (option, options)
        if (option->value.type != VALUE_NIL)
            builder_set(&track, option->key.string,
                        option->value.type == VALUE_REFERENCE
                            ? value_string(option->value.reference->name)
                            : option->value);
    builder_set(&track, "to", goals);
    Value finished = builder_finish(&track, validator->arena);
    const Component *component = component_named(world->registry, "tween");
    world_set_component(world, entity, component, value_table(NULL, 0));
    Tween *tween = ecs_get(&world->ecs, entity, component->id);
    if (tween && !tween_add_track(tween, finished))
        validator_fail(validator, "this entity has more than %d tweens", TRACK_LIMIT);
    scope_close(L, &scope);
    return 0;
}

static int l_hit_stop(lua_State *L) {
    double seconds = check_finite(L, 1);
    if (seconds < 0 || seconds > HIT_STOP_SECONDS_LIMIT)
        return luaL_error(L, "a hit-stop lasts from 0 to %d seconds", HIT_STOP_SECONDS_LIMIT);
    hit_stop_start(world_to_change(L), ticks_in(seconds));
    return 0;
}

static int l_pause(lua_State *L) {
    luaL_checktype(L, 1, LUA_TBOOLEAN);
    world_to_change(L)->paused = lua_toboolean(L, 1);
    return 0;
}

static int l_paused(lua_State *L) {
    lua_pushboolean(L, world_to_read(L)->paused);
    return 1;
}

static const LuaFunction FUNCTIONS[] = {
    {"tick", l_tick, "", "integer",
     "The number of ticks so far, counting the one that is running."},
    {"after", l_after, "seconds: number, event: string, data?: any", "integer",
     "Emits an event after a delay, even if the world is paused, and returns the timer's id. The "
     "data is copied, and is kept in saves."},
    {"cancel", l_cancel, "timer?: integer", "boolean",
     "Stops a timer. False if it had already run, or been stopped."},
    {"time_left", l_time_left, "timer?: integer", "number?",
     "The seconds until a timer's event, or nil if the timer is not waiting."},
    {"tween", l_tween, "e: Entity, to: table<string, number|string>, options?: TweenOptions", NULL,
     "Moves numbers and colours of an entity to new values, as in `{ [\"position.x\"] = 6 }`."},
    {"hit_stop", l_hit_stop, "seconds: number", NULL,
     "Holds the world still after this tick. What is pressed meanwhile is delivered afterwards."},
    {"pause", l_pause, "on: boolean", NULL, "Pauses or resumes the processors and physics."},
    {"paused", l_paused, "", "boolean",
     "Whether `world.pause` has paused the processors and physics."},
    {0},
};

const LuaModule WORLD_TIME_TABLE = {"world", .functions = FUNCTIONS};
