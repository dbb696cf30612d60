/* The components through which scripts read and change the life simulation. */
#include "life/module.h"
#include "sim/processor.h"

#define VITAL(member, field_type)                                                                  \
    .name = #member, .type = (field_type), .offset = offsetof(OrganismComponent, vitals.member)

static const Field ECOLOGY[] = {
    {FIELD(Ecology, day, FIELD_NUMBER), BETWEEN(0, 1e7), .unit = "days",
     .doc = "The current time, which the game advances. Ecosystems are simulated up to this time."},
    {FIELD(Ecology, day_length, FIELD_NUMBER), .initial = NUMBER(1440), BETWEEN(1, 1e6),
     .unit = "s",
     .doc = "The length of a game day. It sets how much time far-away animals have to move and "
            "fight."},
    {FIELD(Ecology, temperature, FIELD_NUMBER), .initial = NUMBER(20), .unit = "degrees",
     .doc = "The temperature that species' laws read in a world with no terrain."},
    {FIELD(Ecology, humidity, FIELD_NUMBER), .initial = NUMBER(60),
     .doc = "The humidity that species' laws read in a world with no terrain."},
};

static const Field ORGANISM[] = {
    {FIELD(OrganismComponent, species, FIELD_REFERENCE), .kind = "species",
     .doc = "The organism's species."},
    {FIELD(OrganismComponent, genes, FIELD_TABLE),
     .doc = "The organism's genes, by name. A spawn may set some; the rest are random, and use up "
            "the rest of the genome's budget."},
    {FIELD(OrganismComponent, race, FIELD_INTEGER), BETWEEN(0, RACE_LIMIT),
     .doc = "The organism's race within its species, from 1. In a spawn, 0 picks any race."},
    {FIELD(OrganismComponent, relations, FIELD_TABLE),
     .doc = "How the organism treats each race: \"friend\", \"enemy\", \"food\" or \"neutral\". A "
            "spawn may set some."},
    {VITAL(age, FIELD_NUMBER), AT_LEAST(0), .unit = "days",
     .doc = "The time since the organism was born."},
    {VITAL(health, FIELD_NUMBER), AT_LEAST(0),
     .doc = "The organism dies when its health reaches 0. In a spawn, 0 means full health."},
    {VITAL(energy, FIELD_NUMBER), AT_LEAST(0),
     .doc = "The food energy in the organism's stomach. In a spawn, 0 means full."},
    {VITAL(fruit, FIELD_NUMBER), AT_LEAST(0),
     .doc = "How many fruits the organism bears. A fraction is a fruit that is not yet ripe."},
    {VITAL(hostile, FIELD_BOOLEAN),
     .doc = "Whether the animal attacks entities that have `quarry`. A tame animal never does."},
    {VITAL(tame, FIELD_BOOLEAN),
     .doc =
         "A tame animal and its young are friends of all tame animals, and breed only with them."},
    {VITAL(eager, FIELD_BOOLEAN), .doc = "Whether the animal is ready to breed. It does so within "
                                         "a game hour if it has an eager mate."},
    {FIELD(OrganismComponent, attacker, FIELD_ENTITY),
     .doc = "The entity that the animal fights back against, if it can reach it."},
    {FIELD(OrganismComponent, laws, FIELD_TABLE), .output = true,
     .doc = "The values of the species' laws for this organism, and `ageing`."},
    {FIELD(OrganismComponent, life, FIELD_NUMBER), .output = true, .unit = "days",
     .doc = "What is left of the organism's lifespan."},
    {FIELD(OrganismComponent, id, FIELD_INTEGER), .output = true,
     .doc = "The organism's id, which it keeps for life. Its entity is replaced whenever it leaves "
            "the active chunks and returns."},
    {FIELD(OrganismComponent, parent, FIELD_INTEGER), .output = true,
     .doc = "The `id` of the organism's parent; 0 for a founder, which has no parents."},
    {FIELD(OrganismComponent, mate, FIELD_INTEGER), .output = true,
     .doc = "The `id` of the organism's other parent, or 0."},
    {FIELD(OrganismComponent, generation, FIELD_INTEGER), .output = true,
     .doc = "The organism's generation; 0 for a founder."},
    {FIELD(OrganismComponent, home_x, FIELD_NUMBER), .output = true,
     .doc = "The x of the organism's birthplace."},
    {FIELD(OrganismComponent, home_y, FIELD_NUMBER), .output = true,
     .doc = "The y of the organism's birthplace."},
    {FIELD(OrganismComponent, shown, FIELD_INTEGER), .output = true,
     .doc = "A hash of the organism's looks, which changes with each call of `on_change`."},
};

