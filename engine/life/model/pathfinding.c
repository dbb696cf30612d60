#include "life/model/pathfinding.h"

#include "life/model/organism.h"

static bool is_wet(const TileMap *map, int32_t x, int32_t y) {
    return tilemap_wetness(map, x, y).amount >= LIQUID_FULL / 2;
}

bool path_fits(const TileMap *map, const Traveller *traveller, int32_t x, int32_t y) {
    for (int32_t column = x; column < x + traveller->width; column++)
        for (int32_t row = y; row < y + traveller->height; row++) {
            const TileId *cell = tilemap_cell(map, LAYER_FRONT, column, row);
            if (!cell || map->solidity[*cell] == SOLIDITY_FULL)
                return false;
        }
    return traveller->moves == MOVES_WALK || is_wet(map, x, y) == (traveller->moves == MOVES_SWIM);
}

static bool is_borne(const TileMap *map, const Traveller *traveller, int32_t x, int32_t y) {
    bool borne = traveller->moves != MOVES_WALK || y == map->bounds.low[AXIS_Y];
    for (int32_t column = x; !borne && column < x + traveller->width; column++)
        borne = tilemap_solidity(map, column, y - 1) || is_wet(map, column, y);
    return borne;
}

bool path_rests(const TileMap *map, const Traveller *traveller, int32_t x, int32_t y) {
    return path_fits(map, traveller, x, y) && is_borne(map, traveller, x, y);
}

typedef struct {
    Pathfinder *finder;
    const TileMap *map;
    const Traveller *traveller;
    const Box *goals;
    size_t goal_count;
    double range;  /* squared */
    uint32_t from; /* the waypoint whose moves are being tried */
    int found;
} Search;

static double from_home(const Traveller *traveller, int32_t x, int32_t y) {
    return distance_squared(traveller->home, vec2(x + traveller->width / 2.0, y));
}

static void reach(Search *search, int32_t x, int32_t y) {
    Pathfinder *finder = search->finder;
    if (search->found >= 0 || from_home(search->traveller, x, y) > search->range ||
        cellset_get(&finder->seen, cell_pack(x, y)))
        return;
    cellset_put(&finder->seen, cell_pack(x, y), 1);
    array_push(&finder->reached, (Waypoint){x, y, search->from});
    Box body = box_at(vec2(x, y), vec2(search->traveller->width, search->traveller->height));
    for (size_t i = 0; i < search->goal_count && search->found < 0; i++)
        if (box_overlaps(body, search->goals[i], 0))
            search->found = (int)i;
}

/* One cell sideways: on the level, down a drop, up a step, or else over a hole. */
static void stride(Search *search, int32_t x, int32_t y, int32_t way) {
    const TileMap *map = search->map;
    const Traveller *traveller = search->traveller;
    int32_t next = x + way, jump = traveller->jump, row = y;
    while (row > y - jump && path_fits(map, traveller, next, row) &&
           !is_borne(map, traveller, next, row))
        row--;
    if (path_rests(map, traveller, next, row))
        reach(search, next, row);
    for (row = y + 1;
         row <= y + jump && path_fits(map, traveller, x, row) && !is_borne(map, traveller, x, row);
         row++)
        if (path_rests(map, traveller, next, row))
            reach(search, next, row);
    Traveller leaping = *traveller;
    leaping.width += 2;
    leaping.height++;
    if (jump > 0 && !is_borne(map, traveller, next, y) && is_borne(map, traveller, next + way, y) &&
        path_fits(map, &leaping, way > 0 ? x : x - 2, y))
        reach(search, next + way, y);
}

static void try_moves(Search *search, int32_t x, int32_t y) {
    const TileMap *map = search->map;
    const Traveller *traveller = search->traveller;
    for (int32_t way = -1; way <= 1; way += 2) {
        if (traveller->moves == MOVES_WALK)
            stride(search, x, y, way);
        else if (path_fits(map, traveller, x + way, y))
            reach(search, x + way, y);
        bool barred = way < 0 && tilemap_solidity(map, x, y - 1);
        if (!barred && path_rests(map, traveller, x, y + way))
            reach(search, x, y + way);
    }
}

/* One that has been pushed out of its range may still go back. */
int path_search(Pathfinder *finder, const TileMap *map, const Traveller *traveller, int32_t x,
                int32_t y, const Box *goals, size_t count) {
    double range = greater(traveller->range * traveller->range, from_home(traveller, x, y));
    Search search = {finder, map, traveller, goals, count, range, .found = -1};
    cellset_clear(&finder->seen);
    finder->reached.count = 0;
    reach(&search, x, y);
    for (; search.found < 0 && search.from < finder->reached.count &&
           finder->reached.count < PATH_CELL_LIMIT;
         search.from++)
        try_moves(&search, finder->reached.items[search.from].x,
                  finder->reached.items[search.from].y);
    return search.found;
}

void pathfinder_free(Pathfinder *finder) {
    cellset_free(&finder->seen);
    array_free(&finder->reached);
}
