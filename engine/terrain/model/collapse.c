#include "terrain/model/collapse.h"

/* A region that does not fall is checked again from each edit in it, as it may hide a weaker piece;
 * but not if it is larger than this, or each of many edits would cost its whole size. */
enum { RECHECKED_SIZE = 256 };

enum { WEAK = 1, STRONG };
enum { IN_REGION = 1, WAITING };
enum { SIDE_LEFT, SIDE_RIGHT, SIDE_UP, SIDES };

static const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};

void collapse_free(Collapse *collapse) {
    array_free(&collapse->queued);
    array_free(&collapse->fallen);
    int_map_free(&collapse->strength);
    int_map_free(&collapse->region);
    int_map_free(&collapse->settled);
    array_free(&collapse->members);
    array_free(&collapse->seeds);
    for (int side = 0; side < SIDES; side++)
        array_free(&collapse->outside[side]);
}

static const Tile *block_in(const TileMap *map, MapLayer layer, int32_t x, int32_t y) {
    TileId id = tilemap_get(map, layer, x, y);
    const Tile *tile = id ? tilemap_tile(map, id) : NULL;
    return tile && (tile->solid || tile->weight > 0) ? tile : NULL;
}

static const Tile *block_at(const TileMap *map, int32_t x, int32_t y) {
    const Tile *front = block_in(map, LAYER_FRONT, x, y);
    return front ? front : block_in(map, LAYER_BACK, x, y);
}

/* The cell must have a block. Caches the answer for every cell on the way down. */
static bool is_strong(Collapse *collapse, const TileMap *map, int32_t x, int32_t y) {
    uint32_t found = 0;
    int32_t low = y;
    for (; !found; low--) {
        const Tile *block = block_at(map, x, low);
        found = !block ? WEAK
                : block->weight == 0 || low == map->bounds.low[AXIS_Y]
                    ? STRONG
                    : int_map_get(&collapse->strength, cell_pack(x, low));
    }
    for (int32_t row = low + 2; row <= y; row++)
        int_map_put(&collapse->strength, cell_pack(x, row), found);
    return found == STRONG;
}

static double joint_tension(const Tile *a, const Tile *b) {
    return b->weight == 0 ? a->tension : min_double(a->tension, b->tension);
}

typedef struct {
    Collapse *collapse;
    const TileMap *map;
    int32_t edge[SIDES];
    double weight, tension;
    size_t joined; /* the members that have been counted */
} Check;

static void add_candidate(Check *state, int32_t x, int32_t y) {
    Collapse *collapse = state->collapse;
    int side = x < state->edge[SIDE_LEFT]    ? SIDE_LEFT
               : x > state->edge[SIDE_RIGHT] ? SIDE_RIGHT
               : y > state->edge[SIDE_UP]    ? SIDE_UP
                                             : SIDES;
    int_map_put(&collapse->region, cell_pack(x, y), WAITING);
    array_push(side == SIDES ? &collapse->members : &collapse->outside[side], cell_pack(x, y));
}

static void join_members(Check *state) {
    Collapse *collapse = state->collapse;
    while (state->joined < collapse->members.count && state->joined <= COLLAPSE_LIMIT) {
        uint64_t cell = collapse->members.items[state->joined++];
        int32_t x = cell_unpack(cell, AXIS_X), y = cell_unpack(cell, AXIS_Y);
        const Tile *block = block_at(state->map, x, y);
        int_map_put(&collapse->region, cell, IN_REGION);
        state->weight += block->weight;
        for (int i = 0; i < 4; i++) {
            int32_t next_x = x + STEPS[i][0], next_y = y + STEPS[i][1];
            const Tile *other = block_at(state->map, next_x, next_y);
            uint32_t known = other ? int_map_get(&collapse->region, cell_pack(next_x, next_y)) : 0;
            if (other)
                state->tension +=
                    known == IN_REGION ? -joint_tension(block, other) : joint_tension(block, other);
            if (other && !known && !is_strong(collapse, state->map, next_x, next_y))
                add_candidate(state, next_x, next_y);
        }
    }
}

