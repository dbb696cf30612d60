/* An endless map under other formulas. The chunks that are kept stay as they are, and seams join
 * the new land to them; or else they are generated anew around the cells that play changed. Ores
 * need no merge, as they are laid afresh whenever a chunk is loaded. */
#include "life/module.h"
#include "snapshot/merge.h"

/* A seam takes this many columns for each row that it makes up, and never fewer than the least. */
enum { COLUMNS_PER_ROW = 4, LEAST_REACH = 32 };

/* `column` is the first or the last of a kept chunk, and `room` the chunks of new land beyond it.
 */
static void add_seam(World *world, uint32_t index, int column, uint32_t room, Seams *seams) {
    Land *land = &world->land;
    Columns by_formula;
    terrain_columns(&land->generator, &land->evaluator, index, &by_formula);
    Columns noted = by_formula;
    Bytes bytes = {0};
    blob_store_get(&world->blobs, part_name("chunk", index).text, &bytes);
    Chunk chunk = chunk_new(index, world->map.height);
    endless_chunk_decode(world->registry, world->map.height, &chunk, &bytes);
    columns_decode(land->generator.terrain, world->map.height, &chunk.columns, &noted);
    chunk_free(&chunk);
    array_free(&bytes);
    int32_t offset = noted.surface[column] - by_formula.surface[column];
    double reach = min_double(max_double(LEAST_REACH, COLUMNS_PER_ROW * abs(offset)),
                              (double)room * CHUNK_WIDTH + 1);
    if (offset)
        array_push(seams, (Seam){(int32_t)((int64_t)index * CHUNK_WIDTH + column - ENDLESS_REACH),
                                 (int32_t)(column ? reach : -reach), offset});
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
        if (old->sources[cell] != CELL_PLAYED)
            continue;
        new->sources[cell] = CELL_PLAYED;
        for (size_t layer = 0; layer < LAYER_COUNT; layer++)
            new->cells[layer * count + cell] = old->cells[layer * count + cell];
        if (old->liquid || new->liquid)
            chunk_liquid(new, height)[cell] = old->liquid ? old->liquid[cell] : (Wetness){0};
    }
}

static void regenerate(World *world, uint32_t index) {
    const Generator *generator = &world->land.generator;
    PartName name = part_name("chunk", index);
    Chunk old = chunk_new(index, generator->height), new = chunk_new(index, generator->height);
    Bytes bytes = {0};
    blob_store_get(&world->blobs, name.text, &bytes);
    blob_store_remove(&world->blobs, name.text);
    endless_chunk_decode(world->registry, generator->height, &old, &bytes);
    if (memchr(old.sources, CELL_PLAYED, (size_t)generator->height * CHUNK_WIDTH)) {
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

void merge_land(Merge *merge, LandPolicy policy) {
    World *world = merge->world;
    Value shape = value_get(merge->before, "terrain");
    bool same = !merge->guessed && value_equal(shape, value_get(merge->after, "terrain"));
    if (same && policy != LAND_REGENERATED)
        return;
    array_free(&world->land.generator.seams);
    PartNumbers kept = blob_store_numbers(&world->blobs, "chunk");
    if (policy == LAND_KEPT)
        world->land.generator.seams = find_seams(world, &kept);
    else
        array_each (index, &kept)
            regenerate(world, *index);
    array_free(&kept);
    wildlife_resettle(world);
    land_keep_active(world);
}
