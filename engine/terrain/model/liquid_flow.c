#include "terrain/model/liquid_flow.h"

void flow_free(Flow *flow) {
    Cells *lists[] = {&flow->awake, &flow->parked, &flow->now, &flow->body};
    for (size_t i = 0; i < COUNT(lists); i++)
        array_free(lists[i]);
    int_map_free(&flow->seen);
    int_map_free(&flow->listed_sinks);
    array_free(&flow->sources);
    array_free(&flow->sinks);
}

void flow_wake(Flow *flow, const TileMap *map, int32_t x, int32_t y) {
    static const int AROUND[5][2] = {{0, 0}, {-1, 0}, {1, 0}, {0, 1}, {0, -1}};
    for (size_t i = 0; i < COUNT(AROUND); i++)
        if (tilemap_liquid_at(map, x + AROUND[i][0], y + AROUND[i][1]).amount)
            array_push(&flow->awake, cell_pack(x + AROUND[i][0], y + AROUND[i][1]));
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

/* How much more of a liquid a cell can take. A cell that holds a different liquid counts as a
 * wall. */
static int room_for(const TileMap *map, uint8_t kind, int32_t x, int32_t y) {
    if (!tilemap_cell(map, LAYER_FRONT, x, y) || tilemap_solidity(map, x, y) == SOLIDITY_FULL)
        return 0;
    LiquidCell wet = tilemap_liquid_at(map, x, y);
    return wet.kind && wet.kind != kind ? 0 : LIQUID_FULL - wet.amount;
}

static int min_int(int a, int b) {
    return a < b ? a : b;
}

static void move(Flow *flow, TileMap *map, uint64_t from, uint64_t to, int amount) {
    int32_t x = cell_unpack(from, AXIS_X), y = cell_unpack(from, AXIS_Y);
    int32_t to_x = cell_unpack(to, AXIS_X), to_y = cell_unpack(to, AXIS_Y);
    LiquidCell source = tilemap_liquid_at(map, x, y);
    tilemap_set_liquid(map, x, y, source.kind, source.amount - amount);
    tilemap_set_liquid(map, to_x, to_y, source.kind,
                       tilemap_liquid_at(map, to_x, to_y).amount + amount);
    flow_wake(flow, map, x, y);
    flow_wake(flow, map, to_x, to_y);
}

/* Pushes liquid up out of a cell that has become solid. If there is no room above, the liquid stays
 * until the cell is dug out. */
static void squeeze_up(Flow *flow, TileMap *map, int32_t x, int32_t y) {
    for (int32_t above = y + 1; above < map->bounds.high[AXIS_Y]; above++) {
        LiquidCell wet = tilemap_liquid_at(map, x, y);
        int amount = min_int(wet.amount, room_for(map, wet.kind, x, above));
        if (amount)
            move(flow, map, cell_pack(x, y), cell_pack(x, above), amount);
    }
}

static bool lies_still(const TileMap *map, uint8_t kind, int32_t x, int32_t y) {
    return tilemap_liquid_at(map, x, y).kind == kind &&
           tilemap_solidity(map, x, y) != SOLIDITY_FULL && !room_for(map, kind, x, y - 1);
}

static void add_sink(Flow *flow, const TileMap *map, uint8_t kind, int32_t x, int32_t y) {
    int room = room_for(map, kind, x, y);
    if (!room || int_map_get(&flow->listed_sinks, cell_pack(x, y)))
        return;
    int_map_put(&flow->listed_sinks, cell_pack(x, y), 1);
    array_push(&flow->sinks, (LiquidLevel){cell_pack(x, y), ((int64_t)y + 1) * LIQUID_FULL - room});
}

static void visit_cell(Flow *flow, const TileMap *map, uint8_t kind, int32_t x, int32_t y) {
    add_sink(flow, map, kind, x, y);
    if (lies_still(map, kind, x, y) && !int_map_get(&flow->seen, cell_pack(x, y)) &&
        flow->body.count < BODY_LIMIT) {
        int_map_put(&flow->seen, cell_pack(x, y), 1);
        array_push(&flow->body, cell_pack(x, y));
    }
}

static void gather_body(Flow *flow, const TileMap *map, uint8_t kind, uint64_t first) {
    flow->body.count = flow->sources.count = flow->sinks.count = 0;
    int_map_clear(&flow->listed_sinks);
    visit_cell(flow, map, kind, cell_unpack(first, AXIS_X), cell_unpack(first, AXIS_Y));
    bool parked = false;
    for (size_t next = 0; next < flow->body.count; next++) {
        uint64_t cell = flow->body.items[next];
        int32_t x = cell_unpack(cell, AXIS_X), y = cell_unpack(cell, AXIS_Y);
        int amount = tilemap_liquid_at(map, x, y).amount;
        if (amount < LIQUID_FULL || !lies_still(map, kind, x, y + 1))
            array_push(&flow->sources, (LiquidLevel){cell, (int64_t)y * LIQUID_FULL + amount});
        if (amount == LIQUID_FULL)
            visit_cell(flow, map, kind, x, y + 1);
        visit_cell(flow, map, kind, x, y - 1);
        for (int32_t side = x - 1; side <= x + 1; side += 2)
            if (tilemap_is_active(map, side)) {
                visit_cell(flow, map, kind, side, y);
            } else if (!parked) {
                array_push(&flow->parked, cell);
                parked = true;
            }
    }
}

static int compare_levels(const void *a, const void *b) {
    const LiquidLevel *first = a, *second = b;
    return first->level == second->level ? COMPARE(first->cell, second->cell)
                                         : COMPARE(first->level, second->level);
}

static int64_t level_now(const TileMap *map, uint64_t cell, int *amount) {
    *amount = tilemap_liquid_at(map, cell_unpack(cell, AXIS_X), cell_unpack(cell, AXIS_Y)).amount;
    return (int64_t)cell_unpack(cell, AXIS_Y) * LIQUID_FULL + *amount;
}

/* The highest source pours into the lowest sink, the next into the next, and so on while their
 * levels differ. */
static void level_body(Flow *flow, TileMap *map, uint8_t kind, uint64_t first) {
    gather_body(flow, map, kind, first);
    array_sort(&flow->sources, compare_levels);
    array_sort(&flow->sinks, compare_levels);
    int rate = (int)tilemap_liquid(map, kind)->flow;
    for (size_t i = 0; i < flow->sources.count && i < flow->sinks.count; i++) {
        uint64_t from = flow->sources.items[flow->sources.count - 1 - i].cell,
                 to = flow->sinks.items[i].cell;
        int held, filled;
        int64_t half = (level_now(map, from, &held) - level_now(map, to, &filled)) / 2;
        int amount = min_int(min_int(half < rate ? (int)half : rate, held), LIQUID_FULL - filled);
        if (half > 0 && amount > 0)
            move(flow, map, from, to, amount);
    }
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

void flow_run(Flow *flow, TileMap *map) {
    if (flow->awake.count == 0)
        return;
    size_t were_parked = flow->parked.count;
    Cells now = flow->awake;
    flow->awake = flow->now;
    flow->awake.count = 0;
    sort_unique(&now);
    flow->now = now;
    int_map_clear(&flow->seen);
    array_each (cell, &now) {
        int32_t x = cell_unpack(*cell, AXIS_X), y = cell_unpack(*cell, AXIS_Y);
        if (!tilemap_is_active(map, x)) {
            array_push(&flow->parked, *cell);
            continue;
        }
        LiquidCell wet = tilemap_liquid_at(map, x, y);
        int falling = min_int(wet.amount, room_for(map, wet.kind, x, y - 1));
        if (wet.amount && tilemap_solidity(map, x, y) == SOLIDITY_FULL)
            squeeze_up(flow, map, x, y);
        else if (falling)
            move(flow, map, *cell, cell_pack(x, y - 1), falling);
        else if (wet.amount && !int_map_get(&flow->seen, *cell))
            level_body(flow, map, wet.kind, *cell);
    }
    sort_unique(&flow->awake);
    if (flow->parked.count > were_parked)
        sort_unique(&flow->parked);
}
