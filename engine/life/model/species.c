#include "life/model/species.h"

#include "life/model/ecosystem.h"

const char *const RELATION_NAMES[RELATION_COUNT] = {"neutral", "friend", "enemy", "food"};

static void read_limits(Species *species, Validator *validator) {
    Value founders = value_get(species->per_chunk, "founders");
    species->fewest = value_get(species->per_chunk, "min").number;
    species->most = value_get(species->per_chunk, "max").number;
    species->founders =
        founders.type == VALUE_NIL ? (species->fewest + species->most) / 2 : founders.number;
    species->counts_water = value_get(species->per_chunk, "of_water").boolean;
    definition_blame(species->common.definition, "per_chunk", validator);
    if (species->fewest > species->most)
        validator_fail_at(validator, "per_chunk",
                          "min is %g and max is %g; min must not be above max", species->fewest,
                          species->most);
}

static void read_layer(Species *species, Validator *validator) {
    species->is_underground = species->underground.count > 0;
    if (!species->is_underground)
        return;
    species->lowest = value_get(species->underground, "min").number;
    species->highest = value_get(species->underground, "max").number;
    definition_blame(species->common.definition, "underground", validator);
    if (species->lowest > species->highest)
        validator_fail_at(validator, "underground",
                          "min is %g and max is %g; min must not be above max", species->lowest,
                          species->highest);
    if (species->moves != MOVES_WALK && species->moves != MOVES_FLY)
        validator_fail_at(validator, "underground",
                          "only a species that walks or flies can live underground");
}

static void read_chances(Species *species) {
    double total = 0;
    for (size_t i = 0; i < RELATION_COUNT; i++)
        species->regards[i] = total += value_get(species->relations, RELATION_NAMES[i]).number;
    species->chances.race = value_get(species->drift, "race").number;
    species->chances.relation = value_get(species->drift, "relation").number;
    species->chances.hostility = value_get(species->drift, "hostility").number;

    value_each (prey, species->hunts)
        species->prey |= (uint64_t)1 << prey->value.reference->id % SPECIES_LIMIT;
}

static void build_species(Registry *registry, Definition *definition, Validator *validator) {
    (void)registry;
    Species *species = definition->reference.data;
    if (definition->reference.id >= SPECIES_LIMIT)
        validator_fail(validator, "there are too many species; the limit is %d", SPECIES_LIMIT);
    if (definition->broken || definition_of(species->genome)->broken)
        return;
    read_limits(species, validator);
    read_layer(species, validator);
    read_chances(species);
    species_compile(species, validator);
}

static void release_species(void *data) {
    species_free_formulas(data);
}

#define RECORD(list)                                                                               \
    .initial = {.type = VALUE_TABLE}, .schema = &(const Schema) {                                  \
        .fields = (list), .count = COUNT(list)                                                     \
    }
#define AMOUNT(key, usual, most)                                                                   \
    .name = (key), .type = FIELD_NUMBER, .initial = NUMBER(usual), BETWEEN(0, most)

static const Field FORMULA = {.type = FIELD_STRING};
static const Field TILE = {.type = FIELD_REFERENCE, .kind = "tile"};
static const Field PREY = {.type = FIELD_REFERENCE, .kind = "species"};

static const Field PER_CHUNK[] = {
    {AMOUNT("min", 0, 500), .doc = "While the population is below this, founders (new organisms "
                                   "with random genes) are added each day."},
    {AMOUNT("max", 10, 500),
     .doc = "While the population is at or above this, no organism is born."},
    {.name = "founders",
     .type = FIELD_NUMBER,
     .optional = true,
     BETWEEN(0, 500),
     .doc = "The population that a new ecosystem starts with. Defaults to halfway between `min` "
            "and `max`."},
    {.name = "of_water",
     .type = FIELD_BOOLEAN,
     .doc = "Counts only the chunks' worth of columns that have open water to swim in."},
};

static const Field UNDERGROUND[] = {
    {AMOUNT("min", 0, TERRAIN_HEIGHT_LIMIT), .doc = "The lowest row."},
    {AMOUNT("max", TERRAIN_HEIGHT_LIMIT, TERRAIN_HEIGHT_LIMIT), .doc = "The highest row."},
};

static const Field RELATIONS[] = {
    {AMOUNT("neutral", 1, 1e6), .doc = "The weight for ignoring a race."},
    {AMOUNT("friend", 0, 1e6),
     .doc = "The weight for befriending a race: breeding and sharing meals with it."},
    {AMOUNT("enemy", 0, 1e6), .doc = "The weight for attacking a race."},
    {AMOUNT("food", 0, 1e6), .doc = "The weight for hunting a race when hungry."},
};

static const Field DRIFT[] = {
    {AMOUNT("race", 0.001, 1), .doc = "The probability that a child's race is drawn at random."},
    {AMOUNT("relation", 0.05, 1),
     .doc = "The probability that a child's relation to one race is redrawn."},
    {AMOUNT("hostility", 0.02, 1), .doc = "The probability that a child's hostility is redrawn."},
    {AMOUNT("grudge", 0.2, 1),
     .doc = "The probability that the winner of a fight that it did not "
            "start makes the loser's race its enemy, if it has the behaviour \"retaliate\"."},
};

static const Field MEMORY_FIELDS[] = {
    {.name = "born",
     .type = FIELD_STRING,
     .optional = true,
     .doc = "A formula for the value at birth. If left out, 0."},
    {.name = "rate",
     .type = FIELD_STRING,
     .optional = true,
     .doc = "A formula for what is added per day. If left out, 0."},
    {.name = "min", .type = FIELD_NUMBER, .doc = "The lowest value."},
    {.name = "max", .type = FIELD_NUMBER, .initial = NUMBER(1), .doc = "The highest value."},
};

