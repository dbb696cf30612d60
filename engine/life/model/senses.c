/* Fills in the inputs of a species' formulas, and runs them for a row of organisms at a time. */
#include "life/model/mind.h"

#include <math.h>

/* In tiles: how near a friend must be to count among `friends`. */
#define COMPANY_RANGE 12.0

static const Target NO_TARGET;

const SenseSpec SENSE_SPECS[SENSE_COUNT] = {
    [SENSE_DAY] = {"day", IN_LAWS, FORMULA_NUMBER},
    [SENSE_TIME_OF_YEAR] = {"time_of_year", IN_LAWS, FORMULA_NUMBER},
    [SENSE_HOUR] = {"hour", IN_LAWS, FORMULA_NUMBER},
    [SENSE_AGE] = {"age", IN_LAWS, FORMULA_NUMBER},
    [SENSE_GENERATION] = {"generation", IN_LAWS, FORMULA_NUMBER},
    [SENSE_X] = {"x", IN_LAWS, FORMULA_NUMBER},
    [SENSE_Y] = {"y", IN_LAWS, FORMULA_NUMBER},
    [SENSE_DEPTH] = {"depth", IN_LAWS, FORMULA_NUMBER},
    [SENSE_TEMPERATURE] = {"temperature", IN_LAWS, FORMULA_NUMBER},
    [SENSE_HUMIDITY] = {"humidity", IN_LAWS, FORMULA_NUMBER},
    [SENSE_KIN] = {"kin", IN_LAWS, FORMULA_NUMBER},
    [SENSE_POPULATION] = {"population", IN_LAWS, FORMULA_NUMBER},
    [SENSE_CHUNKS] = {"chunks", IN_LAWS, FORMULA_NUMBER},
    [SENSE_COVER] = {"cover", IN_LAWS, FORMULA_NUMBER},
    [SENSE_HEALTH] = {"health", IN_LAWS, FORMULA_NUMBER},
    [SENSE_ENERGY] = {"energy", IN_LAWS, FORMULA_NUMBER},
    [SENSE_FRUIT] = {"fruit", IN_LAWS, FORMULA_NUMBER},
    [SENSE_LOAD] = {"load", IN_LAWS, FORMULA_NUMBER},
    [SENSE_HEALTH_SHARE] = {"health_share", IN_LAWS, FORMULA_NUMBER},
    [SENSE_ENERGY_SHARE] = {"energy_share", IN_LAWS, FORMULA_NUMBER},
    [SENSE_HUNGRY] = {"hungry", IN_LAWS, FORMULA_CONDITION},
    [SENSE_ADULT] = {"adult", IN_LAWS, FORMULA_CONDITION},
    [SENSE_TAME] = {"tame", IN_LAWS, FORMULA_CONDITION},
    [SENSE_HOSTILE] = {"hostile", IN_LAWS, FORMULA_CONDITION},
    [SENSE_EAGER] = {"eager", IN_LAWS, FORMULA_CONDITION},
    [SENSE_NEST] = {"nest", IN_LAWS, FORMULA_NUMBER},
    [SENSE_NEST_STORES] = {"nest_stores", IN_LAWS, FORMULA_NUMBER},
    [SENSE_NEST_MEMBERS] = {"nest_members", IN_LAWS, FORMULA_NUMBER},
    [SENSE_NEST_YOUNG] = {"nest_young", IN_LAWS, FORMULA_NUMBER},
    [SENSE_NEST_HUNGRY] = {"nest_hungry", IN_LAWS, FORMULA_NUMBER},
    [SENSE_NEST_DUG] = {"nest_dug", IN_LAWS, FORMULA_NUMBER},
    [SENSE_NEST_BUILT] = {"nest_built", IN_LAWS, FORMULA_NUMBER},
    [SENSE_NEST_WEAR] = {"nest_wear", IN_LAWS, FORMULA_NUMBER},
    [SENSE_FROM_HOME] = {"from_home", IN_BEHAVIORS, FORMULA_NUMBER},
    [SENSE_FROM_NEST] = {"from_nest", IN_BEHAVIORS, FORMULA_NUMBER},
    [SENSE_IN_NEST] = {"in_nest", IN_BEHAVIORS, FORMULA_CONDITION},
    [SENSE_ON_SOIL] = {"on_soil", IN_BEHAVIORS, FORMULA_CONDITION},
    [SENSE_PACE] = {"pace", IN_BEHAVIORS, FORMULA_NUMBER},
    [SENSE_BITING] = {"biting", IN_BEHAVIORS, FORMULA_CONDITION},
    [SENSE_FRIENDS] = {"friends", IN_BEHAVIORS, FORMULA_NUMBER},
    [SENSE_NEIGHBOURS] = {"neighbours", IN_BEHAVIORS, FORMULA_NUMBER},
    [SENSE_RANDOM] = {"random", IN_BIRTH, FORMULA_NUMBER},
    [SENSE_CURRENT] = {"current", IN_BEHAVIORS, FORMULA_CONDITION},
    [SENSE_DISTANCE] = {"distance", WITH_TARGET, FORMULA_NUMBER},
    [SENSE_KINSHIP] = {"kinship", WITH_TARGET, FORMULA_NUMBER},
    [SENSE_RELATIVE_STRENGTH] = {"relative_strength", WITH_TARGET, FORMULA_NUMBER},
};

