/* The kind "genome", and heredity. An organism's genes are an array of numbers: those of the
 * budget, then the traits, then those derived from them. */
#pragma once

#include "base/random.h"
#include "content/registry.h"
#include "formula/evaluator.h"

enum { GENE_LIMIT = 64 };

typedef struct {
    const char *name;
    double min, max; /* not of a derived one */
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

/* NULL if it has none of that name. */
const Gene *genome_gene(const Genome *genome, const char *name);

/* heredity.c. These write the inherited genes, and leave the others to `genes_derive`. */

/* Every set of genes that keeps the budget and the ranges is as likely as any other. */
void genes_found(const Genome *genome, Random *random, double *genes);
void genes_mutate(const Genome *genome, Random *random, double *genes);

/* Takes each from `first` with the chance `share`, and otherwise from `second`. */
void genes_cross(const Genome *genome, Random *random, const double *first, const double *second,
                 double share, double *genes);

/* Brings any numbers into range and onto the budget. Those in the mask `pinned` move only if the
 * others cannot make up the sum. */
void genes_settle(const Genome *genome, uint64_t pinned, double *genes);

/* The machine must be for the genome's program. */
void genes_derive(const Genome *genome, Evaluator *evaluator, double *genes);

/* As a table by name. */
Value genes_value(const Genome *genome, const double *genes, Arena *arena);
