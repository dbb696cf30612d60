/* Enforces the time and memory limits on scripts, and catches their errors. A count hook halves
 * Lua's speed, so none is set until a limit is exceeded: the watchdog timer's signal or the
 * allocator sets it. The hook then raises at every instruction, so pcall cannot swallow the error.
 * Only on a platform with no timer does a hook stay on, to read the clock. */
#include "script/internal.h"

#include "base/fatal.h"
#include "platform/clock.h"
#include "platform/process.h"

#include <stdio.h>

enum {
    BEATS_PER_SECOND = 4,
    TIME_LIMIT_SECONDS = 3,
    STUCK_SECONDS = 5,
    POLL_INSTRUCTIONS = 1000,
    MEMORY_LIMIT_MB = 256,

    /* For what scripts make outside Lua, such as entities. A browser gives 2 GB in all. */
    PROCESS_LIMIT_MB = sizeof(void *) == 4 ? 1024 : 2048,
    FATAL_MEMORY_MB = 4096,
};

/* At Lua's default step multiplier of 100, a whole collection falls within one frame. This is the
 * slowest setting, which still sweeps two objects for each smallest allocation. The pause is
 * shorter than the default to make up for it. */
enum { COLLECTOR_STEP_MULTIPLIER = 1, COLLECTOR_PAUSE = 150 };

#define MEMORY_LIMIT ((size_t)MEMORY_LIMIT_MB << 20)

static const char *push_limit(lua_State *L, Limit limit) {
    if (limit == LIMIT_TIME)
        return lua_pushfstring(L,
                               "it ran for over %d seconds without returning; is a loop endless?",
                               TIME_LIMIT_SECONDS);
    if (limit == LIMIT_PROCESS)
        return lua_pushfstring(
            L, "the game takes over %d MB of memory; is something made without end?",
            PROCESS_LIMIT_MB);
    return lua_pushfstring(
        L, "scripts hold over %d MB of memory; is something growing without end?", MEMORY_LIMIT_MB);
}

static void poll_clock(lua_State *L, lua_Debug *event);

/* A new coroutine inherits the hook of the coroutine that creates it. */
static void set_idle_hook(lua_State *L) {
    lua_sethook(L, script_of(L)->limits.watchdog ? NULL : poll_clock, LUA_MASKCOUNT,
                POLL_INSTRUCTIONS);
}

static void interrupt(lua_State *L, lua_Debug *event) {
    (void)event;
    Limits *limits = &script_of(L)->limits;
    if (!limits->passed && limits->memory > MEMORY_LIMIT) {
        lua_gc(L, LUA_GCCOLLECT);
        if (limits->memory > MEMORY_LIMIT)
            weak_tables_clear(L);
        if (limits->memory > MEMORY_LIMIT && limits->depth)
            limits->passed = LIMIT_MEMORY;
    }
    if (limits->passed && limits->depth) {
        push_limit(L, (Limit)limits->passed);
        lua_error(L);
    }
    set_idle_hook(L);
}

static void set_hook(lua_State *L) {
    if (L)
        lua_sethook(L, interrupt, LUA_MASKCOUNT, 1);
}

/* Over the memory limit, the hook first checks whether a collection frees enough. Over twice the
 * limit, allocation fails. */
static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    Limits *limits = context;
    uint64_t total = (uint64_t)limits->memory - (block ? old_size : 0) + size;
    if (size == 0) {
        free(block ? block_header(block) : NULL);
        limits->memory = (size_t)total;
        return NULL;
    }
    if (total > MEMORY_LIMIT && total > limits->memory && limits->depth) {
        set_hook(limits->running);
        if (total > 2 * MEMORY_LIMIT) {
            limits->passed = LIMIT_MEMORY;
            return NULL;
        }
    }
    if (size > SIZE_MAX - sizeof(BlockHeader))
        return NULL;
    BlockHeader *header = realloc(block ? block_header(block) : NULL, sizeof *header + size);
    if (!header)
        return NULL;

    /* An object is never resized, so it keeps its first serial number. */
    *header = (BlockHeader){.serial = limits->next_serial++ & INT64_MAX};
    limits->allocated += total > limits->memory ? total - limits->memory : 0;
    limits->memory = (size_t)total;
    return header + 1;
}

/* The hook never ran, so the script is inside one call of a C function, and its stack is safe to
 * read. */
static void exit_stuck_script(lua_State *L) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(L, level, &frame); level++) {
        lua_getinfo(L, "Sl", &frame);
        if (frame.source[0] != '@')
            continue;
        char digits[16] = {0}, *first = digits + sizeof digits - 1;
        for (int line = frame.currentline; line > 0; line /= 10)
            *--first = (char)('0' + line % 10);
        os_write_stderr(frame.source + 1);
        os_write_stderr(":");
        os_write_stderr(first);
        const char *pack = string_map_get(&script_of(L)->pack_of_source, frame.source);
        os_write_stderr(pack ? ": in pack \"" : "");
        os_write_stderr(pack ? pack : "");
        os_write_stderr(pack ? "\", " : ": ");
        break;
    }
    fatal_exit(
        "this script is stuck in a library call that cannot be interrupted, such as a pattern that "
        "backtracks without end. Loam has to stop; the last save is as it was.\n");
}

