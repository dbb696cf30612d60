/* Merges a bounded map: the result is the current world file's map, with the cells that play
 * changed applied on top. */
#include "snapshot/merge.h"

static int64_t integer_at(Value table, const char *key) {
    Value value = value_get(table, key);
    return value.type == VALUE_INTEGER ? value.integer : -1;
}

/* Decodes a baseline's map. False if the baseline has none, or a damaged one. */
static bool read_map(Value described, const TileMap *live, Finder finder, TileMap *map) {
    Value chunks = value_if_table(value_get(described, "chunks"));
    if (integer_at(described, "left") != live->bounds.low[AXIS_X] ||
        integer_at(described, "bottom") != live->bounds.low[AXIS_Y] ||
        integer_at(described, "width") != live->width ||
        integer_at(described, "height") != live->height || chunks.count != live->chunks.count)
        return false;
    tilemap_reset(map, live->bounds.low[AXIS_X], live->bounds.low[AXIS_Y], live->width,
                  live->height);
    array_each (chunk, &map->chunks) {
        Value text = chunks.entries[chunk->index].value;
        Reader reader = {(const uint8_t *)value_text(text), text.count, text.type != VALUE_STRING};
        if (!reader.failed)
            chunk_decode(map->height, chunk, &reader, finder);
        if (reader.failed)
            return false;
    }
    return true;
}

static void set_or_keep(TileMap *map, MapLayer layer, int32_t x, int32_t y, TileId tile,
                        Bytes *outside) {
    const char *name = tile ? common_name(&tilemap_tile(map, tile)->common) : "";
    if (!tilemap_set(map, layer, x, y, tile))
        missing_cell_encode((MissingCell){layer, x, y, name}, outside);
}

static void retry_outside(TileMap *map, Bytes *outside) {
    Bytes earlier = *outside;
    *outside = (Bytes){0};
    for (Reader reader = reader_over(&earlier); reader_has_more(&reader);) {
        MissingCell cell = missing_cell_read(&reader);
        const Definition *tile = registry_find(map->registry, "tile", cell.tile, NULL, NULL);
        if (!reader.failed)
            set_or_keep(map, cell.layer, cell.x, cell.y, tile_id((const Reference *)tile), outside);
    }
    array_free(&earlier);
}

/* Liquid moves by itself, so it follows the file only where the file has changed. */
static void merge_liquid(World *world, const TileMap *before, const TileMap *played) {
    TileMap *map = &world->map;
    for (int32_t y = map->bounds.low[AXIS_Y]; y < map->bounds.high[AXIS_Y]; y++)
        for (int32_t x = map->bounds.low[AXIS_X]; x < map->bounds.high[AXIS_X]; x++) {
            LiquidCell wet = tilemap_liquid_at(played, x, y), drawn = tilemap_liquid_at(map, x, y);
            if (!wet.kind && !drawn.kind)
                continue;
            if (tilemap_liquid_at(before, x, y).kind == drawn.kind)
                tilemap_set_liquid(map, x, y, wet.kind, wet.amount);
            modules_call(world, cell_changed, world, x, y, CELL_LIQUID_CHANGED);
        }
}

static void merge_tiles(World *world, const TileMap *before, const TileMap *played) {
    CellRange cells = before->bounds;
    retry_outside(&world->map, &world->missing.cells);
    for (MapLayer layer = 0; layer < LAYER_COUNT; layer++)
        for (int32_t y = cells.low[AXIS_Y]; y < cells.high[AXIS_Y]; y++)
            for (int32_t x = cells.low[AXIS_X]; x < cells.high[AXIS_X]; x++) {
                TileId tile = tilemap_get(played, layer, x, y);
                if (tile != tilemap_get(before, layer, x, y))
                    set_or_keep(&world->map, layer, x, y, tile, &world->missing.cells);
            }
}

/* The world takes the model's map, which is the current one, and the model is left to free the
 * played one. */
static void merge_bounded_map(Merge *merge) {
    World *world = merge->world;
    Value described = value_get(merge->before, "map");
    RenamingFinder finder = {world->registry, merge->renames};
    TileMap before;
    tilemap_init(&before, world->registry);
    if ((renames_any(merge->renames) || !value_equal(described, value_get(merge->after, "map"))) &&
        read_map(described, &world->map, renaming_finder(&finder), &before)) {
        TileMap played = world->map;
        world->map = merge->model->map;
        merge->model->map = played;
        merge_tiles(world, &before, &played);
        merge_liquid(world, &before, &played);
    }
    tilemap_free(&before);
}

void merge_map(Merge *merge, LandPolicy policy) {
    World *world = merge->world;
    if (!world->map.stream && !merge->model->map.stream)
        merge_bounded_map(merge);
    ModuleMerge for_modules = {merge->before, merge->after, merge->guessed, policy, merge->renames};
    modules_call(world, merge, world, &for_modules);
}
