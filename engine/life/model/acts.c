/* What the acts do once an animal has reached its target, and what a behaviour's `gain` and `set`
 * do. */
#include "life/model/mind.h"

#include <math.h>

static double hours_in(const Ecosystem *ecosystem, double seconds) {
    return seconds / ecosystem->config.step_seconds;
}

void animal_spend(Ecosystem *ecosystem, Organism *animal, double seconds) {
    if (!animal->doing)
        return;
    double hours = hours_in(ecosystem, seconds);
    population_of(ecosystem, animal->species)->hours[animal->doing - 1] += hours;
    organism_hours(animal)[animal->doing - 1] += hours;
}

void animal_bite(Ecosystem *ecosystem, Organism *animal, Organism *victim, double bites) {
    victim->vitals.health =
        max_double(victim->vitals.health - bites * animal->laws[LAW_STRENGTH], 0);
    const Instinct *instinct = organism_instinct(animal);
    bool provoked = instinct && instinct->behavior->target == TARGET_ATTACKER;
    if (victim->vitals.health == 0)
        ecosystem_kill(ecosystem, victim,
                       !provoked && organism_relation_to(animal, victim) == RELATION_FOOD
                           ? DEATH_HUNT
                           : DEATH_FIGHT);
}

/* `kept` is 1 to add `amount` to the present value, or 0 to replace that. */
static void change(Ecosystem *ecosystem, Organism *animal, const Effect *effect, double kept,
                   double amount) {
    Vitals *vitals = &animal->vitals;
    if (effect->slot == EFFECT_MEMORY) {
        organism_remember(animal, effect->index,
                          kept * organism_memory(animal)[effect->index] + amount);
    } else if (effect->slot == EFFECT_ENERGY) {
        vitals->energy = clamp(kept * vitals->energy + amount, 0, animal->laws[LAW_STOMACH]);
    } else if (effect->slot == EFFECT_LOAD) {
        vitals->load = clamp(kept * vitals->load + amount, 0, animal->laws[LAW_LOAD]);
    } else {
        vitals->health = clamp(kept * vitals->health + amount, 0, animal->laws[LAW_HEALTH]);
        if (vitals->health == 0)
            ecosystem_kill(ecosystem, animal, DEATH_FIGHT);
    }
}

static void change_friends(Ecosystem *ecosystem, const Organism *animal, const Effect *effect,
                           double kept, double amount) {
    Organism *around[MAX_NEIGHBOURS];
    for (size_t i = 0, count = animals_alike_around(ecosystem, animal, around); i < count; i++)
        if (organism_relation_to(animal, around[i]) == RELATION_FRIEND &&
            organism_can_meet(animal, around[i]))
            change(ecosystem, around[i], effect, kept, amount);
}

/* Every formula is computed before any takes effect. */
static void apply(Ecosystem *ecosystem, Organism *animal, const Target *target,
                  const Effects *effects, double kept, double scale) {
    if (!effects->list.count)
        return;
    Population *population = population_of(ecosystem, animal->species);
    computation_run(ecosystem, population, &effects->computation, &(Subject){animal, target}, 1);
    Organism *other = target->organism;
    bool alike = other && other->species == animal->species;
    array_each (effect, &effects->list) {
        double amount = scale * population->formulas.lanes[effect->node][0];
        if (effect->slot == EFFECT_RELATION) {
            if (amount != 0 && alike && other->race != animal->race)
                organism_relate(animal, other->race, (Relation)effect->index);
        } else if (effect->subject == EFFECT_ON_SELF) {
            change(ecosystem, animal, effect, kept, amount);
        } else if (effect->subject == EFFECT_ON_FRIENDS) {
            change_friends(ecosystem, animal, effect, kept, amount);
        } else if (other && !other->died && (alike || effect->slot != EFFECT_MEMORY)) {
            change(ecosystem, other, effect, kept, amount);
        }
    }
}

void animal_work(Ecosystem *ecosystem, Organism *animal, const Target *target, double seconds) {
    const Instinct *instinct = organism_instinct(animal);
    double hours = hours_in(ecosystem, seconds), cells = hours * animal->laws[LAW_DIGGING];
    apply(ecosystem, animal, target, &instinct->gain, 1, hours);
    Nest *nest = organism_nest(ecosystem, animal);
    if (nest && nest->plan && instinct->behavior->act == ACT_DIG)
        nest->dug = min_double(nest->dug + cells, (double)nest->plan->dug.count);
    if (nest && nest->plan && instinct->behavior->act == ACT_BUILD) {
        double built = clamp((double)nest->plan->built.count - nest->built, 0, cells);
        nest->built += built;
        nest->wear = max_double(nest->wear - (cells - built), 0);
    }
    if (instinct->behavior->moves_home)
        animal_move_home(ecosystem, animal, animal->at);
}

/* Returns how much it took. */
static double add_energy(Organism *animal, double energy) {
    double taken = clamp(animal->laws[LAW_STOMACH] - animal->vitals.energy, 0, energy);
    animal->vitals.energy += taken;
    return taken;
}

