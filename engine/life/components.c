/* The components through which scripts read and change the life simulation. */
#include "life/module.h"
#include "sim/processor.h"

#define VITAL(member, field_type)                                                                  \
    .name = #member, .type = (field_type), .offset = offsetof(OrganismComponent, vitals.member)

#define READ_ONLY .output = true, .read_only = true

static const Field ECOLOGY[] = {
    {FIELD(Ecology, day, FIELD_NUMBER), BETWEEN(0, 1e7), .unit = "days",
     .doc = "The current time, which the game advances. Ecosystems are simulated up to this time."},
    {FIELD(Ecology, day_length, FIELD_NUMBER), .initial = NUMBER(1440), BETWEEN(1, 1e6),
     .unit = "s",
     .doc = "The length of a game day. It sets how much time far-away animals have to move and "
            "fight."},
    {FIELD(Ecology, year_length, FIELD_NUMBER), .initial = NUMBER(365), BETWEEN(1, 1e6),
     .unit = "days", .doc = "The length of a year, for the sense `time_of_year`."},
    {FIELD(Ecology, year_offset, FIELD_NUMBER), BETWEEN(-1e7, 1e7), .unit = "days",
     .doc = "How far into a year day 0 is."},
    {FIELD(Ecology, temperature, FIELD_NUMBER), .initial = NUMBER(20), .unit = "degrees",
     .doc = "The temperature that species' laws read in a world with no terrain."},
    {FIELD(Ecology, humidity, FIELD_NUMBER), .initial = NUMBER(60),
     .doc = "The humidity that species' laws read in a world with no terrain."},
};

static const Field ORGANISM[] = {
    {FIELD(OrganismComponent, species, FIELD_REFERENCE), .kind = "species",
     .doc = "The organism's species."},
    {FIELD(OrganismComponent, genes, FIELD_TABLE),
     .doc = "The organism's genes, by name. A spawn may set some, and the rest are random. Those "
            "that are not set make up the genome's budget."},
    {FIELD(OrganismComponent, race, FIELD_INTEGER), BETWEEN(0, RACE_LIMIT),
     .doc = "The organism's race within its species, from 1. In a spawn, 0 picks any race."},
    {FIELD(OrganismComponent, relations, FIELD_TABLE),
     .doc = "How the organism treats each race: \"friend\", \"enemy\", \"food\" or \"neutral\". A "
            "table that is assigned need not have them all."},
    {FIELD(OrganismComponent, memory, FIELD_TABLE), .on_change = organism_tables_complete_memory,
     .doc = "The numbers of the species' `memory`, by name. Assign a table of those to change."},
    {FIELD(OrganismComponent, whole_memory, FIELD_TABLE), .internal = true},
    {FIELD(OrganismComponent, emigrant, FIELD_BOOLEAN), .internal = true},
    {VITAL(age, FIELD_NUMBER), AT_LEAST(0), .unit = "days",
     .doc = "The time since the organism was born."},
    {VITAL(health, FIELD_NUMBER), AT_LEAST(0),
     .doc = "The organism dies when its health reaches 0. In a spawn, 0 means full health."},
    {VITAL(energy, FIELD_NUMBER), AT_LEAST(0),
     .doc = "The food energy in the organism's stomach. In a spawn, 0 means full."},
    {VITAL(fruit, FIELD_NUMBER), AT_LEAST(0),
     .doc = "How many fruits the organism bears. A fraction is a fruit that is not yet ripe."},
    {VITAL(load, FIELD_NUMBER), AT_LEAST(0),
     .doc = "The energy in the food that the animal is carrying."},
    {VITAL(hostile, FIELD_BOOLEAN),
     .doc =
         "Inherited. By default, a hostile animal attacks entities that have `quarry`, unless it "
         "is tame."},
    {VITAL(tame, FIELD_BOOLEAN),
     .doc = "Passed on to an animal's young. By default, tame animals are friends, breed only with "
            "each other, and stay in their pens. No seed replaces a tame seedling."},
    {VITAL(eager, FIELD_BOOLEAN), .doc = "Whether the animal is ready to breed. It does so within "
                                         "a game hour if it has an eager mate."},
    {FIELD(OrganismComponent, attacker, FIELD_ENTITY),
     .doc = "The target of behaviours that are aimed at an \"attacker\". A bite sets it, and it is "
            "cleared when the animal turns to anything else."},
    {FIELD(OrganismComponent, laws, FIELD_TABLE), READ_ONLY,
     .doc = "The values of the species' laws for this organism, and `ageing`."},
    {FIELD(OrganismComponent, life, FIELD_NUMBER), .unit = "days",
     .doc = "What is left of the organism's lifespan."},
    {FIELD(OrganismComponent, id, FIELD_INTEGER), READ_ONLY,
     .doc = "The organism's id, which it keeps for life. Its entity is replaced whenever it leaves "
            "the active chunks and returns."},
    {FIELD(OrganismComponent, parent, FIELD_INTEGER), READ_ONLY,
     .doc = "The `id` of the organism's parent; 0 for a founder, which has no parents."},
    {FIELD(OrganismComponent, mate, FIELD_INTEGER), READ_ONLY,
     .doc = "The `id` of the organism's other parent, or 0."},
    {FIELD(OrganismComponent, generation, FIELD_INTEGER), AT_LEAST(0),
     .doc = "The organism's generation; 0 for a founder."},
    {FIELD(OrganismComponent, home_x, FIELD_NUMBER), BETWEEN(-CELL_LIMIT, CELL_LIMIT),
     .doc = "The middle of an animal's range: at first, its birthplace. A plant's cannot move."},
    {FIELD(OrganismComponent, home_y, FIELD_NUMBER), BETWEEN(-CELL_LIMIT, CELL_LIMIT),
     .doc = "The y of its home."},
    {FIELD(OrganismComponent, nest, FIELD_INTEGER), READ_ONLY,
     .doc = "The `id` of the animal's nest, or 0."},
    {FIELD(OrganismComponent, shown, FIELD_INTEGER), .output = true,
     .doc =
         "A hash of the organism's looks, which changes with each call of `on_change`. Set it to "
         "0 to have that called again."},
};

