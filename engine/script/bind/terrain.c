/* The part of the table `world` that is about terrain, liquid and collapse. */
#include "content/noise_labels.h"
#include "formula/noise.h"
#include "script/internal.h"
#include "terrain/module.h"

enum { STRUCTURE_SEARCH_LIMIT = 100000 };

static int32_t check_column(lua_State *L, const World *world) {
    int32_t x = cell_floor(check_finite(L, 1));
    if (!land_terrain(world))
        luaL_error(L, "this world has no generated terrain");
    luaL_argcheck(L, x >= -ENDLESS_REACH && x < ENDLESS_REACH, 1, "it is past the world's end");
    return x;
}

static int l_surface(lua_State *L) {
    const World *world = world_to_read(L);
    lua_pushinteger(L, land_surface(world, check_column(L, world)));
    return 1;
}

static int l_biome(lua_State *L) {
    const World *world = world_to_read(L);
    const Biome *biome = NULL;
    if (land_terrain(world)) {
        int32_t x = check_column(L, world);
        biome = lua_isnoneornil(L, 2) ? NULL
                                      : land_cave_biome(world, x, cell_floor(check_finite(L, 2)));
        biome = biome ? biome : land_biome(world, x);
    }
    push_name(L, biome ? &biome->common : NULL);
    return 1;
}

static int l_water_level(lua_State *L) {
    const World *world = world_to_read(L);
    SeaColumn sea = land_terrain(world) ? land_sea(world, check_column(L, world)) : (SeaColumn){0};
    push_value(L, sea.liquid ? value_integer(sea.level) : value_nil(), PUSH_FRESH);
    return 1;
}

static int l_current(lua_State *L) {
    const World *world = world_to_read(L);
    Vec2 at = check_point(L, 1);
    Vec2 velocity = flow_current(&land_of(world)->flow, &world->map, cell_floor(at.x),
                                 cell_floor(at.y), (double)TICKS_PER_SECOND / TICKS_PER_FLOW_STEP);
    lua_pushnumber(L, velocity.x);
    lua_pushnumber(L, velocity.y);
    return 2;
}

static void push_site(lua_State *L, const FoundSite *site) {
    static const char *const KEYS[] = {"x", "y", "left", "bottom", "width", "height"};
    CellRange box = site->box;
    int64_t numbers[] = {site->x,
                         site->y,
                         box.low[AXIS_X],
                         box.low[AXIS_Y],
                         (int64_t)box.high[AXIS_X] - box.low[AXIS_X],
                         (int64_t)box.high[AXIS_Y] - box.low[AXIS_Y]};
    lua_newtable(L);
    push_name(L, &site->structure->common);
    lua_setfield(L, -2, "name");
    for (size_t i = 0; i < COUNT(KEYS); i++) {
        lua_pushinteger(L, numbers[i]);
        lua_setfield(L, -2, KEYS[i]);
    }
}

