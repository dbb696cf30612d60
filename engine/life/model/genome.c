#include "life/model/genome.h"

#include "base/geometry.h"
#include "content/fields.h"
#include "formula/formula_set.h"

#include <math.h>

const Gene *genome_gene(const Genome *genome, const char *name) {
    for (size_t i = 0; i < genome->count; i++)
        if (strcmp(genome->genes[i].name, name) == 0)
            return &genome->genes[i];
    return NULL;
}

Value genes_value(const Genome *genome, const double *genes, Arena *arena) {
    TableBuilder table = {0};
    for (size_t i = 0; i < genome->count; i++)
        builder_set(&table, genome->genes[i].name,
                    genome->genes[i].integer && floor(genes[i]) == genes[i]
                        ? value_integer((int64_t)genes[i])
                        : value_number(genes[i]));
    return builder_finish(&table, arena);
}

static void add_gene(Genome *genome, Validator *validator, const char *path, Gene gene) {
    if (genome_gene(genome, gene.name))
        validator_fail_at(validator, path, "there is a gene called \"%s\" already", gene.name);
    else if (fields_check_name(validator, gene.name))
        genome->genes[genome->count++] = gene;
}

static Gene read_range(Validator *validator, const char *path, Value range) {
    Gene gene = {.min = value_get(range, "min").number,
                 .max = value_get(range, "max").number,
                 .integer = value_get(range, "integer").boolean};
    if (gene.min >= gene.max)
        validator_fail_at(validator, path, "min is %g and max is %g; min must be less than max",
                          gene.min, gene.max);
    else if (gene.integer && (floor(gene.min) != gene.min || floor(gene.max) != gene.max))
        validator_fail_at(validator, path,
                          "it is an integer, so min and max must be whole numbers");
    return gene;
}

static void read_inherited(Genome *genome, Validator *validator) {
    const Definition *definition = genome->common.definition;
    Value names = value_get(genome->budget, "genes");
    definition_blame(definition, "budget", validator);
    Gene gene = names.count ? read_range(validator, "budget", genome->budget) : (Gene){0};
    if (names.count == 1)
        validator_fail_at(validator, "budget.genes",
                          "one gene alone could never change; add another, or make it a trait");
    value_each (name, names) {
        gene.name = name->value.string;
        add_gene(genome, validator, "budget.genes", gene);
    }
    genome->budgeted = genome->count;
    value_each (trait, genome->traits) {
        const char *path = arena_format(validator->arena, "traits.%s", trait->key.string);
        validator->origin = trait->origin ? trait->origin : validator->origin;
        gene = read_range(validator, path, trait->value);
        gene.name = trait->key.string;
        add_gene(genome, validator, path, gene);
    }
    genome->inherited = genome->count;
}

static void compile_derived(Genome *genome, Validator *validator) {
    FormulaSet formula_set =
        formula_set_new(&genome->program, validator, "use the names of its genes");
    Node results[GENE_LIMIT];
    for (size_t i = 0; i < genome->inherited; i++)
        genome->genes[i].node = formula_set_input(&formula_set, genome->genes[i].name, true);
    formula_set_define_all(&formula_set, "derived", genome->derived);
    value_each (formula, genome->derived) {
        Gene gene = {formula->key.string,
                     .node = formula_set_named(&formula_set, formula->key.string, FORMULA_NUMBER)};
        results[genome->count - genome->inherited] = gene.node;
        if (!genome_gene(genome, gene.name))
            add_gene(genome, validator, "derived", gene);
    }
    if (genome->program.count)
        genome->derivation =
            routine_for(&genome->program, results, genome->count - genome->inherited);
    formula_set_free(&formula_set);
}

