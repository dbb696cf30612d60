#include "sim/loot.h"

#include "base/geometry.h"

static const struct {
    const char *key, *kind;
} TYPES[LOOT_TYPE_COUNT] = {{"items", "item"}, {"spawns", "assemblage"}, {"tables", "loot"}};

static int64_t roll_between(Random *random, int64_t least, int64_t most) {
    return most > least ? least + (int64_t)random_up_to(random, (uint64_t)(most - least)) : least;
}

static void give(const LootEntry *entry, Random *random, Drops *drops) {
    int64_t count = roll_between(random, entry->count, entry->most);
    if (entry->type == LOOT_TABLE) {
        while (count-- > 0)
            loot_roll(entry->what->reference.data, random, drops);
        return;
    }
    array_each (drop, drops)
        if (drop->what == entry->what) {
            drop->count += count;
            return;
        }
    if (count)
        array_push(drops, (Drop){entry->type, entry->what, count});
}

void loot_roll(const Loot *loot, Random *random, Drops *drops) {
    array_each (entry, &loot->entries)
        if (entry->always)
            give(entry, random, drops);
    for (int64_t left = roll_between(random, loot->rolls, loot->most_rolls); left > 0; left--) {
        double drawn = random_unit(random) * loot->total_weight;
        array_each (entry, &loot->entries) {
            drawn -= entry->weight;
            if (drawn < 0) {
                give(entry, random, drops);
                break;
            }
        }
    }
}

static void read_entry(Registry *registry, Loot *loot, LootType type, const Entry *written,
                       Validator *validator) {
    Value most = value_get(written->value, "most");
    LootEntry entry = {type,
                       registry_find(registry, TYPES[type].kind, written->key.string, NULL, NULL),
                       .count = value_get(written->value, "count").integer,
                       .always = value_get(written->value, "always").boolean};
    entry.weight = entry.always ? 0 : value_get(written->value, "weight").number;
    entry.most = most.type == VALUE_INTEGER ? most.integer : entry.count;
    if (entry.most < entry.count) {
        validator->origin = written->origin ? written->origin : validator->origin;
        validator_fail_at(validator, TYPES[type].key,
                          "\"%s\": `most` is %d, which is under `count`", written->key.string,
                          (int)entry.most);
    }
    loot->total_weight += entry.weight;
    if (entry.what)
        array_push(&loot->entries, entry);
}

static void build_loot(Registry *registry, Definition *definition, Validator *validator) {
    Loot *loot = definition->reference.data;
    if (definition->broken)
        return;
    loot->total_weight = loot->nothing;
    for (LootType type = 0; type < LOOT_TYPE_COUNT; type++)
        value_each (entry, value_get(definition->resolved, TYPES[type].key))
            read_entry(registry, loot, type, entry, validator);
    definition_blame(definition, "most_rolls", validator);
    if (value_get(definition->resolved, "most_rolls").type == VALUE_NIL)
        loot->most_rolls = loot->rolls;
    else if (loot->most_rolls < loot->rolls)
        validator_fail_at(validator, "most_rolls", "it is under `rolls`, which is %d",
                          (int)loot->rolls);
}

/* The tables from the outermost to the one that is being checked. */
typedef struct Chain {
    const Loot *loot;
    const struct Chain *outer;
    int length;
} Chain;

static const char *describe_cycle(const Chain *chain, const Loot *first, Arena *arena) {
    const char *name = common_name(&chain->loot->common);
    return chain->loot == first || !chain->outer
               ? name
               : arena_format(arena, "%s > %s", describe_cycle(chain->outer, first, arena), name);
}

static void blame_entry(Validator *validator, const Loot *loot, const LootEntry *entry) {
    const Entry *written = value_find(loot->tables, value_string(entry->what->reference.name));
    const Origin *origin = written ? written->origin : NULL;
    validator->origin = origin ? origin : loot->common.definition->origin;
}

