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
    const Kind *kind = biome->common.definition->kind;
    const Definition *found = string_map_get(&kind->by_name, name);
    return (found ? found : string_map_get(&kind->by_old_name, name)) == biome->common.definition;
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
