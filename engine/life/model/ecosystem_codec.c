/* Serialises an ecosystem. Each population is a block of its own, which is passed through unchanged
 * if no loaded pack defines its species. */
#include "life/model/census.h"

#include <float.h>

static void put_doubles(Bytes *bytes, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        bytes_put_double(bytes, numbers[i]);
}

/* For an organism with an entity, writes its state at the last step, so the bytes stay the same
 * between steps. */
static void put_organism(const Organism *organism, Bytes *bytes) {
    const uint64_t words[] = {organism->serial,     organism->parents[0], organism->parents[1],
                              organism->generation, organism->race,       organism->relations,
                              organism->body};
    for (size_t i = 0; i < COUNT(words); i++)
        bytes_put_unsigned(bytes, words[i]);
    put_doubles(bytes,
                (double[]){organism->home.x, organism->home.y, organism->climate.x,
                           organism->climate.y, organism->life},
                5);
    put_doubles(bytes, organism->genes, species_genome(organism->species)->count);
    put_doubles(bytes, organism->laws, LAW_COUNT);
    const Vitals *vitals = organism->body ? &organism->last_step.vitals : &organism->vitals;
    Vec2 at = organism->body ? organism->last_step.at : organism->at;
    put_doubles(bytes,
                (double[]){at.x, at.y, organism->pen_low, organism->pen_high, vitals->age,
                           vitals->health, vitals->energy, vitals->fruit},
                8);
    bytes_put_unsigned(bytes, (uint64_t)(vitals->hostile | vitals->tame << 1 | vitals->eager << 2));
}

static void put_population(const Population *population, Bytes *bytes) {
    const Genome *genome = species_genome(population->species);
    bytes_put_unsigned(bytes, genome->count);
    for (size_t i = 0; i < genome->count; i++)
        bytes_put_name(bytes, genome->genes[i].name);
    bytes_put_unsigned(bytes, LAW_COUNT);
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
}

void ecosystem_encode(const Ecosystem *ecosystem, Bytes *bytes) {
    const int64_t numbers[] = {ecosystem->index,   ecosystem->left,    ecosystem->bottom,
                               ecosystem->width,   ecosystem->height,  ecosystem->step,
                               ecosystem->serials, ecosystem->sampling};
    for (size_t i = 0; i < COUNT(numbers); i++)
        bytes_put_signed(bytes, numbers[i]);
    bytes_put_unsigned(bytes, ecosystem->random.state);
    array_each (profile, &ecosystem->profiles)
        ground_profile_encode(profile, ecosystem->config.registry, bytes);
    bytes_put_unsigned(bytes, ecosystem->carcasses.count);
    array_each (carcass, &ecosystem->carcasses) {
        bytes_put_name(bytes, common_name(&carcass->species->common));
        put_doubles(bytes, (double[]){carcass->at.x, carcass->at.y, carcass->energy, carcass->days},
                    4);
        bytes_put_unsigned(bytes, (uint64_t)carcass->portions);
    }
    Bytes block = {0};
    array_each (population, &ecosystem->populations) {
        block.count = 0;
        put_population(population, &block);
        bytes_put_name(bytes, common_name(&population->species->common));
        bytes_put_text(bytes, (const char *)block.items, block.count);
        bytes_put_unsigned(bytes, false); /* its species was not missing */
    }
    array_free(&block);
    bytes_append(bytes, ecosystem->missing_species.items, ecosystem->missing_species.count);
}

/* Clamps instead of failing: whatever was written must be readable, and an entity's position can
 * overflow. */
static double read_finite(Reader *reader) {
    return clamp(reader_double(reader), -DBL_MAX, DBL_MAX);
}

static uint32_t read_word(Reader *reader) {
    return reader_below(reader, (uint64_t)UINT32_MAX + 1);
}

static Vec2 read_point(Reader *reader) {
    double x = read_finite(reader);
    return vec2(x, read_finite(reader));
}

/* How a population was written: for each saved gene, its index in the current genome, or -1. */
typedef struct {
    int places[GENE_LIMIT];
    size_t genes, laws;
    uint64_t known; /* a bit for each current gene that was saved */
} Layout;

static void read_genes(Reader *reader, const Layout *layout, const Genome *genome, double *genes) {
    for (size_t i = 0; i < genome->count; i++)
        genes[i] = (genome->genes[i].min + genome->genes[i].max) / 2;
    for (size_t i = 0; i < layout->genes; i++) {
        double gene = read_finite(reader);
        if (layout->places[i] >= 0)
            genes[layout->places[i]] = gene;
    }
}

static void read_vitals(Reader *reader, Organism *organism) {
    Vitals *vitals = &organism->vitals;
    organism->at = read_point(reader);
    organism->pen_low = read_finite(reader);
    organism->pen_high = read_finite(reader);
    double *amounts[] = {&vitals->age, &vitals->health, &vitals->energy, &vitals->fruit};
    for (size_t i = 0; i < COUNT(amounts); i++)
        *amounts[i] = max_double(0, read_finite(reader));
    uint32_t flags = reader_below(reader, 8);
    vitals->hostile = flags & 1;
    vitals->tame = flags & 2;
    vitals->eager = flags & 4;
    organism->last_step.at = organism->at;
    organism->last_step.vitals = *vitals;
}

