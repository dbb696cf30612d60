#include "tiles/pathfinding.h"

/* The costs of a step, in the ratio of 1 to the square root of 2. */
enum { STRAIGHT_COST = 70, DIAGONAL_COST = 99 };

static bool is_wet(const TileMap *map, int32_t x, int32_t y) {
    return tilemap_liquid_at(map, x, y).amount >= LIQUID_FULL / 2;
}

static bool is_obstacle(const PathAgent *agent, int32_t x, int32_t y) {
    return agent->is_obstacle && agent->is_obstacle(agent->context, x, y);
}

bool path_fits(const TileMap *map, const PathAgent *agent, int32_t x, int32_t y) {
    for (int32_t column = x; column < x + agent->width; column++)
        for (int32_t row = y; row < y + agent->height; row++) {
            const TileId *cell = tilemap_cell(map, LAYER_FRONT, column, row);
            if ((cell ? map->solidity[*cell] == SOLIDITY_FULL : tilemap_has_edges(map)) ||
                is_obstacle(agent, column, row))
                return false;
        }
    return agent->moves == MOVES_WALK || is_wet(map, x, y) == (agent->moves == MOVES_SWIM);
}

static bool is_supported(const TileMap *map, const PathAgent *agent, int32_t x, int32_t y) {
    bool borne =
        agent->moves != MOVES_WALK || (y == map->bounds.low[AXIS_Y] && tilemap_has_edges(map));
    for (int32_t column = x; !borne && column < x + agent->width; column++)
        borne = tilemap_solidity(map, column, y - 1) || is_wet(map, column, y) ||
                is_obstacle(agent, column, y - 1);
    return borne;
}

bool path_rests(const TileMap *map, const PathAgent *agent, int32_t x, int32_t y) {
    return path_fits(map, agent, x, y) && is_supported(map, agent, x, y);
}

typedef struct {
    Pathfinder *finder;
    const TileMap *map;
    const PathAgent *agent;
    double range;  /* squared */
    uint32_t from; /* the node whose moves are being tried */

    /* Breadth-first. */
    const Box *goals;
    size_t goal_count;
    int found;

    const PathNode *target; /* A*'s goal; NULL in a breadth-first search */
} Search;

/* An entry of A*'s heap. */
typedef struct OpenNode {
    uint64_t estimate; /* the cost so far, plus the least that can remain */
    uint32_t cost, node;
} OpenNode;

/* Of equal estimates, the one further along goes first, so that open ground is crossed directly. */
static bool goes_first(OpenNode a, OpenNode b) {
    return a.estimate != b.estimate ? a.estimate < b.estimate : a.cost > b.cost;
}

