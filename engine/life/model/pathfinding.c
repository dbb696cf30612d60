#include "life/model/pathfinding.h"

#include "life/model/organism.h"

static bool is_wet(const TileMap *map, int32_t x, int32_t y) {
    return tilemap_liquid_at(map, x, y).amount >= LIQUID_FULL / 2;
}

bool path_fits(const TileMap *map, const PathAgent *agent, int32_t x, int32_t y) {
    for (int32_t column = x; column < x + agent->width; column++)
        for (int32_t row = y; row < y + agent->height; row++) {
            const TileId *cell = tilemap_cell(map, LAYER_FRONT, column, row);
            if (!cell || map->solidity[*cell] == SOLIDITY_FULL)
                return false;
        }
    return agent->moves == MOVES_WALK || is_wet(map, x, y) == (agent->moves == MOVES_SWIM);
}

static bool is_supported(const TileMap *map, const PathAgent *agent, int32_t x, int32_t y) {
    bool borne = agent->moves != MOVES_WALK || y == map->bounds.low[AXIS_Y];
    for (int32_t column = x; !borne && column < x + agent->width; column++)
        borne = tilemap_solidity(map, column, y - 1) || is_wet(map, column, y);
    return borne;
}

bool path_rests(const TileMap *map, const PathAgent *agent, int32_t x, int32_t y) {
    return path_fits(map, agent, x, y) && is_supported(map, agent, x, y);
}

typedef struct {
    Pathfinder *finder;
    const TileMap *map;
    const PathAgent *agent;
    const Box *goals;
    size_t goal_count;
    double range;  /* squared */
    uint32_t from; /* the node whose moves are being tried */
    int found;
} Search;

static double from_home(const PathAgent *agent, int32_t x, int32_t y) {
    return distance_squared(agent->home, vec2(x + agent->width / 2.0, y));
}

static void visit_cell(Search *search, int32_t x, int32_t y) {
    Pathfinder *finder = search->finder;
    if (search->found >= 0 || from_home(search->agent, x, y) > search->range ||
        int_map_get(&finder->seen, cell_pack(x, y)))
        return;
    int_map_put(&finder->seen, cell_pack(x, y), 1);
    array_push(&finder->reached, (PathNode){x, y, search->from});
    Box body = box_at(vec2(x, y), vec2(search->agent->width, search->agent->height));
    for (size_t i = 0; i < search->goal_count && search->found < 0; i++)
        if (box_overlaps(body, search->goals[i], 0))
            search->found = (int)i;
}

/* One cell sideways: on the level, down a drop, up a step, or else over a hole. */
static void try_walking(Search *search, int32_t x, int32_t y, int32_t way) {
    const TileMap *map = search->map;
    const PathAgent *agent = search->agent;
    int32_t next = x + way, jump = agent->jump, row = y;
    while (row > y - jump && path_fits(map, agent, next, row) &&
           !is_supported(map, agent, next, row))
        row--;
    if (path_rests(map, agent, next, row))
        visit_cell(search, next, row);
    for (row = y + 1;
         row <= y + jump && path_fits(map, agent, x, row) && !is_supported(map, agent, x, row);
         row++)
        if (path_rests(map, agent, next, row))
            visit_cell(search, next, row);
    PathAgent leaping = *agent;
    leaping.width += 2;
    leaping.height++;
    if (jump > 0 && !is_supported(map, agent, next, y) && is_supported(map, agent, next + way, y) &&
        path_fits(map, &leaping, way > 0 ? x : x - 2, y))
        visit_cell(search, next + way, y);
}

static void try_moves(Search *search, int32_t x, int32_t y) {
    const TileMap *map = search->map;
    const PathAgent *agent = search->agent;
    for (int32_t way = -1; way <= 1; way += 2) {
        if (agent->moves == MOVES_WALK)
            try_walking(search, x, y, way);
        else if (path_fits(map, agent, x + way, y))
            visit_cell(search, x + way, y);
        bool barred = way < 0 && tilemap_solidity(map, x, y - 1);
        if (!barred && path_rests(map, agent, x, y + way))
            visit_cell(search, x, y + way);
    }
}

/* An agent that has been pushed out of its range may still go back. */
int path_search(Pathfinder *finder, const TileMap *map, const PathAgent *agent, int32_t x,
                int32_t y, const Box *goals, size_t count) {
    double range = max_double(agent->range * agent->range, from_home(agent, x, y));
    Search search = {finder, map, agent, goals, count, range, .found = -1};
    int_map_clear(&finder->seen);
    finder->reached.count = 0;
    visit_cell(&search, x, y);
    for (; search.found < 0 && search.from < finder->reached.count &&
           finder->reached.count < PATH_CELL_LIMIT;
         search.from++)
        try_moves(&search, finder->reached.items[search.from].x,
                  finder->reached.items[search.from].y);
    return search.found;
}

void pathfinder_free(Pathfinder *finder) {
    int_map_free(&finder->seen);
    array_free(&finder->reached);
}
