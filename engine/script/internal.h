/* Declarations shared by the files of script/ and script/bind/. Lua's errors are longjmps, so no
 * function here may own memory across a call that can raise: temporary values go in the scratch
 * arena. */
#pragma once

#include "behaviours/path_query.h"
#include "content/name_translation.h"
#include "platform/watchdog.h"
#include "script/script.h"
#include "sim/spatial_query.h"

#include <lauxlib.h>
#include <lua.h>

_Static_assert(LUA_VERSION_NUM == 504, "Loam needs Lua 5.4");

typedef enum { MODE_LOADING, MODE_SIMULATING, MODE_DRAWING } Mode;
typedef enum { LIMIT_NONE, LIMIT_TIME, LIMIT_MEMORY, LIMIT_PROCESS } Limit;

typedef struct {
    size_t memory;
    uint64_t allocated;   /* the total bytes ever allocated */
    uint64_t next_serial; /* for the next block that Lua allocates */
    OsWatchdog *watchdog; /* NULL if there is none */
    int polled_beat;      /* with no timer: the thread's clock when it was last read, in beats */
    lua_State *volatile running; /* the coroutine that has control */
    OsWatchedInt depth;          /* how deeply callbacks are nested */
    OsWatchedInt beats;          /* watchdog beats since the outermost callback began */
    OsWatchedInt passed;         /* the Limit exceeded; set until the outermost callback ends */
    bool halted;                 /* no callback runs until the failure has been cleared */
} Limits;

/* An entry of the hash table that finds a component or a field by the address of its interned
 * name. */
typedef struct {
    const void *name;
    uint16_t owner; /* the component bits of the handle that is indexed */
    uint16_t type;
    uint32_t offset;
    const Field *field;
    ComponentId component;
    bool plain_number; /* with no range to check */
    bool read_only;
    bool of_box; /* a field of `position` or `size` */
} Member;

struct Script {
    lua_State *L;
    Registry *registry;
    World *world;
    Frontend frontend;
    DrawList *canvas;
    StringMap pack_of_source; /* by the name of a chunk */
    Mode mode;
    bool simulating; /* in one of the simulation's callbacks, and not a scenario's own code */
    bool regenerate; /* the console has asked to regenerate the terrain */
    Driver driver;
    Report *report; /* during script_call_module */
    Arena scratch;
    const NameScope *reader; /* the pack that functions are being pushed for, if it translates */
    Bytes file_buffer;
    Entities listed;
    SpatialQuery spatial_query;
    Navigator navigator;
    Waypoints path;
    Random side_random; /* for math.random outside the simulation */
    char *failure;
    Limits limits;
    ARRAY(struct Key) keys; /* working space for sorting a table's keys */
    bool weak_cleared;      /* some weak table has lost entries */
    Member *members;
    Member found_member; /* the last that was not among those */
    size_t member_mask;
};

/* Keys of Lua's registry. */
#define KEY_EXPLAIN "loam.explain"
#define KEY_TABLES "loam.tables"
#define KEY_BUILTINS "loam.builtins"

static inline Script *script_of(lua_State *L) {
    return *(Script **)lua_getextraspace(L);
}

/* limits.c: limits and protected calls */

lua_State *limits_open(Script *script);
void limits_close(Script *script);

/* The allocator puts this before each block of Lua's memory. */
typedef struct {
    uint64_t serial : 63;  /* orders tables and functions as keys; 0 for no place in the order */
    uint64_t searched : 1; /* a large table whose first key has been searched for */
} BlockHeader;

static inline BlockHeader *block_header(const void *block) {
    return (BlockHeader *)block - 1;
}

/* An object that the engine creates on first use, such as a library, may be created earlier or
 * later because of a HUD or a load. So its serial number comes from the hash of its name or
 * contents, and is below all ordinary serial numbers. */
#define FIRST_ORDINARY_SERIAL ((uint64_t)1 << 62)

static inline uint64_t serial_from_hash(uint64_t hash) {
    return FIRST_ORDINARY_SERIAL / 2 + hash / 8;
}

/* Like lua_pcall on the running coroutine, but under the time and memory limits, and an error is
 * stored as the script's failure. `origin` is the location to report if the error has no better
 * one, and may be NULL. */
