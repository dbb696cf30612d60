/* Levels connected bodies of liquid, and says how fast they move. */
#include "terrain/model/liquid_cells.h"

static bool lies_still(const TileMap *map, uint8_t kind, int32_t x, int32_t y) {
    return tilemap_liquid_at(map, x, y).kind == kind &&
           tilemap_solidity(map, x, y) != SOLIDITY_FULL && !liquid_room(map, kind, x, y - 1);
}

static bool list_once(Flow *flow, uint64_t cell) {
    if (int_map_get(&flow->listed_sinks, cell))
        return false;
    int_map_put(&flow->listed_sinks, cell, 1);
    return true;
}

static void visit_cell(Flow *flow, const TileMap *map, uint8_t kind, int32_t x, int32_t y) {
    uint64_t cell = cell_pack(x, y);
    const SeaColumn *sea = liquid_sea_at(map, kind, x, y);
    if (sea) {
        LiquidLevel surface = {cell, (int64_t)sea->level * LIQUID_FULL, true};
        if (list_once(flow, cell)) {
            array_push(&flow->sources, surface);
            array_push(&flow->sinks, surface);
        }
        return;
    }
    int room = liquid_room(map, kind, x, y);
    if (room && list_once(flow, cell))
        array_push(&flow->sinks,
                   (LiquidLevel){cell, .level = ((int64_t)y + 1) * LIQUID_FULL - room});
    if (lies_still(map, kind, x, y) && !int_map_get(&flow->seen, cell) &&
        flow->body.count < BODY_LIMIT) {
        int_map_put(&flow->seen, cell, 1);
        array_push(&flow->body, cell);
    }
}

/* Returns the rows that the body spans. */
static CellRange gather_body(Flow *flow, const TileMap *map, uint8_t kind, uint64_t first) {
    flow->body.count = flow->sources.count = flow->sinks.count = 0;
    int_map_clear(&flow->listed_sinks);
    visit_cell(flow, map, kind, cell_unpack(first, AXIS_X), cell_unpack(first, AXIS_Y));
    bool parked = false;
    CellRange span = {{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}};
    for (size_t next = 0; next < flow->body.count; next++) {
        uint64_t cell = flow->body.items[next];
        int32_t x = cell_unpack(cell, AXIS_X), y = cell_unpack(cell, AXIS_Y);
        int amount = tilemap_liquid_at(map, x, y).amount;
        cell_range_include(&span, AXIS_Y, y);
        if (amount < LIQUID_FULL || !lies_still(map, kind, x, y + 1))
            array_push(&flow->sources,
                       (LiquidLevel){cell, .level = (int64_t)y * LIQUID_FULL + amount});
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
    flow->visited += flow->body.count;
    return span;
}

static int compare_levels(const void *a, const void *b) {
    const LiquidLevel *first = a, *second = b;
    return first->level == second->level ? COMPARE(first->cell, second->cell)
                                         : COMPARE(first->level, second->level);
}

static int64_t level_now(const TileMap *map, LiquidLevel place, int *amount) {
    int32_t y = cell_unpack(place.cell, AXIS_Y);
    *amount = tilemap_liquid_at(map, cell_unpack(place.cell, AXIS_X), y).amount;
    return place.is_sea ? place.level : (int64_t)y * LIQUID_FULL + *amount;
}

/* Two cells meet halfway, but a sea's level does not move. */
static int amount_to_pour(const TileMap *map, LiquidLevel from, LiquidLevel to, int rate) {
    int held, filled;
    int64_t drop = level_now(map, from, &held) - level_now(map, to, &filled);
    drop = from.is_sea || to.is_sea ? drop : drop / 2;
    if (drop <= 0 || (from.is_sea && to.is_sea))
        return 0;
    return min_int(min_int(drop < rate ? (int)drop : rate, held),
                   to.is_sea ? rate : LIQUID_FULL - filled);
}

/* The highest source pours into the lowest sink, the next into the next, and so on while their
 * levels differ. */
void flow_level_body(Flow *flow, TileMap *map, uint8_t kind, uint64_t first) {
    Current current = {.cells = gather_body(flow, map, kind, first)};
    array_sort(&flow->sources, compare_levels);
    array_sort(&flow->sinks, compare_levels);
    int rate = (int)tilemap_liquid(map, kind)->flow;
    for (size_t i = 0; i < flow->sources.count && i < flow->sinks.count; i++) {
        LiquidLevel from = flow->sources.items[flow->sources.count - 1 - i],
                    to = flow->sinks.items[i];
        int amount = amount_to_pour(map, from, to, rate);
        if (amount <= 0)
            continue;
        int32_t x = cell_unpack(from.cell, AXIS_X), to_x = cell_unpack(to.cell, AXIS_X);
        if (!from.is_sea)
            liquid_add(flow, map, kind, x, cell_unpack(from.cell, AXIS_Y), -amount);
        if (!to.is_sea)
            liquid_add(flow, map, kind, to_x, cell_unpack(to.cell, AXIS_Y), amount);
        current.amount += COMPARE(to_x, x) * amount;
        cell_range_include(&current.cells, AXIS_X, x);
        cell_range_include(&current.cells, AXIS_X, to_x);
    }
    if (current.amount)
        array_push(&flow->currents, current);
}

/* The speed is what passed through the column, over the column's depth. */
static double speed_of(const Current *current, const TileMap *map, int32_t x, int32_t y) {
    int depth = tilemap_liquid_at(map, x, y).amount;
    for (int way = -1; way <= 1; way += 2)
        for (int32_t row = y + way; tilemap_liquid_at(map, x, row).amount; row += way)
            depth += tilemap_liquid_at(map, x, row).amount;
    return current->amount / max_double(depth, LIQUID_FULL);
}

Vec2 flow_current(const Flow *flow, const TileMap *map, int32_t x, int32_t y,
                  double steps_a_second) {
    uint8_t kind = tilemap_liquid_at(map, x, y).kind;
    if (!kind)
        return vec2(0, 0);
    const SeaColumn *sea = liquid_sea_at(map, kind, x, y);
    if (sea)
        return vec2(sea->current / 100.0, 0);
    const SeaColumn *under = tilemap_sea(map, x);
    if (liquid_room(map, kind, x, y - 1) || (under && y == under->level))
        return vec2(0, -CURRENT_LIMIT);
    double speed = 0;
    array_each (current, &flow->currents)
        if (cell_range_holds(current->cells, x, y))
            speed += speed_of(current, map, x, y) * steps_a_second;
    return vec2(clamp(speed, -CURRENT_LIMIT, CURRENT_LIMIT), 0);
}
