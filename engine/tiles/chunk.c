#include "tiles/chunk.h"

#include "base/hash.h"

Chunk chunk_new(uint32_t index, uint32_t height) {
    return (Chunk){
        index, .cells = memory_zeroed((size_t)LAYER_COUNT * height * CHUNK_WIDTH, sizeof(TileId))};
}

void chunk_free(Chunk *chunk) {
    free(chunk->cells);
    free(chunk->liquid);
    free(chunk->sources);
    free(chunk->seas);
    array_free(&chunk->columns);
}

LiquidCell *chunk_liquid(Chunk *chunk, uint32_t height) {
    if (!chunk->liquid)
        chunk->liquid = memory_zeroed((size_t)height * CHUNK_WIDTH, sizeof(LiquidCell));
    return chunk->liquid;
}

/* Run-length encodes the cells: each run is a length and a tile number. 0 is empty. Tiles are
 * numbered in order of first use, and at its first use a number is followed by the tile's name. */
static void encode_tiles(const Definitions *tiles, const TileId *cells, size_t count,
                         Bytes *bytes) {
    uint32_t *numbers = memory_zeroed(tiles->count + 1, sizeof *numbers), named = 0;
    for (size_t start = 0, end = 0; start < count; start = end) {
        TileId id = cells[start];
        while (end < count && cells[end] == id)
            end++;
        bool first_use = id && !numbers[id];
        if (first_use)
            numbers[id] = ++named;
        bytes_put_unsigned(bytes, end - start - 1);
        bytes_put_unsigned(bytes, numbers[id]);
        if (first_use)
            bytes_put_name(bytes, tiles->items[id - 1]->reference.name);
    }
    free(numbers);
}

/* Writes only the runs that have liquid: for each, the gap before it, its length, the amount and
 * the liquid's name. */
static void encode_liquid(const Definitions *liquids, const LiquidCell *cells, size_t count,
                          Bytes *bytes) {
    for (size_t start = 0, end = 0, last_end = 0; start < count; start = end) {
        LiquidCell wet = cells[start];
        while (end < count && cells[end].kind == wet.kind && cells[end].amount == wet.amount)
            end++;
        if (!wet.amount)
            continue;
        bytes_put_unsigned(bytes, start - last_end);
        bytes_put_unsigned(bytes, end - start - 1);
        bytes_put_unsigned(bytes, wet.amount - 1U);
        bytes_put_name(bytes, liquids->items[wet.kind - 1]->reference.name);
        last_end = end;
    }
}

void chunk_encode(const Registry *registry, uint32_t height, const Chunk *chunk, Bytes *bytes) {
    size_t count = (size_t)height * CHUNK_WIDTH;
    bytes_put_unsigned(bytes, height);
    encode_tiles(&registry_kind(registry, "tile")->enabled, chunk->cells, LAYER_COUNT * count,
                 bytes);
    if (chunk->liquid)
        encode_liquid(&registry_kind(registry, "liquid")->enabled, chunk->liquid, count, bytes);
}

uint64_t chunk_hash(const Registry *registry, uint32_t height, Chunk *chunk) {
    if (!chunk->hashed) {
        Bytes bytes = {0};
        chunk_encode(registry, height, chunk, &bytes);
        chunk->hash = hash_bytes(0, bytes.items, bytes.count);
        chunk->hashed = true;
        array_free(&bytes);
    }
    return chunk->hash;
}

static void decode_cells(uint32_t height, Chunk *chunk, Reader *reader, Finder finder) {
    size_t count = (size_t)height * CHUNK_WIDTH;
    ARRAY(TileId) ids = {0};
    array_push(&ids, 0);
    for (size_t at = 0; at < LAYER_COUNT * count && !reader->failed;) {
        size_t end = at + reader_below(reader, LAYER_COUNT * count - at) + 1;
        size_t number = reader_below(reader, ids.count + 1);
        if (number == ids.count)
            array_push(&ids,
                       tile_id(finder.find(finder.context, "tile", reader_text(reader, NULL))));
        while (at < end)
            chunk->cells[at++] = ids.items[number];
    }
    array_free(&ids);
    for (size_t at = 0; reader->left && !reader->failed;) {
        at += reader_below(reader, count - at);
        size_t end = at + reader_below(reader, count - at) + 1;
        LiquidCell wet = {.amount = (uint8_t)(reader_below(reader, LIQUID_FULL) + 1)};
        wet.kind = liquid_id(finder.find(finder.context, "liquid", reader_text(reader, NULL)));
        for (; at < end && !reader->failed; at++)
            chunk_liquid(chunk, height)[at] = wet.kind ? wet : (LiquidCell){0};
    }
}

