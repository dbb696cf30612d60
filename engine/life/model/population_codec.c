#include "life/model/population_codec.h"

#include "life/model/census.h"
#include "schema/value_codec.h"

/* A population starts with this. One from a save of format 1 starts with its count of genes, which
 * is lower. It has no memory or behaviours, and its laws are those up to `hostility`, in order, and
 * then `ageing`. */
enum { CURRENT_LAYOUT = GENE_LIMIT + 1, FORMAT_1_LAWS = LAW_HOSTILITY + 2 };

/* For an organism with an entity, writes its state at the last step, so the bytes stay the same
 * from tick to tick. */
static void put_organism(const Organism *organism, Bytes *bytes) {
    const Species *species = organism->species;
    const int64_t ids[] = {organism->id, organism->parents[0], organism->parents[1]};
    for (size_t i = 0; i < COUNT(ids); i++)
        bytes_put_signed(bytes, ids[i]);
    const uint64_t words[] = {organism->generation, organism->race, organism->relations,
                              organism->body};
    for (size_t i = 0; i < COUNT(words); i++)
        bytes_put_unsigned(bytes, words[i]);
    put_doubles(bytes,
                (double[]){organism->home.x, organism->home.y, organism->climate.x,
                           organism->climate.y, organism->life},
                5);
    put_doubles(bytes, organism->genes, species_genome(species)->count);
    put_doubles(bytes, organism->laws, LAW_COUNT);
    const Vitals *vitals = organism->body ? &organism->last_step.vitals : &organism->vitals;
    Vec2 at = organism->body ? organism->last_step.at : organism->at;
    put_doubles(bytes,
                (double[]){at.x, at.y, organism->pen_low, organism->pen_high, vitals->age,
                           vitals->health, vitals->energy, vitals->fruit},
                8);
    bytes_put_unsigned(bytes, (uint64_t)(vitals->hostile | vitals->tame << 1 | vitals->eager << 2));
    bytes_put_double(bytes, vitals->load);
    bytes_put_unsigned(bytes, organism->luck);
    bytes_put_unsigned(bytes, organism->nest);
    bytes_put_unsigned(bytes, organism->doing);
    bytes_put_unsigned(bytes, organism->hours_left);
    put_doubles(bytes, organism_memory(organism), 2 * species->memories.count);
    value_encode(bytes, shared_value_get(organism->kept));
}

static void put_names(const Population *population, Bytes *bytes) {
    const Species *species = population->species;
    const Genome *genome = species_genome(species);
    bytes_put_unsigned(bytes, genome->count);
    for (size_t i = 0; i < genome->count; i++)
        bytes_put_name(bytes, genome->genes[i].name);
    bytes_put_unsigned(bytes, LAW_COUNT);
    for (Law law = 0; law < LAW_COUNT; law++)
        bytes_put_name(bytes, law_name(law));
    bytes_put_unsigned(bytes, species->memories.count);
    array_each (memory, &species->memories)
        bytes_put_name(bytes, memory->name);
    bytes_put_unsigned(bytes, species->instincts.count);
    for (size_t i = 0; i < species->instincts.count; i++) {
        bytes_put_name(bytes, instinct_name(&species->instincts.items[i]));
        bytes_put_double(bytes, population->hours[i]);
    }
}

static void put_extinctions(const Population *population, Bytes *bytes) {
    bytes_put_unsigned(bytes, (uint64_t)population->species->races);
    for (int64_t race = 0; race < population->species->races; race++)
        bytes_put_unsigned(bytes, population->peaks[race]);
    bytes_put_unsigned(bytes, population->extinctions.count);
    array_each (extinction, &population->extinctions) {
        const uint64_t words[] = {extinction->race, extinction->generations, extinction->peak,
                                  extinction->cause};
        for (size_t i = 0; i < COUNT(words); i++)
            bytes_put_unsigned(bytes, words[i]);
        bytes_put_signed(bytes, extinction->step);
        put_doubles(bytes, (double[]){extinction->at.x, extinction->at.y}, 2);
        put_doubles(bytes, extinction->genes, species_genome(population->species)->count);
    }
}

void population_encode(const Population *population, Bytes *bytes) {
    bytes_put_unsigned(bytes, CURRENT_LAYOUT);
    put_names(population, bytes);
    bytes_put_unsigned(bytes, population->is_new);
    bytes_put_unsigned(bytes, population->births);
    bytes_put_unsigned(bytes, population->restocked);
    bytes_put_unsigned(bytes, DEATH_COUNT);
    for (size_t i = 0; i < DEATH_COUNT; i++)
        bytes_put_unsigned(bytes, population->deaths[i]);
    bytes_put_unsigned(bytes, population->history.count / history_stride(population));
    put_doubles(bytes, population->history.items, population->history.count);
    bytes_put_unsigned(bytes, population->members.count);
    array_each (member, &population->members)
        put_organism(*member, bytes);
    put_extinctions(population, bytes);
}