static void read_organism(Reader *reader, const Layout *layout, Population *population) {
    const Genome *genome = species_genome(population->species);
    Organism *organism = organism_new(population->species);
    uint32_t *words[] = {&organism->serial, &organism->parents[0], &organism->parents[1],
                         &organism->generation, &organism->race};
    for (size_t i = 0; i < COUNT(words); i++)
        *words[i] = read_word(reader);
    organism->race %= (uint32_t)population->species->races;
    organism->relations = reader_unsigned(reader);
    organism->body = reader_unsigned(reader);
    organism->home = read_point(reader);
    organism->climate = read_point(reader);
    organism->life = read_finite(reader);
    read_genes(reader, layout, genome, organism->genes);
    genes_constrain(genome, layout->known, organism->genes);
    genes_derive(genome, &population->derivation, organism->genes);
    for (size_t i = 0; i < LAW_COUNT; i++) {
        double law = i < layout->laws ? read_finite(reader) : 0;
        organism->laws[i] =
            i < COUNT(LAWS) ? clamp(law, LAWS[i].min, LAWS[i].max) : max_double(0, law);
    }
    read_vitals(reader, organism);
    population->races[organism->race]++;
    array_push(&population->members, organism);
}

static int compare_places(const void *a, const void *b) {
    const Organism *first = *(Organism *const *)a, *second = *(Organism *const *)b;
    int order = COMPARE(first->at.x, second->at.x);
    return order ? order : COMPARE(second->serial, first->serial);
}

static void read_population(Reader *reader, const Ecosystem *ecosystem, Population *population) {
    const Genome *genome = species_genome(population->species);
    Layout layout = {.genes = reader_below(reader, GENE_LIMIT + 1)};
    for (size_t i = 0; i < layout.genes; i++) {
        const Gene *gene = genome_gene(genome, reader_text(reader, NULL));
        layout.places[i] = gene ? (int)(gene - genome->genes) : -1;
        layout.known |= gene ? (uint64_t)1 << layout.places[i] : 0;
    }
    layout.laws = reader_below(reader, LAW_COUNT + 1);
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
        read_genes(reader, &layout, genome, population->history.items + at + 2);
    }
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--)
        read_organism(reader, &layout, population);

    /* The species may not have been rooted when it was saved. */
    if (population->species->moves == MOVES_ROOTED) {
        array_sort(&population->members, compare_places);
        plants_index(ecosystem, population);
    }
}

static const char *read_species_name(Reader *reader, const Ecosystem *ecosystem) {
    return renames_apply(ecosystem->config.renames, "species", reader_text(reader, NULL));
}

/* Play went on while the species was missing, so its entities are gone, and its ground may have
 * changed. */
static void restore_missing_species(Ecosystem *ecosystem, Population *population) {
    array_each (member, &population->members) {
        (*member)->body = 0;
        if (population->species->moves == MOVES_ROOTED)
            place_after_terrain_change(ecosystem, *member, 0);
    }
    ecosystem_remove_dead(ecosystem);
}

static void read_contents(Reader *reader, Ecosystem *ecosystem) {
    const Registry *registry = ecosystem->config.registry;
    RenamingFinder finder = {registry, ecosystem->config.renames};
    array_each (profile, &ecosystem->profiles)
        ground_profile_decode(profile, renaming_finder(&finder), reader);
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        Carcass carcass = {
            .species = registry_data(registry, "species", read_species_name(reader, ecosystem))};
        carcass.at = read_point(reader);
        carcass.energy = read_finite(reader);
        carcass.days = read_finite(reader);
        carcass.portions = read_word(reader);
        if (carcass.species)
            array_push(&ecosystem->carcasses, carcass);
    }
    while (reader->left && !reader->failed) {
        const char *name = read_species_name(reader, ecosystem);
        const Species *species = registry_data(registry, "species", name);
        const uint8_t *start = reader->next;
        Reader block = reader_block(reader);
        size_t size = (size_t)(reader->next - start);
        bool was_missing = reader_below(reader, 2);
        if (species && !population_of(ecosystem, species)->members.count) {
            read_population(&block, ecosystem, population_of(ecosystem, species));

            if (was_missing)
                restore_missing_species(ecosystem, population_of(ecosystem, species));
        } else if (!reader->failed) {
            bytes_put_name(&ecosystem->missing_species, name);
            bytes_append(&ecosystem->missing_species, start, size);
            bytes_put_unsigned(&ecosystem->missing_species, true);
        }
        reader->failed |= block.failed;
    }
}

Ecosystem *ecosystem_decode(EcosystemConfig config, const uint8_t *bytes, size_t size) {
    Reader reader = {bytes, size, false};
    int64_t index = reader_signed(&reader), left = reader_signed(&reader),
            bottom = reader_signed(&reader), width = reader_signed(&reader),
            height = reader_signed(&reader), step = reader_signed(&reader),
            serials = reader_signed(&reader), sampling = reader_signed(&reader);
    bool valid = width > 0 && width <= MAP_SIDE_LIMIT && (uint64_t)width <= size && height > 0 &&
                 height <= MAP_SIDE_LIMIT && tilemap_fits(left, bottom, 0, 0, &(Error){0}) &&
                 step >= 0 && step <= INT32_MAX && sampling > 0 && sampling <= INT32_MAX;
    if (!valid)
        return NULL;
    Ecosystem *ecosystem =
        ecosystem_new(config, (int32_t)index,
                      (CellRange){{(int32_t)left, (int32_t)bottom},
                                  {(int32_t)(left + width), (int32_t)(bottom + height)}});
    ecosystem->step = step;
    ecosystem->serials = (uint32_t)serials;
    ecosystem->sampling = (uint32_t)sampling;
    ecosystem->random.state = reader_unsigned(&reader);
    read_contents(&reader, ecosystem);
    if (!reader.failed)
        return ecosystem;
    ecosystem_free(ecosystem);
    return NULL;
}
