/* The part of the table `world` that is about terrain, liquid and collapse. */
#include "content/noise_labels.h"
#include "formula/noise.h"
#include "script/internal.h"
#include "terrain/module.h"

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
    const Biome *biome = land_terrain(world) ? land_biome(world, check_column(L, world)) : NULL;
    push_name(L, biome ? &biome->common : NULL);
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
    {"biome", l_biome, "x: number", "string?",
     "The name of the biome in column x; nil if the world has no generated terrain."},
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
