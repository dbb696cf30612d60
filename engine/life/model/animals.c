/* What happens to every animal, whether or not it has an entity: ageing, hunger, bites, meals and
 * births. */
#include "life/model/ecosystem.h"

#define STEP_DAYS (1.0 / STEPS_PER_DAY)

/* How far from its parent a child can be born, each way, in tiles. */
#define BIRTH_RADIUS 8.0

/* The chance that an idle animal wanders. */
#define WANDER_CHANCE 0.5

void animal_bite(Ecosystem *ecosystem, Organism *animal, Organism *victim, double bites,
                 bool provoked) {
    victim->vitals.health =
        max_double(victim->vitals.health - bites * animal->laws[LAW_STRENGTH], 0);
    if (victim->vitals.health > 0 || victim->died)
        return;
    bool hunted = !provoked && organism_relation_to(animal, victim) == RELATION_FOOD;
    ecosystem_kill(ecosystem, victim, hunted ? DEATH_HUNT : DEATH_FIGHT);
    if (provoked && animal->species == victim->species && animal->race != victim->race &&
        random_unit(&ecosystem->random) < animal->species->chances.grudge)
        organism_relate(animal, victim->race, RELATION_ENEMY);
}

static void add_energy(Organism *animal, double energy) {
    animal->vitals.energy = min_double(animal->vitals.energy + energy, animal->laws[LAW_STOMACH]);
}

void animal_eat(Ecosystem *ecosystem, Organism *animal, double energy) {
    Organism *friends[MAX_NEIGHBOURS];
    size_t hungry = 0;
    for (size_t i = 0, count = animals_around(ecosystem, animal, friends); i < count; i++)
        if (organism_relation_to(animal, friends[i]) == RELATION_FRIEND &&
            organism_is_hungry(friends[i]) && organism_can_meet(animal, friends[i]))
            friends[hungry++] = friends[i];
    double shared = hungry ? energy * animal->laws[LAW_SHARING] : 0;
    add_energy(animal, energy - shared);
    for (size_t i = 0; i < hungry; i++)
        add_energy(friends[i], shared / (double)hungry);
}

bool animal_wander_target(Ecosystem *ecosystem, const Organism *animal, Random *random,
                          Vec2 *place) {
    double range = animal->laws[LAW_HOME_RANGE], draw = random_unit(random) / WANDER_CHANCE;
    Vec2 wish = vec2(animal->home.x + (2 * draw - 1) * range, animal->at.y);
    return draw < 1 && place_near(ecosystem, animal->species, wish, place) &&
           organism_ranges_to(animal, *place);
}

static void metabolise(Ecosystem *ecosystem, Organism *animal) {
    const double *laws = animal->laws;
    Vitals *vitals = &animal->vitals;
    vitals->age += STEP_DAYS;
    animal->life -= laws[LAW_AGEING] * STEP_DAYS;
    vitals->energy = max_double(vitals->energy - laws[LAW_HUNGER] * STEP_DAYS, 0);
    double health_rate =
        vitals->energy > 0 || laws[LAW_HUNGER] == 0 ? laws[LAW_HEALING] : -laws[LAW_STARVING];
    vitals->health = clamp(vitals->health + health_rate * STEP_DAYS, 0, laws[LAW_HEALTH]);
    if (animal->life <= 0 || vitals->health == 0)
        ecosystem_kill(ecosystem, animal, animal->life <= 0 ? DEATH_AGE : DEATH_HUNGER);
}

/* The nearest adult friend that is equally tame. An `eager` animal needs a mate that is eager
 * too. */
static Organism *find_mate(const Ecosystem *ecosystem, const Organism *animal, bool eager) {
    Organism *around[MAX_NEIGHBOURS];
    double range = animal->laws[LAW_MATING_RANGE];
    for (size_t i = 0, count = animals_around(ecosystem, animal, around); i < count; i++) {
        Organism *other = around[i];
        if (other->species == animal->species && organism_is_adult(other) &&
            organism_relation_to(animal, other) == RELATION_FRIEND &&
            other->vitals.tame == animal->vitals.tame && (other->vitals.eager || !eager) &&
            distance_squared(animal->at, other->at) <= range * range &&
            organism_can_meet(animal, other))
            return other;
    }
    return NULL;
}

/* The young of tame animals are born at their parent's side, so that none is outside the pen. */
static void give_birth(Ecosystem *ecosystem, Organism *animal, const Organism *mate) {
    Vec2 wish = animal->at, at;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        wish.on[axis] += random_between(&ecosystem->random, -BIRTH_RADIUS, BIRTH_RADIUS);
    if (animal->vitals.tame || !place_near(ecosystem, animal->species, wish, &at) ||
        distance_squared(at, animal->at) > 2 * BIRTH_RADIUS * BIRTH_RADIUS)
        at = animal->at;
    Organism *child = child_new(ecosystem, animal, mate);
    organism_place(ecosystem, child, at);
    child->pen_low = animal->pen_low;
    child->pen_high = animal->pen_high;
    if (child->laws[LAW_HUNGER] > 0) {
        double passed = min_double(animal->laws[LAW_BIRTH_COST], animal->vitals.energy);
        animal->vitals.energy -= passed;
        child->vitals.energy = min_double(passed, child->laws[LAW_STOMACH]);
    }
    population_add(ecosystem, child);
    population_of(ecosystem, child->species)->births++;
}

static void breed(Ecosystem *ecosystem, const Population *population, Organism *animal) {
    if (!organism_is_adult(animal) || population_is_full(ecosystem, population))
        return;
    Organism *mate = animal->vitals.eager ? find_mate(ecosystem, animal, true) : NULL;
    if (mate) {
        animal->vitals.eager = mate->vitals.eager = false;
        give_birth(ecosystem, animal, mate);
    } else if (!organism_is_hungry(animal) &&
               random_unit(&ecosystem->random) < animal->laws[LAW_BREEDING] * STEP_DAYS) {
        mate = find_mate(ecosystem, animal, false);
        if (mate || random_unit(&ecosystem->random) < animal->laws[LAW_ALONE])
            give_birth(ecosystem, animal, mate);
    }
}

/* A random animal acts first in each step, so that the eldest do not always eat first. */
void animals_step(Ecosystem *ecosystem) {
    animals_sort_by_x(ecosystem);
    array_each (population, &ecosystem->populations) {
        size_t count = population->species->moves == MOVES_ROOTED ? 0 : population->members.count;
        size_t next = count ? random_up_to(&ecosystem->random, count - 1) : 0;
        for (size_t turn = 0; turn < count; turn++) {
            Organism *animal = population->members.items[next];
            next = next + 1 == count ? 0 : next + 1;
            organism_prefetch(population->members.items[next]);
            if (!animal->died)
                metabolise(ecosystem, animal);
            if (!animal->died && !animal->body)
                far_ai_step(ecosystem, animal);
            if (!animal->died)
                breed(ecosystem, population, animal);
        }
    }
}
