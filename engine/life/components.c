/* The components through which scripts see life, and take a hand in it. */
#include "life/module.h"
#include "sim/processor.h"

#define VITAL(member, field_type)                                                                  \
    .name = #member, .type = (field_type), .offset = offsetof(OrganismComponent, vitals.member)

static const Field ECOLOGY[] = {
    {FIELD(Ecology, day, FIELD_NUMBER), BETWEEN(0, 1e7), .unit = "days",
     .doc = "The time, which the game moves on. Ecosystems are run up to it."},
    {FIELD(Ecology, day_length, FIELD_NUMBER), .initial = NUMBER(1440), BETWEEN(1, 1e6),
     .unit = "s", .doc = "How long the game takes over a day, for far animals to go and fight in."},
    {FIELD(Ecology, temperature, FIELD_NUMBER), .initial = NUMBER(20), .unit = "degrees",
     .doc = "What laws read in a world with no terrain."},
    {FIELD(Ecology, humidity, FIELD_NUMBER), .initial = NUMBER(60), .doc = "The same."},
};

static const Field ORGANISM[] = {
    {FIELD(OrganismComponent, species, FIELD_REFERENCE), .kind = "species", .doc = "What it is."},
    {FIELD(OrganismComponent, genes, FIELD_TABLE),
     .doc = "By name. A spawn may give some; the rest are drawn, and make up the budget."},
    {FIELD(OrganismComponent, race, FIELD_INTEGER), BETWEEN(0, RACE_LIMIT),
     .doc = "From 1. In a spawn, 0 is any."},
    {FIELD(OrganismComponent, relations, FIELD_TABLE),
     .doc = "By race: \"friend\", \"enemy\", \"food\" or \"neutral\". A spawn may give some."},
    {VITAL(age, FIELD_NUMBER), AT_LEAST(0), .unit = "days", .doc = "Since its birth."},
    {VITAL(health, FIELD_NUMBER), AT_LEAST(0), .doc = "At 0 it dies. In a spawn, 0 is full."},
    {VITAL(energy, FIELD_NUMBER), AT_LEAST(0), .doc = "In its stomach. In a spawn, 0 is full."},
    {VITAL(fruit, FIELD_NUMBER), AT_LEAST(0), .doc = "That it bears. A part of one is unripe."},
    {VITAL(hostile, FIELD_BOOLEAN), .doc = "It attacks `quarry`, unless it is tame."},
    {VITAL(tame, FIELD_BOOLEAN),
     .doc = "It and its young are friends of all the tame, and breed only with them."},
    {VITAL(eager, FIELD_BOOLEAN), .doc = "It breeds within the hour, given another that is."},
    {FIELD(OrganismComponent, attacker, FIELD_ENTITY),
     .doc = "It turns on this, if it can reach it."},
    {FIELD(OrganismComponent, laws, FIELD_TABLE), .output = true,
     .doc = "What its species' laws come to for it, and `ageing`."},
    {FIELD(OrganismComponent, life, FIELD_NUMBER), .output = true, .unit = "days",
     .doc = "What is left of its lifespan."},
    {FIELD(OrganismComponent, id, FIELD_INTEGER), .output = true,
     .doc = "Its own for life, whereas it gets a new entity with each body."},
    {FIELD(OrganismComponent, parent, FIELD_INTEGER), .output = true,
     .doc = "An id; 0 for a founder."},
    {FIELD(OrganismComponent, mate, FIELD_INTEGER), .output = true,
     .doc = "Its other parent's, or 0."},
    {FIELD(OrganismComponent, generation, FIELD_INTEGER), .output = true,
     .doc = "0 for a founder."},
    {FIELD(OrganismComponent, home_x, FIELD_NUMBER), .output = true, .doc = "Its birthplace."},
    {FIELD(OrganismComponent, home_y, FIELD_NUMBER), .output = true, .doc = "Its birthplace."},
    {FIELD(OrganismComponent, shown, FIELD_INTEGER), .output = true,
     .doc = "Differs after each call of `on_change`."},
};

static const Field ERRAND[] = {
    {FIELD(AiState, purpose, FIELD_ENUM), .output = true,
     .values = (const char *const[]){"rest", "stroll", "follow", "attack", "eat", NULL},
     .doc = "What it is doing."},
    {FIELD(AiState, target, FIELD_ENTITY), .output = true,
     .doc = "What it follows, attacks or goes to eat."},
    {FIELD(AiState, leader, FIELD_ENTITY),
     .doc = "With nothing better to do, it follows this about its home range."},
    {FIELD(AiState, stunned, FIELD_NUMBER), AT_LEAST(0), .unit = "s",
     .doc = "For this long its velocity is left alone, as after a blow."},
    {FIELD(AiState, route, FIELD_TABLE), .output = true,
     .doc = "The x and y of each cell that it makes for."},
    {FIELD(AiState, next, FIELD_INTEGER), .output = true, BETWEEN(0, 1e9),
     .doc = "How many of those it has passed."},
    {FIELD(AiState, rethink, FIELD_NUMBER), .output = true, .unit = "s",
     .doc = "Until it looks round again."},
    {FIELD(AiState, patience, FIELD_NUMBER), .internal = true, .unit = "s",
     .doc = "Until it gives up on the next cell."},
    {FIELD(AiState, recovering, FIELD_NUMBER), .internal = true, .unit = "s",
     .doc = "Until it can bite again."},
};

static const Field EDIBLE[] = {
    {FIELD(Edible, energy, FIELD_NUMBER), .initial = NUMBER(20), AT_LEAST(0), .doc = "In it."},
    {FIELD(Edible, species, FIELD_REFERENCE), .kind = "species", .output = true,
     .doc = "Whose meat it is. That rots, and is eaten by far animals too."},
    {FIELD(Edible, days, FIELD_NUMBER), .output = true, .doc = "Until meat rots."},
};

static const ComponentSpec COMPONENTS[] = {
    {"ecology", "On world.root: the species live in this world.",
     .schema = {SCHEMA(Ecology, ECOLOGY)}},
    {"organism",
     "The body of a living thing. Spawn one with a species, and it joins the ecosystem there at "
     "the next tick.",
     .schema = {SCHEMA(OrganismComponent, ORGANISM)}},
    {"errand", "What an organism that moves is about.", .schema = {SCHEMA(AiState, ERRAND)}},
    {"edible", "Hungry animals eat it.", .schema = {SCHEMA(Edible, EDIBLE)}},
    {"quarry", "Hostile animals attack it.", .schema = {0}},
};

static const ProcessorSpec PROCESSOR = {
    "life", "Runs the ecosystems up to `ecology.day`, and moves the animals that have bodies.",
    .run = wildlife_run};

void wildlife_register(Registry *registry) {
    for (size_t i = 0; i < COUNT(COMPONENTS); i++)
        component_define(registry, &COMPONENTS[i]);
    processor_define(registry, &PROCESSOR);
}