bool protected_call(Script *script, int arguments, int results, const Origin *origin);

/* Starts the time limit afresh, between two callbacks that share one protected call. */
static inline void limits_restart_clock(Script *script) {
    script->limits.beats = 0;
}

/* For the engine's Lua. The first wraps coroutine.resume or coroutine.close so that the limits
 * apply inside the coroutine. The second returns whether a limit has been exceeded. */
int limits_wrap_coroutine_call(lua_State *L);
int limits_exceeded(lua_State *L);

/* convert.c: values between Lua and C */

typedef enum { PUSH_FRESH, PUSH_FROZEN } Push;

/* Groups conversions and checks, and turns their first problem into a Lua error. */
typedef struct {
    Validator validator;
    Report report;
    Origin origin;
    Arena mark;
} Scope;

/* Nothing may raise from here until `scope_check` or `scope_close`. */
Validator *scope_open(lua_State *L, Scope *scope);
void scope_check(lua_State *L, Scope *scope); /* raises if there was a problem */
void scope_close(lua_State *L, Scope *scope); /* the same, and frees the values */

/* Converts a Lua value to a Value. Never raises: what cannot be converted is reported to
 * `validator`. Functions are accepted only if `code` is set. */
Value to_value(lua_State *L, int index, Validator *validator, bool code);
void push_value(lua_State *L, Value value, Push how);
void push_callback(lua_State *L, const Callback *callback);

/* Replaces the table on top with a read-only view of it. */
void freeze(lua_State *L);

/* Pushes the table behind a read-only view, or returns false and pushes nothing. */
bool push_frozen_contents(lua_State *L, int index);

/* For the engine's Lua: makes the value of `append`, `remove` or `wrap`. */
int convert_edit(lua_State *L);

/* bind/entity.c: entity and component handles */

enum { HANDLE_COMPONENT_SHIFT = SLOT_BITS + GENERATION_BITS };

/* A handle is a light userdata of 64 bits. Where pointers are narrower, platform/web/lua.patch
 * gives Lua these two. */
#ifndef LUA_WIDE_LIGHTUSERDATA
_Static_assert(sizeof(void *) == 8, "a pointer must hold a handle");

static inline void lua_pushwideuserdata(lua_State *L, uint64_t bits) {
    lua_pushlightuserdata(L, (void *)(uintptr_t)bits); // NOLINT(performance-no-int-to-ptr)
}

static inline uint64_t lua_towideuserdata(lua_State *L, int index) {
    return (uintptr_t)lua_touserdata(L, index);
}
#endif

static inline void push_entity(lua_State *L, Entity entity) {
    lua_pushwideuserdata(L, entity);
}

static inline uint64_t handle_at(lua_State *L, int index) {
    return lua_towideuserdata(L, index);
}

void entity_open(lua_State *L);
void entity_index_members(Script *script);
Entity check_entity(lua_State *L, int index);
Entity check_living(lua_State *L, int index);

/* Converts a handle to a Value: an entity, or a copy of a component's fields. */
Value handle_value(lua_State *L, int index, Validator *validator);

/* bind/common.c: what every binding needs */

typedef struct {
    const char *name;
    lua_CFunction function;
    const char *parameters, *returns; /* in LuaLS's notation */
    const char *doc;
} LuaFunction;

/* A global table that packs see, with its functions. Several files may each add to one table: the
 * first gives its doc. bind/common.c lists them all. */
typedef struct {
    const char *name;
    const char *doc;
    const LuaFunction *functions; /* ends with one that has no name */
} LuaModule;

extern const LuaModule WORLD_TABLE, WORLD_TIME_TABLE, WORLD_QUERIES_TABLE, WORLD_ROOMS_TABLE,
    WORLD_TERRAIN_TABLE, WORLD_LOOT_TABLE, WORLD_FACING_TABLE, RUMBLE_TABLE, INPUT_TABLE,
    SOUND_TABLE, PARTICLES_TABLE, DRAW_TABLE, DRAW_TEXT_TABLE, DRAW_SHAPES_TABLE, UI_TABLE,
    UI_MENUS_TABLE, LIFE_TABLE, SETTING_TABLE;
extern const Schema TEXT_STYLE, IMAGE_STYLE, FIGURE_STYLE, PATH_OPTIONS, NEAREST_OPTIONS;
extern const LuaModule *const MODULES[]; /* ends with NULL */