static void build_genome(Registry *registry, Definition *definition, Validator *validator) {
    (void)registry;
    Genome *genome = definition->reference.data;
    size_t problems = validator->report->total;
    size_t count = (size_t)value_get(genome->budget, "genes").count + genome->traits.count +
                   genome->derived.count;
    if (definition->broken)
        return;
    if (count > GENE_LIMIT) {
        validator_fail(validator, "it has %zu genes; the limit is %d", count, GENE_LIMIT);
    } else {
        read_inherited(genome, validator);
        compile_derived(genome, validator);
    }
    Value mutation = value_get(definition->resolved, "mutation");
    Value budget = value_get(mutation, "budget");
    genome->steps.chance = value_get(mutation, "chance").number;
    genome->steps.real = value_get(mutation, "real").number;
    genome->steps.integer = value_get(mutation, "integer").integer;
    genome->steps.budget = budget.type == VALUE_NIL
                               ? (genome->genes[0].max - genome->genes[0].min) / 4
                               : budget.number;
    definition->broken = validator->report->total > problems;
}

static void release_genome(void *data) {
    Genome *genome = data;
    array_free(&genome->program);
    routine_free(&genome->derivation);
}

#define RANGE BETWEEN(-1e9, 1e9)

static const Field TEXT = {.type = FIELD_STRING};

static const Field BUDGET[] = {
    {.name = "min", .type = FIELD_NUMBER, RANGE, .doc = "The lowest value of each budget gene."},
    {.name = "max",
     .type = FIELD_NUMBER,
     .initial = NUMBER(100),
     RANGE,
     .doc = "The highest value of each budget gene."},
    {.name = "genes",
     .type = FIELD_LIST,
     .element = &TEXT,
     .doc = "The names of the budget genes."},
};

static const Field TRAIT_FIELDS[] = {
    {.name = "min", .type = FIELD_NUMBER, RANGE, .doc = "The trait's lowest value."},
    {.name = "max",
     .type = FIELD_NUMBER,
     .initial = NUMBER(1),
     RANGE,
     .doc = "The trait's highest value."},
    {.name = "integer",
     .type = FIELD_BOOLEAN,
     .doc = "Whether the trait is always a whole number."},
};

static const Field TRAIT = {
    .type = FIELD_RECORD,
    .schema = &(const Schema){.fields = TRAIT_FIELDS, .count = COUNT(TRAIT_FIELDS)}};

static const Field MUTATION[] = {
    {.name = "chance",
     .type = FIELD_NUMBER,
     .initial = NUMBER(1),
     BETWEEN(0, 1),
     .doc = "The probability that a child has a mutation."},
    {.name = "budget",
     .type = FIELD_NUMBER,
     .optional = true,
     AT_LEAST(0),
     .doc = "The most that a mutation moves from one budget gene to another. Defaults to a quarter "
            "of their range."},
    {.name = "real",
     .type = FIELD_NUMBER,
     .initial = NUMBER(0.25),
     AT_LEAST(0),
     .doc = "The most that a mutation changes one non-integer trait."},
    {.name = "integer",
     .type = FIELD_INTEGER,
     .initial = INTEGER(1),
     BETWEEN(0, 1e9),
     .doc = "The most that a mutation changes one integer trait."},
};

static const Field FIELDS[] = {
    {FIELD(Genome, budget, FIELD_RECORD),
     .schema = &(const Schema){.fields = BUDGET, .count = COUNT(BUDGET)},
     .doc = "Genes whose mean is always the middle of their range, so that raising one lowers the "
            "others."},
    {FIELD(Genome, traits, FIELD_MAP), .element = &TRAIT,
     .doc = "Genes that vary freely, each within its own range."},
    {FIELD(Genome, derived, FIELD_MAP), .element = &TEXT,
     .doc = "Formulas of the other genes, whose results can be read as genes too."},
    {FIELD(Genome, mutation, FIELD_RECORD), .initial = {.type = VALUE_TABLE},
     .schema = &(const Schema){.fields = MUTATION, .count = COUNT(MUTATION)},
     .doc = "How much a child's genes can differ from its parents'."},
};

void genomes_register(Registry *registry) {
    registry_add_kind(registry, &(KindSpec){"genome",
                                            "The genes that the organisms of a species inherit.",
                                            {SCHEMA(Genome, FIELDS)},
                                            .build = build_genome,
                                            .release = release_genome});
}
