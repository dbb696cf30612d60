#include "life/model/laws.h"

const char *const SENSES[SENSE_COUNT] = {"age",      "day", "x",          "y",      "temperature",
                                         "humidity", "kin", "population", "chunks", "cover"};

#define ALWAYS(number) NULL, number, number

const LawSpec LAWS[LAW_AGEING] = {
    {"lifespan", 0, 1e9, "lifespan", 10, 30, "Days that it is born with, which `ageing` drains."},
    {"maturity", 0, 1e9, ALWAYS(2), "Its age in days when it can first breed."},
    {"breeding", 0, 24, "fertility", 0.05, 0.35, "Tries at a child or a seed, each day."},
    {"dominance", 1e-9, 1e9, "gene_strength", 0.2, 1,
     "The weight of its genes against a mate's. A seed supplants a seedling that has less."},
    {"mating_range", 0, 100, "mating_range", 8, 18,
     "Tiles within which it finds a mate, or sows. It is never more than the home range."},
    {"width", 0.1, 8, ALWAYS(0.8), "Of its box, in tiles."},
    {"height", 0.1, 40, ALWAYS(0.8), "Of its box, in tiles. A rooted one gives cover this far."},
    {"health", 1e-3, 1e9, "health", 20, 80, "The most that it can have."},
    {"healing", 0, 1e9, ALWAYS(50), "Health regained in a day, unless it is starving."},
    {"nourishment", 0, 1e9, ALWAYS(20), "The energy in one of its fruits, or a piece of its meat."},

    {"room", 0.5, 100, ALWAYS(3), "Rooted: tiles that it needs on each side, to take root."},
    {"fruiting", -1e9, 1e9, ALWAYS(0), "Rooted: fruits that ripen in a day. Below 0, they drop."},
    {"crop", 0, 1e6, ALWAYS(3), "Rooted: the most fruits that it bears."},

    {"home_range", 1, 100, "home_range", 20, 40, "Tiles from its birthplace that it never leaves."},
    {"speed", 0.1, 30, "speed", 2, 6, "Tiles a second."},
    {"jump", 0, 16, "jump", 1, 4, "Tiles that it can go up or down at once."},
    {"strength", 0, 1e9, "strength", 2, 10, "The harm in a bite."},
    {"attack_speed", 0.01, 10, "attack_speed", 0.5, 1.5, "Bites a second."},
    {"courage", 0, 1, ALWAYS(0.5), "The share of its health that it can lose and still seek foes."},
    {"stomach", 1e-3, 1e9, "stomach", 50, 150, "The most energy that it holds."},
    {"hunger", 0, 1e9, ALWAYS(0), "Energy spent in a day."},
    {"appetite", 0, 1, ALWAYS(0.6), "It is hungry while its stomach is less full than this."},
    {"starving", 0, 1e9, ALWAYS(50), "Health lost in a day with no energy."},
    {"sharing", 0, 1, ALWAYS(0.3), "The part of a meal that goes to hungry friends in range."},
    {"meat", 0, 100, ALWAYS(1), "Pieces that it leaves when it is killed."},
    {"birth_cost", 0, 1e9, ALWAYS(0), "Energy that passes to its child. It must not be hungry."},
    {"alone", 0, 1, ALWAYS(0.5), "The chance that it breeds all the same, with no mate near."},
    {"hostility", 0, 1, ALWAYS(0), "The chance that a founder or a mutant hunts `quarry`."},
};

const Schema *laws_schema(Arena *arena) {
    Field *fields = arena_alloc(arena, COUNT(LAWS), sizeof *fields);
    for (size_t i = 0; i < COUNT(LAWS); i++) {
        const LawSpec *law = &LAWS[i];
        const char *doc = law->gene
                              ? arena_format(arena, "%s If left out, %g to %g by the gene `%s`.",
                                             law->doc, law->low, law->high, law->gene)
                              : arena_format(arena, "%s If left out, %g.", law->doc, law->low);
        fields[i] = (Field){law->name, .type = FIELD_STRING, .doc = doc, .optional = true};
    }
    return arena_copy(arena, &(Schema){.fields = fields, .count = COUNT(LAWS)}, sizeof(Schema));
}

Value laws_value(const double *laws, Arena *arena) {
    TableBuilder table = {0};
    for (size_t i = 0; i < LAW_COUNT; i++)
        builder_set(&table, i == LAW_AGEING ? "ageing" : LAWS[i].name, value_number(laws[i]));
    return builder_finish(&table, arena);
}
