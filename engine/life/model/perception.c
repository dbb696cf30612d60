/* Finds the targets that an animal could act on. */
#include "life/model/mind.h"

#include <math.h>

#define ANIMAL_TARGETS TARGETS_BETWEEN(TARGET_PREY, TARGET_YOUNG)
#define FRUIT_TARGETS (TARGET_BIT(TARGET_FRUIT) | TARGET_BIT(TARGET_FOOD))
#define MEAT_TARGETS (TARGET_BIT(TARGET_MEAT) | TARGET_BIT(TARGET_FOOD))

/* How many places an animal tries for a new nest, each time that it looks. */
enum { SITE_TRIES = 4 };

/* The label of the first try's whim. It only has to differ from the other whims' labels. */
enum { SITE_LABEL = 24 };

/* In tiles: the least height of a plant that is a perch. */
#define PERCH_HEIGHT 3.0

void perception_offer(Perception *perception, uint32_t kinds, Target target) {
    kinds &= perception->wanted;
    target.distance = distance_squared(perception->animal->at, target.at);
    if (kinds && perception->all)
        array_push(perception->all, target);
    for (; kinds; kinds &= kinds - 1) {
        int kind = TRAILING_ZEROS_64(kinds);
        if (!(perception->found & TARGET_BIT(kind)) ||
            target.distance < perception->nearest[kind].distance)
            perception->nearest[kind] = target;
        perception->found |= TARGET_BIT(kind);
    }
}

static bool is_in_same_model(const Organism *animal, const Organism *other) {
    return !animal->body == !other->body;
}

static void offer_organism(Perception *perception, uint32_t kinds, Organism *other) {
    perception_offer(perception, kinds,
                     (Target){other->at, .organism = other, .entity = other->body});
}

static bool is_threat(const Organism *other, const Organism *animal) {
    Relation relation = organism_relation_to(other, animal);
    return (relation == RELATION_ENEMY ||
            (relation == RELATION_FOOD && organism_is_hungry(other))) &&
           (!organism_is_penned(animal) || organism_is_penned(other));
}

/* The kinds of target that `other` is, if the animal can reach it. */
static uint32_t classify(const Organism *animal, const Organism *other) {
    Relation relation = organism_relation_to(animal, other);
    uint32_t kinds = relation == RELATION_FOOD    ? TARGET_BIT(TARGET_PREY)
                     : relation == RELATION_ENEMY ? TARGET_BIT(TARGET_ENEMY)
                                                  : 0;
    if (other->species != animal->species)
        return kinds;
    kinds |= TARGET_BIT(TARGET_NEIGHBOUR);
    if (relation != RELATION_FRIEND)
        return kinds | TARGET_BIT(TARGET_STRANGER);
    bool is_young = !organism_is_adult(other) && other->parents[0] == animal->id;
    return kinds | TARGET_BIT(TARGET_FRIEND) |
           (uint32_t)organism_is_hungry(other) << TARGET_HUNGRY_FRIEND |
           (uint32_t)organism_can_mate(animal, other, animal->vitals.eager) << TARGET_MATE |
           (uint32_t)(animal->parents[0] == other->id) << TARGET_PARENT |
           (uint32_t)(other->vitals.age > animal->vitals.age) << TARGET_ELDER |
           (uint32_t)is_young << TARGET_YOUNG;
}

