/* Rooted organisms: they grow, bear fruit, shade each other and sow. */
#include "life/model/ecosystem.h"

#include <math.h>

#define GROWTH_STEP_DAYS ((double)STEPS_PER_EVALUATION / STEPS_PER_DAY)

void plants_index(const Ecosystem *ecosystem, Population *population) {
    array_resize(&population->before, (size_t)ecosystem->width);
    uint32_t column = 0;
    for (uint32_t i = 0; i <= population->members.count; i++) {
        uint32_t last = i < population->members.count
                            ? ecosystem_column(ecosystem, population->members.items[i]->at.x)
                            : (uint32_t)ecosystem->width - 1;
        for (; column <= last; column++)
            population->before.items[column] = i;
    }
}

/* The first member that is not left of x. */
static size_t plants_from(const Ecosystem *ecosystem, const Population *population, double x) {
    size_t at =
        population->members.count ? population->before.items[ecosystem_column(ecosystem, x)] : 0;
    while (at < population->members.count && population->members.items[at]->at.x < x)
        at++;
    return at;
}

void plants_insert(const Ecosystem *ecosystem, Population *population, Organism *plant) {
    if (population->members.count == 0)
        plants_index(ecosystem, population);
    size_t at = plants_from(ecosystem, population, plant->at.x);
    array_push(&population->members, plant);
    memmove(population->members.items + at + 1, population->members.items + at,
            (population->members.count - 1 - at) * sizeof(Organism *));
    population->members.items[at] = plant;
    uint32_t *before = population->before.items;
    for (size_t i = ecosystem_column(ecosystem, plant->at.x) + 1, end = population->before.count;
         i < end; i++)
        before[i]++;
}

/* The next plant from index `*at`, going `way` (1 or -1); NULL at the end of the population. */
static Organism *next_plant(const Population *population, size_t *at, int way) {
    if (way > 0 ? *at == population->members.count : *at == 0)
        return NULL;
    return population->members.items[way > 0 ? (*at)++ : --*at];
}

static Organism *living_beside(const Ecosystem *ecosystem, const Population *population, double x,
                               int way, const Organism *except) {
    size_t at = plants_from(ecosystem, population, x);
    Organism *other;
    do
        other = next_plant(population, &at, way);
    while (other && (other->died || other == except));
    return other;
}

static bool crowds(const Organism *other, const Organism *plant) {
    return other && fabs(other->at.x - plant->at.x) < plant->laws[LAW_ROOM];
}

/* A plant needs its `room` from its own species, and a cell that no other species and no nest
 * has. */
bool plant_fits(const Ecosystem *ecosystem, const Organism *plant) {
    array_each (population, &ecosystem->populations)
        for (int way = -1; way <= 1 && population->species->moves == MOVES_ROOTED; way += 2) {
            const Organism *other = living_beside(ecosystem, population, plant->at.x, way, plant);
            if (population->species == plant->species ? crowds(other, plant)
                                                      : other && other->at.x == plant->at.x)
                return false;
        }
    return !nests_take_column(ecosystem, plant->at.x);
}

bool plant_grows_at(const Ecosystem *ecosystem, int32_t x, int32_t y) {
    array_each (population, &ecosystem->populations) {
        const Organism *plant = population->species->moves == MOVES_ROOTED
                                    ? living_beside(ecosystem, population, x, 1, NULL)
                                    : NULL;
        if (plant && plant->at.x < x + 1 && plant->at.y < y + 1 &&
            plant->at.y + plant->laws[LAW_HEIGHT] > y)
            return true;
    }
    return false;
}

double plant_cover(const Ecosystem *ecosystem, const Organism *plant) {
    double cover = 0;
    array_each (population, &ecosystem->populations) {
        if (population->species->moves != MOVES_ROOTED)
            continue;
        size_t start = plants_from(ecosystem, population, plant->at.x);
        for (int way = -1; way <= 1; way += 2) {
            size_t at = start;
            const Organism *other;
            for (int seen = 0;
                 seen < MAX_NEIGHBOURS / 3 && (other = next_plant(population, &at, way)); seen++) {
                double height = other->laws[LAW_HEIGHT], away = fabs(other->at.x - plant->at.x);
                if (away < height)
                    cover += max_double(height - plant->laws[LAW_HEIGHT], 0) * (1 - away / height);
            }
        }
    }
    return cover;
}

