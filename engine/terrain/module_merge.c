/* Merges an endless map whose terrain formulas have changed. Either the stored chunks stay as they
 * are, and seams blend the height of new land to meet them; or they are regenerated around the
 * cells that play changed. Ores need no merge, as they are placed again whenever a chunk is
 * loaded. */
#include "base/hash.h"
#include "content/noise_labels.h"
#include "schema/value_codec.h"
#include "terrain/module.h"

/* A seam is this many columns wide for each row of height difference, and at least
 * MIN_SEAM_WIDTH. */
enum { COLUMNS_PER_ROW = 4, MIN_SEAM_WIDTH = 32 };

/* `column` is the first or the last of a kept chunk, and `room` the chunks of new land beyond it.
 */
static void add_seam(World *world, uint32_t index, int column, uint32_t room, Seams *seams) {
    Land *land = land_of(world);
    Columns by_formula;
    terrain_columns(&land->generator, &land->evaluator, index, &by_formula);
    Columns noted = by_formula;
    Bytes bytes = {0};
    record_decode(&land->generator, land_stored_record(world, index, &bytes), &noted);
    array_free(&bytes);

    /* Beside an old sea, new land that is dry starts from the shore. */
    Seam seam = {endless_chunk_left(index) + column, .surface = noted.surface[column],
                 .sea_level = noted.sea[column].level};
    bool is_shore = seam.sea_level && !by_formula.sea[column].liquid;
    seam.offset = (is_shore ? seam.sea_level : seam.surface) - by_formula.surface[column];
    double reach = min_double(max_double(MIN_SEAM_WIDTH, COLUMNS_PER_ROW * abs(seam.offset)),
                              (double)room * CHUNK_WIDTH + 1);
    seam.reach = (int32_t)(column ? reach : -reach);
    array_push(seams, seam);
}

static Seams find_seams(World *world, const PartNumbers *kept) {
    Seams seams = {0};
    for (size_t i = 0; i < kept->count; i++) {
        uint32_t index = kept->items[i];
        uint32_t left = i > 0 ? index - kept->items[i - 1] - 1 : ENDLESS_CHUNKS,
                 right = i + 1 < kept->count ? kept->items[i + 1] - index - 1 : ENDLESS_CHUNKS;
        if (left && index < ENDLESS_CHUNKS)
            add_seam(world, index, 0, left, &seams);
        if (right && index < ENDLESS_CHUNKS)
            add_seam(world, index, CHUNK_WIDTH - 1, right, &seams);
    }
    return seams;
}

static void copy_played(const Chunk *old, uint32_t height, Chunk *new) {
    size_t count = (size_t)height * CHUNK_WIDTH;
    for (size_t cell = 0; cell < count; cell++) {
        if (old->sources[cell] != CELL_EDITED)
            continue;
        new->sources[cell] = CELL_EDITED;
        for (size_t layer = 0; layer < LAYER_COUNT; layer++)
            new->cells[layer * count + cell] = old->cells[layer * count + cell];
        if (old->liquid || new->liquid)
            chunk_liquid(new, height)[cell] = old->liquid ? old->liquid[cell] : (LiquidCell){0};
    }
}

static void regenerate(World *world, uint32_t index) {
    const Generator *generator = &land_of(world)->generator;
    PartName name = part_name("chunk", index);
    Chunk old = chunk_new(index, generator->height), new = chunk_new(index, generator->height);
    Bytes bytes = {0};
    blob_store_get(&world->blobs, name.text, &bytes);
    blob_store_remove(&world->blobs, name.text);
    endless_chunk_decode(registry_finder(world->registry), generator->height, &old, &bytes);
    if (memchr(old.sources, CELL_EDITED, (size_t)generator->height * CHUNK_WIDTH)) {
        terrain_source(generator).fill(generator, &new);
        copy_played(&old, generator->height, &new);
        bytes.count = 0;
        endless_chunk_encode(world->registry, generator->height, &new, &bytes);
        blob_store_put(&world->blobs, name.text, &bytes);
    }
    array_free(&bytes);
    chunk_free(&old);
    chunk_free(&new);
}