static void notice_animals(const Ecosystem *ecosystem, Perception *perception) {
    const Organism *animal = perception->animal;
    uint32_t wanted = perception->wanted;
    Organism *elder = NULL;
    array_each (population, &ecosystem->populations) {
        const Species *species = population->species;
        bool matters =
            species == animal->species ||
            (wanted & TARGET_BIT(TARGET_PREY) && species_hunts(animal->species, species)) ||
            (wanted & TARGET_BIT(TARGET_THREAT) && species_hunts(species, animal->species));
        Organism *around[MAX_NEIGHBOURS];
        size_t count = matters ? animals_around(ecosystem, population, animal, around) : 0;
        for (size_t i = 0; i < count; i++) {
            Organism *other = around[i];
            if (other->died || !is_in_same_model(animal, other))
                continue;
            uint32_t kinds = classify(animal, other) & wanted;
            if (kinds && !organism_can_meet(animal, other))
                kinds = 0;
            if (wanted & TARGET_BIT(TARGET_THREAT) && is_threat(other, animal))
                kinds |= TARGET_BIT(TARGET_THREAT);
            if (kinds & TARGET_BIT(TARGET_ELDER) &&
                (!elder || other->vitals.age > elder->vitals.age))
                elder = other;
            if (kinds & ~TARGET_BIT(TARGET_ELDER))
                offer_organism(perception, kinds & ~TARGET_BIT(TARGET_ELDER), other);
        }
    }
    if (elder)
        offer_organism(perception, TARGET_BIT(TARGET_ELDER), elder);
}

static bool is_perch(const Organism *plant) {
    return plant->laws[LAW_HEIGHT] >= PERCH_HEIGHT;
}

/* A swimmer with no entity cannot tell which plants stand in its water. */
static void notice_plants(Ecosystem *ecosystem, Perception *perception, uint32_t kinds,
                          bool (*suits)(const Organism *plant)) {
    const Organism *animal = perception->animal;
    ecosystem->listed.count = 0;
    if (animal->body || animal->species->moves != MOVES_SWIM)
        plants_around(ecosystem, animal, suits, animal->body ? MAX_NEIGHBOURS : 1,
                      &ecosystem->listed);
    array_each (plant, &ecosystem->listed)
        if (is_in_same_model(animal, *plant))
            offer_organism(perception, kinds, *plant);
}

static void notice_carcasses(const Ecosystem *ecosystem, Perception *perception) {
    const Organism *animal = perception->animal;
    size_t middle = ecosystem_carcasses_from(ecosystem, animal->at.x);
    for (size_t i = middle > MAX_NEIGHBOURS / 2 ? middle - MAX_NEIGHBOURS / 2 : 0;
         i < ecosystem->carcasses.count && i < middle + MAX_NEIGHBOURS / 2; i++) {
        const Carcass *carcass = &ecosystem->carcasses.items[i];
        if (carcass->portions > 0 && organism_ranges_to(animal, carcass->at))
            perception_offer(perception, MEAT_TARGETS, (Target){.at = carcass->at});
    }
}

/* From minus the animal's home range to plus that. */
static double some_offset(const Ecosystem *ecosystem, const Organism *animal, uint64_t label) {
    double share = (double)(organism_whim(ecosystem, animal, label) >> 11) * 0x1p-52 - 1;
    return share * animal->laws[LAW_HOME_RANGE];
}

static double somewhere_in_range(const Ecosystem *ecosystem, const Organism *animal,
                                 uint64_t label) {
    return animal->home.x + some_offset(ecosystem, animal, label);
}

/* A swimmer also chooses a depth, within half its home range of its home's. */
static bool place_in_range(Ecosystem *ecosystem, const Organism *animal, Vec2 *place) {
    if (!place_ahead(ecosystem, animal, somewhere_in_range(ecosystem, animal, TARGET_PLACE), place))
        return false;
    if (animal->species->moves != MOVES_SWIM)
        return true;
    double y = animal->home.y + 0.5 + some_offset(ecosystem, animal, TARGET_WATER) / 2;
    return place_near(ecosystem, animal->species, vec2(place->x, y), place);
}