/* Adds beats to the time of the callback that is running, and checks the process's memory. */
static void check_limits(Limits *limits, int beats) {
    size_t megabytes = os_resident_megabytes();
    if (megabytes > FATAL_MEMORY_MB) {
        fatal_exit(
            "the packs have made more than fits in 4096 MB of memory. Loam has to stop; the last "
            "save is as it was.\n");
    }
    if (!limits->depth)
        return;
    limits->beats += beats;
    bool late = limits->beats > TIME_LIMIT_SECONDS * BEATS_PER_SECOND;
    if (!late && megabytes <= PROCESS_LIMIT_MB)
        return;
    if (limits->watchdog && limits->beats > STUCK_SECONDS * BEATS_PER_SECOND)
        exit_stuck_script(limits->running);
    if (!limits->passed)
        limits->passed = late ? LIMIT_TIME : LIMIT_PROCESS;
    set_hook(limits->running);
}

static void beat(void *limits) {
    check_limits(limits, 1);
}

static void poll_clock(lua_State *L, lua_Debug *event) {
    (void)event;
    Limits *limits = &script_of(L)->limits;
    int now = (int)(os_thread_seconds() * BEATS_PER_SECOND);
    int elapsed = now - limits->polled_beat;
    limits->polled_beat = now;

    /* Before a callback's first beat, the time since the last poll may have been spent outside it.
     */
    if (elapsed)
        check_limits(limits, limits->beats ? elapsed : 1);
}

lua_State *limits_open(Script *script) {
    script->limits.next_serial = FIRST_ORDINARY_SERIAL;
    lua_State *L = lua_newstate(allocate, &script->limits);
    *(Script **)lua_getextraspace(L) = script;
    script->limits.running = L;
    lua_gc(L, LUA_GCINC, COLLECTOR_PAUSE, COLLECTOR_STEP_MULTIPLIER, 0);
    script->limits.watchdog = os_watchdog_start(BEATS_PER_SECOND, beat, &script->limits);
    set_idle_hook(L);
    return L;
}

void limits_close(Script *script) {
    os_watchdog_stop(script->limits.watchdog);
    script->limits.running = NULL;
    lua_close(script->L);
}

/* The message handler for lua_pcall. The engine's Lua formats the message, with the limits
 * suspended. */
static int explain(lua_State *L) {
    Limits *limits = &script_of(L)->limits;
    int depth = limits->depth;
    limits->depth = 0;
    lua_getfield(L, LUA_REGISTRYINDEX, KEY_EXPLAIN);
    if (limits->passed)
        push_limit(L, (Limit)limits->passed);
    else
        lua_pushvalue(L, 1);
    lua_pcall(L, 1, 1, 0);
    limits->depth = depth;
    if (limits->passed)
        set_hook(L);
    return 1;
}

static void keep_failure(Script *script, lua_State *L, int status, const Origin *origin) {
    const char *message = lua_type(L, -1) == LUA_TSTRING ? lua_tostring(L, -1) : "an unknown error";
    Arena arena = {0};
    if (status != LUA_ERRRUN && script->limits.passed)
        message = arena_format(&arena, "it asked for more than %d MB of memory", MEMORY_LIMIT_MB);
    if (status != LUA_ERRRUN && origin)
        message = arena_format(&arena, "%s:%d: %s\n  in pack \"%s\"", origin->file, origin->line,
                               message, origin->pack);
    if (origin && origin->label)
        message = arena_format(&arena, "%s\n  running %s", message, origin->label);
    if (!script->failure)
        script->failure = memory_string(message);
    arena_free(&arena);
}

bool protected_call(Script *script, int arguments, int results, const Origin *origin) {
    Limits *limits = &script->limits;
    lua_State *L = limits->running;
    if (limits->halted) {
        lua_pop(L, arguments + 1);
        return false;
    }
    int handler = lua_gettop(L) - arguments, depth = limits->depth;
    Arena mark = script->scratch;
    lua_pushcfunction(L, explain);
    lua_insert(L, handler);
    if (depth == 0)
        limits_restart_clock(script);
    limits->depth = depth + 1;
    int status = lua_pcall(L, arguments, results, handler);
    limits->depth = depth;
    if (status != LUA_OK) {
        keep_failure(script, L, status, origin);
        lua_pop(L, 1);
        limits->halted |= limits->passed != LIMIT_NONE;
    }
    if (depth == 0)
        limits->passed = LIMIT_NONE;
    lua_remove(L, handler);
    arena_rewind(&script->scratch, mark);
    return status == LUA_OK;
}

static int switch_to(lua_State *L) {
    Limits *limits = &script_of(L)->limits;
    luaL_checktype(L, 1, LUA_TTHREAD);
    lua_State *coroutine = lua_tothread(L, 1);
    lua_pushvalue(L, lua_upvalueindex(1));
    lua_insert(L, 1);
    limits->running = coroutine;
    int status = lua_pcall(L, lua_gettop(L) - 1, LUA_MULTRET, 0);
    limits->running = L;
    if (limits->passed)
        set_hook(L);
    return status == LUA_OK ? lua_gettop(L) : lua_error(L);
}

int limits_wrap_coroutine_call(lua_State *L) {
    lua_pushcclosure(L, switch_to, 1);
    return 1;
}

int limits_exceeded(lua_State *L) {
    lua_pushboolean(L, script_of(L)->limits.passed != LIMIT_NONE);
    return 1;
}
