/* Format 1 stored an endless map's changed chunks whole, and no others. What play did to them, and
 * where the player has been, are worked out from what the terrain of that time would have made: its
 * `format_1` if it has one, or else itself. */
#include "terrain/module.h"

/* Land between two places that the player has been to is taken to have been walked, up to this many
 * chunks. */
enum { WALKED_GAP = 40 };

/* The most chunks that a game may list as seen: over seventy hours of walking one way. */
enum { SEEN_LIMIT = 20000 };

/* The row above the highest wall. Only what play has built is higher than the surface. */
static int32_t top_of_walls(const Chunk *chunk, uint32_t height, int column) {
    const TileId *back = chunk->cells + (size_t)height * CHUNK_WIDTH + column;
    uint32_t top = height - 1;
    while (top > 2 && !back[(size_t)(top - 1) * CHUNK_WIDTH])
        top--;
    return (int32_t)top;
}

/* Fills in the chunk's record. Returns whether the generator seems to be the one that made it. */
static bool note_columns(const Generator *generator, Chunk *chunk) {
    Evaluator evaluator = evaluator_new(&generator->terrain->program, generator->seed);
    Columns columns;
    terrain_columns(generator, &evaluator, chunk->index, &columns);
    evaluator_free(&evaluator);
    int alike = 0;
    for (int i = 0; i < CHUNK_WIDTH; i++)
        alike += top_of_walls(chunk, generator->height, i) == columns.surface[i];
    bool same = alike > CHUNK_WIDTH / 2;
    for (int i = 0; !same && i < CHUNK_WIDTH; i++)
        columns.surface[i] = top_of_walls(chunk, generator->height, i);
    memset(columns.sea, 0, sizeof columns.sea);
    columns.cave_biomes = 0;
    record_encode(generator->terrain, chunk->index, &columns, &(Sites){0}, &chunk->columns);
    return same;
}

static void note_sources(const Chunk *made, uint32_t height, bool same, Chunk *chunk) {
    size_t count = (size_t)height * CHUNK_WIDTH;
    chunk->sources = memory_zeroed(count, sizeof *chunk->sources);
    for (size_t i = 0; i < count; i++) {
        bool alike =
            chunk->cells[i] == made->cells[i] && chunk->cells[count + i] == made->cells[count + i];
        chunk->sources[i] = alike ? made->sources[i] : same ? CELL_EDITED : CELL_GENERATED;
    }
}

static bool upgrade_chunk(World *world, const Generator *generator, Finder finder, uint32_t index) {
    PartName name = part_name("chunk", index);
    Chunk chunk = chunk_new(index, generator->height), made = chunk_new(index, generator->height);
    Bytes bytes = {0};
    blob_store_get(&world->blobs, name.text, &bytes);
    Reader reader = reader_over(&bytes);
    chunk_decode(generator->height, &chunk, &reader, finder);
    terrain_source(generator).fill(generator, &made);
    bool same = note_columns(generator, &chunk);
    note_sources(&made, generator->height, same, &chunk);
    bytes.count = 0;
    endless_chunk_encode(world->registry, generator->height, &chunk, &bytes);
    blob_store_put(&world->blobs, name.text, &bytes);
    array_free(&bytes);
    chunk_free(&chunk);
    chunk_free(&made);
    return same;
}

static int compare_indices(const void *a, const void *b) {
    return COMPARE(*(const uint32_t *)a, *(const uint32_t *)b);
}

static void keep_as_it_was(World *world, const Generator *generator, uint32_t index) {
    PartName name = part_name("chunk", index);
    if (blob_store_has(&world->blobs, name.text))
        return;
    Chunk chunk = chunk_new(index, generator->height);
    Bytes bytes = {0};
    terrain_source(generator).fill(generator, &chunk);
    endless_chunk_encode(world->registry, generator->height, &chunk, &bytes);
    blob_store_put(&world->blobs, name.text, &bytes);
    array_free(&bytes);
    chunk_free(&chunk);
}

