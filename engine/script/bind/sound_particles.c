/* The Lua tables `sound` and `particles`. Both only queue a cue in the world, which the mixer or
 * the view acts on later. */
#include "script/internal.h"
#include "sim/entities.h"

/* Reads the arguments: a name, and then nothing, an entity, or x and y. */
static Cue check_cue(lua_State *L, const char *kind) {
    const World *world = world_to_read(L);
    Cue cue = {.what = check_definition(L, 1, kind)};
    Box box;
    if (lua_type(L, 2) == LUA_TNUMBER) {
        cue.placed = true;
        cue.at = check_point(L, 2);
    } else if (!lua_isnoneornil(L, 2) && world_box(world, check_living(L, 2), &box)) {
        cue.placed = true;
        cue.at = vec2((box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2);
    }
    return cue;
}

static int l_play(lua_State *L) {
    world_cue(world_to_read(L), check_cue(L, "sound"));
    return 0;
}

static const LuaFunction SOUND[] = {
    {"play", l_play, "name: string, where?: Entity|number, y?: number", NULL,
     "Plays a sound at an entity, at x and y, or with no position."},
    {0},
};

const LuaModule SOUND_TABLE = {"sound", "Sound effects. They do not affect the world's state.",
                               .functions = SOUND};

static int l_emit(lua_State *L) {
    Cue cue = check_cue(L, "particles");
    luaL_argcheck(L, cue.placed, 2, "an entity with a position, or x and y, expected");
    world_cue(world_to_change(L), cue);
    return 0;
}

static const LuaFunction PARTICLES[] = {
    {"emit", l_emit, "name: string, where: Entity|number, y?: number", NULL,
     "Emits a burst of particles at an entity's centre, or at x and y."},
    {0},
};

const LuaModule PARTICLES_TABLE = {
    "particles", "Particle effects. They do not affect the world's state.", .functions = PARTICLES};