/* One list of names in a saved population: for each, its index today, or -1. */
typedef struct {
    int places[GENE_LIMIT];
    const char *names[GENE_LIMIT]; /* of genes and memories */
    size_t count;
    uint64_t known; /* a bit for each of today's that was saved */
} Column;

_Static_assert((int)LAW_COUNT <= GENE_LIMIT && (int)MEMORY_LIMIT <= GENE_LIMIT &&
                   (int)BEHAVIOR_LIMIT <= GENE_LIMIT,
               "a Column holds any of the lists");

typedef struct {
    bool is_format_1;
    Column genes, laws, memories, instincts;
} Layout;

/* `place` is `limit` or more if there is no such thing today. */
static void add_place(Column *column, size_t place, size_t limit) {
    column->places[column->count++] = place < limit ? (int)place : -1;
    column->known |= place < limit ? (uint64_t)1 << place : 0;
}

static void read_instincts(Reader *reader, const Ecosystem *ecosystem, Population *population,
                           Column *column) {
    const Species *species = population->species;
    for (size_t left = reader_below(reader, BEHAVIOR_LIMIT + 1); left > 0; left--) {
        const char *name =
            renames_apply(ecosystem->config.renames, "behavior", reader_text(reader, NULL));
        const Instinct *instinct = species_instinct(
            species, (const Reference *)registry_find(ecosystem->config.registry, "behavior", name,
                                                      NULL, NULL));
        size_t place = instinct ? (size_t)(instinct - species->instincts.items) : BEHAVIOR_LIMIT;
        double hours = read_amount(reader);
        add_place(column, place, BEHAVIOR_LIMIT);
        if (instinct)
            population->hours[place] = hours;
    }
}

static void read_layout(Reader *reader, const Ecosystem *ecosystem, Population *population,
                        Layout *layout) {
    const Species *species = population->species;
    const Genome *genome = species_genome(species);
    size_t first = reader_below(reader, CURRENT_LAYOUT + 1);
    layout->is_format_1 = first != CURRENT_LAYOUT;
    for (size_t left = layout->is_format_1 ? first : reader_below(reader, GENE_LIMIT + 1); left > 0;
         left--) {
        const char *name = layout->genes.names[layout->genes.count] = reader_text(reader, NULL);
        const Gene *gene = genome_gene(genome, name);
        add_place(&layout->genes, gene ? (size_t)(gene - genome->genes) : GENE_LIMIT, GENE_LIMIT);
    }
    for (size_t i = 0, count = reader_below(reader, GENE_LIMIT + 1); i < count; i++)
        add_place(&layout->laws,
                  !layout->is_format_1     ? law_named(reader_text(reader, NULL))
                  : i == FORMAT_1_LAWS - 1 ? LAW_AGEING
                                           : i,
                  LAW_COUNT);
    if (layout->is_format_1)
        return;
    for (size_t left = reader_below(reader, MEMORY_LIMIT + 1); left > 0; left--) {
        const char *name = layout->memories.names[layout->memories.count] =
            reader_text(reader, NULL);
        add_place(&layout->memories, species_memory_named(species, name), species->memories.count);
    }
    read_instincts(reader, ecosystem, population, &layout->instincts);
}

/* Those that have no place today go in `strays`, if that is not NULL. */
static void read_column(Reader *reader, const Column *column, double *numbers,
                        TableBuilder *strays) {
    for (size_t i = 0; i < column->count; i++) {
        double number = read_finite(reader);
        if (column->places[i] >= 0)
            numbers[column->places[i]] = number;
        else if (strays)
            builder_set(strays, column->names[i], value_number(number));
    }
}

static void read_genes(Reader *reader, const Layout *layout, const Genome *genome, double *genes,
                       TableBuilder *strays) {
    for (size_t i = 0; i < genome->count; i++)
        genes[i] = (genome->genes[i].min + genome->genes[i].max) / 2;
    read_column(reader, &layout->genes, genes, strays);
}

