/* Creates organisms: founders, whose genes are drawn at random, and children. */
#include "life/model/ecosystem.h"

#include <math.h>

/* How many places are tried for each founder that is wanted. */
enum { FOUNDING_TRIES = 8 };

static bool happens(Ecosystem *ecosystem, double chance) {
    return random_unit(&ecosystem->random) < chance;
}

static uint32_t random_race(Ecosystem *ecosystem, const Species *species) {
    return (uint32_t)random_up_to(&ecosystem->random, (uint64_t)species->races - 1);
}

static Relation random_relation(Ecosystem *ecosystem, const Species *species) {
    double drawn = random_unit(&ecosystem->random) * species->regards[RELATION_COUNT - 1];
    for (Relation relation = 0; relation < RELATION_COUNT; relation++)
        if (drawn < species->regards[relation])
            return relation;
    return RELATION_NEUTRAL;
}

Organism *founder_new(Ecosystem *ecosystem, const Species *species) {
    Organism *founder = organism_new(species);
    genes_randomise(species_genome(species), &ecosystem->random, founder->genes);
    founder->race = random_race(ecosystem, species);
    founder->luck = random_bits(&ecosystem->random);
    for (uint32_t race = 0; race < species->races; race++)
        organism_relate(founder, race,
                        race == founder->race ? RELATION_FRIEND
                                              : random_relation(ecosystem, species));
    return founder;
}

static void cross_with_mate(Ecosystem *ecosystem, const Organism *parent, const Organism *mate,
                            Organism *child) {
    double share =
        parent->laws[LAW_DOMINANCE] / (parent->laws[LAW_DOMINANCE] + mate->laws[LAW_DOMINANCE]);
    genes_cross(species_genome(child->species), &ecosystem->random, parent->genes, mate->genes,
                share, child->genes);
    child->race = (happens(ecosystem, share) ? parent : mate)->race;
    child->vitals.hostile = (happens(ecosystem, share) ? parent : mate)->vitals.hostile;
    for (uint32_t race = 0; race < child->species->races; race++)
        organism_relate(child, race,
                        organism_relation(happens(ecosystem, share) ? parent : mate, race));
    child->parents[1] = mate->id;
    if (mate->generation >= child->generation)
        child->generation = mate->generation + 1;
}

Organism *child_new(Ecosystem *ecosystem, const Organism *parent, const Organism *mate) {
    const Species *species = parent->species;
    Organism *child = organism_new(species);
    memcpy(child->genes, parent->genes, species_genome(species)->count * sizeof(double));
    child->race = parent->race;
    child->relations = parent->relations;
    child->vitals = (Vitals){.hostile = parent->vitals.hostile, .tame = parent->vitals.tame};
    child->parents[0] = parent->id;
    child->luck = random_bits(&ecosystem->random);
    child->generation = parent->generation + 1;
    if (mate)
        cross_with_mate(ecosystem, parent, mate, child);
    genes_mutate(species_genome(species), &ecosystem->random, child->genes);
    if (happens(ecosystem, species->chances.race)) {
        child->race = random_race(ecosystem, species);
        organism_relate(child, child->race, RELATION_FRIEND);
    }
    if (happens(ecosystem, species->chances.relation)) {
        uint32_t race = random_race(ecosystem, species);
        if (race != child->race)
            organism_relate(child, race, random_relation(ecosystem, species));
    }
    if (happens(ecosystem, species->chances.hostility))
        child->vitals.hostile = happens(ecosystem, parent->laws[LAW_HOSTILITY]);
    return child;
}

void organism_place(Ecosystem *ecosystem, Organism *organism, Vec2 at) {
    const Terrain *terrain = ecosystem->config.terrain;
    organism->at = organism->home = at;
    organism->climate =
        terrain ? terrain_climate(terrain, &ecosystem->climate, at) : ecosystem->config.climate;
    genes_derive(species_genome(organism->species),
                 &population_of(ecosystem, organism->species)->derivation, organism->genes);
    ecosystem_evaluate_birth(ecosystem, organism);
    ecosystem_evaluate_laws(ecosystem, &organism, 1);
    organism->life = organism->laws[LAW_LIFESPAN];
    organism->vitals.health = organism->laws[LAW_HEALTH];
    organism->vitals.energy = organism->laws[LAW_STOMACH];
}

