/* Serialises an ecosystem. Each population is a block of its own, which is passed through unchanged
 * if no loaded pack defines its species. */
#include "life/model/population_codec.h"

/* The block of nests comes first, under a name that no species has. Format 1 has none. */
#define NESTS_BLOCK ""

static void put_block(Bytes *bytes, const char *name, Bytes *block) {
    bytes_put_name(bytes, name);
    bytes_put_text(bytes, (const char *)block->items, block->count);
    bytes_put_unsigned(bytes, false); /* its species was not missing */
    block->count = 0;
}

static void put_nests(const Ecosystem *ecosystem, Bytes *bytes) {
    bytes_put_unsigned(bytes, ecosystem->nests.count);
    array_each (nest, &ecosystem->nests) {
        bytes_put_name(bytes, nest->plan ? common_name(&nest->plan->common)
                                         : shared_value_text(nest->missing_plan));
        put_doubles(
            bytes,
            (double[]){nest->at.x, nest->at.y, nest->dug, nest->built, nest->stores, nest->wear},
            6);
        const uint64_t words[] = {nest->dug_in_map, nest->built_in_map, nest->members, nest->young,
                                  nest->hungry,     nest->mirrored,     nest->body};
        for (size_t i = 0; i < COUNT(words); i++)
            bytes_put_unsigned(bytes, words[i]);
    }
    bytes_put_unsigned(bytes, ecosystem->placed.count);
    array_each (cell, &ecosystem->placed)
        bytes_put_unsigned(bytes, *cell);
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
    put_nests(ecosystem, &block);
    put_block(bytes, NESTS_BLOCK, &block);
    array_each (population, &ecosystem->populations) {
        population_encode(population, &block);
        put_block(bytes, common_name(&population->species->common), &block);
    }
    array_free(&block);
    bytes_append(bytes, ecosystem->missing_species.items, ecosystem->missing_species.count);
}

static void read_nests(Reader *reader, Ecosystem *ecosystem) {
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--) {
        const char *name =
            renames_apply(ecosystem->config.renames, "nest", reader_text(reader, NULL));
        Nest nest = {.plan = registry_data(ecosystem->config.registry, "nest", name)};
        nest.missing_plan = nest.plan ? NULL : shared_value_new(value_string(name));
        nest.at = read_point(reader);
        double *amounts[] = {&nest.dug, &nest.built, &nest.stores, &nest.wear};
        for (size_t i = 0; i < COUNT(amounts); i++)
            *amounts[i] = read_amount(reader);
        uint32_t *words[] = {&nest.dug_in_map, &nest.built_in_map, &nest.members, &nest.young,
                             &nest.hungry};
        for (size_t i = 0; i < COUNT(words); i++)
            *words[i] = read_word(reader);
        nest.mirrored = reader_below(reader, 2);
        nest.body = reader_unsigned(reader);
        array_push(&ecosystem->nests, nest);
    }
    for (uint32_t left = reader_count(reader); left > 0 && !reader->failed; left--)
        array_push(&ecosystem->placed, reader_unsigned(reader));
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
    array_each (population, &ecosystem->populations)
        population->is_new = true;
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
        if (strcmp(name, NESTS_BLOCK) == 0) {
            read_nests(&block, ecosystem);
        } else if (species && !population_of(ecosystem, species)->members.count) {
            population_decode(&block, ecosystem, population_of(ecosystem, species));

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