static void read_vitals(Reader *reader, Organism *organism) {
    Vitals *vitals = &organism->vitals;
    organism->at = read_point(reader);
    organism->pen_low = read_finite(reader);
    organism->pen_high = read_finite(reader);
    double *amounts[] = {&vitals->age, &vitals->health, &vitals->energy, &vitals->fruit};
    for (size_t i = 0; i < COUNT(amounts); i++)
        *amounts[i] = read_amount(reader);
    uint32_t flags = reader_below(reader, 8);
    vitals->hostile = flags & 1;
    vitals->tame = flags & 2;
    vitals->eager = flags & 4;
}

static void read_mind(Reader *reader, const Layout *layout, const Ecosystem *ecosystem,
                      Organism *organism, TableBuilder *strays) {
    organism->vitals.load = read_amount(reader);
    organism->luck = reader_unsigned(reader);
    uint32_t nest = read_word(reader), doing = reader_below(reader, layout->instincts.count + 1);
    const Reference *plan = organism->species->nest;
    bool keeps_nest = plan && nest && nest <= ecosystem->nests.count &&
                      ecosystem->nests.items[nest - 1].plan == plan->data;
    organism->nest = keeps_nest ? nest : 0;
    organism->doing = doing ? (uint32_t)(layout->instincts.places[doing - 1] + 1) : 0;
    organism->hours_left = reader_below(reader, STEPS_PER_DAY);
    read_column(reader, &layout->memories, organism_memory(organism), strays);
    read_column(reader, &layout->memories, organism_rates(organism), NULL);
    Arena arena = {0};
    organism->kept = shared_value_new(value_if_table(value_decode(reader, &arena)));
    arena_free(&arena);
}

static Value strays_of(const Organism *organism) {
    return value_if_table(value_get(shared_value_get(organism->kept), KEPT_NUMBERS));
}

static void replace_strays(Organism *organism, TableBuilder *strays) {
    Arena arena = {0};
    TableBuilder kept = {0};
    value_each (entry, shared_value_get(organism->kept))
        if (strcmp(value_text(entry->key), KEPT_NUMBERS) != 0)
            array_push(&kept, *entry);
    if (strays->count)
        builder_set(&kept, KEPT_NUMBERS, table_of_translated(strays, &arena));
    SharedValue *old = organism->kept;
    organism->kept = kept.count ? shared_value_new(builder_finish(&kept, &arena)) : NULL;
    shared_value_release(old);
    arena_free(&arena);
}

/* Keeps the genes and memories that no loaded pack defines. */
static void set_aside(Organism *organism, TableBuilder *strays) {
    value_each (entry, strays_of(organism))
        array_push(strays, *entry);
    replace_strays(organism, strays);
}

/* Gives back those whose pack has returned. */
static void take_back(Population *population, const Layout *layout, Organism *organism) {
    const Genome *genome = species_genome(organism->species);
    TableBuilder strays = {0};
    uint64_t known = layout->genes.known;
    value_each (entry, strays_of(organism)) {
        const Gene *gene = genome_gene(genome, value_text(entry->key));
        size_t memory = species_memory_named(organism->species, value_text(entry->key));
        double number = entry->value.type == VALUE_NUMBER ? entry->value.number : 0;
        if (gene) {
            organism->genes[gene - genome->genes] = number;
            known |= (uint64_t)1 << (gene - genome->genes);
        } else if (memory < organism->species->memories.count) {
            organism_remember(organism, memory, number);
        } else {
            array_push(&strays, *entry);
        }
    }
    replace_strays(organism, &strays);
    genes_constrain(genome, known, organism->genes);
    genes_derive(genome, &population->derivation, organism->genes);
}

/* Computes the laws and the memory that the species has gained since it was saved. */
static void fill_gaps(Ecosystem *ecosystem, const Layout *layout, Organism *organism) {
    size_t memories = organism->species->memories.count;
    double *memory = organism_memory(organism), saved[MEMORY_LIMIT], laws[LAW_COUNT];
    if (layout->laws.known + 1 == (uint64_t)1 << LAW_COUNT &&
        layout->memories.known + 1 == (uint64_t)1 << memories)
        return;
    memcpy(saved, memory, memories * sizeof *saved);
    memcpy(laws, organism->laws, sizeof laws);
    ecosystem_evaluate_birth(ecosystem, organism);
    for (size_t i = 0; i < memories; i++)
        memory[i] = layout->memories.known >> i & 1 ? saved[i] : memory[i];
    ecosystem_evaluate_laws(ecosystem, &organism, 1);
    for (Law law = 0; law < LAW_COUNT; law++)
        organism->laws[law] = layout->laws.known >> law & 1 ? laws[law] : organism->laws[law];
}