void chunk_decode(uint32_t height, Chunk *chunk, Reader *reader, Finder finder) {
    uint32_t old_height = reader_below(reader, CHUNK_HEIGHT_LIMIT + 1);
    Chunk old = chunk_new(chunk->index, old_height);
    decode_cells(old_height, &old, reader, finder);
    size_t kept = (size_t)(old_height < height ? old_height : height) * CHUNK_WIDTH;
    for (size_t layer = 0; layer < LAYER_COUNT; layer++)
        memcpy(chunk->cells + layer * height * CHUNK_WIDTH,
               old.cells + layer * old_height * CHUNK_WIDTH, kept * sizeof(TileId));
    if (old.liquid)
        memcpy(chunk_liquid(chunk, height), old.liquid, kept * sizeof(LiquidCell));
    chunk_free(&old);
    chunk->hashed = false;
}

static const Reference *find_in_registry(void *registry, const char *kind, const char *name) {
    return (const Reference *)registry_find(registry, kind, name, NULL, NULL);
}

static const Reference *find_renamed(void *context, const char *kind, const char *name) {
    const RenamingFinder *finder = context;
    return (const Reference *)registry_find(finder->registry, kind,
                                            renames_apply(finder->renames, kind, name), NULL, NULL);
}

Finder renaming_finder(RenamingFinder *context) {
    return (Finder){find_renamed, context};
}

Finder registry_finder(const Registry *registry) {
    return (Finder){find_in_registry, (void *)registry};
}

/* Where a run would end if it were like the next one of its source in the row below. A cave's
 * outline moves little from row to row, so the differences from this compress well. */
static int64_t expected_end(const uint8_t *sources, size_t start, uint8_t source) {
    size_t below = start > CHUNK_WIDTH ? start - CHUNK_WIDTH : 0;
    while (below < start && sources[below] != source)
        below++;
    while (below < start && sources[below] == source)
        below++;
    return (int64_t)below + CHUNK_WIDTH;
}

/* Writes the column data, then the cell sources as runs, then the cells as `chunk_encode` does.
 * Untouched rock is the same as the back layer, so its front cells just prolong the run before. */
void endless_chunk_encode(const Registry *registry, uint32_t height, const Chunk *chunk,
                          Bytes *bytes) {
    size_t count = (size_t)height * CHUNK_WIDTH;
    Chunk bare = chunk_new(chunk->index, height);
    memcpy(bare.cells, chunk->cells, LAYER_COUNT * count * sizeof(TileId));
    Bytes runs = {0};
    for (size_t start = 0, end = 0; chunk->sources && start < count; start = end) {
        while (end < count && chunk->sources[end] == chunk->sources[start])
            end++;
        int64_t miss = (int64_t)end - expected_end(chunk->sources, start, chunk->sources[start]);
        bytes_put_signed(&runs, miss * 4 + chunk->sources[start]);
        for (size_t at = start; chunk->sources[start] == CELL_ROCK && at < end; at++)
            bare.cells[at] = at ? bare.cells[at - 1] : 0;
    }
    bytes_put_block(bytes, &chunk->columns);
    bytes_put_block(bytes, &runs);
    chunk_encode(registry, height, &(Chunk){.cells = bare.cells, .liquid = chunk->liquid}, bytes);
    array_free(&runs);
    chunk_free(&bare);
}

void endless_chunk_decode(Finder finder, uint32_t height, Chunk *chunk, const Bytes *bytes) {
    size_t count = (size_t)height * CHUNK_WIDTH;
    Reader reader = reader_over(bytes), columns = reader_block(&reader),
           runs = reader_block(&reader);
    bytes_append(&chunk->columns, columns.next, columns.left);
    chunk->sources = memory_zeroed(count, sizeof *chunk->sources);
    for (size_t at = 0; reader_has_more(&runs) && at < count;) {
        int64_t run = reader_signed(&runs);
        uint8_t source = run & 3;
        int64_t end = (run - source) / 4 + expected_end(chunk->sources, at, source);
        if (end <= (int64_t)at || end > (int64_t)count)
            break;
        memset(chunk->sources + at, source, (size_t)end - at);
        at = (size_t)end;
    }
    chunk_decode(height, chunk, &reader, finder);
    for (size_t at = 0; at < count; at++)
        if (chunk->sources[at] == CELL_ROCK)
            chunk->cells[at] = chunk->cells[count + at];
}
