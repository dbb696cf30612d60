/* Runs a species' formulas over its organisms, a row of them at a time. */
#include "life/model/ecosystem.h"

static double sense(const Ecosystem *ecosystem, const Population *population,
                    const Organism *organism, LawVariable which) {
    // clang-format off
    switch (which) {
    case SENSE_AGE: return organism->vitals.age;
    case SENSE_X: return organism->home.x;
    case SENSE_Y: return organism->home.y;
    case SENSE_TEMPERATURE: return organism->climate.x;
    case SENSE_HUMIDITY: return organism->climate.y;
    case SENSE_KIN: return population->races[organism->race];
    case SENSE_POPULATION: return (double)population->members.count;
    case SENSE_CHUNKS: return (double)ecosystem->profiles.count;
    default: return plant_cover(ecosystem, organism);
    }
    // clang-format on
}

static void read_laws(const Population *population, size_t lane, Organism *organism) {
    const Node *nodes = population->species->nodes;
    double *laws = organism->laws;
    for (size_t i = 0; i < COUNT(LAWS); i++)
        laws[i] = clamp(population->laws.lanes[nodes[i]][lane], LAWS[i].min, LAWS[i].max);
    laws[LAW_AGEING] = clamp(population->laws.lanes[nodes[LAW_AGEING]][lane], 0, 1e9);
    if (population->species->moves != MOVES_ROOTED)
        laws[LAW_MATING_RANGE] = min_double(laws[LAW_MATING_RANGE], laws[LAW_HOME_RANGE]);
}

/* Whatever depends on the day alone, such as the season, is computed once for all the organisms. */
static void set_day(Population *population, double day, size_t count) {
    const Species *species = population->species;
    double(*lanes)[LANES] = population->laws.lanes;
    lanes[species->day][0] = day;
    evaluator_run_uniform(&population->laws, &species->routine, 1);
    for (size_t i = 1; i < count; i++)
        lanes[species->day][i] = day;
    array_each (node, &species->routine.uniform)
        for (size_t i = 1; i < count; i++)
            lanes[*node][i] = lanes[*node][0];
}

void ecosystem_evaluate_laws(Ecosystem *ecosystem, Organism *const *organisms, size_t count) {
    for (size_t done = 0; done < count; done += LANES) {
        Organism *const *row = organisms + done;
        const Species *species = row[0]->species;
        Population *population = population_of(ecosystem, species);
        size_t length = count - done < LANES ? count - done : LANES;
        array_each (gene, &species->genes_read)
            for (size_t i = 0; i < length; i++)
                population->laws.lanes[gene->node][i] = row[i]->genes[gene->index];
        array_each (read, &species->senses_read)
            for (size_t i = 0; i < length; i++)
                population->laws.lanes[read->node][i] =
                    sense(ecosystem, population, row[i], (LawVariable)read->index);
        if (done == 0)
            set_day(population, (double)ecosystem->step / STEPS_PER_DAY, length);
        evaluator_run_varying(&population->laws, &species->routine, length);
        for (size_t i = 0; i < length; i++)
            read_laws(population, i, row[i]);
    }
}
