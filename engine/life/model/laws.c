#include "life/model/laws.h"

#define ALWAYS(number) NULL, number, number

const LawSpec LAWS[LAW_AGEING] = {
    {"lifespan", 0, 1e9, "lifespan", 10, 30,
     "The days of life that an organism is born with, which `ageing` uses up."},
    {"maturity", 0, 1e9, ALWAYS(2), "The age, in days, at which an organism can first breed."},
    {"breeding", 0, 24, "fertility", 0.05, 0.35, "Attempts to produce a child or a seed, per day."},
    {"dominance", 1e-9, 1e9, "gene_strength", 0.2, 1,
     "The weight of an organism's genes against its mate's. A seed replaces a seedling of lower "
     "dominance."},
    {"mating_range", 0, 100, "mating_range", 8, 18,
     "The distance, in tiles, within which an organism finds a mate or sows seeds. An animal's is "
     "capped at its home range."},
    {"width", 0.1, 8, ALWAYS(0.8), "The width of the organism's box, in tiles."},
    {"height", 0.1, 40, ALWAYS(0.8),
     "The height of the organism's box, in tiles. A rooted organism gives `cover` up to this "
     "distance."},
    {"health", 1e-3, 1e9, "health", 20, 80, "The organism's maximum health."},
    {"healing", 0, 1e9, ALWAYS(50), "Health regained per day, unless the organism is starving."},
    {"nourishment", 0, 1e9, ALWAYS(20),
     "The energy in one of the organism's fruits, or in a piece of its meat."},

    {"room", 0.5, 100, ALWAYS(3),
     "Rooted only: the free tiles that a seed needs on each side to take root."},
    {"fruiting", -1e9, 1e9, ALWAYS(0),
     "Rooted only: fruits that ripen per day. Below 0, fruits drop."},
    {"crop", 0, 1e6, ALWAYS(3), "Rooted only: the most fruits that the plant can bear."},

    {"home_range", 1, 100, "home_range", 20, 40,
     "The furthest that an animal goes from its home, in tiles, unless it flees or follows a "
     "leader."},
    {"speed", 0.1, 30, "speed", 2, 6, "The animal's speed, in tiles per second."},
    {"jump", 0, 16, "jump", 1, 4, "How many tiles the animal can go up or down at once."},
    {"strength", 0, 1e9, "strength", 2, 10, "The damage done by one bite."},
    {"attack_speed", 0.01, 10, "attack_speed", 0.5, 1.5, "Bites per second."},
    {"courage", 0, 1, ALWAYS(0.5),
     "The fraction of its health that an animal can lose and still seek out enemies."},
    {"stomach", 1e-3, 1e9, "stomach", 50, 150, "The most energy that an animal can hold."},
    {"hunger", 0, 1e9, ALWAYS(0), "Energy used per day."},
    {"appetite", 0, 1, ALWAYS(0.6),
     "An animal is hungry while its energy is below this fraction of `stomach`."},
    {"starving", 0, 1e9, ALWAYS(50), "Health lost per day while the animal has no energy."},
    {"sharing", 0, 1, ALWAYS(0.3), "The fraction of a meal that goes to hungry friends in range."},
    {"meat", 0, 100, ALWAYS(1), "The pieces of meat that an animal leaves when it is killed."},
    {"birth_cost", 0, 1e9, ALWAYS(0),
     "The energy that a parent passes to its child. The parent must not be hungry."},
    {"alone", 0, 1, ALWAYS(0.5),
     "The probability that an animal breeds anyway when no mate is near."},
    {"hostility", 0, 1, ALWAYS(0),
     "The probability that a founder, or a child whose hostility is redrawn, is `hostile`."},
    {"band", 0, 1e9, ALWAYS(0),
     "A number for the animal's group, or 0 for none. Animals mate only within their band. Those "
     "of "
     "one band are friends, and those of one species in different bands are enemies."},
    {"confined", 0, 1, ALWAYS(0),
     "If it is 1, an animal that is fenced in stays so while it has no entity."},
    {"birth_range", 0, 100, ALWAYS(8), "How far from its parent a child can be born, in tiles."},
    {"load", 0, 1e9, ALWAYS(40), "The most energy that an animal can carry as food."},
    {"digging", 0, 1e3, ALWAYS(4), "The cells of a nest that an animal digs or builds in an hour."},
    {"swimming", 0.1, 10, ALWAYS(1), "A walker's speed in a liquid, as a multiple of `speed`."},
    {"fall_speed", 0.5, 1e3, ALWAYS(1000),
     "The fastest that a walker falls, in tiles per second. A low one makes it glide."},
    {"out_of_reach", 0, 1e6, ALWAYS(0),
     "Rooted only: how many of its fruits no animal can get at. These ripen first."},
};

Law law_named(const char *name) {
    Law law = 0;
    while (law < LAW_COUNT && strcmp(law_name(law), name) != 0)
        law++;
    return law;
}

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
    for (Law law = 0; law < LAW_COUNT; law++)
        builder_set(&table, law_name(law), value_number(laws[law]));
    return builder_finish(&table, arena);
}
