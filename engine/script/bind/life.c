/* The Lua table `life`: statistics of the ecosystem at a given x, and the minds of animals. */
#include "life/model/census.h"
#include "life/module.h"
#include "script/internal.h"
#include "terrain/model/regions.h"

#include <math.h>

/* Pushes nil and returns NULL if the ecosystem at that x is not loaded. */
static const Population *check_population(lua_State *L, const Ecosystem **ecosystem) {
    const Species *species = check_definition(L, 1, "species")->data;
    const LoadedEcosystem *loaded = wildlife_at(world_to_read(L), check_finite(L, 2));
    if (!loaded) {
        lua_pushnil(L);
        return NULL;
    }
    *ecosystem = loaded->ecosystem;
    return population_of(*ecosystem, species);
}

static void set_integer(lua_State *L, const char *key, int64_t number) {
    lua_pushinteger(L, number);
    lua_setfield(L, -2, key);
}

static void set_number(lua_State *L, const char *key, double number) {
    lua_pushnumber(L, number);
    lua_setfield(L, -2, key);
}

static void set_genes(lua_State *L, const Population *population, const double *means) {
    const Genome *genome = species_genome(population->species);
    lua_createtable(L, 0, (int)genome->count);
    for (size_t i = 0; i < genome->count; i++) {
        lua_pushnumber(L, means[i]);
        lua_setfield(L, -2, genome->genes[i].name);
    }
    lua_setfield(L, -2, "genes");
}

static void push_by_behavior(lua_State *L, const Species *species, const double *numbers) {
    lua_newtable(L);
    for (size_t i = 0; i < species->instincts.count; i++) {
        push_name(L, &species->instincts.items[i].behavior->common);
        lua_pushnumber(L, numbers[i]);
        lua_rawset(L, -3);
    }
}

static int l_census(lua_State *L) {
    const Ecosystem *ecosystem;
    double reach = lua_isnoneornil(L, 3) ? INFINITY : check_finite(L, 3);
    const Population *population = check_population(L, &ecosystem);
    if (!population)
        return 1;
    Census census = census_take(population, lua_tonumber(L, 2) - reach, lua_tonumber(L, 2) + reach);
    lua_newtable(L);
    set_integer(L, "population", (int64_t)census.population);
    set_genes(L, population, census.means);
    lua_newtable(L);
    for (int64_t race = 0; race < population->species->races; race++) {
        lua_pushinteger(L, (lua_Integer)census.members[race]);
        lua_rawseti(L, -2, race + 1);
    }
    lua_setfield(L, -2, "races");
    set_integer(L, "ecosystem", ecosystem->index);
    set_integer(L, "births", (int64_t)population->births);
    lua_newtable(L);
    for (Death cause = DEATH_AGE; cause < DEATH_COUNT; cause++)
        set_integer(L, DEATHS[cause], (int64_t)population->deaths[cause]);
    lua_setfield(L, -2, "deaths");
    push_by_behavior(L, population->species, population->hours);
    lua_setfield(L, -2, "hours");
    return 1;
}

static int l_history(lua_State *L) {
    const Ecosystem *ecosystem;
    const Population *population = check_population(L, &ecosystem);
    if (!population)
        return 1;
    lua_newtable(L);
    for (size_t at = 0, count = 0; at < population->history.count;
         at += history_stride(population)) {
        const double *sample = population->history.items + at;
        lua_newtable(L);
        set_integer(L, "day", cell_floor(sample[0]));
        set_integer(L, "population", cell_floor(sample[1]));
        set_genes(L, population, sample + 2);
        lua_rawseti(L, -2, (lua_Integer)++count);
    }
    return 1;
}