/* The same value with short names, which stay as they are when a name becomes contested. */
static Value with_short_names(Value value, Arena *arena) {
    if (value.type == VALUE_REFERENCE && definition_of(value.reference)->short_name)
        return value_string(definition_of(value.reference)->short_name);
    if (value.type != VALUE_TABLE)
        return value;
    Entry *entries = arena_copy(arena, value.entries, value.count * sizeof *entries);
    for (uint32_t i = 0; i < value.count; i++)
        entries[i].value = with_short_names(entries[i].value, arena);
    value.entries = entries;
    return value;
}

static void encode_shape(const Registry *registry, const Common *common, Bytes *bytes,
                         Arena *arena) {
    Value resolved = common->definition->resolved;
    value_encode(bytes, with_short_names(resolved, arena));
    uint64_t displaced = noise_labels_displaced(registry, resolved, NULL);
    if (displaced)
        value_encode(bytes, value_integer((int64_t)displaced));
}

uint64_t land_shape_of(const Registry *registry, const Definition *definition) {
    Arena arena = {0};
    Bytes bytes = {0};
    encode_shape(registry, definition->reference.data, &bytes, &arena);
    uint64_t hash = hash_bytes(0, bytes.items, bytes.count);
    array_free(&bytes);
    arena_free(&arena);
    return hash;
}

/* A hash of all that shapes the land. Ores are left out, since they never change its shape. */
Value land_baseline(const World *model, Arena *arena) {
    const Terrain *terrain = land_terrain(model);
    if (!terrain)
        return value_nil();
    Bytes bytes = {0};
    encode_shape(model->registry, &terrain->common, &bytes, arena);
    array_each (rule, &terrain->biomes)
        encode_shape(model->registry, &rule->biome->common, &bytes, arena);
    array_each (rule, &terrain->cave_biomes)
        encode_shape(model->registry, &rule->biome->common, &bytes, arena);
    array_each (rule, &terrain->structures) {
        encode_shape(model->registry, &rule->structure->common, &bytes, arena);
        array_each (piece, &rule->structure->all_pieces)
            encode_shape(model->registry, piece->world->data, &bytes, arena);
    }
    Value hash = value_integer((int64_t)hash_bytes(0, bytes.items, bytes.count));
    array_free(&bytes);
    return hash;
}

bool land_is_reshaped(const World *world, const ModuleMerge *merge) {
    return world->map.stream && (merge->guessed || merge->land == LAND_REGENERATED ||
                                 !value_equal(value_get(merge->before, TERRAIN_MODULE.name),
                                              value_get(merge->after, TERRAIN_MODULE.name)));
}

static void rename_chunks(World *world, const Renames *renames) {
    RenamingFinder finder = {world->registry, renames};
    PartNumbers kept = blob_store_numbers(&world->blobs, "chunk");
    Bytes bytes = {0};
    array_each (index, &kept) {
        PartName name = part_name("chunk", *index);
        Chunk chunk = chunk_new(*index, world->map.height);
        blob_store_get(&world->blobs, name.text, &bytes);
        endless_chunk_decode(renaming_finder(&finder), world->map.height, &chunk, &bytes);
        record_rename(&chunk.columns, renames);
        bytes.count = 0;
        endless_chunk_encode(world->registry, world->map.height, &chunk, &bytes);
        blob_store_put(&world->blobs, name.text, &bytes);
        chunk_free(&chunk);
    }
    array_free(&bytes);
    array_free(&kept);
}

void land_merge(World *world, const ModuleMerge *merge) {
    /* Those of format 1 were renamed as they were upgraded. */
    if (world->map.stream && renames_any(merge->renames) && !land_of(world)->upgraded)
        rename_chunks(world, merge->renames);
    if (!land_is_reshaped(world, merge))
        return;
    array_free(&land_of(world)->generator.seams);
    PartNumbers kept = blob_store_numbers(&world->blobs, "chunk");
    if (merge->land == LAND_KEPT) {
        land_of(world)->generator.seams = find_seams(world, &kept);
    } else {
        array_each (index, &kept)
            regenerate(world, *index);
        land_forget_changed_pieces(world);
    }
    array_free(&kept);

    land_visit_live_chunks(world);
}