static double done_share(double done, const PlanCells *cells) {
    return cells->count ? min_double(done / (double)cells->count, 1) : 1;
}

static double sense_nest(const Ecosystem *ecosystem, uint32_t number, Sense sense) {
    const Nest *nest = number ? &ecosystem->nests.items[number - 1] : NULL;
    if (!nest || !nest->plan)
        return 0;
    // clang-format off
    switch (sense) {
    case SENSE_NEST_STORES: return nest->stores;
    case SENSE_NEST_MEMBERS: return nest->members;
    case SENSE_NEST_YOUNG: return nest->young;
    case SENSE_NEST_HUNGRY: return nest->hungry;
    case SENSE_NEST_DUG: return done_share(nest->dug, &nest->plan->dug);
    case SENSE_NEST_BUILT: return done_share(nest->built, &nest->plan->built);
    case SENSE_NEST_WEAR: return nest->wear;
    default: return number;
    }
    // clang-format on
}

static double depth_of(const Ecosystem *ecosystem, Vec2 at) {
    uint32_t column = ecosystem_column(ecosystem, at.x);
    const GroundProfile *profile = &ecosystem->profiles.items[column / CHUNK_WIDTH];
    column %= CHUNK_WIDTH;
    return ecosystem->bottom + profile->surface[column] + profile->depth[column] - at.y;
}

static double count_friends(const Ecosystem *ecosystem, const Organism *animal) {
    Organism *around[MAX_NEIGHBOURS];
    size_t friends = 0;
    for (size_t i = 0, count = animals_alike_around(ecosystem, animal, around); i < count; i++)
        friends += !around[i]->died && organism_relation_to(animal, around[i]) == RELATION_FRIEND &&
                   distance_squared(animal->at, around[i]->at) <= COMPANY_RANGE * COMPANY_RANGE;
    return (double)friends;
}

static double count_neighbours(const Ecosystem *ecosystem, const Organism *animal) {
    Organism *around[MAX_NEIGHBOURS];
    size_t neighbours = 0;
    for (size_t i = 0, count = animals_alike_around(ecosystem, animal, around); i < count; i++)
        neighbours += organism_can_meet(animal, around[i]);
    return (double)neighbours;
}

static double kinship(const Organism *animal, const Organism *other) {
    if (!other || other->species != animal->species)
        return 0;
    for (int i = 0; i < 2; i++)
        if (animal->parents[i] == other->id || other->parents[i] == animal->id ||
            (animal->parents[i] &&
             (animal->parents[i] == other->parents[0] || animal->parents[i] == other->parents[1])))
            return 1;
    return animal->race == other->race ? 0.5 : 0;
}

/* Of two that fight to the death, the one with more of this wins. */
static double might(const Organism *animal) {
    return max_double(
        animal->vitals.health * animal->laws[LAW_STRENGTH] * animal->laws[LAW_ATTACK_SPEED], 1e-9);
}

static double share_of(double amount, double most) {
    return most > 0 ? amount / most : 1;
}