static int l_extinctions(lua_State *L) {
    const Ecosystem *ecosystem;
    const Population *population = check_population(L, &ecosystem);
    if (!population)
        return 1;
    lua_newtable(L);
    lua_Integer count = 0;
    array_each (extinction, &population->extinctions) {
        lua_newtable(L);
        push_name(L, &population->species->common);
        lua_setfield(L, -2, "species");
        set_integer(L, "race", extinction->race + 1);
        set_number(L, "day", (double)extinction->step / STEPS_PER_DAY);
        set_integer(L, "generations", extinction->generations);
        set_integer(L, "peak", extinction->peak);
        lua_pushstring(L, DEATHS[extinction->cause]);
        lua_setfield(L, -2, "cause");
        set_number(L, "x", extinction->at.x);
        set_number(L, "y", extinction->at.y);
        set_genes(L, population, extinction->genes);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

static int l_territory(lua_State *L) {
    const Ecosystem *ecosystem;
    const Population *population = check_population(L, &ecosystem);
    if (!population)
        return 1;
    uint8_t races[MAP_SIDE_LIMIT / CHUNK_WIDTH];
    census_territory(ecosystem, population, races);
    lua_newtable(L);
    for (size_t chunk = 0; chunk < ecosystem->profiles.count; chunk++) {
        lua_pushinteger(L, races[chunk]);
        lua_rawseti(L, -2, (lua_Integer)chunk + 1);
    }
    return 1;
}

static int l_borders(lua_State *L) {
    const World *world = world_to_read(L);
    int32_t index = region_at(world->seed, check_finite(L, 1));
    Box map = tilemap_box(&world->map);
    lua_pushinteger(L, land_terrain(world) ? region_border(world->seed, index - 1)
                                           : (int64_t)map.low.x);
    lua_pushinteger(L,
                    land_terrain(world) ? region_border(world->seed, index) : (int64_t)map.high.x);
    return 2;
}

/* NULL unless the entity is that of an animal which has joined an ecosystem. */
static Organism *check_animal(lua_State *L, const World *world, LoadedEcosystem **loaded) {
    Entity entity = check_living(L, 1);
    luaL_argcheck(L, organism_component_of(world, entity), 1, "this entity has no `organism`");
    array_each (each, &wildlife_of(world)->loaded) {
        Organism *animal = near_ai_organism_of(*loaded = *each, entity);
        if (animal && animal->species->moves != MOVES_ROOTED && ai_state_of(world, entity))
            return animal;
    }
    return NULL;
}

static int l_scores(lua_State *L) {
    World *world = (World *)world_to_read(L); /* only its working space changes */
    LoadedEcosystem *loaded;
    Organism *animal = check_animal(L, world, &loaded);
    if (!animal)
        return 0;
    double scores[BEHAVIOR_LIMIT];
    near_ai_scores(world, loaded, animal, scores);
    push_by_behavior(L, animal->species, scores);
    return 1;
}

static int l_route(lua_State *L) {
    World *world = world_to_change(L);
    LoadedEcosystem *loaded;
    const Organism *animal = check_animal(L, world, &loaded);
    Vec2 place = vec2(check_finite(L, 2), check_finite(L, 3));
    lua_pushboolean(L, animal && near_route_to(world, animal, place));
    return 1;
}

static const LuaFunction FUNCTIONS[] = {
    {"route", l_route, "e: Entity, x: number, y: number", "boolean",
     "For a behaviour's `run`: finds the animal a route to a place within 80 tiles, which it then "
     "follows. False if there is none, or if the animal is in mid-air."},
    {"scores", l_scores, "e: Entity", "table<string, number>?",
     "The score that an animal gives each of its behaviours now. It is for tools: just after a "
     "save "
     "is opened, it may go by where the animals were a moment before."},
    {"borders", l_borders, "x: number", "integer, integer",
     "The x of the ecosystem's left and right borders."},
    {"census", l_census, "species: string, x: number, reach?: number", "table?",
     "A species' statistics. For organisms whose home is within `reach` of x: `population`, the "
     "mean `genes`, and the size of each of the `races`. For the whole ecosystem: `births`, "
     "`deaths` by cause, the `hours` that its animals have spent on each behaviour, and the "
     "`ecosystem`'s number."},
    {"history", l_history, "species: string, x: number", "table[]?",
     "Up to 96 samples of a species, evenly spaced since the ecosystem began. Each has `day`, "
     "`population` and the mean `genes`."},
    {"extinctions", l_extinctions, "species: string, x: number", "table[]?",
     "Up to 40 races that have died out in the ecosystem, the oldest first. Each has `species`, "
     "`race`, `day` and `peak`, the most members that it had; and its last member's "
     "`generations`, `cause` of death, `genes`, and home `x` and `y`."},
    {"territory", l_territory, "species: string, x: number", "integer[]?",
     "For each chunk of the ecosystem, from the left, the species' race with the most homes there, "
     "or 0."},
    {0},
};

const LuaModule LIFE_TABLE = {"life",
                              "Ecosystems, and animals' minds. The functions that take a species "
                              "return nil unless the ecosystem at x is near an anchor.",
                              FUNCTIONS};