static void notice_places(Ecosystem *ecosystem, Perception *perception) {
    const Organism *animal = perception->animal;
    Vec2 place;
    if (perception->wanted & TARGET_BIT(TARGET_PLACE) &&
        place_in_range(ecosystem, animal, &place) &&
        (animal->body || organism_ranges_to(animal, place)))
        perception_offer(perception, TARGET_BIT(TARGET_PLACE), (Target){.at = place});
    if (perception->wanted & TARGET_BIT(TARGET_HOME) && organism_pen_holds(animal, animal->home.x))
        perception_offer(perception, TARGET_BIT(TARGET_HOME), (Target){.at = animal->home});
    if (perception->wanted & TARGET_BIT(TARGET_WATER) &&
        place_by_water(ecosystem, animal->at.x, &place) && organism_ranges_to(animal, place))
        perception_offer(perception, TARGET_BIT(TARGET_WATER), (Target){.at = place});
}

static void notice_own_nest(const Ecosystem *ecosystem, Perception *perception) {
    const Organism *animal = perception->animal;
    const Nest *nest = organism_nest(ecosystem, animal);
    if (!nest || !nest->plan || !organism_pen_holds(animal, nest->at.x))
        return;
    for (TargetKind kind = TARGET_NEST; kind <= TARGET_STORES; kind++)
        if (perception->wanted & TARGET_BIT(kind))
            perception_offer(perception, TARGET_BIT(kind),
                             (Target){nest_room(nest, kind == TARGET_NEST ? 'b' : 's',
                                                kind == TARGET_NEST ? (uint64_t)animal->id : 0),
                                      .nest = animal->nest});
}

/* An empty nest is a better site than any where the work is yet to be done. */
static void notice_other_nests(const Ecosystem *ecosystem, Perception *perception) {
    const Organism *animal = perception->animal;
    const NestPlan *plan = animal->species->nest->data;
    for (uint32_t number = 1; number <= ecosystem->nests.count; number++) {
        const Nest *nest = &ecosystem->nests.items[number - 1];
        if (nest->plan != plan || number == animal->nest || !organism_ranges_to(animal, nest->at))
            continue;
        if (!nest->members)
            perception_offer(perception, TARGET_BIT(TARGET_SITE),
                             (Target){nest->at, .nest = number});
        if (nest->stores > 0)
            perception_offer(perception, TARGET_BIT(TARGET_RIVAL_STORES),
                             (Target){nest_room(nest, 's', 0), .nest = number});
    }
    for (uint64_t i = 0;
         i < SITE_TRIES && perception->wanted & ~perception->found & TARGET_BIT(TARGET_SITE); i++) {
        Target site = {.mirrored = i % 2};
        double x = somewhere_in_range(ecosystem, animal, SITE_LABEL + i);
        if (nest_fits(ecosystem, plan, x, site.mirrored, &site.at) &&
            organism_ranges_to(animal, site.at))
            perception_offer(perception, TARGET_BIT(TARGET_SITE), site);
    }
}

void perceive(Ecosystem *ecosystem, Perception *perception, Sensor sensor) {
    const Organism *animal = perception->animal;
    uint32_t wanted = perception->wanted;
    perception->found = 0;
    perception_offer(perception, TARGET_BIT(TARGET_NONE), (Target){.at = animal->at});
    if (wanted & ANIMAL_TARGETS)
        notice_animals(ecosystem, perception);
    if (wanted & FRUIT_TARGETS)
        notice_plants(ecosystem, perception, FRUIT_TARGETS, plant_has_fruit_in_reach);
    if (wanted & TARGET_BIT(TARGET_PERCH))
        notice_plants(ecosystem, perception, TARGET_BIT(TARGET_PERCH), is_perch);
    if (wanted & MEAT_TARGETS && !animal->body)
        notice_carcasses(ecosystem, perception);
    if (wanted & TARGETS_BETWEEN(TARGET_PLACE, TARGET_WATER))
        notice_places(ecosystem, perception);
    if (wanted & TARGETS_BETWEEN(TARGET_NEST, TARGET_STORES))
        notice_own_nest(ecosystem, perception);
    if (wanted & (TARGET_BIT(TARGET_SITE) | TARGET_BIT(TARGET_RIVAL_STORES)))
        notice_other_nests(ecosystem, perception);
    if (sensor.sense)
        sensor.sense(sensor.context, perception);
}