static const Behavior *behavior_of(const Organism *animal) {
    static const Behavior NONE = {0};
    return animal->doing ? organism_instinct(animal)->behavior : &NONE;
}

/* `it` is each subject's organism, or its target's. The result is 0 for a target that is none. */
#define EACH(result)                                                                               \
    for (size_t i = 0; i < count; i++) {                                                           \
        const Organism *it = of_target ? subjects[i].target->organism : subjects[i].organism;      \
        out[i] = it ? (double)(result) : 0;                                                        \
    }                                                                                              \
    break

static void read_sense(const Ecosystem *ecosystem, const FormulaInput *input,
                       const Subject *subjects, size_t count, double *restrict out) {
    const bool of_target = input->of_target;
    Sense sense = (Sense)input->index;
    // clang-format off
    switch (sense) {
    case SENSE_AGE: EACH(it->vitals.age);
    case SENSE_GENERATION: EACH(it->generation);
    case SENSE_X: EACH(it->home.x);
    case SENSE_Y: EACH(it->home.y);
    case SENSE_DEPTH: EACH(depth_of(ecosystem, it->home));
    case SENSE_TEMPERATURE: EACH(it->climate.x);
    case SENSE_HUMIDITY: EACH(it->climate.y);
    case SENSE_KIN: EACH(population_of(ecosystem, it->species)->races[it->race]);
    case SENSE_POPULATION: EACH(population_of(ecosystem, it->species)->members.count);
    case SENSE_CHUNKS: EACH(ecosystem->profiles.count);
    case SENSE_COVER: EACH(plant_cover(ecosystem, it));
    case SENSE_HEALTH: EACH(it->vitals.health);
    case SENSE_ENERGY: EACH(it->vitals.energy);
    case SENSE_FRUIT: EACH(it->vitals.fruit);
    case SENSE_LOAD: EACH(it->vitals.load);
    case SENSE_HEALTH_SHARE: EACH(share_of(it->vitals.health, it->laws[LAW_HEALTH]));
    case SENSE_ENERGY_SHARE: EACH(share_of(it->vitals.energy, it->laws[LAW_STOMACH]));
    case SENSE_HUNGRY: EACH(organism_is_hungry(it));
    case SENSE_ADULT: EACH(organism_is_adult(it));
    case SENSE_TAME: EACH(it->vitals.tame);
    case SENSE_HOSTILE: EACH(it->vitals.hostile);
    case SENSE_EAGER: EACH(it->vitals.eager);
    case SENSE_FROM_HOME: EACH(sqrt(distance_squared(it->at, it->home)));
    case SENSE_FROM_NEST:
        EACH(it->nest ? sqrt(distance_squared(it->at, organism_nest(ecosystem, it)->at)) : 0);
    case SENSE_IN_NEST: EACH(nest_holds(ecosystem, it));
    case SENSE_ON_SOIL: EACH(place_is_soil(ecosystem, it->species, it->at));
    case SENSE_PACE: EACH(behavior_of(it)->act == ACT_REST ? 0 : behavior_of(it)->pace);
    case SENSE_BITING: EACH(behavior_of(it)->act == ACT_BITE);
    case SENSE_FRIENDS: EACH(count_friends(ecosystem, it));
    case SENSE_NEIGHBOURS: EACH(count_neighbours(ecosystem, it));
    case SENSE_RANDOM: EACH((double)(organism_whim(ecosystem, it, input->label) >> 11) * 0x1p-53);
    case SENSE_CURRENT: EACH(it->doing == input->label);
    case SENSE_DISTANCE: EACH(sqrt(subjects[i].target->distance));
    case SENSE_KINSHIP: EACH(kinship(it, subjects[i].target->organism));
    case SENSE_RELATIVE_STRENGTH:
        EACH(subjects[i].target->organism ? might(subjects[i].target->organism) / might(it) : 1);
    default:
        for (size_t i = 0; i < count; i++) {
            const Target *target = subjects[i].target;
            uint32_t nest = !of_target ? subjects[i].organism->nest
                            : target->organism ? target->organism->nest : target->nest;
            out[i] = sense_nest(ecosystem, nest, sense);
        }
    }
    // clang-format on
}