static const Field ERRAND[] = {
    {FIELD(AiState, purpose, FIELD_ENUM), .output = true,
     .values = (const char *const[]){"rest", "stroll", "follow", "attack", "eat", NULL},
     .doc = "What the animal is doing."},
    {FIELD(AiState, target, FIELD_ENTITY), .output = true,
     .doc = "The entity that the animal is following, attacking or going to eat."},
    {FIELD(AiState, leader, FIELD_ENTITY), .doc = "An entity that the animal follows within its "
                                                  "home range, when it has nothing better to do."},
    {FIELD(AiState, stunned, FIELD_NUMBER), AT_LEAST(0), .unit = "s",
     .doc = "How long the AI leaves the animal's velocity alone, as for knockback."},
    {FIELD(AiState, route, FIELD_TABLE), .output = true,
     .doc = "The animal's path: the x and y of each waypoint in turn."},
    {FIELD(AiState, next, FIELD_INTEGER), .output = true, BETWEEN(0, 1e9),
     .doc = "How many waypoints of `route` the animal has passed."},
    {FIELD(AiState, rethink, FIELD_NUMBER), .output = true, .unit = "s",
     .doc = "The time until the animal next chooses a target."},
    {FIELD(AiState, patience, FIELD_NUMBER), .internal = true, .unit = "s",
     .doc = "The time until the animal gives up on reaching its next waypoint."},
    {FIELD(AiState, recovering, FIELD_NUMBER), .internal = true, .unit = "s",
     .doc = "The attack cooldown: the time until the animal can bite again."},
};

static const Field EDIBLE[] = {
    {FIELD(Edible, energy, FIELD_NUMBER), .initial = NUMBER(20), AT_LEAST(0),
     .doc = "The energy that an animal gains by eating the entity."},
    {FIELD(Edible, species, FIELD_REFERENCE), .kind = "species", .output = true,
     .doc = "For meat, the species that it came from. Meat rots, and far-away animals eat it too."},
    {FIELD(Edible, days, FIELD_NUMBER), .output = true, .doc = "The days left until meat rots."},
};

static const ComponentSpec COMPONENTS[] = {
    {"ecology", "Put this on world.root to make the species live in this world.",
     .schema = {SCHEMA(Ecology, ECOLOGY)}},
    {"organism",
     "Makes an entity a plant or an animal. Spawn one with a species, and it joins the local "
     "ecosystem at the next tick.",
     .schema = {SCHEMA(OrganismComponent, ORGANISM)}},
    {"errand", "The current AI state of an animal: what it is doing, and to what.",
     .schema = {SCHEMA(AiState, ERRAND)}},
    {"edible", "Marks an entity as food for hungry animals.", .schema = {SCHEMA(Edible, EDIBLE)}},
    {"quarry", "Marks an entity as a target for hostile animals.", .schema = {0}},
};

static const ProcessorSpec PROCESSOR = {"life",
                                        "Simulates the ecosystems up to `ecology.day`, and runs "
                                        "the AI of the animals that have entities.",
                                        .run = wildlife_run};

void wildlife_register(Registry *registry) {
    for (size_t i = 0; i < COUNT(COMPONENTS); i++)
        component_define(registry, &COMPONENTS[i]);
    processor_define(registry, &PROCESSOR);
}
