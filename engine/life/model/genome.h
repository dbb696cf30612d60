/* Genome definitions (the kind "genome"), and heredity. An organism's genes are an array of numbers
 * in three groups: the budget genes, whose sum is fixed; the traits, which vary freely; and the
 * genes derived from those by formulas. */
#pragma once

#include "base/random.h"
#include "content/registry.h"
#include "formula/evaluator.h"

enum { GENE_LIMIT = 64 };

typedef struct {
    const char *name;
    double min, max; /* unused for a derived gene */
    bool integer;
    Node node;
} Gene;

typedef struct {
    Common common;
    Value budget, traits, derived, mutation;

    Gene genes[GENE_LIMIT];
    size_t budgeted, inherited, count; /* where each of the three groups ends */
    struct {
        double chance, budget, real;
        int64_t integer;
    } steps;
    Program program;
    Routine derivation;
} Genome;

void genomes_register(Registry *registry);

/* NULL if the genome has no gene of that name. */
const Gene *genome_gene(const Genome *genome, const char *name);

/* heredity.c. These write the inherited genes, and leave the derived ones to `genes_derive`. */

/* Draws a founder's genes, uniformly from all the sets that satisfy the budget and the ranges. */
void genes_randomise(const Genome *genome, Random *random, double *genes);
void genes_mutate(const Genome *genome, Random *random, double *genes);

/* Takes each gene from `first` with probability `share`, and otherwise from `second`. */
void genes_cross(const Genome *genome, Random *random, const double *first, const double *second,
                 double share, double *genes);

/* Clamps arbitrary genes into their ranges, and adjusts them to fit the budget. Genes in the bit
 * mask `pinned` change only if the others cannot make up the sum. */
void genes_constrain(const Genome *genome, uint64_t pinned, double *genes);

/* The evaluator must have been made for the genome's program. */
void genes_derive(const Genome *genome, Evaluator *evaluator, double *genes);

/* The genes as a table, keyed by name. */
Value genes_value(const Genome *genome, const double *genes, Arena *arena);
