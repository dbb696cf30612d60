/* A chunk records the surface and the biome of each column when it is generated, so that they stay
 * correct after the formulas change. A biome's name is written only where it differs from the
 * previous column's. */
#include "terrain/model/terrain.h"

void columns_encode(const Columns *columns, Bytes *bytes) {
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        const BiomeRule *rule = columns->biome[i];
        bool named = i == 0 || rule != columns->biome[i - 1];
        bytes_put_unsigned(bytes, (uint64_t)columns->surface[i] << 1 | named);
        if (named)
            bytes_put_name(bytes, rule ? common_name(&rule->biome->common) : "");
    }
}

static bool is_called(const Biome *biome, const char *name) {
    const Definition *definition = biome->common.definition;
    return strcmp(definition->reference.name, name) == 0 ||
           (!string_map_get(&definition->kind->by_name, name) &&
            string_map_get(&definition->kind->by_old_name, name) == definition);
}

static const BiomeRule *rule_named(const Terrain *terrain, const char *name) {
    array_each (rule, &terrain->biomes)
        if (is_called(rule->biome, name))
            return rule;
    return NULL;
}

void columns_decode(const Terrain *terrain, uint32_t height, const Bytes *bytes, Columns *columns) {
    Reader reader = reader_over(bytes);
    const BiomeRule *rule = NULL;
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        uint32_t code = reader_below(&reader, 2 * (uint64_t)height);
        if (code & 1)
            rule = rule_named(terrain, reader_text(&reader, NULL));
        if (reader.failed)
            return;
        columns->surface[i] = (int32_t)(code >> 1);
        columns->biome[i] = rule ? rule : columns->biome[i];
    }
}

void columns_rename(Bytes *bytes, const Renames *renames) {
    Bytes renamed = {0};
    for (Reader reader = reader_over(bytes); reader_has_more(&reader);) {
        uint64_t code = reader_unsigned(&reader);
        bytes_put_unsigned(&renamed, code);
        if (code & 1)
            bytes_put_name(&renamed, renames_apply(renames, "biome", reader_text(&reader, NULL)));
    }
    array_free(bytes);
    *bytes = renamed;
}
