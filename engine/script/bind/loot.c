/* The part of the table `world` that rolls loot tables. */
#include "sim/loot.h"
#include "script/internal.h"

static void push_drops(lua_State *L, const Drops *drops, LootType type) {
    lua_newtable(L);
    array_each (drop, drops)
        if (drop->type == type) {
            push_name(L, drop->what->reference.data);
            lua_pushinteger(L, drop->count);
            lua_rawset(L, -3);
        }
}

static int l_loot(lua_State *L) {
    const Loot *loot = check_definition(L, 1, "loot")->data;
    bool seeded = !lua_isnoneornil(L, 2);
    Random own = {0};
    if (seeded)
        own = random_seeded(
            hash_mix((uint64_t)world_to_read(L)->seed, (uint64_t)luaL_checkinteger(L, 2)));
    Drops drops = {0};
    loot_roll(loot, seeded ? &own : &world_to_change(L)->random, &drops);

    /* Lua owns a copy, as pushing the names may raise an error. */
    Drops owned = {.count = drops.count};
    owned.items = lua_newuserdatauv(L, drops.count * sizeof(Drop), 0);
    for (size_t i = 0; i < drops.count; i++)
        owned.items[i] = drops.items[i];
    array_free(&drops);
    push_drops(L, &owned, LOOT_ITEM);
    push_drops(L, &owned, LOOT_SPAWN);
    return 2;
}

static const LuaFunction FUNCTIONS[] = {
    {"loot", l_loot, "name: string, seed?: integer",
     "table<string, integer>, table<string, integer>",
     "Rolls a loot table, and returns the counts of its items and of its assemblages. With a "
     "`seed`, the result depends only on that and on the world's seed."},
    {0},
};

const LuaModule WORLD_LOOT_TABLE = {"world", .functions = FUNCTIONS};