/* Moves one side of the rectangle outward. A side with no weak block beyond it, such as one at a
 * strong column, stays where it is. */
static bool grow(Check *state, int side) {
    Cells *outside = &state->collapse->outside[side];
    size_t count = outside->count;
    state->edge[side] += count == 0 ? 0 : side == SIDE_LEFT ? -1 : 1;
    outside->count = 0;
    for (size_t i = 0; i < count; i++)
        add_candidate(state, cell_unpack(outside->items[i], AXIS_X),
                      cell_unpack(outside->items[i], AXIS_Y));
    return count > 0;
}

/* Returns the worst strain. If it is over 1, `members` lists the blocks that fall. */
static double check(Collapse *collapse, const TileMap *map, int32_t x, int32_t y) {
    Check state = {collapse, map, .edge = {x, x, y}};
    int_map_clear(&collapse->region);
    collapse->members.count = 0;
    for (int side = 0; side < SIDES; side++)
        collapse->outside[side].count = 0;
    add_candidate(&state, x, y);
    double worst = 0;
    for (int side = 0, idle = 0; idle < SIDES; side = (side + 1) % SIDES) {
        join_members(&state);
        if (state.joined > COLLAPSE_LIMIT)
            break;
        worst = max_double(worst, state.weight / max_double(state.tension, 0x1p-20));
        if (worst > 1)
            break;
        idle = grow(&state, side) ? 0 : idle + 1;
    }
    return worst;
}

static void drop_members(Collapse *collapse, TileMap *map) {
    array_each (cell, &collapse->members) {
        Fallen fallen = {.x = cell_unpack(*cell, AXIS_X), .y = cell_unpack(*cell, AXIS_Y)};
        fallen.layer = block_in(map, LAYER_FRONT, fallen.x, fallen.y) ? LAYER_FRONT : LAYER_BACK;
        fallen.tile = tilemap_get(map, fallen.layer, fallen.x, fallen.y);
        tilemap_set(map, fallen.layer, fallen.x, fallen.y, 0);
        array_push(&collapse->fallen, fallen);
        array_push(&collapse->queued, *cell);
    }
    int_map_clear(&collapse->strength);
}

static void check_seed(Collapse *collapse, TileMap *map, int32_t x, int32_t y) {
    if (int_map_get(&collapse->settled, cell_pack(x, y)) || !block_at(map, x, y) ||
        is_strong(collapse, map, x, y))
        return;
    int_map_put(&collapse->settled, cell_pack(x, y), 1);
    if (check(collapse, map, x, y) > 1)
        drop_members(collapse, map);
    else if (collapse->members.count > RECHECKED_SIZE)
        array_each (cell, &collapse->members)
            int_map_put(&collapse->settled, *cell, 1);
}

void collapse_run(Collapse *collapse, TileMap *map) {
    Cells edited = collapse->queued;
    collapse->queued = collapse->seeds;
    collapse->queued.count = collapse->fallen.count = 0;
    collapse->seeds = edited;
    int_map_clear(&collapse->strength);
    int_map_clear(&collapse->settled);
    array_each (cell, &edited) {
        int32_t x = cell_unpack(*cell, AXIS_X), y = cell_unpack(*cell, AXIS_Y);
        check_seed(collapse, map, x, y);
        for (int i = 0; i < 4; i++)
            check_seed(collapse, map, x + STEPS[i][0], y + STEPS[i][1]);
    }
}

Support collapse_support(Collapse *collapse, const TileMap *map, int32_t x, int32_t y) {
    int_map_clear(&collapse->strength);
    if (!block_at(map, x, y))
        return (Support){0};
    if (is_strong(collapse, map, x, y))
        return (Support){true, true, 0};
    return (Support){true, false, check(collapse, map, x, y)};
}