/* The list that `format_1.seen` names. */
static Value seen_ranges(const World *world, Arena *arena) {
    const char *path = value_text(value_get(land_terrain(world)->format_1, "seen")),
               *dot = strchr(path, '.');
    const Component *component =
        dot ? registry_data(world->registry, "component",
                            arena_string(arena, path, (size_t)(dot - path)))
            : NULL;
    const Field *field = component ? schema_field(&component->schema, dot + 1) : NULL;
    const void *data = field ? ecs_get(&world->ecs, ROOT_ENTITY, component->id) : NULL;
    return data ? value_if_table(field_load(field, data, arena)) : value_nil();
}

static uint32_t index_in(const World *world, Value range, const char *key) {
    Value x = value_get(range, key);
    return tilemap_chunk_index_at(&world->map, x.type == VALUE_INTEGER  ? (double)x.integer
                                               : x.type == VALUE_NUMBER ? x.number
                                                                        : 0);
}

static void list_seen(const World *world, PartNumbers *visited) {
    Arena arena = {0};
    Value ranges = seen_ranges(world, &arena);
    value_each (range, ranges)
        for (uint32_t index = index_in(world, range->value, "from");
             index <= index_in(world, range->value, "to") && visited->count < SEEN_LIMIT; index++)
            array_push(visited, index);
    arena_free(&arena);
}

static void keep_visited(World *world, const Generator *generator, PartNumbers *visited) {
    PartNumbers dormant = blob_store_numbers(&world->blobs, "dormant");
    array_each (index, &dormant)
        array_push(visited, *index);
    array_each (index, &world->map.active)
        array_push(visited, *index);
    array_push(visited, ENDLESS_REACH / CHUNK_WIDTH);
    list_seen(world, visited);
    array_sort(visited, compare_indices);
    for (size_t i = 0; i < visited->count && visited->items[i] < ENDLESS_CHUNKS; i++) {
        uint32_t last = visited->items[i];
        bool walked = i > 0 && last - visited->items[i - 1] <= WALKED_GAP;
        for (uint32_t index = walked ? visited->items[i - 1] : last; index <= last; index++)
            keep_as_it_was(world, generator, index);
    }
    array_free(&dormant);
}

static bool is_known(const World *world, Value known_names, TileId tile) {
    return !tile || value_find(value_get(known_names, "tile"),
                               value_string(common_name(&tilemap_tile(&world->map, tile)->common)));
}

static Rules known_rules(const World *world, Value known_names, const Rules *rules) {
    Rules known = {0};
    array_each (rule, rules)
        if (is_known(world, known_names, rule->tile))
            array_push(&known, *rule);
    return known;
}

/* The terrain without the ores, plants and biomes whose tiles did not exist when the save was made.
 * New ores then appear in its untouched rock, and nothing else appears in its land. */
static Terrain known_terrain(const World *world, Value known_names) {
    const Terrain *whole =
        land_terrain(world)->first ? land_terrain(world)->first : land_terrain(world);
    Terrain known = *whole;
    known.ores = known_rules(world, known_names, &whole->ores);
    known.on_cave_floors = known_rules(world, known_names, &whole->on_cave_floors);
    known.biomes = (BiomeRules){0};
    array_each (biome, &whole->biomes) {
        BiomeRule rule = *biome;
        if (!is_known(world, known_names, rule.ground))
            continue;
        rule.plants = known_rules(world, known_names, &biome->plants);
        array_push(&known.biomes, rule);
    }
    known.structures.count = 0;
    return known;
}

static void free_known_terrain(Terrain *known) {
    array_each (biome, &known->biomes)
        array_free(&biome->plants);
    array_free(&known->biomes);
    array_free(&known->on_cave_floors);
    array_free(&known->ores);
}

void land_upgrade(World *world, Value known_names, const Renames *renames) {
    if (!world->map.stream)
        return;
    PartNumbers changed = blob_store_numbers(&world->blobs, "chunk");
    RenamingFinder finder = {world->registry, renames};
    size_t alike = 0;
    land_of(world)->upgraded = true;
    Terrain known = known_terrain(world, known_names);
    Generator generator = land_of(world)->generator;
    generator.terrain = &known;
    array_each (index, &changed)
        alike += upgrade_chunk(world, &generator, renaming_finder(&finder), *index);

    /* Under other formulas, the land that the player saw cannot be made again. */
    if (2 * alike >= changed.count)
        keep_visited(world, &generator, &changed);
    free_known_terrain(&known);
    array_free(&changed);
}
