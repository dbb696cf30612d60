/* The AI of animals that have no entity. Such an animal does in one step what an animal with an
 * entity does tick by tick. It ignores obstacles, and organisms that have entities. */
#include "life/model/ecosystem.h"

#include <math.h>

/* The seconds before an attacked animal bites back. */
#define REACTION_SECONDS 0.25

typedef struct {
    Vec2 at;
    double distance; /* squared */
    Organism *victim, *plant;
    Carcass *carcass;
} Target;

static void consider(Target *best, const Organism *animal, Target target) {
    target.distance = distance_squared(animal->at, target.at);
    if (target.distance < best->distance)
        *best = target;
}

static void consider_carcasses(Target *best, const Ecosystem *ecosystem, const Organism *animal) {
    Carcass *all = ecosystem->carcasses.items;
    size_t low = 0, count = ecosystem->carcasses.count;
    for (size_t high = count; low < high;)
        if (all[(low + high) / 2].at.x < animal->at.x)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    for (size_t i = low > MAX_NEIGHBOURS / 2 ? low - MAX_NEIGHBOURS / 2 : 0;
         i < count && i < low + MAX_NEIGHBOURS / 2; i++)
        if (all[i].portions > 0 && organism_ranges_to(animal, all[i].at))
            consider(best, animal, (Target){all[i].at, .carcass = &all[i]});
}

static Target nearest_target(Ecosystem *ecosystem, const Organism *animal) {
    Target best = {.distance = INFINITY};
    if (!organism_may_threaten(animal))
        return best;
    Organism *around[MAX_NEIGHBOURS];
    for (size_t i = 0, count = animals_around(ecosystem, animal, around); i < count; i++)
        if (organism_threatens(animal, around[i]) && !around[i]->body)
            consider(&best, animal, (Target){around[i]->at, .victim = around[i]});
    if (!organism_is_hungry(animal))
        return best;
    ecosystem->listed.count = 0;
    if (animal->species->moves != MOVES_SWIM)
        plants_with_fruit(ecosystem, animal, 1, &ecosystem->listed);
    array_each (plant, &ecosystem->listed)
        if (!(*plant)->body)
            consider(&best, animal, (Target){(*plant)->at, .plant = *plant});
    consider_carcasses(&best, ecosystem, animal);
    return best;
}

/* Moves the animal toward `to`. It stops at the edge of the active chunks, where it is given an
 * entity out of sight. Returns whether it arrived. */
static bool travel(Ecosystem *ecosystem, Organism *animal, Vec2 to, double *seconds) {
    double needed = sqrt(distance_squared(animal->at, to)) / animal->laws[LAW_SPEED];
    double x = needed <= *seconds ? to.x : animal->at.x + (to.x - animal->at.x) * *seconds / needed;
    if (ecosystem_is_near(ecosystem, x) && !ecosystem_is_near(ecosystem, animal->at.x)) {
        double way = x > animal->at.x ? 1 : -1;
        for (x = animal->at.x; !ecosystem_is_near(ecosystem, x);)
            x += way;
    }
    *seconds = max_double(*seconds - needed, 0);
    Vec2 at = to;
    if (x == to.x || (place_near(ecosystem, animal->species, vec2(x, to.y), &at) &&
                      organism_ranges_to(animal, at)))
        animal->at = at;
    return x == to.x;
}

static double bites_to_kill(const Organism *animal, const Organism *victim) {
    return ceil(victim->vitals.health / max_double(animal->laws[LAW_STRENGTH], 1e-9));
}

/* Fights until one of the two dies, or the step ends. */
static void fight(Ecosystem *ecosystem, Organism *animal, Organism *victim, double *seconds) {
    double rate = animal->laws[LAW_ATTACK_SPEED], back = victim->laws[LAW_ATTACK_SPEED];
    double win = (bites_to_kill(animal, victim) - 1) / rate,
           loss = REACTION_SECONDS + (bites_to_kill(victim, animal) - 1) / back;
    double end = min_double(min_double(win, loss), *seconds) + 1e-9;
    if (end >= REACTION_SECONDS)
        animal_bite(ecosystem, victim, animal, floor((end - REACTION_SECONDS) * back) + 1, true);
    animal_bite(ecosystem, animal, victim, floor(end * rate) + 1, false);
    *seconds = max_double(*seconds - end, 0);
}

void far_ai_step(Ecosystem *ecosystem, Organism *animal) {
    double seconds = ecosystem->config.step_seconds;
    bool idle = true;
    for (int actions = 0; actions < MAX_NEIGHBOURS && seconds > 0 && !animal->died; actions++) {
        Target target = nearest_target(ecosystem, animal);
        if (target.distance == INFINITY)
            break;
        idle = false;
        if (!travel(ecosystem, animal, target.at, &seconds))
            break;
        if (target.victim) {
            fight(ecosystem, animal, target.victim, &seconds);
        } else if (target.plant) {
            target.plant->vitals.fruit--;
            animal_eat(ecosystem, animal, target.plant->laws[LAW_NOURISHMENT]);
        } else if (target.carcass) {
            target.carcass->portions--;
            animal_eat(ecosystem, animal, target.carcass->energy);
        }
    }
    Vec2 place;
    if (idle && animal_wander_target(ecosystem, animal, &ecosystem->random, &place))
        travel(ecosystem, animal, place, &seconds);
}