static const Field ERRAND[] = {
    {FIELD(AiState, behavior, FIELD_REFERENCE), .kind = "behavior", READ_ONLY,
     .doc = "What the animal is doing, or has just done."},
    {FIELD(AiState, purpose, FIELD_ENUM), READ_ONLY,
     .values = (const char *const[]){"rest", "stroll", "follow", "attack", "eat", NULL},
     .doc = "The sort of act that the behaviour has."},
    {FIELD(AiState, arrived, FIELD_BOOLEAN), READ_ONLY,
     .doc = "Whether the animal is doing the act, and no longer on its way to the target."},
    {FIELD(AiState, spent, FIELD_NUMBER), READ_ONLY, .unit = "s",
     .doc = "How long it has been doing the act."},
    {FIELD(AiState, target, FIELD_ENTITY), READ_ONLY,
     .doc = "The behaviour's target, if that is an entity."},
    {FIELD(AiState, target_x, FIELD_NUMBER), READ_ONLY,
     .doc = "Where the target was when the animal last decided."},
    {FIELD(AiState, target_y, FIELD_NUMBER), READ_ONLY, .doc = "The y of that place."},
    {FIELD(AiState, leader, FIELD_ENTITY),
     .doc =
         "The target of behaviours that are aimed at a \"leader\". By default, the animal follows "
         "it any distance when it has nothing better to do."},
    {FIELD(AiState, stunned, FIELD_NUMBER), AT_LEAST(0), .unit = "s",
     .doc = "How long the AI leaves the animal's velocity alone, as for knockback."},
    {FIELD(AiState, route, FIELD_TABLE), READ_ONLY,
     .doc = "The animal's path: the x and y of each waypoint in turn. `life.route` sets it."},
    {FIELD(AiState, next, FIELD_INTEGER), READ_ONLY, BETWEEN(0, 1e9),
     .doc = "How many waypoints of `route` the animal has passed."},
    {FIELD(AiState, rethink, FIELD_NUMBER), .unit = "s",
     .doc = "The time until the animal next decides what to do."},
    {FIELD(AiState, target_nest, FIELD_INTEGER), .internal = true},
    {FIELD(AiState, mirrored, FIELD_BOOLEAN), .internal = true},
    {FIELD(AiState, announced, FIELD_BOOLEAN), .internal = true},
    {FIELD(AiState, pursued, FIELD_NUMBER), .internal = true},
    {FIELD(AiState, barred, FIELD_INTEGER), .internal = true},
    {FIELD(AiState, barred_for, FIELD_NUMBER), .internal = true},
    {FIELD(AiState, patience, FIELD_NUMBER), .internal = true, .unit = "s",
     .doc = "The time until the animal gives up on reaching its next waypoint."},
    {FIELD(AiState, recovering, FIELD_NUMBER), .internal = true, .unit = "s",
     .doc = "The attack cooldown: the time until the animal can bite again."},
};

static const Field NEST[] = {
    {FIELD(NestComponent, stores, FIELD_NUMBER), AT_LEAST(0),
     .doc = "The energy in the nest's stores. A script may add to it, or take from it."},
    {FIELD(NestComponent, stores_shown, FIELD_NUMBER), .internal = true},
    {FIELD(NestComponent, plan, FIELD_REFERENCE), .kind = "nest", READ_ONLY,
     .doc = "The sort of nest."},
    {FIELD(NestComponent, id, FIELD_INTEGER), READ_ONLY,
     .doc = "Its number in its ecosystem, which its animals have as `organism.nest`."},
    {FIELD(NestComponent, members, FIELD_INTEGER), READ_ONLY,
     .doc = "How many animals belong to it."},
    {FIELD(NestComponent, young, FIELD_INTEGER), READ_ONLY,
     .doc = "How many of those are not yet adult."},
    {FIELD(NestComponent, dug, FIELD_NUMBER), READ_ONLY,
     .doc = "How much of the digging is done, from 0 to 1."},
    {FIELD(NestComponent, built, FIELD_NUMBER), READ_ONLY,
     .doc = "How much of the building is done, from 0 to 1."},
    {FIELD(NestComponent, entrance_x, FIELD_NUMBER), READ_ONLY,
     .doc = "The middle of the nest's entrance."},
    {FIELD(NestComponent, entrance_y, FIELD_NUMBER), READ_ONLY,
     .doc = "The level of the ground there."},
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
    {"nest",
     "The state of a nest in the active chunks. The engine makes its entity, which stands at the "
     "nest's store.",
     .schema = {SCHEMA(NestComponent, NEST)}},
    {"edible", "Marks an entity as food for hungry animals.", .schema = {SCHEMA(Edible, EDIBLE)}},
    {"quarry",
     "Marks an entity, such as the player, as a target of behaviours. By default, hostile animals "
     "attack it.",
     .schema = {0}},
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