static void read_input(const Ecosystem *ecosystem, const Species *species,
                       const FormulaInput *input, const Subject *subjects, size_t count,
                       double *restrict out) {
    const bool of_target = input->of_target;
    const size_t index = input->index;
    switch (input->source) {
    case INPUT_LAW:
        EACH(it->laws[index]);
    case INPUT_OWN_NUMBER:
        EACH(it->species == species ? it->genes[index] : 0);
    default:
        read_sense(ecosystem, input, subjects, count, out);
    }
}

static double sense_time(const Ecosystem *ecosystem, Sense sense) {
    double day = (double)ecosystem->step / STEPS_PER_DAY;
    if (sense == SENSE_DAY)
        return day;
    if (sense == SENSE_HOUR)
        return (double)((ecosystem->step % STEPS_PER_DAY + STEPS_PER_DAY) % STEPS_PER_DAY);
    Year year = ecosystem->config.year;
    double years = year.length > 0 ? (day + year.offset) / year.length : 0;
    return years - floor(years);
}

/* Whatever depends on the time alone, such as the season, is computed once in each step. */
static void set_time(const Ecosystem *ecosystem, Population *population) {
    const Computation *timed = &population->species->timed;
    double(*lanes)[LANES] = population->formulas.lanes;
    array_each (input, &timed->inputs) {
        double now = sense_time(ecosystem, (Sense)input->index);
        for (size_t i = 0; i < LANES; i++)
            lanes[input->node][i] = now;
    }
    evaluator_run_uniform(&population->formulas, &timed->routine, 1);
    array_each (node, &timed->routine.uniform)
        for (size_t i = 1; i < LANES; i++)
            lanes[*node][i] = lanes[*node][0];
    population->timed_for = ecosystem->step;
}

void computation_run(Ecosystem *ecosystem, Population *population, const Computation *computation,
                     const Subject *subjects, size_t count) {
    Evaluator *evaluator = &population->formulas;
    if (population->timed_for != ecosystem->step)
        set_time(ecosystem, population);
    array_each (input, &computation->inputs)
        read_input(ecosystem, population->species, input, subjects, count,
                   evaluator->lanes[input->node]);
    if (computation->routine.varying.count)
        evaluator_run_varying(evaluator, &computation->routine, count);
}

static void read_laws(const Population *population, size_t lane, Organism *organism) {
    const Species *species = population->species;
    double(*lanes)[LANES] = population->formulas.lanes;
    double *laws = organism->laws, *rates = organism_rates(organism);
    for (size_t i = 0; i < COUNT(LAWS); i++)
        laws[i] = clamp(lanes[species->nodes[i]][lane], LAWS[i].min, LAWS[i].max);
    laws[LAW_AGEING] = clamp(lanes[species->nodes[LAW_AGEING]][lane], 0, 1e9);
    if (species->moves != MOVES_ROOTED)
        laws[LAW_MATING_RANGE] = min_double(laws[LAW_MATING_RANGE], laws[LAW_HOME_RANGE]);
    array_each (memory, &species->memories)
        *rates++ = clamp(lanes[memory->rate][lane], -1e9, 1e9);
}

void ecosystem_evaluate_laws(Ecosystem *ecosystem, Organism *const *organisms, size_t count) {
    Subject subjects[LANES];
    for (size_t done = 0; done < count; done += LANES) {
        Organism *const *row = organisms + done;
        Population *population = population_of(ecosystem, row[0]->species);
        size_t length = count - done < LANES ? count - done : LANES;
        for (size_t i = 0; i < length; i++)
            subjects[i] = (Subject){row[i], &NO_TARGET};
        computation_run(ecosystem, population, &population->species->living, subjects, length);
        for (size_t i = 0; i < length; i++)
            read_laws(population, i, row[i]);
    }
}

void ecosystem_evaluate_birth(Ecosystem *ecosystem, Organism *organism) {
    const Species *species = organism->species;
    Population *population = population_of(ecosystem, species);
    computation_run(ecosystem, population, &species->birth, &(Subject){organism, &NO_TARGET}, 1);
    for (size_t i = 0; i < species->memories.count; i++)
        organism_remember(organism, i,
                          population->formulas.lanes[species->memories.items[i].born][0]);
}