static void open_add(Pathfinder *finder, OpenNode added) {
    size_t at = finder->open.count;
    array_push(&finder->open, added);
    OpenNode *heap = finder->open.items;
    for (; at > 0 && goes_first(added, heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = added;
}

static OpenNode open_take(Pathfinder *finder) {
    OpenNode *heap = finder->open.items;
    size_t count = --finder->open.count, at = 0;
    OpenNode first = heap[0], last = heap[count];
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && goes_first(heap[child + 1], heap[child]);
        if (!goes_first(heap[child], last))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

static uint64_t octile_cost(PathNode from, int32_t x, int32_t y) {
    uint64_t dx = (uint64_t)llabs((int64_t)x - from.x), dy = (uint64_t)llabs((int64_t)y - from.y);
    uint64_t diagonal = dx < dy ? dx : dy;
    return diagonal * DIAGONAL_COST + (dx + dy - 2 * diagonal) * STRAIGHT_COST;
}

static double from_home(const PathAgent *agent, int32_t x, int32_t y) {
    return distance_squared(agent->home, vec2(x + agent->width / 2.0, y));
}

/* Opens a cell that is new, or that the node being tried reaches more cheaply than before. */
static void relax(Search *search, int32_t x, int32_t y, uint32_t number) {
    Pathfinder *finder = search->finder;
    PathNode node = {x, y, search->from, 0};
    if (finder->reached.count) {
        PathNode from = finder->reached.items[search->from];
        node.cost = from.cost + (uint32_t)octile_cost(from, x, y);
    }
    if (number && finder->reached.items[number - 1].cost <= node.cost)
        return;
    if (!number) {
        array_push(&finder->reached, node);
        number = (uint32_t)finder->reached.count;
        int_map_put(&finder->seen, cell_pack(x, y), number);
    }
    finder->reached.items[number - 1] = node;
    open_add(finder,
             (OpenNode){node.cost + octile_cost(*search->target, x, y), node.cost, number - 1});
}

static void visit_cell(Search *search, int32_t x, int32_t y) {
    Pathfinder *finder = search->finder;
    if (search->found >= 0 || from_home(search->agent, x, y) > search->range)
        return;
    uint32_t number = int_map_get(&finder->seen, cell_pack(x, y));
    if (search->target)
        relax(search, x, y, number);
    if (search->target || number)
        return;
    array_push(&finder->reached, (PathNode){x, y, search->from, 0});
    int_map_put(&finder->seen, cell_pack(x, y), (uint32_t)finder->reached.count);
    Box body = box_at(vec2(x, y), vec2(search->agent->width, search->agent->height));
    for (size_t i = 0; i < search->goal_count && search->found < 0; i++)
        if (box_overlaps(body, search->goals[i], 0))
            search->found = (int)i;
}

static void try_leaping(Search *search, int32_t x, int32_t y, int32_t way) {
    const PathAgent *agent = search->agent;
    for (int32_t hole = 1;
         hole <= agent->leap && !is_supported(search->map, agent, x + hole * way, y); hole++) {
        int32_t landing = x + (hole + 1) * way;
        PathAgent arc = *agent;
        arc.width += hole + 1;
        arc.height += cell_ceil(hole * LEAP_HEIGHT_PER_CELL);
        if (is_supported(search->map, agent, landing, y) &&
            path_fits(search->map, &arc, way > 0 ? x : landing, y))
            visit_cell(search, landing, y);
    }
}

/* One cell sideways: on the level, down a drop, up a step, or else over a hole. */
static void try_walking(Search *search, int32_t x, int32_t y, int32_t way) {
    const TileMap *map = search->map;
    const PathAgent *agent = search->agent;
    int32_t next = x + way, row = y;
    while (row > y - agent->drop && path_fits(map, agent, next, row) &&
           !is_supported(map, agent, next, row))
        row--;
    if (path_rests(map, agent, next, row))
        visit_cell(search, next, row);
    for (row = y + 1; row <= y + agent->jump && path_fits(map, agent, x, row) &&
                      !is_supported(map, agent, x, row);
         row++)
        if (path_rests(map, agent, next, row))
            visit_cell(search, next, row);
    try_leaping(search, x, y, way);
}

/* A one-way tile bars the way down. */
static bool can_sink(const Search *search, int32_t x, int32_t y) {
    for (int32_t column = x; column < x + (search->target ? search->agent->width : 1); column++)
        if (tilemap_solidity(search->map, column, y - 1))
            return false;
    return true;
}

static void try_moves(Search *search, int32_t x, int32_t y) {
    const TileMap *map = search->map;
    const PathAgent *agent = search->agent;
    bool across[2] = {false}, along[2];
    for (int32_t side = 0, way = -1; side < 2; side++, way += 2) {
        if (agent->moves == MOVES_WALK)
            try_walking(search, x, y, way);
        else
            across[side] = path_fits(map, agent, x + way, y);
        if (across[side])
            visit_cell(search, x + way, y);
        along[side] = (way > 0 || can_sink(search, x, y)) && path_rests(map, agent, x, y + way);
        if (along[side])
            visit_cell(search, x, y + way);
    }

    /* A diagonal cuts no corner. */
    for (int32_t corner = 0; search->target && corner < 4; corner++) {
        int32_t right = corner & 1, up = corner >> 1, to = x + 2 * right - 1;
        if (across[right] && along[up] && (up || can_sink(search, to, y)) &&
            path_fits(map, agent, to, y + 2 * up - 1))
            visit_cell(search, to, y + 2 * up - 1);
    }
}

/* An agent that has been pushed out of its range may still go back. */
static void begin(Search *search, int32_t x, int32_t y) {
    const PathAgent *agent = search->agent;
    search->range = max_double(agent->range * agent->range, from_home(agent, x, y));
    search->found = -1;
    int_map_clear(&search->finder->seen);
    search->finder->reached.count = search->finder->open.count = 0;
    visit_cell(search, x, y);
}

int path_search(Pathfinder *finder, const TileMap *map, const PathAgent *agent, int32_t x,
                int32_t y, const Box *goals, size_t count) {
    Search search = {finder, map, agent, .goals = goals, .goal_count = count};
    for (begin(&search, x, y); search.found < 0 && search.from < finder->reached.count &&
                               finder->reached.count < PATH_CELL_LIMIT;
         search.from++)
        try_moves(&search, finder->reached.items[search.from].x,
                  finder->reached.items[search.from].y);
    return search.found;
}

const PathNode *path_search_shortest(Pathfinder *finder, const TileMap *map, const PathAgent *agent,
                                     PathNode start, PathNode goal) {
    Search search = {finder, map, agent, .target = &goal};
    begin(&search, start.x, start.y);
    while (finder->open.count && finder->reached.count < SHORTEST_PATH_CELL_LIMIT) {
        OpenNode next = open_take(finder);
        PathNode node = finder->reached.items[next.node];
        if (node.x == goal.x && node.y == goal.y)
            return &finder->reached.items[next.node];
        search.from = next.node;
        if (next.cost == node.cost) /* or it has been opened again since */
            try_moves(&search, node.x, node.y);
    }
    return NULL;
}

void pathfinder_free(Pathfinder *finder) {
    int_map_free(&finder->seen);
    array_free(&finder->reached);
    array_free(&finder->open);
}