static int l_structures(lua_State *L) {
    const World *world = world_to_read(L);
    double left = check_finite(L, 1), right = check_finite(L, 2);
    luaL_argcheck(L, right >= left, 2, "it is left of the first");
    luaL_argcheck(L, right - left <= STRUCTURE_SEARCH_LIMIT, 2, "the limit is 100,000 columns");
    FoundSites found = {0};
    if (land_terrain(world))
        found = land_sites(world, cell_floor(clamp(left, -ENDLESS_REACH, ENDLESS_REACH - 1)),
                           cell_floor(clamp(right, -ENDLESS_REACH, ENDLESS_REACH - 1)) + 1);

    /* Lua owns a copy, as making the tables may raise an error. */
    size_t count = found.count;
    FoundSite *sites = lua_newuserdatauv(L, count * sizeof *sites, 0);
    for (size_t i = 0; i < count; i++)
        sites[i] = found.items[i];
    array_free(&found);
    lua_newtable(L);
    for (size_t i = 0; i < count; i++) {
        push_site(L, &sites[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static int l_climate(lua_State *L) {
    Vec2 climate = land_climate(world_to_read(L), check_point(L, 1));
    lua_pushnumber(L, climate.x);
    lua_pushnumber(L, climate.y);
    return 2;
}

static int l_skyline(lua_State *L) {
    lua_pushinteger(L, tilemap_skyline(&world_to_read(L)->map, cell_floor(check_finite(L, 1))));
    return 1;
}

static int l_noise(lua_State *L) {
    const World *world = world_to_read(L);
    const char *label = luaL_checkstring(L, 1);
    uint64_t key =
        noise_key(world->seed, noise_labels_hash(world->registry, label, calling_pack(L)));
    double x = check_finite(L, 2), y = lua_isnoneornil(L, 3) ? 0 : check_finite(L, 3), sample;
    noise_fill(key, &x, &y, &sample, 1);
    lua_pushnumber(L, sample);
    return 1;
}

static int l_liquid(lua_State *L) {
    const TileMap *map = &world_to_read(L)->map;
    Vec2 at = check_point(L, 1);
    LiquidCell wet = tilemap_liquid_at(map, cell_floor(at.x), cell_floor(at.y));
    push_name(L, wet.kind ? &tilemap_liquid(map, wet.kind)->common : NULL);
    lua_pushinteger(L, wet.amount);
    return 2;
}

static int l_set_liquid(lua_State *L) {
    World *world = world_to_change(L);
    Vec2 at = check_point(L, 1);
    uint8_t kind = lua_toboolean(L, 3) ? liquid_id(check_definition(L, 3, "liquid")) : 0;
    lua_Integer amount = luaL_optinteger(L, 4, LIQUID_FULL);
    luaL_argcheck(L, amount >= 0 && amount <= LIQUID_FULL, 4, "from 0 to 64 expected");
    if (!world_set_liquid(world, cell_floor(at.x), cell_floor(at.y), kind, kind ? (int)amount : 0))
        return luaL_error(L, "the cell %d, %d is outside the map; see world.bounds()",
                          cell_floor(at.x), cell_floor(at.y));
    return 0;
}

static int l_support(lua_State *L) {
    World *world = world_to_read(L);
    Vec2 at = check_point(L, 1);
    Support support = collapse_support(&land_of(world)->collapse, &world->map, cell_floor(at.x),
                                       cell_floor(at.y));
    lua_pushstring(L, !support.is_block ? NULL : support.strong ? "strong" : "weak");
    lua_pushnumber(L, support.strain);
    return 2;
}

static int l_pass_time(lua_State *L) {
    World *world = world_to_change(L);
    double seconds = check_finite(L, 1);
    luaL_argcheck(L, seconds >= 0 && seconds <= 1e9, 1, "from 0 to 1e9 seconds expected");
    land_of(world)->clock.owed += (uint64_t)(seconds * TICKS_PER_SECOND + 0.5);
    return 0;
}

static const LuaFunction FUNCTIONS[] = {
    {"surface", l_surface, "x: number", "integer",
     "The lowest free row above the ground in column x, as the terrain was generated."},
    {"biome", l_biome, "x: number, y?: number", "string?",
     "The name of the biome in column x, or with `y` the underground biome there if there is one; "
     "nil if the world has no generated terrain."},
    {"water_level", l_water_level, "x: number", "integer?",
     "The row above the sea that was generated in column x; nil if there is none."},
    {"structures", l_structures, "left: number, right: number", "table[]",
     "The structures between two columns, visited or not, from left to right. Each has its `name`, "
     "the `x` and `y` of its site, and its `left`, `bottom`, `width` and `height`."},
    {"current", l_current, "x: number, y: number", "number, number",
     "The velocity of the liquid in a cell, in tiles a second."},
    {"climate", l_climate, "x: number, y: number", "number, number",
     "The temperature and the humidity at a point: the terrain's, plus the root's `air`."},
    {"skyline", l_skyline, "x: number", "integer",
     "The lowest row of column x that is open to the sky, as the map is now."},
    {"noise", l_noise, "label: string, x: number, y?: number", "number",
     "Samples noise from the world's seed and the label, as `noise` does in a formula."},
    {"liquid", l_liquid, "x: number, y: number", "string?, integer",
     "The name of the liquid in a cell, and its amount, where 64 is full."},
    {"set_liquid", l_set_liquid, "x: number, y: number, name?: string, amount?: integer", NULL,
     "Sets the liquid in a cell. With no amount it fills the cell, and a nil name empties it."},
    {"support", l_support, "x: number, y: number", "string?, number",
     "The support of the block in a cell, \"strong\" or \"weak\", and its strain. A block with a "
     "strain over 1 would fall."},
    {"pass_time", l_pass_time, "seconds: number", NULL,
     "Gives every `process` that much more time at the next tick, as when the player sleeps."},
    {0},
};

const LuaModule WORLD_TERRAIN_TABLE = {"world", .functions = FUNCTIONS};
