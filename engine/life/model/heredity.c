/* Founders' genes, mutation and crossover. Each keeps the genes within their ranges and the
 * budget. */
#include "life/model/genome.h"

#include "base/geometry.h"

#include <math.h>

/* How far the first `count` budget genes fall short of the budget's total. */
static double shortfall(const Genome *genome, const double *genes, size_t count) {
    double left = (double)genome->budgeted * (genome->genes[0].min + genome->genes[0].max) / 2;
    for (size_t i = 0; i < count; i++)
        left -= genes[i];
    return left;
}

static double any_value(const Gene *gene, Random *random) {
    return gene->integer
               ? gene->min + (double)random_up_to(random, (uint64_t)(gene->max - gene->min))
               : random_between(random, gene->min, gene->max);
}

/* Rejection sampling: all but the last budget gene are drawn, until what is left for the last is in
 * range. Scaling a draw to fit the budget would be quicker, but would favour the middle. */
void genes_randomise(const Genome *genome, Random *random, double *genes) {
    for (size_t last = genome->budgeted - 1; genome->budgeted;) {
        for (size_t i = 0; i < last; i++)
            genes[i] = any_value(&genome->genes[i], random);
        genes[last] = shortfall(genome, genes, last);
        if (genes[last] >= genome->genes[last].min && genes[last] <= genome->genes[last].max)
            break;
    }
    for (size_t i = genome->budgeted; i < genome->inherited; i++)
        genes[i] = any_value(&genome->genes[i], random);
}

static void trade(const Genome *genome, Random *random, double *genes) {
    const Gene *range = genome->genes;
    size_t from = (size_t)random_up_to(random, genome->budgeted - 1);
    size_t to = (from + 1 + random_up_to(random, genome->budgeted - 2)) % genome->budgeted;
    double amount = min_double(random_unit(random) * genome->steps.budget,
                               min_double(genes[from] - range->min, range->max - genes[to]));
    genes[from] = max_double(genes[from] - amount, range->min);
    genes[to] = min_double(genes[to] + amount, range->max);
}

static void shift_one(const Genome *genome, Random *random, bool integer, double *genes) {
    size_t choices[GENE_LIMIT], count = 0;
    for (size_t i = genome->budgeted; i < genome->inherited; i++)
        if (genome->genes[i].integer == integer)
            choices[count++] = i;
    if (count == 0 || (integer && genome->steps.integer == 0))
        return;
    size_t chosen = choices[random_up_to(random, count - 1)];
    const Gene *gene = &genome->genes[chosen];
    double step = integer ? 1 + (double)random_up_to(random, (uint64_t)genome->steps.integer - 1)
                          : random_unit(random) * genome->steps.real;
    genes[chosen] =
        clamp(genes[chosen] + (random_bits(random) & 1 ? step : -step), gene->min, gene->max);
}

void genes_mutate(const Genome *genome, Random *random, double *genes) {
    if (random_unit(random) >= genome->steps.chance)
        return;
    if (genome->budgeted)
        trade(genome, random, genes);
    shift_one(genome, random, false, genes);
    shift_one(genome, random, true, genes);
}

/* Restores the budget's total. Each gene changes in proportion to how much room it has. */
static void balance(const Genome *genome, uint64_t pinned, double *genes) {
    const Gene *range = genome->genes;
    double lack = shortfall(genome, genes, genome->budgeted);
    double bound = lack > 0 ? range->max : range->min, room = 0;
    for (size_t i = 0; i < genome->budgeted; i++)
        room += pinned >> i & 1 ? 0 : bound - genes[i];
    double rounding = 1e-12 * max_double(fabs(range->min), fabs(range->max));
    if (room == 0 || fabs(lack) < rounding)
        return;
    for (size_t i = 0; i < genome->budgeted; i++)
        if (!(pinned >> i & 1))
            genes[i] = clamp(genes[i] + (bound - genes[i]) * lack / room, range->min, range->max);
}

void genes_constrain(const Genome *genome, uint64_t pinned, double *genes) {
    for (size_t i = 0; i < genome->inherited; i++) {
        const Gene *gene = &genome->genes[i];
        genes[i] = clamp(gene->integer ? floor(genes[i] + 0.5) : genes[i], gene->min, gene->max);
    }
    balance(genome, pinned, genes);
    if (pinned)
        balance(genome, 0, genes);
}

void genes_cross(const Genome *genome, Random *random, const double *first, const double *second,
                 double share, double *genes) {
    for (size_t i = 0; i < genome->inherited; i++)
        genes[i] = random_unit(random) < share ? first[i] : second[i];
    balance(genome, 0, genes);
}

void genes_derive(const Genome *genome, Evaluator *evaluator, double *genes) {
    for (size_t i = 0; i < genome->inherited; i++)
        evaluator->lanes[genome->genes[i].node][0] = genes[i];
    evaluator_run(evaluator, &genome->derivation, 1);
    for (size_t i = genome->inherited; i < genome->count; i++)
        genes[i] = clamp(evaluator->lanes[genome->genes[i].node][0], -1e15, 1e15);
}
