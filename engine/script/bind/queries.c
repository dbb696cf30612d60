/* The part of the table `world` that casts rays and finds paths. */
#include "behaviours/path_query.h"
#include "script/internal.h"
#include "sim/entities.h"
#include "sim/ray_query.h"

#include <math.h>

static void set_number(lua_State *L, const char *key, double number) {
    lua_pushnumber(L, number);
    lua_setfield(L, -2, key);
}

static int l_ray(lua_State *L) {
    const World *world = world_to_read(L);
    Vec2 from = check_point(L, 1), to = check_point(L, 3);
    Entry room[FILTER_LIMIT];
    Filter filter = check_filter(L, 5, lua_gettop(L), room);
    double length = sqrt(distance_squared(from, to));
    if (!isfinite(length) || (world->map.stream && length > ENDLESS_RAY_LIMIT))
        return luaL_error(L, "the ray is %f tiles long; in an endless world the limit is %d",
                          length, ENDLESS_RAY_LIMIT);
    WorldHit hit;
    if (!ray_query(world, spatial_query_of(L), from, to, filter, &script_of(L)->listed, &hit)) {
        lua_pushnil(L);
        return 1;
    }
    const RayHit *surface = &hit.surface;
    lua_createtable(L, 0, 8);
    set_number(L, "x", surface->at.x);
    set_number(L, "y", surface->at.y);
    set_number(L, "normal_x", surface->normal.x);
    set_number(L, "normal_y", surface->normal.y);
    set_number(L, "distance", length * surface->fraction);
    if (hit.entity) {
        push_entity(L, hit.entity);
        lua_setfield(L, -2, "entity");
        return 1;
    }
    int32_t x = surface->cell[AXIS_X], y = surface->cell[AXIS_Y];
    push_name(L, &tilemap_tile(&world->map, tilemap_get(&world->map, LAYER_FRONT, x, y))->common);
    lua_setfield(L, -2, "tile");
    lua_pushinteger(L, x);
    lua_setfield(L, -2, "tile_x");
    lua_pushinteger(L, y);
    lua_setfield(L, -2, "tile_y");
    return 1;
}

typedef struct {
    Mobility mobility;
    double w, h;
    Entity entity;
} PathOptions;

static const Field PATH_FIELDS[] = {
    {FIELD(PathOptions, w, FIELD_NUMBER), BETWEEN(0, PATH_BODY_LIMIT), .unit = "tiles",
     .doc = "The width of the body, whose lower-left corner the points are."},
    {FIELD(PathOptions, h, FIELD_NUMBER), BETWEEN(0, PATH_BODY_LIMIT), .unit = "tiles",
     .doc = "The height of the body."},
    {FIELD(PathOptions, entity, FIELD_ENTITY),
     .doc = "The entity that is to move. Its box gives the size, and its `gravity` decides "
            "`auto`."},
    MOBILITY_FIELDS,
};
const Schema PATH_OPTIONS = {SCHEMA(PathOptions, PATH_FIELDS)};

static PathQuery check_path_query(lua_State *L) {
    const World *world = world_to_read(L);
    PathQuery query = {.from = check_point(L, 1)};
    query.to = check_point(L, 3);
    PathOptions options = {0};
    Scope scope;
    Validator *validator = scope_open(L, &scope);
    schema_store_defaults(&PATH_OPTIONS, &options, validator->arena);
    if (!lua_isnoneornil(L, 5))
        schema_store(
            &PATH_OPTIONS,
            merge_record(validator, &PATH_OPTIONS, value_nil(), to_value(L, 5, validator, false)),
            &options, validator->arena);
    Box box = {0};
    if (options.entity && !world_box(world, options.entity, &box))
        validator_fail_at(validator, "entity", "it has been destroyed, or has no position");
    query.size = vec2(options.w > 0 ? options.w : box.high.x - box.low.x,
                      options.h > 0 ? options.h : box.high.y - box.low.y);
    if (max_double(query.size.x, query.size.y) > PATH_BODY_LIMIT)
        validator_fail_at(validator, "entity", "it is over %d tiles wide or high", PATH_BODY_LIMIT);
    scope_close(L, &scope);
    query.mobility = options.mobility;
    query.mover = options.entity;
    return query;
}

static int l_path(lua_State *L) {
    PathQuery query = check_path_query(L);
    Script *script = script_of(L);
    if (!path_find(&script->navigator, script->world, spatial_query_of(L), &query, &script->path)) {
        lua_pushnil(L);
        return 1;
    }
    lua_createtable(L, (int)script->path.count, 0);
    for (size_t i = 0; i < script->path.count; i++) {
        lua_createtable(L, 0, 2);
        set_number(L, "x", script->path.items[i].x);
        set_number(L, "y", script->path.items[i].y);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

static const LuaFunction FUNCTIONS[] = {
    {"ray", l_ray, "x0: number, y0: number, x1: number, y1: number, ...: string", "RayHit?",
     "The first solid tile on the line from one point to another, or nil. Name components to hit "
     "the entities that have them all, too."},
    {"path", l_path, "x0: number, y0: number, x1: number, y1: number, options?: PathOptions",
     "{ x: number, y: number }[]?",
     "The shortest way from one point to another, around solid tiles and fixed solid entities, or "
     "nil if there is none."},
    {0},
};

const LuaModule WORLD_QUERIES_TABLE = {"world", .functions = FUNCTIONS};
