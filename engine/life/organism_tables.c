/* An organism's genes, relations and memory, as the tables in its component that scripts read and
 * assign. */
#include "life/module.h"
#include "schema/suggest.h"

static uint64_t hash_of(const SharedValue *table) {
    return table ? table->hash | 1 : 1;
}

static uint64_t replace_table(SharedValue **slot, Value value) {
    shared_value_release(*slot);
    *slot = shared_value_new(value);
    return hash_of(*slot);
}

void organism_tables_write_genes(OrganismComponent *embodied, Organism *organism) {
    Arena arena = {0};
    organism->mirrored.genes = replace_table(
        &embodied->genes, genes_value(species_genome(organism->species), organism->genes, &arena));
    arena_free(&arena);
}

void organism_tables_write_relations(OrganismComponent *embodied, Organism *organism) {
    Arena arena = {0};
    TableBuilder relations = {0};
    for (uint32_t race = 0; race < organism->species->races; race++)
        builder_append(&relations, value_string(RELATION_NAMES[organism_relation(organism, race)]));
    organism->mirrored.relations =
        replace_table(&embodied->relations, builder_finish(&relations, &arena));
    arena_free(&arena);
}

static void replace_memory(OrganismComponent *embodied, TableBuilder *entries) {
    Arena arena = {0};
    replace_table(&embodied->memory, builder_finish(entries, &arena));
    shared_value_release(embodied->whole_memory);
    embodied->whole_memory = shared_value_retain(embodied->memory);
    arena_free(&arena);
}

void organism_tables_write_memory(OrganismComponent *embodied, Organism *organism) {
    TableBuilder memory = {0};
    for (size_t i = 0; i < organism->species->memories.count; i++)
        builder_set(&memory, organism->species->memories.items[i].name,
                    value_number(organism_memory(organism)[i]));
    if (memory.count || shared_value_get(embodied->memory).count)
        replace_memory(embodied, &memory);
    organism->mirrored.memory = hash_of(embodied->memory);
}

void organism_tables_complete_memory(void *component) {
    OrganismComponent *embodied = component;
    SharedValue *given = shared_value_retain(embodied->memory),
                *before = shared_value_retain(embodied->whole_memory);
    TableBuilder entries = {0};
    value_each (entry, shared_value_get(given))
        array_push(&entries, *entry);
    value_each (entry, shared_value_get(before))
        if (!value_find(shared_value_get(given), entry->key))
            array_push(&entries, *entry);
    replace_memory(embodied, &entries);
    shared_value_release(given);
    shared_value_release(before);
}

static bool is_first_mistake(const Error *error) {
    return !*error->text;
}

static bool read_number(const char *table, const Entry *entry, double *number, Error *error) {
    Value value = entry->value;
    if (value.type == VALUE_NUMBER || value.type == VALUE_INTEGER) {
        *number = value.type == VALUE_NUMBER ? value.number : (double)value.integer;
        return true;
    }
    if (is_first_mistake(error))
        error_set(error, "%s.%s: expected a number", table, value_text(entry->key));
    return false;
}

static bool read_genes(Value table, Organism *organism, Error *error) {
    const Genome *genome = species_genome(organism->species);
    double before[GENE_LIMIT];
    memcpy(before, organism->genes, genome->count * sizeof *before);
    uint64_t given = 0, changed = 0;
    value_each (entry, table) {
        const Gene *gene = genome_gene(genome, value_text(entry->key));
        size_t index = gene ? (size_t)(gene - genome->genes) : 0;
        if (gene && read_number("genes", entry, &organism->genes[index], error)) {
            given |= (uint64_t)1 << index;
            changed |= (uint64_t)(organism->genes[index] != before[index]) << index;
        } else if (is_first_mistake(error)) {
            Suggestion suggestion = suggest_for(value_text(entry->key));
            for (size_t i = 0; i < genome->count; i++)
                suggest_offer(&suggestion, genome->genes[i].name);
            error_set(error, "genes.%s: unknown gene%s", value_text(entry->key),
                      suggest_text(&suggestion));
        }
    }

    /* In a copy of the whole table, the genes that the script left alone pay for the others. */
    if (changed)
        genes_constrain(genome, table.count < genome->inherited ? given : changed, organism->genes);
    return changed != 0;
}

static bool read_relations(Value table, Organism *organism, Error *error) {
    uint64_t before = organism->relations;
    value_each (entry, table) {
        Relation relation = 0;
        while (relation < RELATION_COUNT &&
               !value_equal(entry->value, value_string(RELATION_NAMES[relation])))
            relation++;
        if (relation < RELATION_COUNT && entry->key.type == VALUE_INTEGER &&
            entry->key.integer >= 1 && entry->key.integer <= organism->species->races)
            organism_relate(organism, (uint32_t)entry->key.integer - 1, relation);
        else if (is_first_mistake(error))
            error_set(
                error,
                "relations: expected \"friend\", \"enemy\", \"food\" or \"neutral\" for races "
                "from 1 to %d",
                (int)organism->species->races);
    }
    return organism->relations != before;
}

static bool read_memory(Value table, Organism *organism, Error *error) {
    const Species *species = organism->species;
    bool changed = false;
    value_each (entry, table) {
        size_t index = species_memory_named(species, value_text(entry->key));
        double number;
        if (index < species->memories.count && read_number("memory", entry, &number, error)) {
            changed |= number != organism_memory(organism)[index];
            organism_remember(organism, index, number);
        } else if (is_first_mistake(error)) {
            Suggestion suggestion = suggest_for(value_text(entry->key));
            array_each (memory, &species->memories)
                suggest_offer(&suggestion, memory->name);
            error_set(error, "memory.%s: the species has no such memory%s", value_text(entry->key),
                      suggest_text(&suggestion));
        }
    }
    return changed;
}

bool organism_tables_read(const OrganismComponent *embodied, Organism *organism, Error *error) {
    const struct {
        const SharedValue *table;
        uint64_t *mirrored;
        bool (*read)(Value table, Organism *organism, Error *error);
    } tables[] = {{embodied->genes, &organism->mirrored.genes, read_genes},
                  {embodied->relations, &organism->mirrored.relations, read_relations},
                  {embodied->memory, &organism->mirrored.memory, read_memory}};
    bool changed = false;
    for (size_t i = 0; i < COUNT(tables); i++) {
        if (*tables[i].mirrored == hash_of(tables[i].table))
            continue;
        *tables[i].mirrored = hash_of(tables[i].table);
        changed |= tables[i].read(shared_value_get(tables[i].table), organism, error);
    }
    return changed;
}
