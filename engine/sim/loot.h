/* The kind "loot": weighted tables of items, assemblages and other tables. */
#pragma once

#include "base/random.h"
#include "content/registry.h"

/* The most that one table may roll, counting the tables within it; and how deep those may nest. */
enum { LOOT_ROLL_LIMIT = 100000, LOOT_DEPTH_LIMIT = 16 };

typedef enum { LOOT_ITEM, LOOT_SPAWN, LOOT_TABLE, LOOT_TYPE_COUNT } LootType;

typedef struct {
    LootType type;
    const Definition *what;
    double weight;
    int64_t count, most;
    bool always;
} LootEntry;

typedef struct {
    Common common;
    int64_t rolls, most_rolls;
    double nothing;
    Value items, spawns, tables;

    ARRAY(LootEntry) entries;
    double total_weight; /* with `nothing` */

    /* For the checks at load. */
    double worst_rolls; /* 0 until it is known */
    int depth;
    bool is_being_checked;
} Loot;

typedef struct {
    LootType type; /* never LOOT_TABLE */
    const Definition *what;
    int64_t count;
} Drop;

typedef ARRAY(Drop) Drops;

void loot_register(Registry *registry);

/* Adds what one use of the table gives to `drops`, which lists each thing once. */
void loot_roll(const Loot *loot, Random *random, Drops *drops);