/* Both raise if there is no world yet. The second also raises while a HUD or a screen is drawn. */
World *world_to_read(lua_State *L);
World *world_to_change(lua_State *L);

/* Raises unless a HUD or a screen is being drawn. */
Ui *ui_to_draw(lua_State *L);

/* Like `ui_to_draw`, but also allowed in a test scenario's own code. */
Ui *ui_outside_simulation(lua_State *L);
int ui_remember(lua_State *L);

double check_finite(lua_State *L, int index);
Vec2 check_point(lua_State *L, int index);
const Reference *check_definition(lua_State *L, int index, const char *kind);

enum { FILTER_LIMIT = 32 };

/* A filter for the components named by the arguments from `first` to `last`. It borrows `room`. */
Filter check_filter(lua_State *L, int first, int last, Entry room[static FILTER_LIMIT]);

/* The spatial query, ready to be asked. */
SpatialQuery *spatial_query_of(lua_State *L);

/* Returns NULL for a disabled action, which is never held down. */
const Reference *check_action(lua_State *L, int index);
const char *calling_pack(lua_State *L);

/* bind/names.c: names as the calling pack knows them */

/* NULL if it sees the canonical names. */
const NameScope *calling_scope(lua_State *L);

/* The pack in which to look up a name that `pack` uses: itself, unless it can see none of the
 * things that have the name. Then it must be a library that was given the name by its caller. */
const char *pack_meaning(lua_State *L, const char *kind, const char *name, const char *pack);

/* Pushes a definition's name, or nil for NULL. */
void push_name(lua_State *L, const Common *common);

/* Replaces the Lua value on top of the stack with its translation, "inward" or "outward". */
void cross_boundary(lua_State *L, const char *direction, const NameScope *scope);

/* Makes canonical the names in plain data that was written at the validator's origin. */
Value translate_outward(const Validator *validator, Value value);

/* If a command `takes` a file there, such as a world, and its own pack would not find the one that
 * the calling pack means: that file's full name. Otherwise NULL. `position` starts at 1. */
const char *command_file_argument(lua_State *L, const Reference *command, int position,
                                  const char *text);

/* Text for a player to read. If all of it is a name that was translated on its way here, this gives
 * the short name back. */
const char *check_shown_text(lua_State *L, int index);

extern const luaL_Reg NATIVE_NAME_FUNCTIONS[];

/* bind/world.c, for the engine's Lua. `entities_within` is like `world.overlapping`, but also finds
 * entities that have only a position. */

int entities_within(lua_State *L);
int entity_mask_runs(lua_State *L);

/* bind/setting.c, for the console: gives a setting's value, after changing it at once if there is a
 * second argument. */

int setting_from_console(lua_State *L);

/* determinism.c: replacements for the parts of Lua's library that differ from run to run */

void push_deterministic_library(lua_State *L);

/* tables.c and key_order.c: iterating over tables in a fixed order */

void set_table_functions(lua_State *L); /* in the table on top of the stack */
int deterministic_pairs(lua_State *L);
int keys_set_next_serial(lua_State *L); /* for the engine's Lua */

/* weak_tables.c: hides the garbage collector's timing from packs */

void weak_tables_open(lua_State *L); /* before any Lua is loaded */

/* Creates a truly weak table, for the engine's C or its Lua. Setting __mode does not make one. */
void push_weak_table(lua_State *L, const char *mode);
int weak_tables_new(lua_State *L);

/* For packs' weak tables. `add` registers a table, `clear` collects the dead entries of all of
 * them, and `check_walk` raises if a table has lost entries. Stack indices must be absolute. */
void weak_tables_add(lua_State *L, int table);
void weak_tables_clear(lua_State *L);
void weak_tables_check_walk(lua_State *L, int table);

/* native_module.c: the module "native", for the engine's Lua alone */

int open_native_module(lua_State *L);
extern const luaL_Reg NATIVE_FILE_FUNCTIONS[]; /* bind/files.c */

/* bind/paint.c: the module "paint", for the engine's tools */

int open_paint(lua_State *L);

/* describe.c */

Value describe_engine(const Registry *registry, const char *pack, Arena *arena);