void population_add(Ecosystem *ecosystem, Organism *organism) {
    Population *population = population_of(ecosystem, organism->species);
    organism->id = organism->id ? organism->id : organism_id(ecosystem, ++ecosystem->serials);
    uint32_t members = ++population->races[organism->race];
    if (members > population->peaks[organism->race])
        population->peaks[organism->race] = members;
    if (organism->species->moves == MOVES_ROOTED)
        plants_insert(ecosystem, population, organism);
    else
        array_push(&population->members, organism);
}

/* Founders start at random ages, so that new land has grown trees, and they do not all die
 * together. */
static bool add_founder(Ecosystem *ecosystem, Organism *founder, Vec2 at) {
    const Species *species = founder->species;
    organism_place(ecosystem, founder, at);
    if (species->moves == MOVES_ROOTED && !plant_fits(ecosystem, founder)) {
        organism_free(founder);
        return false;
    }
    double spent = random_unit(&ecosystem->random) / 2;
    founder->vitals.age = spent * founder->life;
    organism_place(ecosystem, founder, at);
    founder->life *= 1 - spent;
    founder->vitals.hostile = happens(ecosystem, founder->laws[LAW_HOSTILITY]);
    founder->vitals.fruit = clamp(founder->laws[LAW_FRUITING], 0, founder->laws[LAW_CROP]);
    founder->vitals.energy *= random_between(&ecosystem->random, founder->laws[LAW_APPETITE], 1);
    population_add(ecosystem, founder);
    return true;
}

/* A swimmer's founders try only the water, which may be a small share of the ecosystem. */
static double random_x(Ecosystem *ecosystem, const Species *species) {
    double drawn = random_unit(&ecosystem->random);
    waters_refresh(ecosystem);
    size_t columns = ecosystem->swimmable.count;
    return species->moves == MOVES_SWIM && columns
               ? ecosystem->swimmable.items[(size_t)(drawn * (double)columns)]
               : ecosystem->left + drawn * ecosystem->width;
}

size_t population_stock(Ecosystem *ecosystem, Population *population, double per_chunk) {
    const Species *species = population->species;
    double wanted =
        ceil(per_chunk * habitat_chunks(ecosystem, species)) - (double)population->members.count;
    size_t added = 0;
    for (size_t tried = 0; (double)added < wanted && (double)tried < wanted * FOUNDING_TRIES;
         tried++) {
        double x = random_x(ecosystem, species);
        Vec2 at;
        added += place_founder(ecosystem, species, x, &at) && !ecosystem_is_near(ecosystem, x) &&
                 add_founder(ecosystem, founder_new(ecosystem, species), at);
    }
    return added;
}

static bool is_inhabited(const Population *population, Stretch stretch) {
    array_each (member, &population->members)
        if ((*member)->at.x >= stretch.left && (*member)->at.x < stretch.right)
            return true;
    return false;
}

static bool add_castaway(Ecosystem *ecosystem, const Population *population, Stretch stretch) {
    for (int tried = 0; tried < FOUNDING_TRIES; tried++) {
        double x = random_between(&ecosystem->random, stretch.left, stretch.right);
        Vec2 at;
        if (!place_founder(ecosystem, population->species, x, &at) ||
            ecosystem_is_near(ecosystem, x))
            continue;
        size_t parent = (size_t)random_up_to(&ecosystem->random, population->members.count - 1);
        Organism *castaway = child_new(ecosystem, population->members.items[parent], NULL);
        castaway->vitals.tame = false;
        return add_founder(ecosystem, castaway, at);
    }
    return false;
}

size_t population_add_castaways(Ecosystem *ecosystem, Population *population) {
    const Species *species = population->species;
    Stretches stretches = {0};
    size_t added = 0;
    if (species->castaways > 0 && population->members.count)
        waters_list_stretches(ecosystem, species, &stretches);
    array_each (stretch, &stretches)
        added +=
            !is_inhabited(population, *stretch) && !population_is_full(ecosystem, population) &&
            happens(ecosystem, species->castaways) && add_castaway(ecosystem, population, *stretch);
    array_free(&stretches);
    return added;
}
