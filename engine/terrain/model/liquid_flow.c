#include "terrain/model/liquid_flow.h"

#include "terrain/model/liquid_cells.h"

static const int AROUND[5][2] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};

void flow_free(Flow *flow) {
    Cells *lists[] = {&flow->awake,    &flow->due,  &flow->parked,
                      &flow->meetings, &flow->body, &flow->pouring};
    for (size_t i = 0; i < COUNT(lists); i++)
        array_free(lists[i]);
    array_free(&flow->currents);
    int_map_free(&flow->seen);
    int_map_free(&flow->listed_sinks);
    array_free(&flow->sources);
    array_free(&flow->sinks);
}

static bool has_trait(const TileMap *map, int32_t x, int32_t y, TileTrait trait) {
    return map->traits[tilemap_get(map, LAYER_FRONT, x, y)] & trait;
}

void flow_wake(Flow *flow, const TileMap *map, int32_t x, int32_t y) {
    for (size_t i = 0; i < COUNT(AROUND); i++)
        if (tilemap_liquid_at(map, x + AROUND[i][0], y + AROUND[i][1]).amount ||
            (i == 0 && has_trait(map, x, y, TILE_IS_SPRING)))
            array_push(&flow->awake, cell_pack(x + AROUND[i][0], y + AROUND[i][1]));
}

void flow_wake_sources(Flow *flow, const TileMap *map, uint32_t index) {
    const Chunk *chunk = tilemap_chunk(map, index * CHUNK_WIDTH);
    for (size_t i = 0; i < (size_t)map->height * CHUNK_WIDTH; i++)
        if (map->traits[chunk->cells[i]] & TILE_IS_SPRING)
            array_push(&flow->awake, tilemap_cell_in_chunk(map, index, i));
    for (size_t i = 0; chunk->seas && i < CHUNK_WIDTH; i++)
        if (chunk->seas[i].spills)
            array_push(&flow->awake,
                       cell_pack(cell_unpack(tilemap_cell_in_chunk(map, index, i), AXIS_X),
                                 chunk->seas[i].level - 1));
}

void flow_unpark(Flow *flow, const TileMap *map) {
    size_t kept = 0;
    array_each (cell, &flow->parked)
        if (tilemap_is_active(map, cell_unpack(*cell, AXIS_X)))
            array_push(&flow->awake, *cell);
        else
            flow->parked.items[kept++] = *cell;
    flow->parked.count = kept;
}

static void move_to_row(Flow *flow, TileMap *map, int32_t x, int32_t y, int32_t to_y) {
    LiquidCell wet = tilemap_liquid_at(map, x, y);
    int amount = min_int(wet.amount, liquid_room(map, wet.kind, x, to_y));
    if (!amount)
        return;
    liquid_add(flow, map, wet.kind, x, y, -amount);
    liquid_add(flow, map, wet.kind, x, to_y, amount);
}

/* Pushes liquid up out of a cell that has become solid. If there is no room above, the liquid stays
 * until the cell is dug out. */
static void squeeze_up(Flow *flow, TileMap *map, int32_t x, int32_t y) {
    for (int32_t above = y + 1; above < map->bounds.high[AXIS_Y]; above++)
        move_to_row(flow, map, x, y, above);
}

static void note_meeting(Flow *flow, const TileMap *map, uint8_t kind, int32_t x, int32_t y) {
    for (size_t i = 1; i < COUNT(AROUND); i++) {
        uint8_t other = tilemap_liquid_at(map, x + AROUND[i][0], y + AROUND[i][1]).kind;
        if (other && other != kind) {
            array_push(&flow->meetings, cell_pack(x, y));
            array_push(&flow->meetings, cell_pack(x + AROUND[i][0], y + AROUND[i][1]));
        }
    }
}

/* Whether a cell is in a sea's second row, and can fill the top one. Without this, a sea whose
 * whole top row had been built over and dug out again would stay low. */
static bool wells_up(const TileMap *map, LiquidCell wet, int32_t x, int32_t y) {
    const SeaColumn *sea = wet.amount == LIQUID_FULL ? tilemap_sea(map, x) : NULL;
    return sea && sea->liquid == wet.kind && y == sea->level - 2 && y >= sea->floor &&
           liquid_room(map, wet.kind, x, y + 1);
}

