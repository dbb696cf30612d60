#include "terrain/model/record.h"

static const char *const NOTE_KINDS[NOTE_TYPE_COUNT] = {"liquid", "biome", "structure", "world"};

static void note_encode(Note note, Bytes *bytes) {
    bytes_put_unsigned(bytes, note.type);
    bytes_put_name(bytes, note.name);
    for (size_t i = 0; i < COUNT(note.numbers); i++)
        bytes_put_signed(bytes, note.numbers[i]);
}

bool note_read(Reader *reader, Note *note) {
    if (!reader_has_more(reader))
        return false;
    note->type = reader_below(reader, NOTE_TYPE_COUNT);
    note->name = reader_text(reader, NULL);
    for (size_t i = 0; i < COUNT(note->numbers); i++)
        note->numbers[i] =
            (int32_t)clamp((double)reader_signed(reader), -ENDLESS_REACH, ENDLESS_REACH);
    return !reader->failed;
}

Note note_of_site(const Site *site) {
    CellRange box = site->box;
    return (Note){
        NOTE_SITE,
        common_name(&site->structure->common),
        {site->x, site->y, box.low[AXIS_X], box.low[AXIS_Y], box.high[AXIS_X], box.high[AXIS_Y]}};
}

static bool is_same_sea(SeaColumn a, SeaColumn b) {
    return a.liquid == b.liquid && a.level == b.level && a.current == b.current &&
           a.spills == b.spills;
}

static void encode_seas(const Registry *registry, const SeaColumn *seas, Bytes *bytes) {
    const Definitions *liquids = &registry_kind(registry, "liquid")->enabled;
    for (int32_t start = 0, end = 0; start < CHUNK_WIDTH; start = end) {
        SeaColumn sea = seas[start];
        while (end < CHUNK_WIDTH && is_same_sea(seas[end], sea))
            end++;
        if (sea.liquid)
            note_encode((Note){NOTE_SEA,
                               liquids->items[sea.liquid - 1]->reference.name,
                               {start, end - start, sea.level, sea.current, sea.spills}},
                        bytes);
    }
}

static void encode_site(uint32_t index, const Site *site, Bytes *bytes) {
    note_encode(note_of_site(site), bytes);
    array_each (placed, &site->pieces) {
        CellRange box = placed_box(placed);
        int32_t middle = box.low[AXIS_X] + (box.high[AXIS_X] - box.low[AXIS_X]) / 2;
        if (placed->piece->has_entities &&
            (uint32_t)(middle + ENDLESS_REACH) / CHUNK_WIDTH == index)
            note_encode((Note){NOTE_PIECE,
                               placed->piece->world->name,
                               {placed->x, placed->y, placed->mirrored}},
                        bytes);
    }
}

/* A biome's name is written only where it differs from the previous column's. */
void record_encode(const Terrain *terrain, uint32_t index, const Columns *columns,
                   const Sites *sites, Bytes *bytes) {
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        const BiomeRule *rule = columns->biome[i];
        bool named = i == 0 || rule != columns->biome[i - 1];
        bytes_put_unsigned(bytes, (uint64_t)columns->surface[i] << 1 | named);
        if (named)
            bytes_put_name(bytes, rule ? common_name(&rule->biome->common) : "");
    }
    encode_seas(terrain->registry, columns->sea, bytes);
    for (size_t i = 0; i < terrain->cave_biomes.count; i++)
        if (columns->cave_biomes >> i & 1)
            note_encode((Note){NOTE_CAVE_BIOME,
                               .name = common_name(&terrain->cave_biomes.items[i].biome->common)},
                        bytes);
    array_each (site, sites)
        encode_site(index, site, bytes);
}

static bool is_called(const Biome *biome, const char *name) {
    const Definition *definition = biome->common.definition;
    return strcmp(definition->reference.name, name) == 0 ||
           (!string_map_get(&definition->kind->by_name, name) &&
            string_map_get(&definition->kind->by_old_name, name) == definition);
}

static const BiomeRule *rule_named(const BiomeRules *rules, const char *name) {
    array_each (rule, rules)
        if (is_called(rule->biome, name))
            return rule;
    return NULL;
}

static void decode_sea(const Generator *generator, Note note, Columns *columns) {
    const Definition *liquid =
        registry_find(generator->terrain->registry, "liquid", note.name, NULL, NULL);
    int32_t first = note.numbers[0], level = note.numbers[2];
    if (!liquid || first < 0 || note.numbers[1] > CHUNK_WIDTH - first ||
        level >= (int32_t)generator->height)
        return;
    for (int32_t i = first; i < first + note.numbers[1]; i++)
        if (level > columns->surface[i])
            columns->sea[i] = (SeaColumn){columns->surface[i], level, (int16_t)note.numbers[3],
                                          liquid_id(&liquid->reference), note.numbers[4] != 0};
}

void record_decode(const Generator *generator, Reader record, Columns *columns) {
    const Terrain *terrain = generator->terrain;
    const BiomeRule *rule = NULL;
    for (int i = 0; i < CHUNK_WIDTH; i++) {
        uint32_t code = reader_below(&record, 2 * (uint64_t)generator->height);
        if (code & 1)
            rule = rule_named(&terrain->biomes, reader_text(&record, NULL));
        if (record.failed)
            return;
        columns->surface[i] = (int32_t)(code >> 1);
        columns->biome[i] = rule ? rule : columns->biome[i];
        columns->sea[i] = (SeaColumn){0};
    }
    columns->cave_biomes = 0;
    for (Note note; note_read(&record, &note);) {
        rule = note.type == NOTE_CAVE_BIOME ? rule_named(&terrain->cave_biomes, note.name) : NULL;
        if (rule)
            columns->cave_biomes |= (uint64_t)1 << (rule - terrain->cave_biomes.items);
        if (note.type == NOTE_SEA)
            decode_sea(generator, note, columns);
    }
}

Reader record_notes(Reader record) {
    for (int i = 0; i < CHUNK_WIDTH; i++)
        if (reader_unsigned(&record) & 1)
            reader_text(&record, NULL);
    return record;
}

void record_rename(Bytes *bytes, const Renames *renames) {
    Bytes renamed = {0};
    Reader reader = reader_over(bytes);
    for (int i = 0; i < CHUNK_WIDTH && reader_has_more(&reader); i++) {
        uint64_t code = reader_unsigned(&reader);
        bytes_put_unsigned(&renamed, code);
        if (code & 1)
            bytes_put_name(&renamed, renames_apply(renames, "biome", reader_text(&reader, NULL)));
    }
    for (Note note; note_read(&reader, &note);) {
        note.name = renames_apply(renames, NOTE_KINDS[note.type], note.name);
        note_encode(note, &renamed);
    }
    array_free(bytes);
    *bytes = renamed;
}