static void eat_and_share(Ecosystem *ecosystem, Organism *animal, double energy) {
    Organism *friends[MAX_NEIGHBOURS];
    size_t hungry = 0, count = animal->laws[LAW_SHARING] > 0
                                   ? animals_alike_around(ecosystem, animal, friends)
                                   : 0;
    for (size_t i = 0; i < count; i++)
        if (organism_relation_to(animal, friends[i]) == RELATION_FRIEND &&
            organism_is_hungry(friends[i]) && organism_can_meet(animal, friends[i]))
            friends[hungry++] = friends[i];
    double shared = hungry ? energy * animal->laws[LAW_SHARING] : 0;
    add_energy(animal, energy - shared);
    for (size_t i = 0; i < hungry; i++)
        add_energy(friends[i], shared / (double)hungry);
}

/* Takes up to `wanted` of a ripe fruit, or of a nest's stores. Returns the energy, which may be 0.
 */
static double take_portion(Ecosystem *ecosystem, const Target *target, double wanted) {
    Organism *plant = target->organism;
    if (plant && !plant->died && plant_has_fruit_in_reach(plant)) {
        double whole = plant->laws[LAW_NOURISHMENT];
        plant->vitals.fruit -= wanted < whole ? wanted / whole : 1;
        return min_double(wanted, whole);
    }
    Nest *nest = target->nest ? &ecosystem->nests.items[target->nest - 1] : NULL;
    double taken = nest ? clamp(wanted, 0, nest->stores) : 0;
    if (nest)
        nest->stores -= taken;
    return taken;
}

static bool eat(Ecosystem *ecosystem, Organism *animal, const Target *target,
                const double *portion) {
    if (organism_instinct(animal)->behavior->target == TARGET_NONE) {
        double eaten = add_energy(animal, animal->vitals.load);
        animal->vitals.load -= eaten;
        return eaten > 0;
    }
    double room = animal->laws[LAW_STOMACH] - (target->nest ? animal->vitals.energy : 0);
    double food = portion ? *portion : take_portion(ecosystem, target, room);
    if (food > 0)
        eat_and_share(ecosystem, animal, food);
    return portion || food > 0;
}

static bool carry(Ecosystem *ecosystem, Organism *animal, const Target *target,
                  const double *portion) {
    double room = animal->laws[LAW_LOAD] - animal->vitals.load;
    double food = portion ? *portion : room > 0 ? take_portion(ecosystem, target, room) : 0;
    animal->vitals.load += clamp(food, 0, max_double(room, 0));
    return portion || food > 0;
}

static bool store(Ecosystem *ecosystem, Organism *animal, const Target *target) {
    Nest *nest = target->nest ? &ecosystem->nests.items[target->nest - 1] : NULL;
    double given = 0;
    if (nest && nest->plan) {
        given = clamp(nest->plan->capacity - nest->stores, 0, animal->vitals.load);
        nest->stores += given;
    } else if (target->organism && !target->organism->died) {
        given = add_energy(target->organism, animal->vitals.load);
    }
    animal->vitals.load -= given;
    return given > 0;
}

/* Another animal may have taken the site since this one chose it. */
static bool claim(Ecosystem *ecosystem, Organism *animal, const Target *site) {
    uint32_t number = site->nest;
    const NestPlan *plan = animal->species->nest->data;
    Vec2 at;
    if (!number && nest_fits(ecosystem, plan, site->at.x, site->mirrored, &at)) {
        array_push(&ecosystem->nests, (Nest){plan, .at = at, .mirrored = site->mirrored});
        number = (uint32_t)ecosystem->nests.count;
    }
    if (!number || ecosystem->nests.items[number - 1].members)
        return false;
    ecosystem->nests.items[number - 1].members++;
    animal->nest = number;
    animal_move_home(ecosystem, animal, ecosystem->nests.items[number - 1].at);
    return true;
}

static bool court(Ecosystem *ecosystem, Organism *animal, Organism *mate) {
    if (!mate || mate->died || !organism_is_adult(animal))
        return false;
    animal->vitals.eager = mate->vitals.eager = false;
    animal_give_birth(ecosystem, animal, mate);
    return true;
}

bool animal_finish(Ecosystem *ecosystem, Organism *animal, const Target *target,
                   const double *portion) {
    const Instinct *instinct = organism_instinct(animal);
    Act act = animal->body && instinct->behavior->run ? ACT_REST : instinct->behavior->act;
    bool done = act == ACT_EAT     ? eat(ecosystem, animal, target, portion)
                : act == ACT_CARRY ? carry(ecosystem, animal, target, portion)
                : act == ACT_STORE ? store(ecosystem, animal, target)
                : act == ACT_CLAIM ? claim(ecosystem, animal, target)
                : act == ACT_COURT ? court(ecosystem, animal, target->organism)
                                   : true;
    if (done)
        apply(ecosystem, animal, target, &instinct->set, 0, 1);
    if (done && act == ACT_CLAIM)
        ecosystem_evaluate_laws(ecosystem, &animal, 1);
    animal->luck = hash_mix(animal->luck, 1);
    animal->doing = 0;
    return done;
}