static void step_cell(Flow *flow, TileMap *map, uint64_t cell) {
    int32_t x = cell_unpack(cell, AXIS_X), y = cell_unpack(cell, AXIS_Y);
    if (!tilemap_is_active(map, x)) {
        array_push(&flow->parked, cell);
        return;
    }
    LiquidCell wet = tilemap_liquid_at(map, x, y);
    if (wells_up(map, wet, x, y))
        liquid_add(flow, map, wet.kind, x, y + 1, liquid_room(map, wet.kind, x, y + 1));
    bool is_sea = wet.kind && liquid_sea_at(map, wet.kind, x, y);
    if (is_sea || has_trait(map, x, y, TILE_IS_SPRING))
        array_push(&flow->pouring, cell);
    if (wet.kind)
        note_meeting(flow, map, wet.kind, x, y);
    if (!wet.kind || is_sea)
        return;
    if (has_trait(map, x, y, TILE_IS_DRAIN) || liquid_sea_at(map, wet.kind, x, y - 1))
        liquid_add(flow, map, wet.kind, x, y, -wet.amount);
    else if (tilemap_solidity(map, x, y) == SOLIDITY_FULL)
        squeeze_up(flow, map, x, y);
    else if (liquid_room(map, wet.kind, x, y - 1))
        move_to_row(flow, map, x, y, y - 1);
    else if (!int_map_get(&flow->seen, cell))
        flow_level_body(flow, map, wet.kind, cell);
}

static void fill_by(Flow *flow, TileMap *map, uint8_t kind, int32_t x, int32_t y, int most) {
    int amount = min_int(most, liquid_room(map, kind, x, y));
    if (amount)
        liquid_add(flow, map, kind, x, y, amount);
}

/* A spring fills its own cell. A sea fills the cells beside and under it. */
static void pour(Flow *flow, TileMap *map, uint64_t cell) {
    int32_t x = cell_unpack(cell, AXIS_X), y = cell_unpack(cell, AXIS_Y);
    uint8_t kind = tilemap_liquid_at(map, x, y).kind;
    if (!kind || !liquid_sea_at(map, kind, x, y)) {
        TileId tile = tilemap_get(map, LAYER_FRONT, x, y);
        kind = tile ? liquid_id(tilemap_tile(map, tile)->spring_of) : 0;
        if (kind)
            fill_by(flow, map, kind, x, y, (int)tilemap_liquid(map, kind)->flow);
        return;
    }
    fill_by(flow, map, kind, x, y - 1, LIQUID_FULL);
    for (int32_t side = x - 1; side <= x + 1; side += 2)
        if (tilemap_is_active(map, side))
            fill_by(flow, map, kind, side, y, (int)tilemap_liquid(map, kind)->flow);
        else
            array_push(&flow->parked, cell);
}

/* From the bottom up, so that a falling stream moves as one. */
static int compare_cells(const void *a, const void *b) {
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    int order = COMPARE(cell_unpack(first, AXIS_Y), cell_unpack(second, AXIS_Y));
    return order ? order : COMPARE(first, second);
}

static void sort_unique(Cells *cells) {
    array_sort(cells, compare_cells);
    size_t kept = 0;
    array_each (cell, cells)
        if (kept == 0 || cells->items[kept - 1] != *cell)
            cells->items[kept++] = *cell;
    cells->count = kept;
}

/* Past the limit, cells stay due, but for those of a body that this step has levelled. They cost
 * little now, and later each would level its body again. */
static void step_due_cells(Flow *flow, TileMap *map) {
    size_t kept = 0;
    array_each (cell, &flow->due)
        if (flow->visited < BODY_LIMIT || int_map_get(&flow->seen, *cell)) {
            flow->visited += !int_map_get(&flow->seen, *cell);
            step_cell(flow, map, *cell);
        } else {
            flow->due.items[kept++] = *cell;
        }
    flow->due.count = kept;
}

void flow_run(Flow *flow, TileMap *map) {
    flow->currents.count = flow->meetings.count = flow->pouring.count = flow->visited = 0;
    if (!flow->due.count) {
        Cells emptied = flow->due;
        flow->due = flow->awake;
        flow->awake = emptied;
        sort_unique(&flow->due);
    }
    if (!flow->due.count)
        return;
    size_t were_parked = flow->parked.count;
    int_map_clear(&flow->seen);
    step_due_cells(flow, map);

    /* Last, so that the top of a waterfall is never left empty. */
    array_each (cell, &flow->pouring)
        pour(flow, map, *cell);
    sort_unique(&flow->awake);
    if (flow->parked.count > were_parked)
        sort_unique(&flow->parked);
}
