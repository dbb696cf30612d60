/* The part of the table `world` that reads and turns an entity's `facing`. */
#include "behaviours/facing.h"

#include "script/internal.h"

static Facing *check_facing(lua_State *L, World *world) {
    Entity entity = check_living(L, 1);
    Facing *facing = ecs_get(&world->ecs, entity, component_named(world->registry, "facing")->id);
    luaL_argcheck(L, facing, 1, "the entity has no `facing`");
    return facing;
}

static int l_facing(lua_State *L) {
    Vec2 way = direction_vector(check_facing(L, world_to_read(L))->direction);
    lua_pushnumber(L, way.x);
    lua_pushnumber(L, way.y);
    return 2;
}

static int l_face(lua_State *L) {
    Facing *facing = check_facing(L, world_to_change(L));
    facing_turn(facing, check_point(L, 2));
    return 0;
}

static const LuaFunction FUNCTIONS[] = {
    {"facing", l_facing, "entity: Entity", "number, number",
     "The way that the entity faces, as the x and y of a vector whose length is 1."},
    {"face", l_face, "entity: Entity, dx: number, dy: number", NULL,
     "Turns the entity to the nearest of its `facing.ways` to that vector."},
    {0},
};

const LuaModule WORLD_FACING_TABLE = {"world", .functions = FUNCTIONS};
