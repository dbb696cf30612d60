/* What happens to every animal, whatever it is doing: ageing, hunger, changes of memory, and the
 * births that its laws give it. */
#include "life/model/mind.h"

#define STEP_DAYS (1.0 / STEPS_PER_DAY)

static void metabolise(Ecosystem *ecosystem, Organism *animal) {
    const double *laws = animal->laws;
    Vitals *vitals = &animal->vitals;
    vitals->age += STEP_DAYS;
    animal->life -= laws[LAW_AGEING] * STEP_DAYS;
    vitals->energy = max_double(vitals->energy - laws[LAW_HUNGER] * STEP_DAYS, 0);
    double health_rate =
        vitals->energy > 0 || laws[LAW_HUNGER] == 0 ? laws[LAW_HEALING] : -laws[LAW_STARVING];
    vitals->health = clamp(vitals->health + health_rate * STEP_DAYS, 0, laws[LAW_HEALTH]);
    organism_age_memory(animal, STEP_DAYS);
    if (animal->life <= 0 || vitals->health == 0)
        ecosystem_kill(ecosystem, animal, animal->life <= 0 ? DEATH_AGE : DEATH_HUNGER);
}

void animal_move_home(Ecosystem *ecosystem, Organism *animal, Vec2 home) {
    const Terrain *terrain = ecosystem->config.terrain;
    if (terrain && cell_floor(home.x) != cell_floor(animal->home.x))
        animal->climate = terrain_climate(terrain, &ecosystem->climate, home);
    animal->home = home;
    const Nest *nest = organism_nest(ecosystem, animal);
    double range = animal->laws[LAW_HOME_RANGE];
    if (nest && distance_squared(nest->at, home) > range * range)
        animal->nest = 0;
}

static Organism *find_mate(Ecosystem *ecosystem, const Organism *animal, bool eager) {
    Organism *around[MAX_NEIGHBOURS];
    double range = animal->laws[LAW_MATING_RANGE];
    for (size_t i = 0, count = animals_alike_around(ecosystem, animal, around); i < count; i++)
        if (organism_can_mate(animal, around[i], eager) &&
            distance_squared(animal->at, around[i]->at) <= range * range &&
            organism_can_meet(animal, around[i]) &&
            waters_let_pass(ecosystem, animal->species, animal->at.x, around[i]->at.x))
            return around[i];
    return NULL;
}

static Vec2 find_birthplace(Ecosystem *ecosystem, const Organism *animal) {
    double range = animal->laws[LAW_BIRTH_RANGE];
    Vec2 wish = animal->at, at;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        wish.on[axis] += random_between(&ecosystem->random, -range, range);
    return range > 0 && place_near(ecosystem, animal->species, wish, &at) &&
                   distance_squared(at, animal->at) <= 2 * range * range &&
                   waters_let_pass(ecosystem, animal->species, animal->at.x, at.x)
               ? at
               : animal->at;
}

/* A child belongs to its parent's nest, if that is in its range. */
void animal_give_birth(Ecosystem *ecosystem, Organism *animal, const Organism *mate) {
    Population *population = population_of(ecosystem, animal->species);
    if (population_is_full(ecosystem, population))
        return;
    Vec2 at = find_birthplace(ecosystem, animal);
    Organism *child = child_new(ecosystem, animal, mate);
    child->nest = animal->nest;
    organism_place(ecosystem, child, at);
    animal_move_home(ecosystem, child, nest_way_out(ecosystem, child));
    child->pen_low = animal->pen_low;
    child->pen_high = animal->pen_high;
    if (child->laws[LAW_HUNGER] > 0) {
        double passed = min_double(animal->laws[LAW_BIRTH_COST], animal->vitals.energy);
        animal->vitals.energy -= passed;
        child->vitals.energy = min_double(passed, child->laws[LAW_STOMACH]);
    }
    population_add(ecosystem, child);
    population->births++;
}

static void breed(Ecosystem *ecosystem, Organism *animal) {
    if (!organism_is_adult(animal))
        return;
    Organism *mate = animal->vitals.eager ? find_mate(ecosystem, animal, true) : NULL;
    if (mate) {
        animal->vitals.eager = mate->vitals.eager = false;
        animal_give_birth(ecosystem, animal, mate);
    } else if (!organism_is_hungry(animal) &&
               random_unit(&ecosystem->random) < animal->laws[LAW_BREEDING] * STEP_DAYS) {
        mate = find_mate(ecosystem, animal, false);
        if (mate || random_unit(&ecosystem->random) < animal->laws[LAW_ALONE])
            animal_give_birth(ecosystem, animal, mate);
    }
}

/* A random animal acts first in each step, so that the eldest do not always eat first. */
void animals_step(Ecosystem *ecosystem) {
    animals_sort_by_x(ecosystem);
    array_each (population, &ecosystem->populations) {
        size_t count = population->species->moves == MOVES_ROOTED ? 0 : population->members.count;
        size_t first = count ? (size_t)random_up_to(&ecosystem->random, count - 1) : 0;
        for (size_t i = 0; i < count; i++) {
            organism_prefetch(population->members.items[i + 1 < count ? i + 1 : i]);
            if (!population->members.items[i]->died)
                metabolise(ecosystem, population->members.items[i]);
        }
        far_ai_step(ecosystem, population, first, count);
        double most = population_limit(ecosystem, population);
        for (size_t turn = 0, next = first;
             turn < count && (double)population->members.count < most; turn++) {
            if (!population->members.items[next]->died)
                breed(ecosystem, population->members.items[next]);
            next = next + 1 == count ? 0 : next + 1;
        }
    }
}