void plants_around(const Ecosystem *ecosystem, const Organism *animal,
                   bool (*suits)(const Organism *plant), size_t most, Organisms *found) {
    array_each (population, &ecosystem->populations) {
        if (population->species->moves != MOVES_ROOTED)
            continue;
        size_t start = plants_from(ecosystem, population, animal->at.x);
        for (int way = -1; way <= 1; way += 2) {
            size_t at = start, enough = found->count + most;
            Organism *plant;
            for (int seen = 0; seen < MAX_NEIGHBOURS && found->count < enough &&
                               (plant = next_plant(population, &at, way)) &&
                               fabs(plant->at.x - animal->home.x) <= animal->laws[LAW_HOME_RANGE];
                 seen++)
                if (suits(plant) && organism_can_meet(animal, plant))
                    array_push(found, plant);
        }
    }
}

/* A seed replaces the seedlings in its way, if its dominance is higher than all of theirs. */
static bool make_room(Ecosystem *ecosystem, const Population *population, const Organism *seed) {
    double room = seed->laws[LAW_ROOM];
    size_t first = plants_from(ecosystem, population, seed->at.x - room),
           end = plants_from(ecosystem, population, seed->at.x + room);
    for (size_t i = first; i < end; i++) {
        const Organism *other = population->members.items[i];
        if (!other->died && crowds(other, seed) &&
            (organism_is_adult(other) || other->vitals.tame ||
             other->laws[LAW_DOMINANCE] >= seed->laws[LAW_DOMINANCE]))
            return false;
    }
    for (size_t i = first; i < end; i++)
        if (crowds(population->members.items[i], seed))
            ecosystem_kill(ecosystem, population->members.items[i], DEATH_SUPPLANTED);
    return plant_fits(ecosystem, seed);
}

static void sow(Ecosystem *ecosystem, Population *population, const Organism *parent) {
    double x = parent->at.x, gaps[2];
    for (int side = 0; side < 2; side++) {
        const Organism *next = living_beside(ecosystem, population, x, 2 * side - 1, parent);
        gaps[side] = next ? fabs(next->at.x - x) : INFINITY;
    }
    int side = gaps[0] == gaps[1] ? (int)(random_bits(&ecosystem->random) & 1) : gaps[1] > gaps[0];
    double away =
        random_unit(&ecosystem->random) * min_double(gaps[side], parent->laws[LAW_MATING_RANGE]);
    Vec2 at;
    if (!place_on_surface(ecosystem, population->species, side ? x + away : x - away, &at) ||
        !waters_let_pass(ecosystem, population->species, x, at.x))
        return;
    Organism *seed = child_new(ecosystem, parent, NULL);
    seed->vitals.tame = false;
    organism_place(ecosystem, seed, at);
    if (make_room(ecosystem, population, seed)) {
        population_add(ecosystem, seed);
        population->births++;
    } else {
        organism_free(seed);
    }
}

void plants_grow(Ecosystem *ecosystem, Population *population) {
    Organisms *sowing = &ecosystem->listed;
    sowing->count = 0;
    array_each (each, &population->members) {
        Organism *plant = *each;
        const double *laws = plant->laws;
        Vitals *vitals = &plant->vitals;
        vitals->age += GROWTH_STEP_DAYS;
        vitals->fruit =
            clamp(vitals->fruit + laws[LAW_FRUITING] * GROWTH_STEP_DAYS, 0, laws[LAW_CROP]);
        vitals->health =
            min_double(vitals->health + laws[LAW_HEALING] * GROWTH_STEP_DAYS, laws[LAW_HEALTH]);
        plant->life -= laws[LAW_AGEING] * GROWTH_STEP_DAYS;
        organism_age_memory(plant, GROWTH_STEP_DAYS);
        if (plant->life <= 0)
            ecosystem_kill(ecosystem, plant, DEATH_AGE);
        else if (organism_is_adult(plant) &&
                 random_unit(&ecosystem->random) < laws[LAW_BREEDING] * GROWTH_STEP_DAYS)
            array_push(sowing, plant);
    }

    /* In random order, or the plants on the left would take the last places under the population
     * limit. */
    for (size_t left = sowing->count; left > 0 && !population_is_full(ecosystem, population);
         left--) {
        Organism **chosen = &sowing->items[random_up_to(&ecosystem->random, left - 1)];
        sow(ecosystem, population, *chosen);
        *chosen = sowing->items[left - 1];
    }
}