/* Works out the table's depth and its most rolls. False once it has reported a mistake. */
static bool check_nesting(Loot *loot, const Chain *outer, Validator *validator) {
    if (loot->worst_rolls > 0)
        return true;
    Chain chain = {loot, outer, outer ? outer->length + 1 : 1};
    double always = 0, drawn = 1;
    loot->is_being_checked = true;
    array_each (entry, &loot->entries) {
        Loot *inner = entry->type == LOOT_TABLE ? entry->what->reference.data : NULL;
        if (!inner)
            continue;
        if (inner->is_being_checked) {
            blame_entry(validator, loot, entry);
            validator_fail_at(
                validator, "tables", "\"%s\" contains itself: %s > %s", common_name(&inner->common),
                describe_cycle(&chain, inner, validator->arena), common_name(&inner->common));
            return false;
        }
        if (chain.length <= LOOT_DEPTH_LIMIT && !check_nesting(inner, &chain, validator))
            return false;
        if (chain.length + inner->depth >= LOOT_DEPTH_LIMIT) {
            blame_entry(validator, loot, entry);
            validator_fail_at(validator, "tables", "tables are nested more than %d deep",
                              LOOT_DEPTH_LIMIT);
            return false;
        }
        loot->depth = inner->depth >= loot->depth ? inner->depth + 1 : loot->depth;
        double rolls = (double)entry->most * inner->worst_rolls;
        always += entry->always ? rolls : 0;
        drawn = max_double(drawn, entry->always ? 0 : rolls);
    }
    loot->is_being_checked = false;
    loot->worst_rolls = max_double(always + drawn * (double)loot->most_rolls, 1);
    if (loot->worst_rolls <= LOOT_ROLL_LIMIT)
        return true;
    validator->origin = loot->common.definition->origin;
    validator_fail(validator, "with the tables in it, it may roll %.0f times; the limit is %d",
                   loot->worst_rolls, LOOT_ROLL_LIMIT);
    return false;
}

static void check_all(Registry *registry, Kind *kind, Report *report) {
    Validator validator = registry_validator(registry, &registry->arena, report, NULL);
    array_each (definition, &kind->enabled)
        if (!check_nesting((*definition)->reference.data, NULL, &validator))
            return;
}

static void release_loot(void *data) {
    array_free(&((Loot *)data)->entries);
}

static const Field ENTRY_FIELDS[] = {
    {.name = "weight",
     .type = FIELD_NUMBER,
     .initial = NUMBER(1),
     BETWEEN(0, 1e9),
     .doc = "The entry's chance at each roll, against the other weights."},
    {.name = "count",
     .type = FIELD_INTEGER,
     .initial = INTEGER(1),
     BETWEEN(0, 1e6),
     .doc = "How many the entry gives, or the fewest if it has `most`."},
    {.name = "most",
     .type = FIELD_INTEGER,
     .optional = true,
     BETWEEN(0, 1e6),
     .doc = "The most that the entry gives."},
    {.name = "always",
     .type = FIELD_BOOLEAN,
     .doc = "The entry is given every time, and takes no part in the rolls."},
};

static const Field ENTRY = {
    .type = FIELD_RECORD,
    .schema = &(const Schema){ENTRY_FIELDS, COUNT(ENTRY_FIELDS), .first = "weight"}};

static const Field FIELDS[] = {
    {FIELD(Loot, rolls, FIELD_INTEGER), .initial = INTEGER(1), BETWEEN(0, 1000),
     .doc = "How many entries are drawn, or the fewest if it has `most_rolls`."},
    {FIELD(Loot, most_rolls, FIELD_INTEGER), .optional = true, BETWEEN(0, 1000),
     .doc = "The most entries that are drawn."},
    {FIELD(Loot, items, FIELD_MAP), .kind = "item", .element = &ENTRY,
     .doc = "Entries by the name of an item, in a game that declares the kind `item`."},
    {FIELD(Loot, spawns, FIELD_MAP), .kind = "assemblage", .element = &ENTRY,
     .doc = "Entries by the name of an assemblage."},
    {FIELD(Loot, tables, FIELD_MAP), .kind = "loot", .element = &ENTRY,
     .doc = "Entries by the name of another table, which is then used `count` times."},
    {FIELD(Loot, nothing, FIELD_NUMBER), BETWEEN(0, 1e9),
     .doc = "The weight of a roll that gives nothing."},
};

void loot_register(Registry *registry) {
    registry_add_kind(registry, &(KindSpec){"loot",
                                            "A weighted table, for world.loot.",
                                            {SCHEMA(Loot, FIELDS)},
                                            .build = build_loot,
                                            .finish = check_all,
                                            .release = release_loot});
}