static const Field MEMORY = {.type = FIELD_RECORD, RECORD(MEMORY_FIELDS)};
static const Field BEHAVIOR = {.type = FIELD_REFERENCE, .kind = "behavior", .weak = true};

static const Field FIELDS[] = {
    {FIELD(Species, laws, FIELD_RECORD),
     .doc = "Formulas for an organism's stats. They can use its genes, memory and senses, and "
            "`fields`."},
    {FIELD(Species, ageing, FIELD_MAP), .element = &FORMULA,
     .doc = "Formulas like those of `laws`, under any names. Their sum is the days of lifespan "
            "that an organism uses up per day; 1 if there are none."},
    {FIELD(Species, fields, FIELD_MAP), .element = &FORMULA,
     .doc = "Named formulas that the species' other formulas, and its behaviours, can use."},
    {FIELD(Species, memory, FIELD_MAP), .element = &MEMORY,
     .doc = "Named numbers that each organism has, such as its thirst. Formulas read them, and "
            "behaviours and scripts change them."},
    {FIELD(Species, behaviors, FIELD_LIST), .element = &BEHAVIOR,
     .doc = "What its animals may do. Defaults to the list of the species \"core:base\"."},
    {FIELD(Species, nest, FIELD_REFERENCE), .kind = "nest",
     .doc = "The sort of nest that its animals claim, dig and build."},
    {FIELD(Species, genome, FIELD_REFERENCE), .kind = "genome", .required = true,
     .doc = "The genome that the species' organisms inherit."},
    {FIELD(Species, moves, FIELD_ENUM),
     .values = (const char *const[]){"rooted", "walk", "fly", "swim", NULL},
     .doc = "How the species moves. A rooted species is a plant."},
    {FIELD(Species, per_chunk, FIELD_RECORD), RECORD(PER_CHUNK),
     .doc = "Population limits per chunk. They apply to a whole ecosystem, multiplied by its width "
            "in chunks."},
    {FIELD(Species, ground, FIELD_LIST), .element = &TILE,
     .doc = "The tiles on which founders are placed and seeds take root. Defaults to any tile."},
    {FIELD(Species, underground, FIELD_RECORD), .optional = true,
     .schema = &(const Schema){.fields = UNDERGROUND, .count = COUNT(UNDERGROUND)},
     .doc = "Makes the species live on the floors of the caves between two rows."},
    {FIELD(Species, crossing, FIELD_NUMBER), .initial = NUMBER(60), AT_LEAST(0), .unit = "tiles",
     .doc = "The widest deep water that a seed, or a walker with no entity, can cross."},
    {FIELD(Species, castaways, FIELD_NUMBER), .initial = NUMBER(0.25), BETWEEN(0, 1),
     .doc = "The probability, each day, that an island with none of the species gets a child of "
            "one from elsewhere. For a swimmer, the same goes for each lake."},
    {FIELD(Species, settling, FIELD_INTEGER), BETWEEN(0, CATCH_UP_DAYS), .unit = "days",
     .doc = "How long the species has lived in a new ecosystem when the player first sees it."},
    {FIELD(Species, races, FIELD_INTEGER), .initial = INTEGER(1), BETWEEN(1, RACE_LIMIT),
     .doc = "How many races the species has."},
    {FIELD(Species, relations, FIELD_RECORD), RECORD(RELATIONS),
     .doc = "Weights for drawing a founder's relation to each other race. Its own race is always a "
            "friend."},
    {FIELD(Species, drift, FIELD_RECORD), RECORD(DRIFT),
     .doc = "The probabilities of change in what is not a gene: race, relations and hostility."},
    {FIELD(Species, hunts, FIELD_LIST), .element = &PREY,
     .doc = "The other species that this one hunts when hungry."},
    {FIELD(Species, assemblage, FIELD_REFERENCE), .kind = "assemblage",
     .doc = "The assemblage for an organism's entity, which is also given `organism`, `size`, and "
            "the components that it needs to move."},
    {FIELD(Species, remains, FIELD_REFERENCE), .kind = "assemblage",
     .doc = "The assemblage for a piece of the species' meat, which is also given `edible`."},
    {FIELD(Species, on_change, FIELD_FUNCTION),
     .doc = "`fun(e: Entity)` Called when an organism gets its entity, grows, is tamed, or gains "
            "or loses a fruit."},
    {FIELD(Species, on_bite, FIELD_FUNCTION),
     .doc = "`fun(e: Entity, victim: Entity, harm: number)` Called when an organism bites. A "
            "victim that is an organism has already been harmed; harming any other victim is up to "
            "this function."},
    {FIELD(Species, on_eat, FIELD_FUNCTION),
     .doc = "`fun(e: Entity, food: Entity): boolean?` Called when an organism has eaten `food`, or "
            "one of its fruits. Return true if some of an `edible` entity is left."},
    {FIELD(Species, on_death, FIELD_FUNCTION),
     .doc = "`fun(e: Entity, cause: string)` Called just before a dead organism's entity is "
            "destroyed."},
};

void species_register(Registry *registry) {
    Field *fields = arena_copy(&registry->arena, FIELDS, sizeof FIELDS);
    fields[0].schema = laws_schema(&registry->arena);
    registry_add_kind(registry,
                      &(KindSpec){"species",
                                  "A kind of organism that lives, breeds and evolves in each "
                                  "ecosystem of a world whose root has `ecology`.",
                                  {fields, COUNT(FIELDS), .size = sizeof(Species)},
                                  .base = "core:base",
                                  .build = build_species,
                                  .release = release_species});
}
