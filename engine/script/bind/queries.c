/* The part of the table `world` that asks where things are: middles, neighbours, rays and paths. */
#include "behaviours/path_query.h"
#include "script/internal.h"
#include "sim/entities.h"
#include "sim/ray_query.h"

#include <math.h>

static void set_number(lua_State *L, const char *key, double number) {
    lua_pushnumber(L, number);
    lua_setfield(L, -2, key);
}

static Vec2 check_middle(lua_State *L, int index) {
    Box box;
    luaL_argcheck(L, world_box(world_to_read(L), check_living(L, index), &box), index,
                  "this entity has no position");
    return box_middle(box);
}

static int l_center(lua_State *L) {
    Vec2 middle = check_middle(L, 1);
    lua_pushnumber(L, middle.x);
    lua_pushnumber(L, middle.y);
    return 2;
}

static int l_toward(lua_State *L) {
    Vec2 from = check_middle(L, 1), to = check_middle(L, 2);
    double distance = sqrt(distance_squared(from, to));
    lua_pushnumber(L, distance > 0 ? (to.x - from.x) / distance : 0);
    lua_pushnumber(L, distance > 0 ? (to.y - from.y) / distance : 0);
    lua_pushnumber(L, distance);
    return 3;
}

typedef struct {
    double within;
    bool in_sight;
} NearestOptions;

static const Field NEAREST_FIELDS[] = {
    {FIELD(NearestOptions, within, FIELD_NUMBER), .initial = NUMBER(ENDLESS_RAY_LIMIT),
     BETWEEN(0, ENDLESS_RAY_LIMIT), .unit = "tiles",
     .doc =
         "The greatest distance between the two middles. A small one is much faster in a crowd."},
    {FIELD(NearestOptions, in_sight, FIELD_BOOLEAN),
     .doc = "Whether to pass over those that a solid tile hides."},
};
const Schema NEAREST_OPTIONS = {SCHEMA(NearestOptions, NEAREST_FIELDS)};

/* Fills a struct from an optional table of options. The caller closes the scope. */
static void store_options(lua_State *L, int index, Validator *validator, const Schema *schema,
                          void *options) {
    schema_store_defaults(schema, options, validator->arena);
    if (!lua_isnoneornil(L, index))
        schema_store(
            schema,
            merge_record(validator, schema, value_nil(), to_value(L, index, validator, false)),
            options, validator->arena);
}

static int l_nearest(lua_State *L) {
    const World *world = world_to_read(L);
    Vec2 from = check_middle(L, 1);
    Entity self = check_entity(L, 1), nearest = 0;
    Entry room[FILTER_LIMIT];
    Filter filter = check_filter(L, 2, 2, room);
    NearestOptions options = {0};
    Scope scope;
    store_options(L, 3, scope_open(L, &scope), &NEAREST_OPTIONS, &options);
    scope_close(L, &scope);
    Entities *found = &script_of(L)->listed;
    spatial_query_find(spatial_query_of(L), world,
                       (Search){box_grown((Box){from, from}, options.within + 1), filter, true},
                       found);
    double least = options.within * options.within;
    array_each (entity, found) {
        Box box;
        world_box(world, *entity, &box);
        double distance = distance_squared(from, box_middle(box));
        if (*entity == self || distance > least || (nearest && distance == least) ||
            (options.in_sight && !has_line_of_sight(&world->map, from, box_middle(box))))
            continue;
        nearest = *entity;
        least = distance;
    }
    push_value(L, value_entity(nearest), PUSH_FRESH);
    return 1;
}

static int l_ray(lua_State *L) {
    const World *world = world_to_read(L);
    Vec2 from = check_point(L, 1), to = check_point(L, 3);
    Entry room[FILTER_LIMIT];
    Filter filter = check_filter(L, 5, lua_gettop(L), room);
    double length = sqrt(distance_squared(from, to));
    if (world->map.stream && length > ENDLESS_RAY_LIMIT)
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
    set_number(L, "distance", sqrt(distance_squared(from, surface->at)));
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
    store_options(L, 5, validator, &PATH_OPTIONS, &options);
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
    {"center", l_center, "e: Entity", "number, number",
     "The x and y of the middle of an entity's box."},
    {"toward", l_toward, "from: Entity, to: Entity", "number, number, number",
     "The direction from one entity's middle to another's, as an x and a y of length 1, or 0 where "
     "they coincide; and the distance."},
    {"nearest", l_nearest, "e: Entity, component: string, options?: NearestOptions", "Entity?",
     "Of the other entities that have this component, the one whose middle is nearest."},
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
