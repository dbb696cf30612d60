/* A bounded map becomes today's, with the cells that play changed laid over it. */
#include "snapshot/merge.h"

static int64_t integer_at(Value table, const char *key) {
    Value value = value_get(table, key);
    return value.type == VALUE_INTEGER ? value.integer : -1;
}

/* False if the baseline has none, or a damaged one. */
static bool read_map(Value described, const TileMap *live, TileMap *map) {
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
            chunk_decode(map->height, chunk, &reader, registry_finder(map->registry));
        if (reader.failed)
            return false;
    }
    return true;
}

static void set_or_keep(TileMap *map, MapLayer layer, int32_t x, int32_t y, TileId tile,
                        Bytes *outside) {
    if (tilemap_set(map, layer, x, y, tile))
        return;
    bytes_put_unsigned(outside, layer);
    bytes_put_signed(outside, x);
    bytes_put_signed(outside, y);
    bytes_put_name(outside, tile ? common_name(&tilemap_tile(map, tile)->common) : "");
}

static void retry_outside(TileMap *map, Bytes *outside) {
    Bytes earlier = *outside;
    *outside = (Bytes){0};
    for (Reader reader = reader_over(&earlier); reader_has_more(&reader);) {
        MapLayer layer = reader_below(&reader, LAYER_COUNT);
        int32_t x = cell_floor((double)reader_signed(&reader));
        int32_t y = cell_floor((double)reader_signed(&reader));
        const Definition *tile =
            registry_find(map->registry, "tile", reader_text(&reader, NULL), NULL, NULL);
        if (!reader.failed)
            set_or_keep(map, layer, x, y, tile_id((const Reference *)tile), outside);
    }
    array_free(&earlier);
}

/* Liquid moves by itself, so it follows the file only where the file has changed. */
static void merge_liquid(World *world, const TileMap *before, TileMap *after) {
    CellRange cells = after->bounds;
    for (int32_t y = cells.low[AXIS_Y]; y < cells.high[AXIS_Y]; y++)
        for (int32_t x = cells.low[AXIS_X]; x < cells.high[AXIS_X]; x++) {
            Wetness wet = tilemap_wetness(&world->map, x, y), drawn = tilemap_wetness(after, x, y);
            if (!wet.kind && !drawn.kind)
                continue;
            if (tilemap_wetness(before, x, y).kind == drawn.kind)
                tilemap_set_liquid(after, x, y, wet.kind, wet.amount);
            flow_wake(&world->land.flow, after, x, y);
        }
}

static void merge_cells(World *world, const TileMap *before, TileMap *after) {
    CellRange cells = before->bounds;
    retry_outside(after, &world->missing.cells);
    for (MapLayer layer = 0; layer < LAYER_COUNT; layer++)
        for (int32_t y = cells.low[AXIS_Y]; y < cells.high[AXIS_Y]; y++)
            for (int32_t x = cells.low[AXIS_X]; x < cells.high[AXIS_X]; x++) {
                TileId tile = tilemap_get(&world->map, layer, x, y);
                if (tile != tilemap_get(before, layer, x, y))
                    set_or_keep(after, layer, x, y, tile, &world->missing.cells);
            }
    merge_liquid(world, before, after);
}

void merge_map(Merge *merge, LandPolicy policy) {
    World *world = merge->world;
    if (world->map.stream) {
        merge_land(merge, policy);
        return;
    }
    Value described = value_get(merge->before, "map");
    TileMap before, *after = &merge->model->map;
    tilemap_init(&before, world->registry);
    if (!after->stream && !value_equal(described, value_get(merge->after, "map")) &&
        read_map(described, &world->map, &before)) {
        merge_cells(world, &before, after);
        TileMap old = world->map;
        world->map = *after;
        *after = old;
    }
    tilemap_free(&before);
}