static Organism *read_organism(Reader *reader, const Layout *layout, const Ecosystem *ecosystem,
                               Population *population) {
    const Genome *genome = species_genome(population->species);
    Organism *organism = organism_new(population->species);
    TableBuilder strays = {0};
    int64_t *ids[] = {&organism->id, &organism->parents[0], &organism->parents[1]};
    for (size_t i = 0; i < COUNT(ids); i++)
        *ids[i] =
            layout->is_format_1 ? organism_id(ecosystem, read_word(reader)) : reader_signed(reader);
    organism->luck = hash_mix(0, (uint64_t)organism->id);
    organism->generation = read_word(reader);
    organism->race = read_word(reader) % (uint32_t)population->species->races;
    organism->relations = reader_unsigned(reader);
    organism->body = reader_unsigned(reader);
    organism->home = read_point(reader);
    organism->climate = read_point(reader);
    organism->life = read_finite(reader);
    read_genes(reader, layout, genome, organism->genes, &strays);
    genes_constrain(genome, layout->genes.known, organism->genes);
    genes_derive(genome, &population->derivation, organism->genes);
    read_column(reader, &layout->laws, organism->laws, NULL);
    for (size_t i = 0; i < COUNT(LAWS); i++)
        organism->laws[i] = clamp(organism->laws[i], LAWS[i].min, LAWS[i].max);
    organism->laws[LAW_AGEING] = max_double(0, organism->laws[LAW_AGEING]);
    read_vitals(reader, organism);
    if (!layout->is_format_1)
        read_mind(reader, layout, ecosystem, organism, &strays);
    if (strays.count)
        set_aside(organism, &strays);
    organism_age_memory(organism, 0);
    organism->last_step.at = organism->at;
    organism->last_step.vitals = organism->vitals;
    return organism;
}

static void read_extinctions(Reader *reader, const Layout *layout, Population *population) {
    const Genome *genome = species_genome(population->species);
    for (size_t race = 0, count = reader_below(reader, RACE_LIMIT + 1); race < count; race++)
        population->peaks[race] = read_word(reader);
    population->extinctions.count = 0;
    for (size_t left = reader_below(reader, EXTINCTION_LIMIT + 1); left > 0; left--) {
        Extinction extinction = {.race = read_word(reader) % (uint32_t)population->species->races};
        extinction.generations = read_word(reader);
        extinction.peak = read_word(reader);
        extinction.cause = (Death)reader_below(reader, DEATH_COUNT);
        extinction.step = reader_signed(reader);
        extinction.at = read_point(reader);
        read_genes(reader, layout, genome, extinction.genes, NULL);
        array_push(&population->extinctions, extinction);
    }
}

static int compare_places(const void *a, const void *b) {
    const Organism *first = *(Organism *const *)a, *second = *(Organism *const *)b;
    int order = COMPARE(first->at.x, second->at.x);
    return order ? order : COMPARE(second->id, first->id);
}

void population_decode(Reader *reader, Ecosystem *ecosystem, Population *population) {
    const Genome *genome = species_genome(population->species);
    Layout layout = {0};
    read_layout(reader, ecosystem, population, &layout);
    population->is_new = !layout.is_format_1 && reader_below(reader, 2);
    population->births = reader_unsigned(reader);
    population->restocked = reader_unsigned(reader);
    for (size_t i = 0, count = reader_below(reader, DEATH_COUNT + 1); i < count; i++)
        population->deaths[i] = reader_unsigned(reader);
    population->history.count = 0;
    for (size_t left = reader_below(reader, HISTORY_LIMIT + 1); left > 0; left--) {
        size_t at = population->history.count;
        array_resize(&population->history, at + history_stride(population));
        population->history.items[at] = read_finite(reader);
        population->history.items[at + 1] = read_finite(reader);
        read_genes(reader, &layout, genome, population->history.items + at + 2, NULL);
    }
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        Organism *organism = read_organism(reader, &layout, ecosystem, population);
        population->races[organism->race]++;
        array_push(&population->members, organism);
    }

    /* A population from an older save ends with its members. */
    if (reader->left)
        read_extinctions(reader, &layout, population);
    else
        memcpy(population->peaks, population->races, sizeof population->peaks);

    /* The species may not have been rooted when it was saved. */
    if (population->species->moves == MOVES_ROOTED) {
        array_sort(&population->members, compare_places);
        plants_index(ecosystem, population);
    }
    array_each (member, &population->members) {
        fill_gaps(ecosystem, &layout, *member);
        if (strays_of(*member).count)
            take_back(population, &layout, *member);
    }
}
